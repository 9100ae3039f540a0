"""Days and streaks. A week is written as letters: Won, Lost, Hinted win, Begun, Deleted, none."""

from datetime import date, timedelta

import pytest
from msgspec.structs import replace

from game.match import rematch
from game.match.facts import RoundFacts
from game.match.match import Match
from game.match.record import Player
from game.progress.daily import days_in_a_row, diaries, wins_in_a_row
from game.storage.summary import Summary

TODAY = date(2027, 1, 2)
ADA = Player("Ada")


def game(day, how, started=None, id="a"):
    winners = {"W": (0,), "H": (0,), "L": (1,)}.get(how, ())
    left = {(0,): (0, 4), (1,): (7, 0), (): (9, 5)}[winners]
    return Summary(
        id=id,
        game="skipbo",
        players=(ADA, rematch.DAILY_OPPONENT),
        scores=(0, 0),
        winners=winners,
        rounds=1,
        several_rounds=False,
        played="2027-01-02T12:00:00+00:00",
        assisted=how == "H",
        daily=int(f"{day:%Y%m%d}"),
        facts=(RoundFacts(bool(winners), how != "H", winners, left=left),),
        started=started or f"{day}T12:00:00+00:00",
        withdrawn=how == "D",
    )


def diary_of(*games):
    return diaries(games, lambda player: player.name, "skipbo").get("Ada", {})


def week(letters):
    days = enumerate(reversed(letters))
    return diary_of(*(game(TODAY - timedelta(ago), how) for ago, how in days if how != "."))


@pytest.mark.parametrize(
    "letters, days, wins",
    [
        (".", (0, 0), (0, 0)),
        ("WWW", (3, 3), (3, 3)),
        ("WWW.", (3, 3), (3, 3)),
        ("WWW..", (0, 3), (0, 3)),
        ("WWW.W", (1, 3), (1, 3)),
        ("WWL", (3, 3), (0, 2)),
        ("WWH", (3, 3), (0, 2)),
        ("WWD", (0, 2), (0, 2)),
        ("WWDW", (1, 2), (1, 2)),
        ("WWB", (2, 2), (2, 2)),
        ("WWB.", (2, 2), (2, 2)),
        ("WWBW", (2, 2), (2, 2)),
        ("WBWBW", (1, 1), (1, 1)),
    ],
)
def test_streaks(letters, days, wins):
    diary = week(letters)
    assert (days_in_a_row(diary, TODAY), wins_in_a_row(diary, TODAY)) == (days, wins)


def test_a_day_played_later_is_marked_and_mends_the_streak():
    missed = TODAY - timedelta(1)
    diary = {**week("WW.W"), **diary_of(game(missed, "W", f"{TODAY}T00:00:01+00:00"))}
    assert [day for day, entry in diary.items() if entry.late] == [missed]
    assert wins_in_a_row(diary, TODAY) == (4, 4)


@pytest.mark.parametrize("time", ["00:00:00+14:00", "23:59:59-12:00"])
def test_the_day_is_that_of_the_clock_where_the_game_was_begun(time):
    begun = replace(game(TODAY, "W", f"{TODAY}T{time}"), played="2027-01-09T12:00:00+00:00")
    assert not diary_of(begun)[TODAY].late


@pytest.mark.parametrize("days_back", [1, 2, 4000])
def test_a_clock_put_back_loses_no_streak(days_back):
    assert wins_in_a_row(week("WWW"), TODAY - timedelta(days_back)) == (3, 3)


def test_a_game_played_under_a_clock_put_forward_hides_no_streak():
    diary = {**week("WWW"), **diary_of(game(date(2031, 5, 5), "W"))}
    assert days_in_a_row(diary, TODAY) == (3, 3)


def test_a_deleted_loss_stays_and_a_second_try_does_not_replace_it():
    lost = replace(game(TODAY, "L", id="b"), withdrawn=True)
    with_the_clock_put_back = game(TODAY, "H", f"{TODAY}T08:00:00+00:00")
    assert diary_of(with_the_clock_put_back, lost)[TODAY].ending.lead == -7


def test_after_giving_up_the_day_can_be_played_but_not_won():
    diary = diary_of(game(TODAY, "D"), game(TODAY, "W", id="b"))
    assert (days_in_a_row(diary, TODAY).now, wins_in_a_row(diary, TODAY).now) == (1, 0)


def test_a_second_try_left_open_does_not_bring_the_wins_back():
    diary = {**week("WW."), **diary_of(game(TODAY, "D"), game(TODAY, "B", id="b"))}
    assert diary[TODAY].to_continue == "b" and wins_in_a_row(diary, TODAY) == (0, 2)


def test_each_game_has_its_own_diary():
    assert not diary_of(replace(game(TODAY, "W"), game="stopgo"))


@pytest.mark.parametrize(
    "deal, started, is_daily",
    [
        (20270102, "2027-01-02T23:59:59+01:00", True),
        (20270102, "2027-03-01T00:00:00+01:00", True),
        (19700101, "1970-01-01T09:00:00+00:00", True),
        (20270103, "2027-01-02T12:00:00+01:00", False),
        (20260231, "2027-01-02T12:00:00+01:00", False),
        (10101, "2027-01-02T12:00:00+01:00", False),
        (20270102, "yesterday", False),
        (20270102, None, False),
    ],
)
def test_which_games_are_deals_of_the_day(deal, started, is_daily):
    assert (
        rematch.is_daily(Match("skipbo", [ADA, rematch.DAILY_OPPONENT], {}, deal, started))
        == is_daily
    )
