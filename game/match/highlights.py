"""What is worth telling of a finished round. All of it is counted from the moves."""

from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

from game.match.race import Race

Kind = Literal["comeback", "stock run", "run", "hand", "piles", "stock", "stops", "cards"]

_WORTH: dict[Kind, tuple[int, float, float]] = {
    # The least that counts, what that is worth, and what each one more adds.
    "comeback": (4, 7, 1),
    "stock run": (2, 5.5, 2.5),
    "run": (2, 1.2, 1.15),
    "hand": (1, 4.5, 0.7),
    "piles": (1, 4.6, 0.6),
    "stock": (1, 2.5, 0.3),
    "stops": (1, 2.2, 0.5),
    "cards": (1, 1, 0.05),
}


class Feat(NamedTuple):
    kind: Kind
    seat: int
    amount: int
    moment: int | None = None
    """After how many turns, if it happened at one time."""

    @property
    def worth(self) -> float:
        least, base, each = _WORTH[self.kind]
        return base + each * (self.amount - least)


def feats_of(race: Race, seat: int) -> list[Feat]:
    """What a seat did by its own moves, the finest first."""
    own = {number: turn for number, turn in enumerate(race.turns, 1) if turn.seat == seat}
    turns = own.values()
    feats = [
        *(Feat("stock run", seat, turn.from_stock, number) for number, turn in own.items()),
        *(Feat("run", seat, turn.laid, number) for number, turn in own.items()),
        Feat("hand", seat, sum(turn.hands for turn in turns)),
        Feat("piles", seat, sum(turn.completed for turn in turns)),
        Feat("stock", seat, sum(turn.from_stock for turn in turns)),
        Feat("stops", seat, sum(turn.stops for turn in turns)),
        Feat("cards", seat, sum(turn.laid for turn in turns)),
    ]
    return _finest_first(feats)


def highlight(race: Race, winners: Sequence[int]) -> Feat | None:
    """The round's finest moment, whoever had it. None if nobody laid a card."""
    feats = [feat for side in race.sides for seat in side for feat in feats_of(race, seat)]
    feats = _finest_first([*feats, *comebacks(race, winners)])
    return min(feats, key=lambda feat: feat.moment is None, default=None)


def praise(race: Race, seat: int, told: Feat | None) -> Feat | None:
    """A seat's finest feat, and if possible of another kind than has been told of it."""

    def is_told(feat: Feat) -> bool:
        return told is not None and (feat.seat, feat.kind) == (told.seat, told.kind)

    return min(feats_of(race, seat), key=is_told, default=None)


def comebacks(race: Race, winners: Sequence[int]) -> Iterator[Feat]:
    """Of a whole side, named by its first seat. To start behind, by a handicap, is none."""
    for index, side in enumerate(race.sides):
        behind = [left[index] - min(left) for left in race.left]
        if side == tuple(winners) and not behind[0]:
            yield Feat("comeback", side[0], max(behind), behind.index(max(behind)))


def _finest_first(feats: Sequence[Feat]) -> list[Feat]:
    counted = (feat for feat in feats if feat.amount >= _WORTH[feat.kind][0])
    return sorted(counted, key=lambda feat: -feat.worth)
