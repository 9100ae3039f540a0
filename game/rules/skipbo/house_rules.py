"""Skip-Bo's house rules. They limit only how a turn ends, and look only at the mover's cards."""

from game.rules.errors import IllegalMove
from game.rules.phrase import Phrase
from game.rules.places import Place, hand_of
from game.rules.skipbo.model import WILD, SkipBoState, discard_of, stock_of


def _due_stock_card(state: SkipBoState) -> tuple[Place, int] | None:
    if state.force_stock:
        for card in state.seats[state.turn].stock[-1:]:
            if card == WILD or card - 1 in map(len, state.builds):
                return stock_of(state.turn), card
    return None


def _due_one(state: SkipBoState) -> tuple[Place, int] | None:
    if not state.force_ones or all(state.builds):
        return None
    seat = state.seats[state.turn]
    within_reach = {stock_of(state.turn): seat.stock[-1:], hand_of(state.turn): seat.hand}
    for slot, pile in enumerate(seat.discards):
        within_reach[discard_of(state.turn, slot)] = pile[-1:]
    return next(((place, 1) for place, cards in within_reach.items() if 1 in cards), None)


def must_build(state: SkipBoState) -> bool:
    return bool(_due_stock_card(state) or _due_one(state))


def must_keep(state: SkipBoState, card: int | None) -> bool:
    hand = state.seats[state.turn].hand
    return state.keep_wilds and card == WILD and hand.count(WILD) < len(hand)


def check_ending(state: SkipBoState, discarded: int | None) -> None:
    """Raise IllegalMove if a house rule forbids ending the turn with this card, or with none."""
    if due := _due_stock_card(state):
        raise IllegalMove(Phrase("House rule: a stock card that fits must be played"), due)
    if due := _due_one(state):
        raise IllegalMove(Phrase("House rule: a 1 must be played while a place is free"), due)
    if must_keep(state, discarded):
        reason = Phrase("House rule: a wild stays in the hand while you hold another card")
        raise IllegalMove(reason, (hand_of(state.turn), WILD))
