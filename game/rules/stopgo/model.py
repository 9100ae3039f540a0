"""The cards, places, moves, options, positions and views of Stop & go +."""

from typing import Annotated, Final, Literal

from msgspec import Struct

from game.rules.options import ROUNDS, Degree, Option, always, target_option
from game.rules.phrase import Phrase
from game.rules.places import Place
from game.rules.protocol import Move, Outcome, Standing, always_written

COLOURS = "rygb"
TOP = 12
STOP = "S"
PLUS = "+"
HAND_SIZE = 8
EXTRAS = (2, 4)
NUMBER_CARDS = tuple(f"{colour}{number}" for colour in COLOURS for number in range(1, TOP + 1))

Cards = tuple[str, ...]

SPENT = Place("spent")


def pile_of(colour: str) -> Place:
    return Place("pile", None, COLOURS.index(colour))


def stop_on(colour: str, seat: int) -> Place:
    return Place("stop", seat, COLOURS.index(colour))


def deck(extras: int) -> Cards:
    return NUMBER_CARDS + (STOP,) * extras + (PLUS,) * extras


def hand_order(card: str) -> int:
    return (*NUMBER_CARDS, STOP, PLUS).index(card)


class StopGoMove(Move):
    """`notation.lay` and `notation.stop` look one up."""

    __slots__ = ("card", "colour", "kind", "number", "with_plus")

    def __init__(
        self,
        notation: str,
        kind: Literal["lay", "stop", "end"],
        colour: str = "",
        number: int = 0,
        with_plus: bool = False,
    ) -> None:
        super().__init__(notation)
        self.kind: Final = kind
        self.colour: Final = colour
        self.number: Final = number
        self.with_plus: Final = with_plus
        self.card: Final = {"lay": f"{colour}{number}", "stop": STOP, "end": ""}[kind]
        """The number card that is laid, or the S."""


END = StopGoMove("end", "end")


_LATER = Phrase(
    "As usual: once the draw pile is gone, whoever can lay a number card must lay something"
)
_ALWAYS = Phrase(
    "House rule: from the first turn, whoever can lay a number card must lay something"
)


class StopGoOptions(Struct, frozen=True):
    extras: Annotated[
        int,
        Option(
            Phrase("S and +"),
            Phrase("How many of these special cards are in the deck"),
            always(EXTRAS),
            lambda seats, allowed: Phrase("“extras” must be 2 or 4"),
            presets=EXTRAS,
            words=lambda count: Phrase("{count} of each", count=count),
        ),
    ] = 2
    target: Annotated[
        int,
        target_option(
            Phrase("Rounds to win"),
            Phrase("Whoever wins that many rounds first wins the game"),
            steps=range(1, 13),
            lengths=(1, 2, 3),
        ),
    ] = 1
    must_lay: Annotated[
        bool,
        Option(
            Phrase("Must lay"),
            _LATER,
            first=lambda seats: True,
            up_front=True,
            degrees=(
                Degree(
                    Phrase("Rarely"),
                    Phrase(
                        "Nobody has to lay until everyone has passed. That can take much longer"
                    ),
                ),
                Degree(Phrase("Later", context="when one must lay"), _LATER, "must_lay"),
                Degree(Phrase("Always"), _ALWAYS, "always_lay"),
            ),
            basic=False,
        ),
    ] = False
    always_lay: Annotated[bool, Option(Phrase("Must lay"), _ALWAYS, up_front=True, basic=False)] = (
        False
    )
    rounds: Annotated[int | None, ROUNDS] = None


class StopGoState(Struct, frozen=True, gc=False):
    """`piles` and `stops` follow the order of COLOURS; `draw` is drawn first card first."""

    hands: tuple[Cards, ...]
    draw: Cards
    turn: int
    extras: int = 2
    piles: tuple[int, ...] = (0,) * len(COLOURS)
    stops: tuple[int | None, ...] = (None,) * len(COLOURS)
    spent: Cards = ()
    colour: str | None = None
    laid: bool = False
    silent: int = 0
    outcome: Outcome | None = None
    must_lay: bool = False
    always_lay: bool = False
    standing: Standing | None = None


class SeatView(Struct, frozen=True):
    hand_count: int


class StopGoView(Struct, frozen=True, kw_only=True, omit_defaults=True):
    game: str = always_written("stopgo")
    seat: int
    extras: int = always_written(2)
    hand: Cards
    piles: dict[str, int]
    stops: dict[str, int]
    spent: Cards
    colour: str | None
    laid: bool
    silent: int
    draw_count: int
    players: tuple[SeatView, ...]
    legal: tuple[StopGoMove, ...]
    history: tuple[StopGoMove, ...] = always_written(())
    must_lay: bool = False
    always_lay: bool = False
    standing: Standing | None = None
