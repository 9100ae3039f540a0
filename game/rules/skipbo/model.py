"""Skip-Bo's cards, places, moves, options, positions and views."""

from typing import Annotated, Final, Literal, NamedTuple

from msgspec import Struct

from game.rules.options import ROUNDS, Option, always, house_rule, target_option
from game.rules.phrase import Phrase
from game.rules.places import Place
from game.rules.protocol import Move, Outcome, Standing, always_written

WILD = 0
TOP = 12
HAND_SIZE = 5
PILES = 4
MIN_STOCK, MAX_STOCK = 5, 30
DECKS = (1, 2)
DECK = tuple(number for number in range(1, TOP + 1) for _ in range(12)) + (WILD,) * 18

Cards = tuple[int, ...]

COMPLETED = Place("completed")
BUILDS = tuple(Place("build", None, slot) for slot in range(PILES))


def stock_of(seat: int) -> Place:
    return Place("stock", seat)


def discard_of(seat: int, slot: int) -> Place:
    return Place("discard", seat, slot)


def deck(decks: int) -> Cards:
    return DECK * decks


def max_stock(seats: int, decks: int = 1) -> int:
    return 20 if _is_large(seats) and decks == 1 else MAX_STOCK


def _is_large(seats: int) -> bool:
    return seats > 4


def partner_of(seat: int, seats: int) -> int:
    return (seat + seats // 2) % seats


class Source(NamedTuple):
    """Where a move takes its card from, as the mover sees the table."""

    kind: Literal["hand", "stock", "discard", "nowhere"]
    card: int = -1
    """Which card of the hand."""
    slot: int = 0
    """Which discard pile, from 0."""
    partner: bool = False


class SkipBoMove(Move):
    """`notation.build` and `notation.discard` look one up."""

    __slots__ = ("from_hand", "from_stock", "is_build", "slot", "source", "target")

    def __init__(
        self,
        notation: str,
        source: Source,
        target: Literal["build", "discard", "nowhere"],
        slot: int,
    ) -> None:
        super().__init__(notation)
        self.source: Final = source
        self.target: Final = target
        self.slot: Final = slot
        """Which building pile or discard pile the card goes on, from 0."""
        self.is_build: Final = target == "build"
        self.from_hand: Final = source.kind == "hand"
        self.from_stock: Final = source.kind == "stock"
        """The mover's own or the partner's."""


PASS = SkipBoMove("pass", Source("nowhere"), "nowhere", 0)


class SkipBoOptions(Struct, frozen=True, kw_only=True):
    decks: Annotated[
        int,
        Option(
            Phrase("Decks"),
            Phrase("1 or 2 decks of 162 cards"),
            always(DECKS),
            lambda seats, allowed: Phrase("“decks” must be 1 or 2"),
            first=lambda seats: 2 if _is_large(seats) else 1,
            presets=DECKS,
            basic=False,
        ),
    ] = 1
    stock: Annotated[
        int | tuple[int, ...],
        Option(
            Phrase("Stock", context="a player's own pile"),
            Phrase("The cards in each stock"),
            lambda seats, earlier: range(MIN_STOCK, max_stock(seats, earlier["decks"]) + 1),
            lambda seats, allowed: Phrase(
                "With {seats} players a stock holds {least} to {most} cards",
                seats=seats,
                least=allowed[0],
                most=allowed[-1],
            ),
            first=lambda seats: 30 if _is_large(seats) else 20,
            lengths=(10, 20, 30),
            steps=range(MIN_STOCK, MAX_STOCK + 1),
            per_seat=True,
        ),
    ] = 20
    target: Annotated[
        int,
        target_option(
            Phrase("Play to"),
            Phrase("The score that ends the game"),
            presets=(1, 100, 250, 500),
            up_front=True,
            words=lambda target: Phrase("One round") if target == 1 else str(target),
        ),
    ] = 1
    teams: Annotated[
        bool,
        Option(
            Phrase("Partners, sitting opposite"),
            Phrase("Opposite seats are partners"),
            lambda seats, earlier: (False, True) if seats in (4, 6) else (False,),
            lambda seats, allowed: Phrase("Partners need 4 or 6 players"),
            up_front=True,
        ),
    ] = False
    force_ones: Annotated[
        bool,
        house_rule(
            Phrase("Ones must be played"),
            Phrase("A turn cannot end while a 1 of yours could start a building pile"),
        ),
    ] = False
    force_stock: Annotated[
        bool,
        house_rule(
            Phrase("Stock cards must be played"),
            Phrase("A turn cannot end while your stock card fits a building pile"),
        ),
    ] = False
    keep_wilds: Annotated[
        bool,
        house_rule(
            Phrase("Wilds stay in the hand"),
            Phrase("A wild may be discarded only when your hand holds nothing else"),
        ),
    ] = False
    rounds: Annotated[int | None, ROUNDS] = None

    def stocks(self, seats: int) -> tuple[int, ...]:
        return (self.stock,) * seats if isinstance(self.stock, int) else self.stock


class Seat(Struct, frozen=True, gc=False):
    stock: Cards
    hand: Cards = ()
    discards: tuple[Cards, ...] = ((),) * PILES


class SkipBoState(Struct, frozen=True, gc=False):
    """Piles run bottom to top, except `draw`, whose first card is drawn first."""

    seats: tuple[Seat, ...]
    draw: Cards
    turn: int
    teams: bool = False
    builds: tuple[Cards, ...] = ((),) * PILES
    completed: Cards = ()
    passes: int = 0
    built: bool = False  # in this turn
    stalled: bool = False
    outcome: Outcome | None = None
    decks: int = 1
    force_ones: bool = False
    force_stock: bool = False
    keep_wilds: bool = False
    standing: Standing | None = None


class SeatView(Struct, frozen=True):
    stock_top: int | None
    stock_count: int
    hand_count: int
    discards: tuple[Cards, ...]


class SkipBoView(Struct, frozen=True, kw_only=True, omit_defaults=True):
    game: str = always_written("skipbo")
    seat: int
    teams: bool = always_written(False)
    hand: Cards
    build: tuple[int, ...]
    build_cards: tuple[Cards, ...]
    completed: Cards
    draw_count: int
    passes: int = always_written(0)
    stalled: bool = always_written(False)
    players: tuple[SeatView, ...]
    legal: tuple[SkipBoMove, ...]
    history: tuple[SkipBoMove, ...] = always_written(())
    decks: int = 1
    force_ones: bool = False
    force_stock: bool = False
    keep_wilds: bool = False
    standing: Standing | None = None
