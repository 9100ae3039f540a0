"""Whose screen this is: their face and name, on a button that leads to everybody else."""

from functools import partial
from typing import Protocol

from pygame import FRect

from game.rules.phrase import Phrase
from game.ui.kit import widgets
from game.ui.kit.canvas import Canvas
from game.ui.kit.faces import draw_face
from game.ui.kit.language import Text
from game.ui.kit.widgets import Button, Callback
from game.ui.parts.last_table import current_person, is_unnamed
from game.ui.shell.services import Family, Screens


class _Needs(Screens, Family, Protocol): ...


def draw_chip(
    canvas: Canvas,
    rect: FRect,
    app: _Needs,
    changed: Callback | None = None,
    pictures: bool = True,
    note: Text = "",
) -> None:
    """`changed` is called when the chooser has closed. `note` goes below the name."""
    person = current_person(app)
    choose = partial(app.routes.choose_person, changed)
    ink = widgets.plate(canvas, rect, Button("me", "", choose), rect.h / 2)
    if pictures:
        draw_face(canvas, person.face, (rect.x + rect.h / 2, rect.centery - 2), rect.h - 14)
    line = FRect(rect.x + rect.h + 2, rect.centery - 26, rect.w - rect.h - 20, 28)
    canvas.text(person.name, line, 20, ink, bold=True)
    offer = Phrase("Add your name") if is_unnamed(person.name) else note or Phrase("Change player")
    canvas.text(offer, FRect(line.x, line.bottom - 1, line.w, 21), 14, ink)
