"""Help makes a rated round a loss, and a seat remembers whose it is."""

import pytest
from msgspec.structs import replace

from game.match import record, rematch
from game.match.facts import RoundFacts, facts_of
from game.match.match import Match
from game.match.record import Player
from game.match.referee import Referee
from tests.fixtures.games import play

ADA, PIP = Player("Ada", profile="a" * 16), Player("Pip", "beginner")
STAND_IN = [replace(ADA, level="expert"), PIP]
WAYS_OUT = {
    "hint": lambda referee: referee.note_hint(),
    "seat": lambda referee: referee.reseat(STAND_IN),
    "undo": lambda referee: [referee.undo() for _ in range(8)],
    "known cards": lambda referee: Referee(referee.match, None, met_before=bool).resume(),
}


def stored(match: Match) -> Match:
    return Match.from_record(record.decode(record.encode(match.to_record())))


def stored_facts(match: Match) -> list[RoundFacts]:
    match = stored(match)
    return [facts_of(match, each) for each in match.rounds]


def under_way(rated=(0,), players=(ADA, PIP), options=None, **more) -> Referee:
    """With the first seat to move."""
    match = Match.new("skipbo", players, options or {}, 1)
    referee = Referee(match, think=None, rated_seats=lambda match: rated, **more)
    referee.deal()
    play(match, 40)
    while match.round.turn:
        play(match, 1)
    return referee


@pytest.mark.parametrize("rated", [(0,), ()])
@pytest.mark.parametrize("way", WAYS_OUT)
def test_any_help_forfeits_a_rated_round_and_no_other(way, rated):
    referee = under_way(rated)
    WAYS_OUT[way](referee)
    (facts,) = stored_facts(referee.match)
    assert (facts.unaided, facts.rated, facts.forfeited) == (False, rated, rated)
    assert not referee.at_stake


def test_an_undo_that_shows_no_card_is_no_help():
    referee = under_way()
    while not referee.may_undo():
        play(referee.match, 1)
    referee.undo()
    assert referee.at_stake == (0,) and stored_facts(referee.match)[0].unaided


def test_a_hint_costs_its_own_side_only():
    people = [Player(name) for name in "ABCD"]
    referee = under_way((0, 1, 2, 3), people, {"teams": True})
    referee.note_hint()
    assert referee.match.round.forfeited == (0, 2)


def test_pictures_wait_in_a_rated_round_and_are_noted_in_any_other():
    referee = under_way(has_pictures=lambda seat: True)
    assert not referee.leads
    referee.give_up_rating()
    referee.play(referee.view.legal[:1])
    (facts,) = stored_facts(referee.match)
    assert (facts.pictures, facts.forfeited) == ((0,), (0,))


def test_a_round_from_before_the_choice_is_settled_when_it_is_continued():
    match = play(Match.new("skipbo", [ADA, PIP], {}, 1), 10)
    Referee(match, None, rated_seats=lambda match: (0,)).resume()
    assert match.round.rated == (0,)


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


@pytest.mark.parametrize(("moves", "handed_over"), [(0, ()), (9, (0,))])
def test_a_stand_in_keeps_the_seat_for_its_person_in_the_next_game(moves, handed_over):
    match = Match.new("stopgo", [ADA, Player("Ben")], {}, 1)
    match.reseat([STAND_IN[0], Player("Ben")])
    again = play(stored(rematch.fresh(match)), moves)
    assert again.first_players[0] == STAND_IN[0], "until she is back, its wins are not hers"
    again.reseat([ADA, Player("Ben")])
    assert stored(again).first_players[0] == ADA
    assert stored_facts(again)[0].handed_over == handed_over
