"""Skip-Bo's move notation, and which moves a position allows."""

from game.rules.errors import IllegalMove, MalformedMove
from game.rules.phrase import Phrase
from game.rules.places import Place, hand_of
from game.rules.protocol import Move, squeeze
from game.rules.skipbo.model import (
    BUILDS,
    PASS,
    PILES,
    TOP,
    WILD,
    SkipBoState,
    discard_of,
    partner_of,
    stock_of,
)

_SLOTS = range(1, PILES + 1)
_SOURCES = [
    *(f"h{card}" for card in range(TOP + 1)),
    *(f"{owner}s" for owner in ("", "p")),
    *(f"{owner}d{slot}" for owner in ("", "p") for slot in _SLOTS),
]
_TARGETS = [f"{kind}{slot}" for kind in "bd" for slot in _SLOTS]
ALL_MOVES = frozenset({PASS, *(f"{a}>{b}" for a in _SOURCES for b in _TARGETS)})


def parse_move(text: str) -> Move:
    move = squeeze(text)
    if move not in ALL_MOVES:
        raise MalformedMove(text)
    return move


def playable(state: SkipBoState) -> dict[str, int]:
    """The cards within reach of the seat to move, by the notation of their source."""
    cards = {f"h{card}": card for card in sorted(state.seats[state.turn].hand)}
    owners = {"": state.turn}
    if state.teams:
        owners["p"] = partner_of(state.turn, len(state.seats))
    for prefix, owner in owners.items():
        seat = state.seats[owner]
        if seat.stock:
            cards[f"{prefix}s"] = seat.stock[-1]
        for slot, pile in enumerate(seat.discards, 1):
            if pile:
                cards[f"{prefix}d{slot}"] = pile[-1]
    return cards


def legal(state: SkipBoState) -> tuple[Move, ...]:
    if state.outcome:
        return ()
    cards = playable(state)
    moves = [
        f"{source}>b{slot}"
        for source, card in cards.items()
        for slot, pile in enumerate(state.builds, 1)
        if card == WILD or card == len(pile) + 1
    ]
    discards = [f"{source}>d{slot}" for source in cards if source[0] == "h" for slot in _SLOTS]
    return (*moves, *(discards or [PASS]))


def resolve(state: SkipBoState, move: Move) -> tuple[int, Place, Place]:
    """The card that a move other than `pass` takes, from where, to where. Raises if illegal."""
    source, target = move.split(">")
    if source[0] == "p" and not state.teams:
        raise IllegalMove(Phrase("This game is played without partners"))
    card = playable(state).get(source)
    if card is None:
        in_hand = source[0] == "h"
        raise IllegalMove(
            Phrase("That card is not in the hand") if in_hand else Phrase("That pile is empty")
        )
    origin = source_place(source, state.turn, len(state.seats))
    slot = int(target[1]) - 1
    if target[0] == "d":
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


def source_place(source: str, turn: int, seats: int) -> Place:
    if source[0] == "h":
        return hand_of(turn)
    owner = partner_of(turn, seats) if source[0] == "p" else turn
    return stock_of(owner) if source[-1] == "s" else discard_of(owner, int(source[-1]) - 1)


def describe(state: SkipBoState, move: Move) -> Phrase:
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
