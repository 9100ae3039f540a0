"""A cup night in the window, from the family table to the shelf."""

import pytest

from game.match.record import CupNote
from game.ui.screens.play.to_the_table import play_on
from tests.ui.gallery import play_out
from tests.ui.robot import NAMES
from tests.ui.scenes.cup import cup_round, night
from tests.ui.screens.play.test_phones import connect, join


@pytest.fixture(autouse=True)
def seeded(monkeypatch):
    deals = iter(range(1000, 10**6, 1000))
    monkeypatch.setattr("game.match.chance.random_deal", lambda: next(deals))


def press(robot, *names):
    for name in names:
        robot.press(name)
        robot.settle()


def finish(robot):
    """The moves are made behind the table's back, and it is then shown as it stands."""
    mode = robot.table.mode
    play_out(mode.match)
    mode.changed()
    mode.referee.resume()
    robot.settle()


def restart(robot, hire):
    robot.app.go_home()
    robot.app.close_phones()
    robot.app.store.close()
    return hire(reduced_motion=True)


def test_a_whole_night_by_keyboard_with_a_guest_a_head_start_and_a_restart(hire):
    robot = hire(reduced_motion=True)
    people = robot.app.store.people
    people.create("Ada")
    people.change_aids(people.create("Ben").id, head_start=3)
    press(robot, "family", "cup-night", "chair-1")
    assert not [name for name in robot.controls if name.startswith("level:")]
    press(robot, "guest", "hands", "start")
    twists, beginners = set(), set()
    for number in (1, 2, 3):
        match = robot.table.match
        assert robot.sees(f"round {number} of 3") and robot.sees("points") == (number > 1)
        stocks = dict(zip(match.names, match.round.dealt, strict=True))
        assert stocks == {"Ada": 10, "Ben": 7, "Guest": 10} and match.open_hands
        twists.add(match.twist)
        beginners.add(match.round.turn)
        press(robot, "go")
        finish(robot)
        assert robot.sees("To the trophy!" if number == 3 else "Next round")
        if number == 2:
            robot = restart(robot, hire)
        press(robot, *(("family", "cup-night") if number == 2 else ("next",)))
    assert len(twists) == len(beginners) == 3 and robot.sees(" the trophy!")
    press(robot, "next")
    assert robot.sees("14 January") and robot.texts.count("3 rounds") == 2
    assert "new-night" not in robot.controls


def test_a_round_is_continued_started_again_and_given_up_within_its_night(hire):
    robot = hire(reduced_motion=True)
    night(NAMES[:2], rounds=1)(robot)
    press(robot, "family", "cup-night", "go")
    first = robot.table.match
    robot = restart(robot, hire)
    press(robot, "family", "cup-night")
    assert robot.round.deck == first.round.deck
    for way in (["start-again", "confirm"], ["give-up", "confirm", "family", "cup-night"]):
        deck = robot.round.deck
        press(robot, "menu", *way)
        match = robot.table.match
        assert (match.cup, match.twist) == (CupNote(1, 2), first.twist) and match.round.deck != deck
        assert {"1 point", "2 points"} <= {*robot.texts}
        press(robot, "go")
    assert len(robot.app.store.unfinished()) == 1


def test_phones_keep_their_hands_in_the_next_round_and_after_a_restart(hire):
    robot = hire(reduced_motion=True)
    for name in ("family", "cup-night", "game:stopgo", "hands:phones", "start"):
        robot.click(name)
    phones = [join(robot, name=name, face="cat") for name in ("Ada", "Ben")]
    press(robot, "start", "go")
    finish(robot)
    press(robot, "next", "go")
    assert robot.table.match.cup.round == 2 and all(each.look().page["hand"] for each in phones)
    finish(robot)
    robot = restart(robot, hire)
    for name in ("family", "cup-night", "with-phones"):
        robot.click(name)
    phones = [connect(robot, each.secret) for each in phones]
    robot.settle()
    press(robot, "go")
    assert robot.table.match.cup.round == 3 and all(each.look().page["hand"] for each in phones)


def test_a_finished_round_from_elsewhere_begins_no_night(robot):
    play_on(robot.app, cup_round(NAMES[:2], 3))
    robot.settle()
    assert robot.sees("Play again")
    press(robot, "next")
    assert robot.table.match.cup is None


def test_only_a_month_that_is_over_has_a_cup_on_the_shelf(robot):
    night(NAMES[:2], rounds=1, days_ago=30)(robot)
    night(NAMES[2:4], rounds=1, id=2)(robot)
    robot.click("family")
    assert "December 2026" in robot.texts and "January 2027" not in robot.texts
    assert robot.texts.count("No round yet") == 2 and {"54", "46"} <= {*robot.texts}
