"""Where things go on the table, in layout units. Each game adds its own piles."""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from pygame import FRect

from game.rules.places import Place
from game.ui.kit.canvas import BASE_HEIGHT, BASE_WIDTH, Align, Point
from game.ui.table.poses import Spot

_MARGIN, _CORNER, _BETWEEN = 16, 76, 8
_WIDEST, _TALLEST = 1760, 1.45
_OWN_COLUMN, _TALLEST_SIDE = 142, 270
_PROMPT, _TWO_LINES = 58, 68

Edge = Literal["left", "top", "right"]


class SeatBox(NamedTuple):
    panel: FRect
    face: FRect
    name: FRect
    note: FRect
    """For the score, and whose partner it is."""
    bubble: FRect
    """Where the seat speaks, in place of its name."""
    align: Align = "left"


class Seating(NamedTuple):
    names: tuple[str, ...]
    bottom: int
    fanned: bool = False
    open_hands: bool = False
    growth: float = 1
    """Of the words, beyond the size for which every layout has room."""

    @property
    def edges(self) -> dict[int, Edge]:
        """The other seats in playing order, which is clockwise. A partner sits opposite."""
        seats = len(self.names)
        others = [(self.bottom + step) % seats for step in range(1, seats)]
        edges: dict[int, Edge] = dict.fromkeys(others, "top")
        if len(others) > 2:
            edges[others[0]], edges[others[-1]] = "left", "right"
        return edges


@dataclass
class Layout:
    middle: FRect
    status: FRect
    own_cards: FRect
    """The bottom seat's panel, less its face and buttons."""
    menu: Point
    corner: FRect
    """For the round's number."""
    recap: FRect
    buttons: tuple[Point, Point]
    panels: dict[int, FRect]
    """The other seats'."""
    fanned: bool
    bottom: int
    action: FRect = field(default_factory=FRect)
    """The button for a move that is made without a card."""
    spots: dict[Place, Spot] = field(default_factory=dict)
    seats: dict[int, SeatBox] = field(default_factory=dict)


def round_the_table(
    area: FRect, seating: Seating, top_height: float, side_width: float, widest_top: float
) -> Layout:
    """The sizes are for the smallest window, and grow with a wider or taller one."""
    inner = FRect(0, _MARGIN, min(area.w, _WIDEST) - 2 * _MARGIN, area.h - _MARGIN - 6)
    inner.centerx = area.centerx
    wider, taller = inner.w / (BASE_WIDTH - 2 * _MARGIN), min(area.h / BASE_HEIGHT, _TALLEST)
    own = FRect(inner.x, 0, inner.w, 244 * min(taller, 1.2)).move_to(bottom=inner.bottom)
    # A larger prompt takes its room from the middle and the rivals, never from one's own cards.
    more = _TWO_LINES * (seating.growth - 1)
    status = FRect(0, 0, inner.w - 330, _PROMPT + more)
    status.midbottom = own.centerx, own.y + _PROMPT / 2
    top = FRect(inner.x + _CORNER, inner.y, inner.w - 2 * _CORNER, top_height * taller - more / 4)
    middle = FRect(inner.x, top.bottom + _BETWEEN, inner.w, status.y + 3 - top.bottom - _BETWEEN)
    edges, panels = seating.edges, {}
    on_top = [seat for seat, edge in edges.items() if edge == "top"]
    if len(on_top) < len(edges):
        side = FRect(middle.topleft, (side_width * wider, middle.h))
        middle = middle.inflate(-2 * (side.w + _BETWEEN), 0)
        if len(on_top) == 1:  # the corners are free, so the sides reach higher
            top = FRect(middle.x, top.y, middle.w, top.h)
            side = side.union(side.move_to(y=inner.y + 104))
        if not seating.fanned:
            side = side.inflate(0, min(0, _TALLEST_SIDE * wider - side.h))
        first, *_, last = edges
        panels = {first: side, last: side.move_to(right=inner.right)}
    pitch = min((top.w + _BETWEEN) / len(on_top), widest_top * wider)
    for index, seat in enumerate(on_top):
        x = top.centerx + (index - len(on_top) / 2) * pitch + _BETWEEN / 2
        panels[seat] = FRect(x, top.y, pitch - _BETWEEN, top.h)
    beside = max(panels[seat].right for seat in on_top) + 6
    column = own.x + _OWN_COLUMN / 2
    layout = Layout(
        middle=middle,
        status=status,
        own_cards=FRect(own.x + _OWN_COLUMN, own.y + 32, own.w - _OWN_COLUMN - 14, own.h - 38),
        menu=(inner.x + 34, inner.y + 34),
        corner=FRect(beside, inner.y + 8, inner.right - beside - 8, 92),
        recap=FRect(own.right - 158, own.y - 22, 140, 44),
        buttons=((column - 29, own.bottom - 55), (column + 37, own.bottom - 55)),
        panels=panels,
        fanned=seating.fanned,
        bottom=seating.bottom,
    )
    face = square((column, own.y + 18 + own.h * 0.16), own.h * 0.32)
    name = FRect(own.x + 8, face.bottom + 10, _OWN_COLUMN - 16, 28)
    note = FRect(name.x, name.bottom, name.w, 22)
    bubble = FRect(face.right + 18, own.y + 36, 300, 60)
    layout.seats[seating.bottom] = SeatBox(own, face, name, note, bubble, "centre")
    return layout


def square(centre: Point, side: float) -> FRect:
    return FRect(0, 0, side, side).move_to(center=centre)


def below(rect: FRect, width: float = 150, gap: float = 4) -> FRect:
    """The room for a label under a pile."""
    return FRect(rect.centerx - width / 2, rect.bottom + gap, width, 21)


def name_beside_face(
    panel: FRect, side: float, right: float, bubble: FRect | None = None
) -> SeatBox:
    """The face in the top left corner, and the words from there to `right`."""
    face = FRect(panel.x + 14, panel.y + 14, side, side)
    name = FRect(face.right + 18, face.centery - 30, right - face.right - 18, 28)
    note = FRect(name.x, name.bottom, name.w, 42)
    beside = FRect(name.x, face.centery - 31, min(panel.right - 8 - name.x, 330), 62)
    return SeatBox(panel, face, name, note, bubble or beside)


def name_under_face(panel: FRect, width: float) -> SeatBox:
    """A column of that width at the panel's left."""
    side = min(panel.h - 78, width - 44)
    face = square((panel.x + width / 2, panel.centery - 25), side)
    name = FRect(panel.x + 8, face.bottom + 8, width - 16, 28)
    note = FRect(name.x, name.bottom, name.w, 22)
    bubble = FRect(name.right + 2, face.centery - 44, 176, 96)
    return SeatBox(panel, face, name, note, bubble, "centre")


def name_over_face(panel: FRect, side: float) -> SeatBox:
    """For a seat at the side: the words along the top, and the face below them."""
    name = FRect(panel.x + 12, panel.y + 6, panel.w * 0.48 - 12, 28)
    note = FRect(name.right + 4, name.y + 2, panel.right - name.right - 14, 24)
    face = FRect(panel.x + 14, name.bottom + 14, side, side)
    bubble = FRect(panel.x + 2, 0, panel.w - 4, 48 if panel.w > 240 else 72)
    return SeatBox(panel, face, name, note, bubble.move_to(centery=panel.y + 12))
