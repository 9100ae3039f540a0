"""What can be seen of a position of Stop & go +."""

from collections import Counter

from game.rules.errors import Refusal
from game.rules.phrase import Phrase
from game.rules.places import DRAW, Table, hand_of
from game.rules.protocol import MAX_SEATS, MIN_SEATS
from game.rules.stopgo import moves
from game.rules.stopgo.model import (
    COLOURS,
    EXTRAS,
    SPENT,
    STOP,
    TOP,
    Cards,
    SeatView,
    StopGoMove,
    StopGoState,
    StopGoView,
    deck,
    hand_order,
    pile_of,
    stop_on,
)


def view(state: StopGoState, seat: int, history: tuple[StopGoMove, ...] = ()) -> StopGoView:
    return StopGoView(
        seat=seat,
        extras=state.extras,
        hand=tuple(sorted(state.hands[seat], key=hand_order)),
        piles=dict(zip(COLOURS, state.piles, strict=True)),
        stops={c: who for c, who in zip(COLOURS, state.stops, strict=True) if who is not None},
        spent=state.spent,
        colour=state.colour,
        laid=state.laid,
        silent=state.silent,
        draw_count=len(state.draw),
        players=tuple(SeatView(len(hand)) for hand in state.hands),
        legal=moves.legal(state) if seat == state.turn else (),
        history=history,
        must_lay=state.must_lay,
        always_lay=state.always_lay,
        standing=state.standing,
    )


def _run(colour: str, height: int) -> Cards:
    return tuple(f"{colour}{number}" for number in range(1, height + 1))


def table(state: StopGoState) -> Table:
    piles: Table = {DRAW: (None,) * len(state.draw), SPENT: state.spent}
    piles.update((hand_of(seat), hand) for seat, hand in enumerate(state.hands))
    for colour, height, stopper in zip(COLOURS, state.piles, state.stops, strict=True):
        piles[pile_of(colour)] = _run(colour, height)
        if stopper is not None:
            piles[stop_on(colour, stopper)] = (STOP,)
    return {place: pile for place, pile in piles.items() if pile}


def check_view(seen: StopGoView) -> None:
    if key := _impossible_key(seen):
        raise Refusal(Phrase("The view’s “{key}” does not fit a position of this game", key=key))


def _impossible_key(seen: StopGoView) -> str | None:
    seats = len(seen.players)
    if not MIN_SEATS <= seats <= MAX_SEATS or any(p.hand_count < 1 for p in seen.players):
        return "players"
    if not 0 <= seen.seat < seats:
        return "seat"
    if seen.standing and not seen.standing.fits(seats):
        return "standing"
    if seen.extras not in EXTRAS:
        return "extras"
    if set(seen.piles) != set(COLOURS) or not all(0 <= n <= TOP for n in seen.piles.values()):
        return "piles"
    if not all(colour in seen.piles and 0 <= who < seats for colour, who in seen.stops.items()):
        return "stops"
    if seen.colour is not None and not (seen.colour in seen.piles and seen.laid):
        return "colour"
    if seen.silent < 0:
        return "silent"
    if len(seen.hand) != seen.players[seen.seat].hand_count:
        return "hand"
    known = [*seen.hand, *seen.spent, *[STOP] * len(seen.stops)]
    known += [card for colour, height in seen.piles.items() for card in _run(colour, height)]
    if Counter(known) - Counter(deck(seen.extras)) or any(len(card) > 1 for card in seen.spent):
        return "cards"
    held_by_others = sum(player.hand_count for player in seen.players) - len(seen.hand)
    unseen = len(deck(seen.extras)) - len(known)
    if seen.draw_count < 0 or held_by_others + seen.draw_count != unseen:
        return "draw_count"
    state = StopGoState(
        hands=(seen.hand,) * seats,
        draw=(STOP,) * seen.draw_count,  # only their number matters
        turn=seen.seat,
        piles=tuple(seen.piles[colour] for colour in COLOURS),
        stops=tuple(seen.stops.get(colour) for colour in COLOURS),
        colour=seen.colour,
        laid=seen.laid,
        silent=seen.silent,
        must_lay=seen.must_lay,
        always_lay=seen.always_lay,
    )
    return None if sorted(seen.legal) == sorted(moves.legal(state)) else "legal"
