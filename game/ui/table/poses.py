"""How cards lie within a place: squared, fanned down, held in an arc, or sorted into groups."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import Literal, NamedTuple

from pygame import FRect, Vector2

from game.ui.kit.art.cards import ASPECT
from game.ui.kit.canvas import Point
from game.ui.kit.language import Text
from game.ui.platform.actions import Action

READABLE_STRIP = 18
_SMALL = 80
_FINGER = 55.5
"""The least of a card that a finger can pick out on the smallest screen."""
_GAP, _TIGHT_SEAM = 30, 8

Rank = tuple[int, int]
"""A card's group in a hand, and its number within the group."""


def card_rect(x: float, y: float, width: float) -> FRect:
    return FRect(x, y, width, width * ASPECT)


def widest(width: float, height: float) -> int:
    """The widest card that fits."""
    return int(min(width, height / ASPECT))


class Pose(NamedTuple):
    """A card's centre, size and tilt."""

    x: float
    y: float
    width: float
    angle: float = 0
    strip: float = 0
    """If set, the card is overlapped so tightly that it needs an index of this height."""
    gap: float = 0
    """The room left before it for the numbers that the hand lacks."""
    shows: float = 1
    """The share of its width that the next card of the hand leaves free."""

    @property
    def rect(self) -> FRect:
        return card_rect(self.x - self.width / 2, self.y - self.width * ASPECT / 2, self.width)

    def contains(self, point: Point) -> bool:
        offset = Vector2(point[0] - self.x, point[1] - self.y).rotate(-self.angle)
        return abs(offset.x) <= self.width / 2 and abs(offset.y) <= self.width * ASPECT / 2


@dataclass(frozen=True)
class Spot:
    rect: FRect
    """The first card."""
    style: Literal["stack", "hand", "fan", "loose"] = "stack"
    """A loose spot leaves no mark on the table while it is empty."""
    room: FRect | None = None
    """How far a hand or a fan may spread."""
    angle: int = 0
    label: Text = ""
    label_rect: FRect | None = None
    counted: bool = False
    face_down: bool = False
    grouped: bool = False
    """Whether an open hand shows its groups, and the gaps within them."""
    depth: float = 6
    """How thick the pile is when it is `full` cards high."""
    full: int = 12
    wants: Text = ""
    """What the empty spot says."""
    symbol: tuple[str, str] | None = None
    """The symbol on the empty spot, and its colour."""
    shortcut: Action | None = None
    """What picks or places a card here."""

    @property
    def reach(self) -> FRect:
        return self.room or self.rect


def poses(
    spot: Spot, count: int, fanned: bool, face_up: bool, ranks: Sequence[Rank] = ()
) -> list[Pose]:
    if spot.style == "hand":
        if spot.grouped and face_up and ranks:
            return _grouped(spot, ranks)
        return _hand(spot, count, face_up)
    if spot.style == "fan" and fanned and count > 1:
        return _fan(spot, count)
    return [Pose(*spot.rect.center, spot.rect.w, spot.angle)] * count


