"""What can be seen of a Skip-Bo position."""

from collections import Counter

from game.rules.errors import Refusal
from game.rules.phrase import Phrase
from game.rules.places import DRAW, Table, hand_of
from game.rules.protocol import MAX_SEATS, MIN_SEATS
from game.rules.skipbo import moves
from game.rules.skipbo.model import (
    BUILDS,
    COMPLETED,
    DECKS,
    HAND_SIZE,
    MAX_STOCK,
    PILES,
    TOP,
    Seat,
    SeatView,
    SkipBoMove,
    SkipBoState,
    SkipBoView,
    deck,
    discard_of,
    stock_of,
)
from game.rules.skipbo.play import sides


def view(state: SkipBoState, seat: int, history: tuple[SkipBoMove, ...] = ()) -> SkipBoView:
    return SkipBoView(
        seat=seat,
        teams=state.teams,
        hand=tuple(sorted(state.seats[seat].hand)),
        build=tuple(map(len, state.builds)),
        build_cards=state.builds,
        completed=state.completed,
        draw_count=len(state.draw),
        passes=state.passes,
        stalled=state.stalled,
        players=tuple(
            SeatView(
                each.stock[-1] if each.stock else None,
                len(each.stock),
                len(each.hand),
                each.discards,
            )
            for each in state.seats
        ),
        legal=moves.legal(state) if seat == state.turn else (),
        history=history,
        decks=state.decks,
        force_ones=state.force_ones,
        force_stock=state.force_stock,
        keep_wilds=state.keep_wilds,
        standing=state.standing,
    )


def table(state: SkipBoState) -> Table:
    piles: Table = {DRAW: (None,) * len(state.draw), COMPLETED: state.completed}
    piles.update(zip(BUILDS, state.builds, strict=True))
    for number, seat in enumerate(state.seats):
        piles[hand_of(number)] = seat.hand
        piles[stock_of(number)] = (None,) * (len(seat.stock) - 1) + seat.stock[-1:]
        piles.update((discard_of(number, slot), pile) for slot, pile in enumerate(seat.discards))
    return {place: pile for place, pile in piles.items() if pile}


def check_view(seen: SkipBoView) -> None:
    if key := _impossible_key(seen):
        raise Refusal(Phrase("The view’s “{key}” does not fit a position of this game", key=key))


def _impossible_key(seen: SkipBoView) -> str | None:
    seats = len(seen.players)
    if not MIN_SEATS <= seats <= MAX_SEATS or not all(
        len(player.discards) == PILES
        and 0 <= player.hand_count <= HAND_SIZE
        and 0 <= player.stock_count <= MAX_STOCK
        and (player.stock_top is None) == (player.stock_count == 0)
        for player in seen.players
    ):
        return "players"
    if not 0 <= seen.seat < seats:
        return "seat"
    if seen.standing and not seen.standing.fits(seats):
        return "standing"
    if seen.decks not in DECKS:
        return "decks"
    if seen.teams and seats not in (4, 6):
        return "teams"
    if not all(
        any(seen.players[seat].stock_count for seat in side) for side in sides(seen.teams, seats)
    ):
        return "stock_count"
    if len(seen.hand) != seen.players[seen.seat].hand_count:
        return "hand"
    if len(seen.build) != PILES or not all(0 <= height < TOP for height in seen.build):
        return "build"
    if seen.build != tuple(map(len, seen.build_cards)):
        return "build_cards"
    if not 0 <= seen.draw_count <= len(deck(seen.decks)):
        return "draw_count"
    if not 0 <= seen.passes < seats:
        return "passes"
    known = SkipBoState(
        seats=tuple(
            Seat(() if each.stock_top is None else (each.stock_top,), seen.hand, each.discards)
            for each in seen.players
        ),
        draw=(),
        turn=seen.seat,
        teams=seen.teams,
        builds=seen.build_cards,
        force_ones=seen.force_ones,
        force_stock=seen.force_stock,
        keep_wilds=seen.keep_wilds,
    )
    piles = [seen.hand, seen.completed, *seen.build_cards]
    piles += [pile for seat in known.seats for pile in (seat.stock, *seat.discards)]
    if Counter(card for pile in piles for card in pile) - Counter(deck(seen.decks)):
        return "cards"
    return None if sorted(seen.legal) == sorted(moves.legal(known)) else "legal"
