"""Choosing a record to open."""

import os
from functools import partial
from pathlib import Path

from pygame import FRect

from game.match.record import plain_name
from game.rules.phrase import Phrase
from game.ui import widgets
from game.ui.app import App
from game.ui.canvas import Canvas
from game.ui.scene import Scene
from game.ui.widgets import Button


class FilePicker(Scene):
    preferred_focus = ("entry", "")

    def __init__(self, app: App) -> None:
        super().__init__(app)
        starts = (app.store.export_folder(), Path.home())
        self.enter(next(filter(os.path.isdir, starts), Path()))

    def enter(self, folder: Path) -> None:
        self._folder = folder
        self._pager = widgets.Pager(20)
        try:
            with os.scandir(folder) as found:
                entries = [(each.is_dir(), each.name) for each in found if each.name[0] != "."]
        except OSError:
            entries = []
        wanted = [
            (is_dir, name) for is_dir, name in entries if is_dir or name.lower().endswith(".json")
        ]
        self._entries = sorted(wanted, key=lambda entry: (entry[0], entry[1].casefold()))

    def draw(self, canvas: Canvas) -> None:
        body, muted = (
            widgets.sheet(canvas, 1080, 680, Phrase("Open a saved game")),
            canvas.theme.muted,
        )
        parent = self._folder.parent
        up = Button(
            "up", Phrase("Up"), partial(self.enter, parent) if parent != self._folder else None
        )
        widgets.button(canvas, FRect(body.topleft, (130, 38)), up, 16)
        where = plain_name(str(self._folder)[-110:])
        canvas.text(where, FRect(body.x + 146, body.y, body.w - 146, 38), 16, muted)
        sides = widgets.columns(FRect(body.x, body.y + 52, body.w, 41), 2, 12)
        for index, (is_folder, name) in enumerate(self._pager.visible(self._entries)):
            rect = sides[index // 10].move(0, 46 * (index % 10))
            action = partial(self.enter if is_folder else self.app.open_file, self._folder / name)
            widgets.plate(canvas, rect, Button(f"entry:{index}", "", action), 10)
            canvas.text(plain_name(name), rect.inflate(-64, 0).move(-16, 0), 16, bold=not is_folder)
            if is_folder:
                canvas.symbol("right", (rect.right - 22, rect.centery), 15, muted)
        self._pager.draw_in_footer(canvas, body)
        note = Phrase("You can also drop a file on the window.")
        canvas.text(note, widgets.footer(body).inflate(-500, 0), 15, muted, align="centre")
        widgets.way_out(canvas, body, self.back, back=True)

    def scroll(self, pages: int) -> None:
        self._pager.turn(pages)
