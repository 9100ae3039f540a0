"""Which moves a Skip-Bo position allows."""

from game.rules.errors import IllegalMove
from game.rules.phrase import Phrase
from game.rules.places import Place, hand_of
from game.rules.skipbo import house_rules
from game.rules.skipbo.model import (
    BUILDS,
    PASS,
    WILD,
    SkipBoMove,
    SkipBoState,
    Source,
    discard_of,
    partner_of,
    stock_of,
)
from game.rules.skipbo.notation import (
    BUILDS_FROM,
    DISCARDS_FROM,
    HAND_SOURCES,
    PILE_SOURCES,
    STOCK_SOURCES,
)


def playable(state: SkipBoState) -> dict[Source, int]:
    """The cards within reach of the seat to move."""
    cards = {HAND_SOURCES[card]: card for card in sorted(state.seats[state.turn].hand)}
    owners = [state.turn]
    if state.teams:
        owners.append(partner_of(state.turn, len(state.seats)))
    for owner, stock, piles in zip(owners, STOCK_SOURCES, PILE_SOURCES, strict=False):
        seat = state.seats[owner]
        if seat.stock:
            cards[stock] = seat.stock[-1]
        for source, pile in zip(piles, seat.discards, strict=True):
            if pile:
                cards[source] = pile[-1]
    return cards


def legal(state: SkipBoState) -> tuple[SkipBoMove, ...]:
    if state.outcome:
        return ()
    cards = playable(state)
    needed = [len(pile) + 1 for pile in state.builds]
    builds = [
        move
        for source, card in cards.items()
        if card == WILD or card in needed
        for move in BUILDS_FROM[source]
        if card in (WILD, needed[move.slot])
    ]
    if house_rules.must_build(state):
        return tuple(builds)
    discards = [
        move
        for source, card in cards.items()
        if source.kind == "hand" and not house_rules.must_keep(state, card)
        for move in DISCARDS_FROM[source]
    ]
    return (*builds, *(discards or [PASS]))


def resolve(state: SkipBoState, move: SkipBoMove) -> tuple[int, Place, Place]:
    """The card that a move other than `pass` takes, from where, to where. Raises if illegal."""
    source, slot = move.source, move.slot
    if source.partner and not state.teams:
        raise IllegalMove(Phrase("This game is played without partners"))
    card = playable(state).get(source)
    if card is None:
        raise IllegalMove(
            Phrase("That card is not in the hand")
            if move.from_hand
            else Phrase("That pile is empty")
        )
    origin = source_place(source, state.turn, len(state.seats))
    if not move.is_build:
        if origin.kind == "stock":
            raise IllegalMove(Phrase("A stock card can only go on a building pile"))
        if origin.kind == "discard":
            raise IllegalMove(Phrase("Cards never move between discard piles"))
        return card, origin, discard_of(state.turn, slot)
    needed = len(state.builds[slot]) + 1
    if card not in (WILD, needed):
        raise IllegalMove(
            Phrase("This pile needs an {number}", number=needed)
            if needed in (8, 11)
            else Phrase("This pile needs a {number}", number=needed)
        )
    return card, origin, BUILDS[slot]


def source_place(source: Source, turn: int, seats: int) -> Place:
    if source.kind == "hand":
        return hand_of(turn)
    owner = partner_of(turn, seats) if source.partner else turn
    return stock_of(owner) if source.kind == "stock" else discard_of(owner, source.slot)


def describe(state: SkipBoState, move: SkipBoMove) -> Phrase:
    if move == PASS:
        return Phrase("passes")
    card, source, target = resolve(state, move)
    name = Phrase("wild") if card == WILD else str(card)
    if target.kind == "discard":
        return Phrase("discards {card} on pile {pile}", card=name, pile=target.slot + 1)
    if card == WILD:
        name = Phrase("a wild as {number}", number=len(state.builds[target.slot]) + 1)
    origin = {
        ("hand", True): Phrase("the hand"),
        ("stock", True): Phrase("the stock"),
        ("discard", True): Phrase("discard pile {pile}", pile=source.slot + 1),
        ("stock", False): Phrase("the partner’s stock"),
        ("discard", False): Phrase("the partner’s discard pile {pile}", pile=source.slot + 1),
    }[source.kind, source.seat == state.turn]
    return Phrase(
        "builds {card} from {origin} on pile {pile}", card=name, origin=origin, pile=target.slot + 1
    )
