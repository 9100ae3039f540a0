"""Scores and results."""

from functools import cache
from pathlib import Path

from msgspec.structs import replace

from game.match.match import Match
from game.storage.records import open_match
from game.ui.screens.play.to_the_table import play_on
from tests.ui.gallery import AWKWARD_NAMES, finished, play_out, table, then
from tests.ui.robot import NAMES, new_match
from tests.ui.scenes.daily import deal_daily

RECORDS = Path(__file__).parents[2] / "fixtures" / "records"
FAMILY = (None, "casual", None, "beginner", None, "expert")
TWO = table(moves=62, target=500)


@cache
def rounds_played(game, levels, rounds, names, options):
    match = new_match(game, levels, names=names, **dict(options))
    play_out(match)
    while not match.over and len(match.rounds) < rounds:
        match.next_round()
        play_out(match)
    return match.to_record()


def _opened(make_record):
    def show(robot):
        play_on(robot.app, Match.from_record(make_record()))
        robot.settle()

    return show


def after(rounds, game, levels, /, names=NAMES, **options):
    return _opened(lambda: rounds_played(game, levels, rounds, names, tuple(options.items())))


def recorded(name):
    """With a person in the first seat only."""

    def record():
        stored = open_match(RECORDS / f"{name}.json").to_record()
        seats = zip(stored.players, (None, "casual", *FAMILY[3::2] * 2), strict=False)
        return replace(stored, players=tuple(replace(each, level=level) for each, level in seats))

    return _opened(record)


def daily(robot):
    deal_daily(robot)
    play_out(robot.table.match)
    robot.table.mode.referee.resume()
    robot.table.save()
    robot.settle()


SIX = after(3, "skipbo", FAMILY, AWKWARD_NAMES, stock=5, target=500)

SCENES = {
    "scores": then(TWO, lambda robot: robot.key("t")),
    "results-single": finished(stock=10),
    "results-round": after(2, "skipbo", FAMILY[:3], stock=8, target=500),
    "results-six": SIX,
    "results-six-stopgo": after(1, "stopgo", (None,) * 6, always_lay=True),
    "results-details": then(SIX, "details"),
    "results-partners": after(2, "skipbo", FAMILY, stock=5, teams=True, rounds=3),
    "results-match": after(3, "stopgo", FAMILY[:4], rounds=3),
    "results-stopgo": after(2, "stopgo", FAMILY[:2], target=3),
    "results-tie": recorded("skipbo-blocked-tie"),
    "results-daily": daily,
}
