"""The family cup: its standings and shelves, and a cup night from set-up to trophy."""

from datetime import timedelta
from functools import cache

from msgspec.structs import replace

from game.match.match import Match
from game.match.record import CupNote, Player
from game.progress import cup_night
from game.ui.parts import cup_deal
from tests.fixtures.clock import TODAY
from tests.ui.gallery import AWKWARD_NAMES, play_out, then
from tests.ui.robot import NAMES
from tests.ui.scenes.family import just_finished


@cache
def _finished(game, seats, number):
    players, options = list(map(Player, NAMES[:seats])), cup_night.short_options(game, seats)
    match = cup_night.match_for(game, players, options, CupNote(1, number), deal=100 * number)
    play_out(match)
    return match.to_record()


def cup_round(names, number, night=1, game="stopgo"):
    """Finished. The same seats win on every night."""
    record = _finished(game, len(names), number)
    players = tuple(map(Player, names))
    return Match.from_record(replace(record, players=players, cup=CupNote(night, number)))


def night(names, rounds=3, id=1, days_ago=0):
    def store(robot):
        store = robot.app.store
        store.clock.set(TODAY - timedelta(days_ago))
        for number in range(1, rounds + 1):
            store.save(game_id := store.games.new_id(), cup_round(names, number, id))
            store.release(game_id)
        store.clock.set(TODAY)
        robot.frame()

    return store


def _winter(names, seats, months, last=3):
    """A night in each month, with changing people."""

    def store(robot):
        for ago in reversed(range(months)):
            table = [names[(ago + seat) % len(names)] for seat in range(seats)]
            night(table, 3 if ago else last, ago + 1, 30 * ago)(robot)

    return store


def _family(robot):
    people = robot.app.store.people
    players = [people.create(name).player() for name in NAMES[:3]]
    people.change_aids(players[1].profile, head_start=4)
    cup_deal.deal(robot.app, "skipbo", players, CupNote(1, 1), False)


def _next_round(names):
    return then(just_finished(lambda: cup_round(names, 1)), "next")


def _podium(names, number):
    return then(night(names, number - 1), just_finished(lambda: cup_round(names, number)))


def _at_rest(robot):
    robot.settle()


SCENES = {
    "cup-standings": then(_winter(NAMES[:4], 3, 2), "family", _at_rest),
    "cup-crowded": then(_winter((*AWKWARD_NAMES, *NAMES[:2]), 6, 3, last=2), "family", _at_rest),
    "cup-setup": then(None, "family", "cup-night"),
    "cup-first-round": then(None, _family),
    "cup-next-round": _next_round(AWKWARD_NAMES),
    "cup-podium": then(_podium(AWKWARD_NAMES[:3], 1), "awards:left"),
    "cup-trophy": then(_podium(AWKWARD_NAMES, 3), "next", _at_rest),
}
