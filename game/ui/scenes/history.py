"""Finished matches, to review, export or delete."""

from functools import partial

from pygame import FRect

from game.rules.errors import Refusal
from game.rules.phrase import Phrase
from game.storage.summary import Summary
from game.ui import illustrations, widgets
from game.ui.app import App
from game.ui.canvas import Canvas
from game.ui.scene import Scene
from game.ui.scenes.dialog import Dialog
from game.ui.scenes.match_list import match_row
from game.ui.scenes.review import ReviewScene
from game.ui.widgets import Button
from game.ui.wording import roster


class History(Scene):
    preferred_focus = ("review", "back")

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._matches = app.store.history()
        self._pager = widgets.Pager(6)

    def draw(self, canvas: Canvas) -> None:
        body = widgets.page(canvas, Phrase("Past games"), self.back)
        if not self._matches:
            note = Phrase("Play a game to its end, and you can look at it again here.")
            illustrations.nothing_yet(canvas, body, "tortoise", note)
            return
        for index, summary in enumerate(self._pager.visible(self._matches)):
            row = FRect(body.x, body.y + 4 + 94 * index, body.w - 236, 86)
            review = Button(f"review:{index}", "", partial(self._review, summary))
            match_row(canvas, row, summary, review)
            export = Button(
                f"export:{index}", Phrase("Save a copy"), partial(self._export, summary)
            )
            widgets.icon_button(canvas, (row.right + 68, row.y + 31), export, "export", 46)
            ask = partial(self._ask_to_delete, summary)
            delete = Button(f"delete:{index}", Phrase("Delete"), ask)
            widgets.icon_button(canvas, (row.right + 186, row.y + 31), delete, "trash", 46)
        note = Phrase("Choose a game to see it again, move by move.")
        below = FRect(body.x, body.y + 568, body.w, 32)
        canvas.text(note, below, 17, canvas.theme.muted, align="centre")
        self._pager.draw(canvas, FRect(body.right - 240, 28, 240, 48))

    def _review(self, summary: Summary) -> None:
        try:
            self.app.push(
                ReviewScene(self.app, self.app.store.load_finished(summary.id), summary.id)
            )
        except Refusal as refusal:
            self._matches = self.app.store.history()
            self.app.push(
                Dialog.notice(self.app, refusal.reason, Phrase("This game cannot be opened"))
            )

    def _export(self, summary: Summary) -> None:
        try:
            text = Phrase(
                "The copy is saved as {path}", path=str(self.app.store.export(summary.id))
            )
        except Refusal as refusal:
            text = refusal.reason
        self.app.push(Dialog.notice(self.app, text, Phrase("Save a copy")))

    def _ask_to_delete(self, summary: Summary) -> None:
        text = Phrase(
            "The game of {who} will be gone for good, and will no longer count in the statistics.",
            who=roster(summary.players),
        )
        title, delete = Phrase("Delete this game?"), partial(self._delete, summary)
        self.app.push(Dialog.confirm(self.app, title, text, Phrase("Delete"), delete))

    def _delete(self, summary: Summary) -> None:
        self.app.store.delete(summary.id)
        self._matches = self.app.store.history()

    def scroll(self, pages: int) -> None:
        self._pager.turn(pages)
