"""The count of a solved ending, replayed by the rules themselves."""

from collections.abc import Iterator
from functools import cache

from ai.stopgo.bits import CARD_OF, pack
from ai.stopgo.coach.count import best_play, count
from ai.stopgo.coach.trial import Way
from ai.stopgo.position import Position
from ai.stopgo.turns import turns
from game.rules.stopgo import STOPGO, StopGoState
from tests.ai.stopgo.positions import after, random_states, view_of


@cache
def endings() -> list[tuple[StopGoState, Way]]:
    found = []
    for deal in range(1, 7):
        states = [s for s in random_states(2, 2, deal, deal % 2 == 0) if not s.draw and not s.laid]
        for state in [s for s in states if sum(map(len, s.hands)) < 20][::2]:
            position = Position.of(view_of(state))
            found += [(state, Way(position, turn)) for turn in turns(position)[:3]]
    return [(state, way) for state, way in found if not way.turn.ends_round(way.position)]


def replayed(state: StopGoState, first: Way) -> Iterator[StopGoState]:
    for way in best_play(first, first.exact()):
        yield (state := after(state, *way.turn.moves(way.position)))


def blocks(state: StopGoState, seat: int) -> set[str]:
    numbers = (card for card in state.hands[seat] if len(card) > 1)
    return {card for card in numbers if f"{card[0]}{int(card[1:]) + 1}" in state.hands[1 - seat]}


def test_the_line_is_legal_and_ends_as_the_count_says() -> None:
    for state, way in endings():
        *_, end = replayed(state, way)
        seat, winners = state.turn, end.outcome.winners
        assert (seat in winners) / len(winners) == way.exact()
        assert count(way).left == (pack(end.hands[seat]), pack(end.hands[1 - seat]))


def test_the_loser_gives_up_their_last_block_after_so_many_cards_while_the_winner_has_one() -> None:
    squeezed = [(state, way) for state, way in endings() if count(way).squeeze]
    assert len(squeezed) >= 10
    for state, way in squeezed:
        cards, card = count(way).squeeze
        loser = state.turn if way.exact() == 0 else 1 - state.turn
        line = list(replayed(state, way))
        *_, last = (each for each in line if CARD_OF[card] in each.hands[loser])
        assert blocks(last, loser) == {CARD_OF[card]} and blocks(last, 1 - loser)
        assert len(line[0].hands[loser]) - len(last.hands[loser]) == cards


def goes_out(state: StopGoState, seat: int, turns_left: int) -> bool:
    if state.outcome or not turns_left:
        return not state.hands[seat]
    following = (after(state, move) for move in STOPGO.legal(state))
    if state.turn != seat:
        return all(goes_out(each, seat, turns_left) for each in following)
    return any(goes_out(each, seat, turns_left - (each.turn != seat)) for each in following)


def test_a_sprint_holds_against_every_reply_and_none_is_shorter() -> None:
    sprints = [(state, way) for state, way in endings() if count(way).sprint]
    assert {count(way).sprint for _, way in sprints} == {1, 2, 3}
    for state, way in sprints:
        winner, needed = state.turn if way.exact() else 1 - state.turn, count(way).sprint
        begun = next(replayed(state, way))
        assert goes_out(begun, winner, needed) and not goes_out(begun, winner, needed - 1)
