import shutil
from datetime import date, timedelta
from pathlib import Path

import pytest

from game.match import rematch
from game.puzzles import collection
from tests.fixtures.clock import TODAY
from tests.ui.gallery import play_out
from tests.ui.robot import InlineComputer
from tests.ui.scenes.daily import DAY, deal_daily, lopsided, open_calendar, store_day

FIRST_RELEASE = Path(__file__).parents[3] / "fixtures" / "daily"


class Counting(InlineComputer):
    asked = 0

    def stand_in(self, record, seat):
        self.asked += 1
        return super().stand_in(record, seat)


@pytest.fixture
def robot(hire):
    return hire(game="stopgo", computer=Counting())


@pytest.fixture
def ada(robot):
    person = robot.app.store.people.create("Ada")
    robot.app.store.people.choose(person.id)
    return person.player()


def set_clock(robot, day):
    robot.app.store.clock.set(day)


def finish(robot):
    play_out(robot.table.match)
    robot.table.mode.referee.resume()
    robot.table.save()
    robot.settle()


def test_the_first_releases_days_are_in_the_calendar_with_the_same_cards(hire, tmp_path):
    shutil.copytree(FIRST_RELEASE, tmp_path / "home" / "history")
    robot, day = hire(game="stopgo"), date(2026, 12, 26)
    set_clock(robot, day)
    games = robot.app.store.all_results()
    assert [each.daily for each in games] == [20261226] * 2
    for each in games:
        then = robot.app.store.load_finished(each.id).round
        now = rematch.daily(each.game, each.players[0], day).round
        assert (now.deck, now.dealer) == (then.deck, then.dealer)
    open_calendar(robot)
    assert robot.sees("Ada") and robot.sees("1 day in a row") and "review" in robot.controls


@pytest.mark.parametrize("today", [date(2026, 12, 29), date(2027, 1, 1)])
def test_a_missed_day_is_played_by_keyboard_and_marked(robot, ada, today):
    set_clock(robot, today)
    yesterday = today - timedelta(1)
    store_day(robot.app.store, ada, yesterday - timedelta(1))
    open_calendar(robot)
    assert robot.sees("0 days in a row")
    if yesterday.month != today.month:
        robot.key("page up")
    robot.press(f"day:{yesterday.day}")
    robot.press("play")
    assert robot.table.match.deal == int(f"{yesterday:%Y%m%d}") and not robot.round.practice
    finish(robot)
    assert robot.sees("Alma in your seat") and robot.sees("2 days in a row")
    robot.click("calendar")
    robot.frame()
    # The day's remarks share one line, and on some deals there is another beside it.
    assert sum("Played later" in text for text in robot.texts) == 2, "in the legend, and the day"
    assert robot.app.computer.asked == 1


def test_the_family_s_results_are_told_only_after_ones_own(robot, ada):
    store = robot.app.store
    store_day(store, store.people.create("Mira").player(), DAY)
    open_calendar(robot, DAY)
    assert robot.sees("Mira") and robot.sees("Has played")
    assert not robot.sees(" by ") and "review" not in robot.controls
    store_day(store, ada, DAY)
    robot.click(f"day:{DAY.day}")
    robot.settle()
    assert sum(" by " in text for text in robot.texts) == 3


def test_deleting_a_game_does_not_bring_the_day_back(robot, ada):
    deal_daily(robot)
    game_id = robot.table.mode.game_id
    robot.app.go_home()
    robot.app.store.delete(game_id)
    robot.app.store.people.change(ada.profile, name="Adele")
    open_calendar(robot)
    assert robot.sees("Given up")
    robot.click("play")
    assert robot.round.practice


def test_the_calendar_follows_midnight_and_yesterday_can_be_continued(robot, ada):
    begun = store_day(robot.app.store, ada, date(2025, 12, 31), finished=False)
    set_clock(robot, date(2025, 12, 31))
    open_calendar(robot)
    assert robot.sees("Continue")
    set_clock(robot, date(2026, 1, 1))
    robot.move_to((5, 5))
    assert robot.sees("Today, 1 January") and robot.sees("Deal the cards")
    robot.click("month:left")
    robot.click("play")
    assert robot.table.mode.game_id == begun


def test_a_game_stays_within_reach_of_a_clock_that_was_reset(robot, ada):
    begun = store_day(robot.app.store, ada, DAY, finished=False)
    set_clock(robot, date(2000, 1, 5))
    open_calendar(robot)
    assert {name for name in robot.controls if name.startswith("day:")} == {"day:5"}
    robot.click("month:right")
    robot.click("play")
    assert robot.table.mode.game_id == begun


def test_set_up_offers_an_even_game_and_deals_it(robot):
    lopsided(robot)
    assert robot.sees("5 : 0")
    winner = robot.app.store.history()[0].winners[0]
    robot.click("game:stopgo")
    assert "even" not in robot.controls
    robot.click("game:skipbo")
    robot.press("even")
    assert "even" not in robot.controls
    robot.click("start")
    stocks = robot.table.match.options.stock
    assert stocks[winner] == 20 > stocks[1 - winner]


def test_enter_after_midnight_deals_the_new_day_though_nothing_was_touched(robot, ada):
    open_calendar(robot)
    set_clock(robot, TODAY + timedelta(1))
    robot.key("return")
    assert robot.table.match.deal == int(f"{TODAY + timedelta(1):%Y%m%d}")


def test_the_puzzle_of_the_day_follows_midnight_too(robot, ada):
    robot.click("puzzles")
    robot.focus("today")
    set_clock(robot, TODAY + timedelta(1))
    robot.key("return")
    assert robot.table.mode.given.puzzle == collection.of_day("stopgo", TODAY + timedelta(1))
