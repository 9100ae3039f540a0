"""Where things go on the table, in layout units, and how cards lie within a place."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from typing import Literal, NamedTuple

from pygame import FRect, Vector2

from game.rules.places import Place
from game.ui.art.cards import ASPECT, COMPACT_BELOW
from game.ui.canvas import BASE_HEIGHT, BASE_WIDTH, Align, Point
from game.ui.language import Text

BAR_HEIGHT = 44
READABLE_STRIP = 16


def card_rect(x: float, y: float, width: float) -> FRect:
    return FRect(x, y, width, width * ASPECT)


class Pose(NamedTuple):
    """A card's centre, size and tilt."""

    x: float
    y: float
    width: float
    angle: float = 0
    strip: float = 0
    """If set, the card is overlapped so tightly that it needs an index of this height."""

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
    wants: tuple[str, str, str] = ("", "", "")
    """The text, the symbol and the symbol's colour on the empty spot."""
    key: str = ""
    """The key that picks or places a card here."""

    @property
    def reach(self) -> FRect:
        return self.room or self.rect


class SeatBox(NamedTuple):
    panel: FRect
    name: FRect
    score: FRect
    role: FRect
    score_align: Align = "left"
    inline: bool = False
    """Whether score and role follow on from the name, in its line."""


class Seating(NamedTuple):
    names: tuple[str, ...]
    bottom: int
    partner: int | None
    """The bottom seat's."""
    fanned: bool

    @property
    def others(self) -> list[int]:
        """Clockwise from the bottom seat, which on screen is left to right."""
        return [(self.bottom + step) % len(self.names) for step in range(1, len(self.names))]


@dataclass
class Layout:
    """The bands that every game shares. A game adds its spots and seats."""

    top: FRect
    middle: FRect
    status: FRect
    bottom: FRect
    fanned: bool
    action: FRect = field(default_factory=FRect)
    """The button for a move that is made without a card."""
    spots: dict[Place, Spot] = field(default_factory=dict)
    seats: dict[int, SeatBox] = field(default_factory=dict)

    @classmethod
    def bands(cls, area: FRect, seating: Seating) -> "Layout":
        left, spare = (area.w - BASE_WIDTH) / 2, area.h - BASE_HEIGHT
        return cls(
            top=FRect(left + 10, 50 + spare * 0.1, 1260, 176),
            middle=FRect(left + 20, 238 + spare * 0.45, 1240, 146),
            status=FRect(left + 110, 410 + spare * 0.65, 1060, 50),
            bottom=FRect(left + 20, 466 + spare * 0.9, 1240, 246),
            fanned=seating.fanned,
        )

    def panels(self, widths: Sequence[float]) -> list[FRect]:
        """The other seats' panels, centred in the top band and squeezed into it."""
        gap = 8 if len(widths) > 3 else 14
        room = self.top.w - gap * (len(widths) - 1)
        squeeze = min(1, room / sum(widths))
        x, panels = self.top.x + (room - sum(widths) * squeeze) / 2, []
        for width in widths:
            panels.append(FRect(x, self.top.y, width * squeeze, self.top.h))
            x += width * squeeze + gap
        return panels

    def pile(self, offset: float, width: float = 104) -> FRect:
        """A card in the middle band, `offset` from its centre."""
        centre = self.middle.centerx + offset, self.middle.centery
        return Pose(*centre, width).rect


def below(rect: FRect, width: float = 150, gap: float = 4) -> FRect:
    """The room for a label under a pile."""
    return FRect(rect.centerx - width / 2, rect.bottom + gap, width, 21)


def compact_seat(panel: FRect) -> SeatBox:
    """Name and score along the top, and the role in the bottom left corner."""
    score = FRect(panel.right - 96, panel.y + 6, 84, 26)
    name = FRect(panel.x + 12, panel.y + 6, panel.w - 112, 26)
    role = FRect(panel.x + 12, panel.bottom - 28, panel.w - 124, 22)
    return SeatBox(panel, name, score, role, "right")


def poses(
    spot: Spot, count: int, fanned: bool, face_up: bool, seams: Sequence[int] = ()
) -> list[Pose]:
    """`seams` are the positions in a hand at which a second row would best begin."""
    if spot.style == "hand":
        return _hand(spot, count, face_up, seams)
    if spot.style == "fan" and fanned and count > 1:
        return _fan(spot, count)
    return [Pose(*spot.rect.center, spot.rect.w, spot.angle)] * count


def _fan(spot: Spot, count: int) -> list[Pose]:
    """As many cards as can be read; any below those stay squared."""
    width, room = spot.rect.w, spot.reach.h - spot.rect.h
    spread = min(count - 1, max(1, int(room // READABLE_STRIP)))
    roomy = max(width * 0.32, READABLE_STRIP)
    step = min(roomy, room / spread)
    strip = step if step < roomy or width < COMPACT_BELOW else 0
    return [
        Pose(
            spot.rect.centerx,
            spot.rect.centery + max(0, index - (count - 1 - spread)) * step,
            width,
            strip=strip if index < count - 1 else 0,
        )
        for index in range(count)
    ]


def _hand(spot: Spot, count: int, face_up: bool, seams: Sequence[int]) -> list[Pose]:
    """One gentle arc, or straight rows if an arc would hide the cards' indexes."""
    room, width, height = spot.reach, spot.rect.w, spot.rect.h
    small = width < 80
    readable = min(max(width * 0.52, 18), 58)
    most_rows = 1 + int((room.h - height) // (READABLE_STRIP + 2 if small else 44))
    fitting = 1 + int((room.w - width) // readable)
    rows = max(1, min(math.ceil(count / fitting), most_rows)) if face_up else 1
    starts = list(range(0, count, max(1, math.ceil(count / rows))))
    if rows == 2 and (tidy := [at for at in seams if max(at, count - at) <= fitting]):
        starts = [0, min(tidy, key=lambda at: abs(2 * at - count))]
    lengths = [end - start for start, end in pairwise([*starts, count])]
    per_row = max(lengths, default=1)
    widest = width * (0.86 if face_up or not small else 0.42)
    step = min(widest, (room.w - width) / max(per_row - 1, 1))
    arc = rows == 1 and width > 30 and not (small and face_up)
    tilt = min(7, 1.6 * (count - 1)) if arc else 0
    strip = READABLE_STRIP if small and face_up else 0
    result = []
    for row, column in ((row, at) for row, length in enumerate(lengths) for at in range(length)):
        across = column - (lengths[row] - 1) / 2
        bend = across / max((per_row - 1) / 2, 1)
        if rows == 1:
            y = room.centery + (bend * bend - 0.4) * tilt * width / 62
        else:
            y = room.y + height / 2 + row * (room.h - height) / (rows - 1)
        result.append(Pose(room.centerx + across * step, y, width, round(bend * tilt), strip))
    return result
