"""Help and a change of seats are no way out of a round that is going badly."""

import pytest

from game.match import record
from game.match.facts import RoundFacts, facts_of
from game.match.match import Match
from game.match.record import Player
from game.match.referee import Referee
from tests.fixtures.games import play

ADA, PIP = Player("Ada"), Player("Pip", "beginner")
STAND_IN = [Player("Ada", "expert"), PIP]
WAYS_OUT = {
    "hint": lambda referee: referee.note_hint(),
    "seat": lambda referee: referee.reseat(STAND_IN),
    "undo": lambda referee: [referee.undo() for _ in range(12)],
    "known deal": lambda referee: referee.resume(),
}


def stored_facts(match: Match) -> list[RoundFacts]:
    match = Match.from_record(record.decode(record.encode(match.to_record())))
    return [facts_of(match, each) for each in match.rounds]


def behind_by(cards: int, stock: object = 8) -> Referee:
    """Ada never plays from her stock."""
    match = Match.new("skipbo", [ADA, PIP], {"stock": stock}, 1)
    played = match.round
    while played.to_go(played.start)[1] - played.to_go(played.state)[1] < cards:
        legal = [m for m in match.rules.legal(played.state) if played.turn or not m.from_stock]
        played.play(max(legal, key=lambda move: (move.from_stock, move.is_build)))
    return Referee(match, think=None, met_before=lambda match: True)


@pytest.mark.parametrize("way", WAYS_OUT)
def test_help_when_far_behind_is_noted(way: str) -> None:
    referee = behind_by(3)
    WAYS_OUT[way](referee)
    (facts,) = stored_facts(referee.match)
    assert (facts.unaided, facts.forfeited) == (False, (0,))


@pytest.mark.parametrize(("cards", "stock"), [(2, 8), (4, 20), (1, [15, 5])])
def test_a_small_gap_or_a_handicap_is_not_far_behind(cards: int, stock: object) -> None:
    referee = behind_by(cards, stock)
    referee.note_hint()
    assert stored_facts(referee.match)[0].forfeited == ()


def test_the_first_turns_draw_is_not_part_of_the_deal() -> None:
    (facts,) = stored_facts(Match.new("stopgo", [ADA, PIP], {}, 1))
    assert (facts.began, sorted(facts.left)) == ((8, 8), [8, 9])


def test_a_change_of_seats_leaves_finished_rounds_as_they_were() -> None:
    match = play(Match.new("stopgo", [ADA, PIP], {"target": 500}, 1))
    match.next_round()
    match.reseat(STAND_IN)
    match.reseat([ADA, PIP])
    told = [(each.unaided, each.handed_over) for each in stored_facts(match)]
    assert told == [(True, ()), (False, (0,))]
