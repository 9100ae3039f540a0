"""The tiles of the home screen: large ones, and beside them two rows of small ones."""

from collections.abc import Callable, Sequence
from random import Random
from typing import NamedTuple

from pygame import FRect

from game.ui.kit import widgets
from game.ui.kit.art import furniture
from game.ui.kit.canvas import BASE_HEIGHT, BASE_WIDTH, Canvas, Point
from game.ui.kit.language import Text
from game.ui.kit.widgets import Button

_RADIUS, _LIP, _GAP = 28, 7, 20
_CAPTION, _SMALL_CAPTION = 104, 60
_PICTURE = 220
_STARS = ((0.11, 0.12), (0.5, 0.07), (0.9, 0.13), (0.08, 0.88), (0.3, 0.93), (0.91, 0.88))
_WHITE, _INK = "#ffffff", "#2b1f00"


class Paint(NamedTuple):
    top: str
    bottom: str
    caption: str
    """White text can be read on it."""
    lip: str


ORANGE = Paint("#ffb04a", "#f0701a", "#b04508", "#6f2902")
BLUE = Paint("#63b8ff", "#2f74e6", "#1c4cb0", "#102d6c")
PURPLE = Paint("#d68bf5", "#9a45d6", "#6a259e", "#3f1261")
GREEN = Paint("#9bdc5c", "#3fa845", "#1f7030", "#0f431a")
RED = Paint("#ff8f80", "#e5483f", "#a82320", "#651210")
TEAL = Paint("#5fe0e0", "#17a5bd", "#0a6a80", "#063e4c")
PINK = Paint("#ff9ccb", "#ea4c96", "#a51d60", "#640f39")
_PLAIN = Paint("#1c1c1c", "#1c1c1c", "#000000", "#000000")


class Tile(NamedTuple):
    button: Button
    note: Text
    paint: Paint
    picture: Callable[[Canvas, Point], None]
    """Draws round a centre, in 270 by 220 units. A small tile shrinks it, and is twice as wide."""
    ribbon: Text = ""


def draw_tiles(
    canvas: Canvas,
    room: FRect,
    large: Sequence[Tile],
    small: Sequence[Tile],
    pictures: tuple[bool, bool],
) -> None:
    """Each kind has half of the room. An odd small tile goes into the lower row.

    `pictures` says whether the large ones have theirs yet, and whether the small ones do.
    """
    left, right = widgets.columns(room, 2, _GAP)
    upper = FRect(right.topleft, (right.w, (right.h - _GAP + _LIP) / 2))
    half = len(small) // 2
    lower = upper.move_to(bottom=right.bottom)
    for row, tiles in ((left, large), (upper, small[:half]), (lower, small[half:])):
        for tile, rect in zip(tiles, widgets.columns(row, len(tiles), _GAP), strict=True):
            is_small = row is not left
            draw_tile(canvas, rect, tile, pictures[is_small], is_small)


def draw_blank(
    canvas: Canvas, rect: FRect, tile: Tile, below: float, pictures: bool = True, small: bool = True
) -> FRect:
    """Without its words and its control. Returns the room for the words, `below` high."""
    item, plain = tile.button, canvas.theme.flat
    paint, attention = _PLAIN if plain else tile.paint, canvas.attention
    lift = -4 if attention.pressed == item.id else 4 if attention.hovered == item.id else 0
    face = FRect(rect.x, rect.y - lift, rect.w, rect.h - _LIP)
    caption = FRect(face.x, face.bottom - below, face.w, below)
    canvas.box(FRect(rect.x, rect.bottom - 80, rect.w, 80), paint.lip, _RADIUS)
    canvas.box(caption.union(caption.move(0, -_RADIUS)), paint.caption, _RADIUS)
    above = FRect(face.topleft, (face.w, face.h - below))
    area = canvas.to_pixels(above)
    shaded = furniture.tile(area.w, area.h, canvas.px(_RADIUS), paint.top, paint.bottom)
    canvas.layers.append((shaded, area.topleft))
    if plain:
        canvas.box(face, "", _RADIUS, _WHITE, 2)
    if pictures:
        if not plain:
            _sparkle(canvas, above.inflate(0, -16) if small else above, paint, 0.7 if small else 1)
        zoom = min(1, above.h / _PICTURE)
        origin = above.centerx, above.centery + 4 * zoom
        tile.picture(canvas.inset(FRect(origin, (BASE_WIDTH * zoom, BASE_HEIGHT * zoom))), (0, 0))
    if tile.ribbon:
        _draw_ribbon(canvas, face, tile.ribbon)
    return caption


def draw_tile(canvas: Canvas, rect: FRect, tile: Tile, pictures: bool, small: bool) -> None:
    item, below = tile.button, _SMALL_CAPTION if small else _CAPTION
    caption = draw_blank(canvas, rect, tile, below, pictures, small)
    if small:
        title = FRect(caption.x + 12, caption.y + 2, caption.w - 24, 31)
        note = FRect(title.x, title.bottom - 2, title.w, 24)
    else:
        title = FRect(caption.x + 12, caption.y + 10, caption.w - 24, 40)
        note = FRect(title.x, title.bottom - 2, title.w, 44)
    canvas.text(item.label, title, 21 if small else 27, _WHITE, bold=True, align="centre")
    canvas.text(tile.note, note, 14 if small else 16, _WHITE, align="centre", wrap=not small)
    canvas.control(
        item.id,
        rect,
        item.action,
        item.label,
        value=tile.note,
        radius=_RADIUS,
        primary=item.primary,
    )


def _sparkle(canvas: Canvas, room: FRect, paint: Paint, zoom: float) -> None:
    """Each colour has its stars in other places."""
    chance = Random(paint.top)
    for across, down in _STARS:
        x, y = room.x + room.w * across, room.y + room.h * down
        at = x + chance.uniform(-8, 8), y + chance.uniform(-5, 5)
        canvas.symbol("star", at, chance.choice((12, 17, 24)) * zoom, "#ffffff70")


def _draw_ribbon(canvas: Canvas, below: FRect, text: Text) -> None:
    """A word or two across the top edge of a tile."""
    width = canvas.measure(text, 16, True) + 32
    ribbon = FRect(below.right - width - 22, below.y - 15, width, 32)
    canvas.box(ribbon, "#ffd95e", 16, _INK, 1.5)
    canvas.text(text, ribbon, 16, _INK, bold=True, align="centre")
