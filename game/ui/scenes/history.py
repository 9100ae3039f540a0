"""Finished matches, to review, export or delete."""

from functools import partial

from pygame import FRect

from game.rules.errors import Refusal
from game.rules.phrase import Phrase
from game.storage.summary import Summary
from game.ui import widgets
from game.ui.app import App
from game.ui.canvas import Canvas
from game.ui.scene import Scene
from game.ui.scenes.dialog import Dialog
from game.ui.scenes.match_list import match_row
from game.ui.scenes.review import ReviewScene
from game.ui.widgets import Button
from game.ui.wording import roster


class History(Scene):
    preferred_focus = ("review",)

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._matches = app.store.history()
        self._pager = widgets.Pager(7)

    def draw(self, canvas: Canvas) -> None:
        body = widgets.sheet(canvas, 1160, 680, Phrase("Past games"))
        note = Phrase("Choose a game to review it.") if self._matches else Phrase("None yet.")
        canvas.text(
            note,
            FRect(body.centerx, body.y - 48, body.w / 2, 30),
            16,
            canvas.theme.muted,
            align="right",
        )
        for index, summary in enumerate(self._pager.visible(self._matches)):
            row = FRect(body.x, body.y + 74 * index, body.w - 310, 66)
            match_row(
                canvas, row, summary, Button(f"review:{index}", "", partial(self._review, summary))
            )
            export, delete = widgets.columns(FRect(row.right + 12, row.y + 12, 298, 42), 2, 10)
            action = partial(self._export, summary)
            widgets.button(canvas, export, Button(f"export:{index}", Phrase("Export"), action), 16)
            action = partial(self._ask_to_delete, summary)
            widgets.button(canvas, delete, Button(f"delete:{index}", Phrase("Delete"), action), 16)
        self._pager.draw_in_footer(canvas, body)
        widgets.way_out(canvas, body, self.back, back=True)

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
                "The game is saved as {path}", path=str(self.app.store.export(summary.id))
            )
        except Refusal as refusal:
            text = refusal.reason
        self.app.push(Dialog.notice(self.app, text, Phrase("Export")))

    def _ask_to_delete(self, summary: Summary) -> None:
        text = Phrase(
            "The game of {who} will be gone for good, from the statistics too.",
            who=roster(summary.players),
        )
        title, delete = Phrase("Delete this game?"), partial(self._delete, summary)
        self.app.push(Dialog.confirm(self.app, title, text, Phrase("Delete"), delete))

    def _delete(self, summary: Summary) -> None:
        self.app.store.delete(summary.id)
        self._matches = self.app.store.history()

    def scroll(self, pages: int) -> None:
        self._pager.turn(pages)
