"""Whose screen this is: their face and name, on a button that leads to everybody else."""

from functools import partial

from pygame import FRect

from game.rules.phrase import Phrase
from game.ui import widgets
from game.ui.app import App
from game.ui.canvas import Canvas
from game.ui.faces import draw_face
from game.ui.language import Text
from game.ui.last_table import current_person, is_unnamed
from game.ui.widgets import Action, Button


def draw_chip(
    canvas: Canvas,
    rect: FRect,
    app: App,
    changed: Action | None = None,
    pictures: bool = True,
    note: Text = "",
) -> None:
    """`changed` is called when the chooser has closed. `note` goes below the name."""
    person = current_person(app)
    ink = widgets.plate(canvas, rect, Button("me", "", partial(_open, app, changed)), rect.h / 2)
    if pictures:
        draw_face(canvas, person.face, (rect.x + rect.h / 2, rect.centery - 2), rect.h - 14)
    line = FRect(rect.x + rect.h + 2, rect.centery - 26, rect.w - rect.h - 20, 28)
    canvas.text(person.name, line, 20, ink, bold=True)
    offer = Phrase("Add your name") if is_unnamed(person.name) else note or Phrase("Change player")
    canvas.text(offer, FRect(line.x, line.bottom - 1, line.w, 21), 14, ink)


def _open(app: App, changed: Action | None) -> None:
    from game.ui.people.chooser import open_chooser  # the menu appears without it

    open_chooser(app, changed)
