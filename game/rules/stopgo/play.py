"""How a position of Stop & go + changes: the deal, each move, and all that follows from it."""

from collections.abc import Sequence

from msgspec.structs import replace

from game.rules.phrase import Phrase
from game.rules.places import DRAW, Announced, Event, Moved, Place, TurnBegan, hand_of
from game.rules.protocol import Outcome, Shuffle, Standing
from game.rules.stopgo import moves
from game.rules.stopgo.model import (
    COLOURS,
    END,
    HAND_SIZE,
    NUMBER_CARDS,
    PLUS,
    SPENT,
    STOP,
    Cards,
    StopGoMove,
    StopGoOptions,
    StopGoState,
    pile_of,
    stop_on,
)


def start(
    options: StopGoOptions,
    seats: int,
    dealer: int,
    deck: Sequence[str],
    standing: Standing | None = None,
) -> tuple[StopGoState, list[Event]]:
    dealt = HAND_SIZE * seats
    events: list[Event] = [
        Moved(card, DRAW, hand_of((dealer + 1 + position) % seats))
        for position, card in enumerate(deck[:dealt])
    ]
    hands = tuple(tuple(deck[(seat - dealer - 1) % seats : dealt : seats]) for seat in range(seats))
    state = StopGoState(
        hands,
        tuple(deck[dealt:]),
        dealer,
        options.extras,
        must_lay=options.must_lay,
        always_lay=options.always_lay,
        standing=standing,
    )
    return _next_turn(state, events), events


def apply(
    state: StopGoState, move: StopGoMove, shuffle: Shuffle
) -> tuple[StopGoState, list[Event]]:
    if move not in moves.legal(state):
        raise moves.refusal(state, move)
    events: list[Event] = []
    if move == END:
        if not state.laid:
            state = _draw(state, events) if state.draw else replace(state, silent=state.silent + 1)
        return _next_turn(state, events), events
    if move.kind == "stop":
        place = stop_on(move.colour, state.turn)
        stops = tuple(state.turn if slot == place.slot else s for slot, s in enumerate(state.stops))
        state = replace(_lay(state, STOP, place, events), stops=stops)
    else:
        if move.with_plus:
            state = replace(_lay(state, PLUS, SPENT, events), spent=(*state.spent, PLUS))
        place = pile_of(move.colour)
        piles = tuple(height + (slot == place.slot) for slot, height in enumerate(state.piles))
        state = replace(_lay(state, move.card, place, events), piles=piles, colour=move.colour)
    return _end_if_over(state, events), events


def _with_hand(state: StopGoState, hand: Cards) -> tuple[Cards, ...]:
    return (*state.hands[: state.turn], hand, *state.hands[state.turn + 1 :])


def _lay(state: StopGoState, card: str, target: Place, events: list[Event]) -> StopGoState:
    events.append(Moved(card, hand_of(state.turn), target))
    hand = list(state.hands[state.turn])
    hand.remove(card)
    return replace(state, hands=_with_hand(state, tuple(hand)), laid=True, silent=0)


def _draw(state: StopGoState, events: list[Event]) -> StopGoState:
    card = state.draw[0]
    events.append(Moved(card, DRAW, hand_of(state.turn)))
    if len(state.draw) == 1 and not state.always_lay:
        text = (
            Phrase("The draw pile is gone: from now on, whoever can lay a number must lay")
            if state.must_lay
            else Phrase("The draw pile is gone: from now on, passing is free")
        )
        events.append(Announced(text))
    hands = _with_hand(state, (*state.hands[state.turn], card))
    return replace(state, hands=hands, draw=state.draw[1:])


def _next_turn(state: StopGoState, events: list[Event]) -> StopGoState:
    turn = (state.turn + 1) % len(state.hands)
    lifted = [colour for colour, seat in zip(COLOURS, state.stops, strict=True) if seat == turn]
    events.append(TurnBegan(turn))
    events += [Moved(STOP, stop_on(colour, turn), SPENT) for colour in lifted]
    state = replace(
        state,
        turn=turn,
        stops=tuple(None if seat == turn else seat for seat in state.stops),
        spent=state.spent + (STOP,) * len(lifted),
        colour=None,
        laid=False,
    )
    return _draw(state, events) if state.draw else state


def _end_if_over(state: StopGoState, events: list[Event]) -> StopGoState:
    counts = [len(hand) for hand in state.hands]
    blocked = counts[state.turn] > 0
    if blocked:
        if sum(state.piles) < len(NUMBER_CARDS):
            return state
        events.append(Announced(Phrase("Blocked: every number is laid, so the smallest hand wins")))
    points = tuple(int(count == min(counts)) for count in counts)
    winners = tuple(seat for seat, won in enumerate(points) if won)
    return replace(state, outcome=Outcome(winners, blocked, points))
