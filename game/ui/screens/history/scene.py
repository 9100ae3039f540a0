"""Finished matches, to review, export or delete."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from pygame import FRect

from game.rules.phrase import Phrase
from game.storage.places import export_folder
from game.storage.records import export_match
from game.storage.summary import Summary
from game.ui.kit import dates, illustrations, widgets
from game.ui.kit.canvas import Canvas
from game.ui.kit.widgets import Button
from game.ui.kit.wording import CANNOT_BE_OPENED, roster
from game.ui.screens.history import Needs
from game.ui.screens.history.filter import HistoryFilter
from game.ui.screens.history.match_list import match_row
from game.ui.shell import waiting
from game.ui.shell.background_result import BackgroundResult
from game.ui.shell.dialog import Dialog
from game.ui.shell.scene import Scene

_ROWS, _ROW_HEIGHT = 5, 100


class History(Scene[Needs]):
    preferred_focus = ("review", "back")

    def __init__(self, app: Needs) -> None:
        super().__init__(app)
        app.background.do(partial(dates.load, app.say))
        self._filter = HistoryFilter(app.store.people, self._filtered)
        self._matches = BackgroundResult(app, self._listed)
        self._pager = widgets.Pager(_ROWS)

    def _listed(self, games: Sequence[Summary]) -> list[Summary]:
        finished = [each for each in reversed(games) if each.winners and not each.withdrawn]
        return self._filter.passing(finished)

    def _filtered(self) -> None:
        self._pager.page = 0
        self._matches.again()

    def draw(self, canvas: Canvas) -> None:
        body = widgets.page(canvas, Phrase("Past games"), self.back)
        open_file = Button("open", Phrase("Open a file"), self.app.routes.pick_file)
        widgets.button(canvas, FRect(body.right - 240, 28, 240, 48), open_file)
        matches = self._matches.value
        if matches is None:
            self._matches.draw_progress(canvas, body)
            return
        if not (matches or self._filter.narrowed or self._matches.current is None):
            note = Phrase("Play a game to its end, and you can look at it again here.")
            illustrations.nothing_yet(canvas, body, "tortoise", note)
            return
        self._filter.draw(canvas, FRect(body.x, body.y, body.w, 58))
        room = FRect(body.x, body.y + 72, body.w, _ROWS * _ROW_HEIGHT)
        for index, summary in enumerate(self._pager.visible(matches)):
            row = FRect(room.x, room.y + _ROW_HEIGHT * index, room.w - 296, _ROW_HEIGHT - 10)
            self._draw_row(canvas, row, index, summary)
        if matches:
            note = Phrase("Choose a game to see it again, move by move.")
            below = FRect(room.x, room.bottom, room.w, 32)
            canvas.text(note, below, 17, canvas.theme.muted, align="centre")
        else:
            illustrations.nothing_yet(canvas, room, "tortoise", Phrase("No such game yet."))
        self._pager.draw(canvas, FRect(body.right - 550, 28, 280, 48))

    def _draw_row(self, canvas: Canvas, row: FRect, index: int, summary: Summary) -> None:
        summary = self.app.store.people.as_now(summary)
        review = Button(f"review:{index}", "", partial(self._review, summary))
        match_row(canvas, row, summary, review)
        export = Button(f"export:{index}", Phrase("Save a copy"), partial(self._export, summary))
        widgets.icon_button(canvas, (row.right + 98, row.y + 33), export, "export", 46, False)
        caption = FRect(row.right + 8, row.y + 58, 180, 22)  # wider than the button's own
        canvas.text(export.label, caption, 14, bold=True, align="centre")
        delete = Button(f"delete:{index}", Phrase("Delete"), partial(self._ask_to_delete, summary))
        widgets.icon_button(canvas, (row.right + 246, row.y + 33), delete, "trash", 46)

    def _review(self, summary: Summary) -> None:
        app, load = self.app, partial(self.app.store.load_finished, summary.id)
        waiting.after(
            app, load, lambda match: app.routes.review(match, summary.id), CANNOT_BE_OPENED
        )

    def _export(self, summary: Summary) -> None:
        app, title = self.app, Phrase("Save a copy")

        def export() -> Path:
            return export_match(app.store.games.load(summary.id), export_folder(app.store.home))

        def report(path: Path) -> None:
            app.push(
                Dialog.notice(app, Phrase("The copy is saved as {path}", path=str(path)), title)
            )

        waiting.after(app, export, report, title)

    def _ask_to_delete(self, summary: Summary) -> None:
        text = Phrase(
            "The game of {who} will leave this list. Its result still counts.",
            who=roster(summary.players),
        )
        title, delete = Phrase("Delete this game?"), partial(self.app.store.delete, summary.id)
        self.app.push(Dialog.confirm(self.app, title, text, Phrase("Delete"), delete))

    def scroll(self, pages: int) -> None:
        self._pager.turn(pages)
