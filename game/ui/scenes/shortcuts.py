"""The sheet of keyboard shortcuts."""

from collections.abc import Sequence

from pygame import FRect

from game.rules import GAMES as RULES
from game.rules.phrase import Phrase
from game.ui import widgets
from game.ui.canvas import Canvas
from game.ui.games import GAMES
from game.ui.language import Text
from game.ui.scene import Scene

_EVERYWHERE: list[tuple[Text, Phrase]] = [
    ("← ↑ → ↓  Tab", Phrase("Move the focus")),
    (Phrase("Enter"), Phrase("Press; pick up or put down a card")),
    ("Esc", Phrase("Cancel, go back, or pause")),
    ("F1", Phrase("Rules")),
    ("F2", Phrase("This sheet")),
    ("F11", Phrase("Full screen")),
    ("M", Phrase("Mute")),
]
_AT_THE_TABLE: list[tuple[Text, Phrase]] = [
    ("E", Phrase("End the turn, or pass")),
    (Phrase("U, Ctrl+Z"), Phrase("Undo")),
    (Phrase("Y, Ctrl+Y"), Phrase("Redo")),
    ("H", Phrase("Hint")),
    ("L", Phrase("Last turns")),
    ("T", Phrase("Scores")),
    ("P", Phrase("Switch how discard piles are shown")),
    (Phrase("Space"), Phrase("Hurry the computers")),
]


class Shortcuts(Scene):
    overlay = True
    preferred_focus = ("close",)

    def draw(self, canvas: Canvas) -> None:
        body = widgets.sheet(canvas, 1160, 640, Phrase("Shortcuts"))
        left, right = widgets.columns(body, 2, 30)
        _section(canvas, left, Phrase("Everywhere"), _EVERYWHERE)
        _section(canvas, right, Phrase("At the table"), _AT_THE_TABLE)
        for index, (name, game) in enumerate(GAMES.items()):
            _section(canvas, (left, right)[index % 2], RULES[name].title, game.keys)
        widgets.way_out(canvas, body, self.back)


def _section(
    canvas: Canvas, column: FRect, title: Text, keys: Sequence[tuple[Text, Phrase]]
) -> None:
    """Moves `column` down past what it draws."""
    canvas.text(
        title, FRect(column.topleft, (column.w, 30)), 17, canvas.theme.accent_text, bold=True
    )
    for key, meaning in keys:
        column.y += 36
        cap = FRect(column.x, column.y, 150, 30)
        canvas.box(cap, canvas.theme.well, 8, canvas.theme.sheet_edge)
        canvas.text(key, cap.inflate(-12, 0), 15, bold=True, align="centre")
        canvas.text(meaning, FRect(cap.right + 14, cap.y, column.w - 164, 30), 16)
    column.y += 52
