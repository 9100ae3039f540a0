"""Choosing a file to open, or a folder to save in."""

import os
import stat
from collections.abc import Callable
from functools import partial
from pathlib import Path

import pygame
from platformdirs import user_downloads_path
from pygame import Event, FRect

from game.match.record import plain_name
from game.rules.phrase import Phrase
from game.storage.disk import cause_of
from game.storage.places import export_folder
from game.ui.kit import illustrations, widgets
from game.ui.kit.art.cards import WILD
from game.ui.kit.canvas import Canvas
from game.ui.kit.language import Text
from game.ui.kit.text_field import TextFields
from game.ui.kit.widgets import Button
from game.ui.platform.actions import Action
from game.ui.screens.files import Needs, folders
from game.ui.shell.scene import Scene

_ROWS, _PITCH = 7, 60
_LONGEST_PATH = 1024


def _tail(path: Path, length: int = 64) -> str:
    text = str(path)
    return plain_name(text if len(text) <= length else "…" + text[-length:])


class FilePicker(Scene[Needs]):
    preferred_focus: tuple[str, ...] = ("entry", "path")

    def __init__(
        self,
        app: Needs,
        title: Text,
        suffix: str,
        chosen: Callable[[Path], object],
        saving: bool = False,
    ) -> None:
        """For `saving`, `chosen` gets a folder, or the path of a new file if that was typed."""
        super().__init__(app)
        self._title, self._suffix, self._chosen, self._saving = title, suffix, chosen, saving
        if saving:
            self.preferred_focus = ("here", "entry")
        self._fields = TextFields()
        self._typed = ""
        home = Path(os.path.expanduser("~"))  # noqa: PTH111 (pathlib's can raise)
        places = [
            ("home", Phrase("My folder"), home),
            ("downloads", Phrase("Downloads"), user_downloads_path()),
        ]
        self._places = [place for place in places if os.path.isdir(place[2])]  # noqa: PTH112
        self.enter(next(filter(os.path.isdir, (export_folder(app.store.home), home)), None))

    def enter(self, folder: Path | None) -> None:
        """None is the list of drives."""
        self._folder = folder
        self._pager = widgets.Pager(2 * _ROWS)
        self._entries: list[folders.Entry] = []
        self._trouble: Text = ""
        self._instead: Text = Phrase("There is nothing to choose here.")
        if self._saving:
            self._instead = Phrase("Save it here, or choose another folder.")
        try:
            self._entries = folders.entries_of(folder, self._suffix) if folder else folders.drives()
            self._entries = [each for each in self._entries if each.is_folder or not self._saving]
        except OSError as error:
            self._instead = Phrase("This folder cannot be read ({cause}).", cause=cause_of(error))

    def draw(self, canvas: Canvas) -> None:
        body, theme = widgets.page(canvas, self._title, self.back), canvas.theme
        self._pager.draw(canvas, FRect(body.right - 240, 28, 240, 48))
        widgets.panel(canvas, body)
        body = body.inflate(-48, -36)
        self._draw_places(canvas, FRect(body.topleft, (body.w, 44)))
        self._draw_entries(canvas, FRect(body.x, body.y + 58, body.w, _PITCH * _ROWS))
        field = FRect(body.x, body.bottom - 80, body.w - 272 * self._saving, 44)
        if self._saving:
            save = partial(self._chosen, self._folder) if self._folder else None
            here = Button("here", Phrase("Save in this folder"), save, primary=True)
            widgets.button(canvas, FRect(field.right + 12, field.y - 3, 260, 52), here, 19)
        self._fields.draw(
            canvas,
            field,
            "path",
            Phrase("Path"),
            self._typed,
            partial(setattr, self, "_typed"),
            placeholder=Phrase("Type or paste the path of a file or folder, and press Enter"),
            limit=_LONGEST_PATH,
            entered=self._follow_path,
        )
        note = self._trouble or Phrase("You can also drop a file on the window.")
        if self._saving and not self._trouble:
            note = Phrase("Everybody’s games, puzzles and settings go into one zip file.")
        colour = theme.warning if self._trouble else theme.muted
        canvas.text(note, FRect(body.x, body.bottom - 28, body.w, 30), 16, colour, align="centre")

    def _draw_places(self, canvas: Canvas, row: FRect) -> None:
        folder, up = self._folder, None
        if folder:
            up = partial(self.enter, None if folder.parent == folder else folder.parent)
        first = FRect(row.topleft, (190, row.h))
        widgets.button(canvas, first, Button("up", Phrase("One folder up"), up), 16)
        places = [*self._places, ("drives", Phrase("Drives"), None)]
        buttons = [Button(name, label, partial(self.enter, path)) for name, label, path in places]
        left = widgets.button_row(canvas, row, buttons, 16, anchor=1)
        where = FRect(first.right + 16, row.y, left - first.right - 32, row.h)
        canvas.text(_tail(folder) if folder else Phrase("Drives"), where, 16, canvas.theme.muted)

    def _draw_entries(self, canvas: Canvas, room: FRect) -> None:
        if not self._entries:
            illustrations.nothing_yet(canvas, room, "dog", self._instead)
        sides = widgets.columns(FRect(room.topleft, (room.w, _PITCH - 7)), 2, 12)
        for index, (name, path, is_folder) in enumerate(self._pager.visible(self._entries)):
            rect = sides[index // _ROWS].move(0, _PITCH * (index % _ROWS))
            action = partial(self.enter if is_folder else self._chosen, path)
            widgets.plate(canvas, rect, Button(f"entry:{index}", "", action), 16)
            spot = rect.x + 32, rect.centery - 2
            if is_folder:
                canvas.icon("folder", spot, 30, canvas.theme.accent_text)
            else:
                canvas.card(WILD, spot, 27, -6)
            words = FRect(rect.x + 62, rect.y, rect.w - 76, rect.h - 4)
            canvas.text(plain_name(name), words, 17, bold=not is_folder)

    def _follow_path(self) -> None:
        if not self._typed.strip():
            return
        try:
            path = folders.typed_path(self._typed, self._folder or Path.home())
            new = self._saving and path.suffix.lower() == self._suffix and path.parent.is_dir()
            is_folder = not new and stat.S_ISDIR(path.stat().st_mode)
        except (FileNotFoundError, NotADirectoryError, ValueError):
            self._trouble = Phrase("There is no such file or folder.")
        except OSError as error:
            self._trouble = Phrase("This path cannot be read ({cause}).", cause=cause_of(error))
        else:
            self._typed = self._trouble = ""
            (self.enter if is_folder else self._chosen)(path)

    def capture(self, event: Event) -> bool:
        if event.type == pygame.DROPFILE and not self._saving:
            self._chosen(Path(event.file))
            return True
        return self._fields.capture(event)

    def act(self, action: Action) -> bool:
        if action is Action.PASTE and (lines := pygame.scrap.get_text().strip().splitlines()):
            self._typed = lines[0][:_LONGEST_PATH]
            self._follow_path()
        return action is Action.PASTE

    def update(self, seconds: float) -> bool:
        return self._fields.update(seconds)

    def scroll(self, pages: int) -> None:
        self._pager.turn(pages)

    def close(self) -> None:
        self._fields.finish()
