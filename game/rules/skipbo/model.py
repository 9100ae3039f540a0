"""Skip-Bo's cards, places, options, positions and views."""

from msgspec import Struct

from game.rules.places import Place
from game.rules.protocol import Move, Outcome

WILD = 0
TOP = 12
HAND_SIZE = 5
PILES = 4
PASS = "pass"
MIN_STOCK = 5
DECK = tuple(number for number in range(1, TOP + 1) for _ in range(12)) + (WILD,) * 18

Cards = tuple[int, ...]

COMPLETED = Place("completed")
BUILDS = tuple(Place("build", None, slot) for slot in range(PILES))


def stock_of(seat: int) -> Place:
    return Place("stock", seat)


def discard_of(seat: int, slot: int) -> Place:
    return Place("discard", seat, slot)


def max_stock(seats: int) -> int:
    return 30 if seats <= 4 else 20


def partner_of(seat: int, seats: int) -> int:
    return (seat + seats // 2) % seats


class SkipBoOptions(Struct, frozen=True):
    stock: int | tuple[int, ...] = 20
    target: int = 1
    teams: bool = False

    def stocks(self, seats: int) -> tuple[int, ...]:
        return (self.stock,) * seats if isinstance(self.stock, int) else self.stock


class Seat(Struct, frozen=True):
    stock: Cards
    hand: Cards = ()
    discards: tuple[Cards, ...] = ((),) * PILES


class SkipBoState(Struct, frozen=True):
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


class SeatView(Struct, frozen=True):
    stock_top: int | None
    stock_count: int
    hand_count: int
    discards: tuple[Cards, ...]


class SkipBoView(Struct, frozen=True, kw_only=True):
    game: str = "skipbo"
    seat: int
    teams: bool = False
    hand: Cards
    build: tuple[int, ...]
    build_cards: tuple[Cards, ...]
    completed: Cards
    draw_count: int
    passes: int = 0
    stalled: bool = False
    players: tuple[SeatView, ...]
    legal: tuple[Move, ...]
    history: tuple[Move, ...] = ()
