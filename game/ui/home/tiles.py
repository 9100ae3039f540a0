"""The large tiles of the home screen, and the picture on each."""

from collections.abc import Callable
from datetime import date
from random import Random
from typing import NamedTuple

from pygame import FRect

from game.storage.profile import PEOPLES_FACES
from game.ui.art import furniture
from game.ui.canvas import Canvas, Point
from game.ui.characters import CHARACTERS
from game.ui.faces import Mood, draw_face
from game.ui.language import Text
from game.ui.showcase import SHOWCASE, draw_fan
from game.ui.widgets import Button

_RADIUS, _CAPTION, _LIP = 28, 104, 7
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
_PLAIN = Paint("#1c1c1c", "#1c1c1c", "#000000", "#000000")


class Tile(NamedTuple):
    button: Button
    note: Text
    paint: Paint
    picture: Callable[[Canvas, Point], None]
    """Draws round a centre, in 270 by 220 units."""
    ribbon: Text = ""


def draw_tile(canvas: Canvas, rect: FRect, tile: Tile, pictures: bool) -> None:
    item, plain = tile.button, canvas.theme.flat
    paint, attention = _PLAIN if plain else tile.paint, canvas.attention
    lift = -4 if attention.pressed == item.name else 4 if attention.hovered == item.name else 0
    face = FRect(rect.x, rect.y - lift, rect.w, rect.h - _LIP)
    caption = FRect(face.x, face.bottom - _CAPTION, face.w, _CAPTION)
    canvas.box(FRect(rect.x, rect.bottom - 80, rect.w, 80), paint.lip, _RADIUS)
    canvas.box(caption.union(caption.move(0, -_RADIUS)), paint.caption, _RADIUS)
    above = FRect(face.topleft, (face.w, face.h - _CAPTION))
    area = canvas.to_pixels(above)
    shaded = furniture.tile(area.w, area.h, canvas.px(_RADIUS), paint.top, paint.bottom)
    canvas.layers.append((shaded, area.topleft))
    if plain:
        canvas.box(face, "", _RADIUS, _WHITE, 2)
    if pictures:
        if not plain:
            _sparkle(canvas, above, paint)
        tile.picture(canvas, (above.centerx, above.centery + 4))
    title = FRect(caption.x + 12, caption.y + 10, caption.w - 24, 40)
    canvas.text(item.label, title, 27, _WHITE, bold=True, align="centre")
    note = FRect(title.x, title.bottom - 2, title.w, 44)
    canvas.text(tile.note, note, 16, _WHITE, align="centre", wrap=True)
    if tile.ribbon:
        draw_ribbon(canvas, face, tile.ribbon)
    if item.action:
        canvas.control(item.name, rect, item.action, radius=_RADIUS, primary=item.primary)


def _sparkle(canvas: Canvas, room: FRect, paint: Paint) -> None:
    """Each colour has its stars in other places."""
    chance = Random(paint.top)
    for across, down in _STARS:
        x, y = room.x + room.w * across, room.y + room.h * down
        at = x + chance.uniform(-8, 8), y + chance.uniform(-5, 5)
        canvas.symbol("star", at, chance.choice((12, 17, 24)), "#ffffff70")


def draw_ribbon(canvas: Canvas, below: FRect, text: Text) -> None:
    """A word or two across the top edge of a tile or a card."""
    width = canvas.measure(text, 16, True) + 32
    ribbon = FRect(below.right - width - 22, below.y - 15, width, 32)
    canvas.box(ribbon, "#ffd95e", 16, _INK, 1.5)
    canvas.text(text, ribbon, 16, _INK, bold=True, align="centre")


def _medallion(canvas: Canvas, face: str, centre: Point, size: float, mood: Mood = "easy") -> None:
    canvas.box(FRect(0, 0, size + 10, size + 10).move_to(center=centre), _WHITE, size / 2 + 5)
    draw_face(canvas, face, centre, size, mood)


def rivals(rung: int, canvas: Canvas, centre: Point) -> None:
    """One character, in front of two others."""
    x, y = centre
    for by in (-1, 1):
        beside = CHARACTERS[(rung - 1 + by) % len(CHARACTERS)]
        _medallion(canvas, beside.face, (x + 78 * by, y - 52), 88)
    _medallion(canvas, CHARACTERS[rung - 1].face, (x, y + 24), 144, "pleased")


def company(canvas: Canvas, centre: Point) -> None:
    spots = ((-52, -52), (60, -40), (-60, 42), (52, 54))
    for face, (dx, dy) in zip(PEOPLES_FACES, spots, strict=False):
        _medallion(canvas, face, (centre[0] + dx, centre[1] + dy), 96, "pleased")


def calendar(day: date, canvas: Canvas, centre: Point) -> None:
    """Today's leaf, in front of two cards that nobody has seen."""
    x, y = centre
    for by in (-1, 1):
        canvas.card(None, (x + 70 * by, y + 10), 96, 13 * by)
    leaf = FRect(x - 68, y - 76, 136, 156)
    canvas.box(leaf.move(0, 5), "#00000040", 18)
    canvas.box(leaf, "#e5483f", 18)
    canvas.box(FRect(leaf.x, leaf.bottom - 60, leaf.w, 60), _WHITE, 18)
    canvas.box(FRect(leaf.x, leaf.y + 42, leaf.w, 80), _WHITE)
    for by in (-1, 1):
        canvas.box(FRect(x + 34 * by - 6, leaf.y - 12, 12, 32), _WHITE, 6)
    number = FRect(leaf.x, leaf.y + 44, leaf.w, leaf.h - 48)
    canvas.text(str(day.day), number, 76, "#3f1261", bold=True, align="centre")


def lesson(game: str, canvas: Canvas, centre: Point) -> None:
    x, y = centre
    draw_fan(canvas, SHOWCASE[game], (x, y + 10), 96)
    canvas.symbol("circle", (x + 62, y - 70), 70, _WHITE)
    canvas.icon("hint", (x + 62, y - 70), 40, GREEN.caption)
