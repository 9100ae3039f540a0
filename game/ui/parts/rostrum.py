"""People side by side on steps, each as high as their score."""

from collections.abc import Sequence
from typing import NamedTuple

from pygame import FRect

from game.ui.kit import widgets
from game.ui.kit.art import podium
from game.ui.kit.canvas import Canvas
from game.ui.kit.faces import draw_face
from game.ui.kit.language import Text

_METALS = {1: ("#ffe27a", "#f5ac1e"), 2: ("#eef3f8", "#b3c1d1"), 3: ("#f7c79a", "#db9256")}
_OTHERS = "#cfeee4", "#93c9ba"
_INK = "#2b1f00"
_WIDEST, _GAP, _LOWEST, _NAME = 176, 8, 72, 30


class Entry(NamedTuple):
    name: str
    face: str
    place: int | None
    """None for somebody who has not played."""
    figure: str
    note: Text
    height: float
    """From 0 to 1."""


def draw_rostrum(canvas: Canvas, room: FRect, entries: Sequence[Entry], faces: int) -> None:
    """Only the first so many have their faces yet."""
    row = room.inflate(min(0, _WIDEST * len(entries) - room.w), 0)
    for index, column in enumerate(widgets.columns(row, len(entries), _GAP)):
        entry = entries[index]
        size = min(column.w - 26, room.h * 0.34)
        height = _LOWEST + entry.height * (room.h - size * 1.26 - _NAME - _LOWEST)
        step = FRect(column.x, room.bottom - height, column.w, height)
        name = FRect(step.x, step.y - _NAME, step.w, _NAME - 2)
        x, y = step.centerx, name.y - size / 2
        canvas.symbol("circle", (x, y), (size + 6) / 0.9, "#ffffff")
        if index < faces:
            draw_face(
                canvas, entry.face, (x, y), size, "triumphant" if entry.place == 1 else "pleased"
            )
        if entry.place == 1:
            canvas.put(
                podium.crown(canvas.px(size * 0.56), -14), (x - size * 0.17, y - size * 0.56)
            )
        with canvas.told():
            canvas.text(entry.name, name, 18, bold=True, align="centre")
            _draw_step(canvas, step, entry)


def _draw_step(canvas: Canvas, step: FRect, entry: Entry) -> None:
    light, dark = _METALS.get(entry.place or 0, _OTHERS)
    if not entry.place:
        canvas.box(step, canvas.theme.well, 14, canvas.theme.outline)
        canvas.text(entry.note, step.inflate(-10, -6), 14, align="centre", wrap=True)
        return
    area = canvas.to_pixels(step)
    picture = podium.step(
        area.w, area.h, canvas.px(14), light, light if canvas.theme.flat else dark
    )
    canvas.layers.append((picture, area.topleft))
    figure = FRect(step.x + 4, step.y + 2, step.w - 8, 44)
    canvas.text(entry.figure, figure, 34, _INK, bold=True, align="centre")
    canvas.text(entry.note, FRect(figure.bottomleft, (figure.w, 22)), 14, _INK, align="centre")