def _fan(spot: Spot, count: int) -> list[Pose]:
    """As many cards as can be read; any below those stay squared."""
    width, room = spot.rect.w, spot.reach.h - spot.rect.h
    spread = min(count - 1, int(room // READABLE_STRIP))
    step = min(max(width * 0.32, READABLE_STRIP), room / max(spread, 1))
    return [
        Pose(
            spot.rect.centerx,
            spot.rect.centery + max(0, index - (count - 1 - spread)) * step,
            width,
            strip=step if spread and index < count - 1 else 0,
        )
        for index in range(count)
    ]


def _hand(spot: Spot, count: int, face_up: bool) -> list[Pose]:
    """One gentle arc, or straight rows if an arc would hide the cards' indexes."""
    room, width, height = spot.reach, spot.rect.w, spot.rect.h
    small = width < _SMALL
    most_rows = 1 + int((room.h - height) // (READABLE_STRIP + 2 if small else 44))
    fitting = 1 + int((room.w - width) // (width * 0.52))
    rows = max(1, min(math.ceil(count / fitting), most_rows)) if face_up else 1
    per_row = max(1, math.ceil(count / rows))
    roomy = width * (0.8 if face_up or not small else 0.3)
    step = min(roomy, (room.w - width) / max(per_row - 1, 1))
    tilt = min(7, 1.6 * (count - 1)) if rows == 1 and not (small and face_up) else 0
    strip = READABLE_STRIP if small and face_up else 0
    result = []
    for index in range(count):
        row, column = divmod(index, per_row)
        across = column - (min(per_row, count - row * per_row) - 1) / 2
        bend = across / max((per_row - 1) / 2, 1)
        y = room.centery + (bend * bend - 0.4) * tilt * width / (62 if face_up else 130)
        if rows > 1:
            y = room.y + height / 2 + row * (room.h - height) / (rows - 1)
        result.append(Pose(room.centerx + across * step, y, width, round(bend * tilt), strip))
    return _overlapped(result)


def _grouped(spot: Spot, ranks: Sequence[Rank]) -> list[Pose]:
    """One row while the groups stand apart; then two that do not overlap, split between groups."""
    room, width = spot.reach, spot.rect.w
    for share, ease in ((1, 1), (0.86, 1), (0.76, 1), (0.76, 0.2)):
        size = int(width * share)
        if _length(ranks, size, max(size * 0.56, _FINGER), ease) <= room.w:
            return _row(ranks, size, room, room.centery + 4)
    width = widest(max(room.w / len(ranks) * 1.9, _FINGER + 6), (room.h - 4) / 2)

    def crowding(at: int) -> tuple[float, bool, float]:
        halves = ranks[:at], ranks[at:]
        over = max(_length(half, width, _FINGER, 0) - room.w for half in halves)
        longer = max(_length(half, width, _FINGER, 1) for half in halves)
        return max(over, 0), ranks[at - 1][0] == ranks[at][0], longer

    split, half = min(range(1, len(ranks)), key=crowding), width * ASPECT / 2
    upper = _row(ranks[:split], width, room, room.y + half)
    return upper + _row(ranks[split:], width, room, room.bottom - half)


def _extras(ranks: Sequence[Rank], width: float, step: float, ease: float) -> list[float]:
    """What each card but the first adds to the step. `ease` runs from tight, 0, to roomy, 1."""
    seam = _TIGHT_SEAM + ease * (width + 16 - step - _TIGHT_SEAM)
    gap = ease * _GAP
    return [seam if a[0] != b[0] else gap * (b[1] > a[1] + 1) for a, b in pairwise(ranks)]


def _length(ranks: Sequence[Rank], width: float, step: float, ease: float) -> float:
    return width + step * (len(ranks) - 1) + sum(_extras(ranks, width, step, ease))


def _row(ranks: Sequence[Rank], width: float, room: FRect, y: float) -> list[Pose]:
    """Gives up first the overlap, then the room between groups, and a finger's width last."""
    widest_step = 10 if width < _SMALL else 8
    choices = [(max(width * tenths / 10, _FINGER), 1.0) for tenths in range(widest_step, 4, -1)]
    choices += [(_FINGER, tenths / 10) for tenths in range(10, -1, -1)]
    choices += [(float(step), 0) for step in range(int(_FINGER), 0, -1)]
    step, ease = next(each for each in choices if _length(ranks, width, *each) <= room.w)
    x = room.centerx - (_length(ranks, width, step, ease) - width) / 2
    result = [Pose(x, y, width)]
    for extra, (a, b) in zip(_extras(ranks, width, step, ease), pairwise(ranks), strict=True):
        x += step + extra
        result.append(Pose(x, y, width, gap=extra if a[0] == b[0] else 0))
    return _overlapped(result)


def _overlapped(hand: list[Pose]) -> list[Pose]:
    """In twentieths, so that few pictures are needed."""
    return [
        pose._replace(shows=min((after.x - pose.x) * 20 // pose.width / 20, 1))
        if after.x > pose.x
        else pose
        for pose, after in pairwise(hand)
    ] + hand[-1:]
