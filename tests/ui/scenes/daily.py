"""The calendar of the deal of the day, and the offer of an even game."""

from datetime import date, timedelta
from functools import cache

from msgspec.structs import replace

from game.match import rematch
from game.match.match import Match
from game.storage.settings import Setup
from game.storage.stand_ins import Ending
from game.ui.screens.daily.scene import DailyCalendar
from tests.ui.gallery import AWKWARD_NAMES, play_out, played, then
from tests.ui.robot import NAMES

DAY = date(2025, 3, 18)
"""In a month of six weeks."""


def open_calendar(robot, day=None):
    robot.app.push(DailyCalendar(robot.app, day))
    robot.frame()
    robot.frame()


def deal_daily(robot):
    open_calendar(robot)
    robot.click("play")


@cache
def _record(game, day, finished):
    match = rematch.daily(game, rematch.DAILY_OPPONENT, day)
    if finished:
        play_out(match)
    return match.to_record()


def store_day(store, person, day, game="stopgo", begun=None, finished=True):
    players = (person, rematch.DAILY_OPPONENT)
    started = f"{begun or day}T18:00:00+01:00"
    match = Match.from_record(
        replace(_record(game, day, finished), players=players, started=started)
    )
    store.save(game_id := store.games.new_id(), match)
    store.release(game_id)
    return game_id


def month(chosen, names=NAMES[:3]):
    def show(robot):
        store, days = robot.app.store, [DAY - timedelta(ago) for ago in range(8)]
        me, *family = (store.people.create(name).player() for name in names)
        store.people.choose(me.profile)
        for day in days[:4]:
            store_day(store, me, day, begun=DAY if day == days[2] else None)
        store_day(store, me, days[5], finished=False)
        store.delete(store_day(store, me, days[7], finished=False))
        for index, person in enumerate(family):
            store_day(store, person, DAY, finished=index != 1)
            store_day(store, person, days[4])
        store.stand_ins.note(rematch.daily("stopgo", me, DAY), Ending((0,), 11))
        robot.app.change(game="stopgo")
        open_calendar(robot, days[chosen])

    return show


def lopsided(robot, names=AWKWARD_NAMES[:2]):
    store = robot.app.store
    players = tuple(store.people.create(name).player() for name in names)
    record = replace(played(moves=10_000, style="beginner", stock=10).to_record(), players=players)
    for _ in range(5):
        store.save(store.games.new_id(), Match.from_record(record))
    robot.app.change(last_setup=Setup(game="skipbo", players=players), game="skipbo")
    robot.app.routes.set_up()
    robot.frame()


SCENES = {
    "daily-new": then(open_calendar),
    "daily-played": month(0, AWKWARD_NAMES[:5]),
    "daily-missed": month(4),
    "setup-even": then(lopsided),
}
