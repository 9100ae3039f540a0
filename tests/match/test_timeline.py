"""Undo, redo, and a match going on from where a record stops."""

import pytest
from msgspec.structs import replace

from game.match import record
from game.match.match import Match
from game.match.round import Round
from game.rules.errors import IllegalMove, Refusal
from tests.fixtures.games import new_match, parsed, play, sample


def reloaded(match: Match) -> Match:
    return Match.from_record(record.decode(record.encode(match.to_record())))


def rewind_to_before_the_first_shuffle(current: Round) -> None:
    while current.to_record().shuffles:
        current.undo()


@pytest.mark.parametrize("by_hand", [False, True], ids=["redo", "the same moves again"])
def test_undo_then_redo_keeps_the_order_of_a_written_shuffle(by_hand: bool) -> None:
    current = sample("skipbo-reshuffle").round
    whole, last = current.to_record(), current.state
    assert len(whole.shuffles) > 1
    rewind_to_before_the_first_shuffle(current)
    while current.undone:
        if by_hand:
            current.play(current.undone[-1].move)
        else:
            current.redo()
    assert (replace(current.to_record(), taken_back=()), current.state) == (whole, last)


def test_a_derived_shuffle_is_the_same_after_undo_and_a_restart() -> None:
    match = play(new_match("skipbo", 4))
    whole = match.round.to_record()
    assert whole.shuffles
    rewind_to_before_the_first_shuffle(match.round)
    resumed = reloaded(match).round
    for move in whole.moves[len(resumed.steps) :]:
        resumed.play(parsed(move))
    assert replace(resumed.to_record(), taken_back=()) == whole


def test_another_move_ends_redo_but_a_refused_one_does_not() -> None:
    current = play(new_match(), moves=3).round
    taken_back = current.undo()
    with pytest.raises(IllegalMove):
        current.play(parsed("pass"))
    assert (current.undone, current.state) == ([taken_back], taken_back.before)
    current.play(next(move for move in current.view().legal if move != taken_back.move))
    assert not current.undone


def test_taking_back_the_winning_move_takes_back_the_score() -> None:
    match = sample("skipbo-short")
    assert match.over
    match.round.undo()
    assert (match.over, set(match.scores)) == (False, {0})


def test_the_deal_passes_left_until_the_target_is_reached() -> None:
    match = new_match("stopgo", 3, {"target": 3})
    with pytest.raises(Refusal, match="not finished"):
        match.next_round()
    while not play(match).over:
        dealer = match.round.dealer
        assert match.next_round().dealer == (dealer + 1) % 3
    assert max(match.scores) == 3
    assert len({each.deck for each in match.rounds}) == len(match.rounds) >= 3
    with pytest.raises(Refusal, match="already over"):
        match.next_round()


def test_table_preferences_and_help_survive_the_record() -> None:
    match = new_match()
    assert (reloaded(match).open_hands, reloaded(match).hints_allowed) == (False, True)
    match.open_hands, match.hints_allowed = True, False
    match.round.practice, match.round.hints = True, 2
    again = reloaded(match)
    assert (again.open_hands, again.hints_allowed) == (True, False)
    assert (again.round.practice, again.round.hints) == (True, 2)


def test_only_a_dealt_round_follows_its_deal_number() -> None:
    assert new_match().follows_deal(0)
    assert not sample("skipbo-short").follows_deal(0)
