"""The sheet of keyboard shortcuts."""

from collections.abc import Sequence

from pygame import FRect

from game.rules import GAMES as RULES
from game.rules.phrase import Phrase
from game.ui.kit import widgets
from game.ui.kit.canvas import Canvas
from game.ui.kit.language import Text, joined
from game.ui.kit.nodes import Node, Role
from game.ui.shell.commentary import Commentary
from game.ui.shell.scene import Scene
from game.ui.shell.services import Screens
from game.ui.table.protocol import GAMES

_EVERYWHERE: list[tuple[Text, Phrase]] = [
    ("←, ↑, →, ↓, Tab", Phrase("Choose a card or a button")),
    (Phrase("Enter"), Phrase("Press it, pick it up or put it down")),
    ("Esc", Phrase("Cancel, go back, or pause")),
    ("F1", Phrase("Rules")),
    ("F2", Phrase("Show these keys")),
    ("F11", Phrase("Full screen")),
    ("M", Phrase("Sound off or on")),
]
_AT_THE_TABLE: list[tuple[Text, Phrase]] = [
    ("E", Phrase("End the turn, or pass")),
    (Phrase("U, Ctrl+Z"), Phrase("Undo")),
    (Phrase("Y, Ctrl+Y"), Phrase("Redo")),
    ("H", Phrase("Hint")),
    ("R", Phrase("Replay the last turns")),
    ("L", Phrase("Read the last turns")),
    ("T", Phrase("Scores")),
    ("P", Phrase("Change how the discard piles lie")),
    (Phrase("Space"), Phrase("Hurry the computers")),
]
_IN_A_REVIEW: list[tuple[Text, Phrase]] = [
    ("←, →", Phrase("One move back or on")),
    ("↑, ↓", Phrase("One row of the list")),
    ("N", Phrase("Next mistake; with Shift, the one before")),
    ("S", Phrase("Next big swing")),
    ("1, 2, 3, 4", Phrase("Play a choice out on the table")),
    ("T", Phrase("Try it yourself")),
    ("L", Phrase("Look deeper")),
    ("H", Phrase("All hands open")),
]
_WITH_A_READER: list[tuple[Text, Phrase]] = [
    ("W", Phrase("Read the whole screen")),
    ("C", Phrase("My cards")),
    ("B", Phrase("The piles in the middle")),
    ("F", Phrase("The cards that fit")),
    ("O", Phrase("The next player’s cards")),
    ("G", Phrase("How the game stands")),
    ("A", Phrase("The last turns again")),
    ("D", Phrase("Turns briefly or in full")),
]
_PITCH = 37


class _ReadersKeys(Commentary):
    """The sheet has no room for them, and they do nothing without a reader."""

    def __init__(self) -> None:
        self._untold = [joined(pair, ": ") for pair in _WITH_A_READER]

    def happened(self) -> list[Text]:
        lines, self._untold = self._untold, []
        return lines


class Shortcuts(Scene[Screens]):
    overlay = True
    preferred_focus = ("close",)

    def __init__(self, app: Screens, in_a_review: bool) -> None:
        super().__init__(app)
        self._in_a_review = in_a_review

    def commentary(self) -> Commentary:
        return _ReadersKeys()

    def draw(self, canvas: Canvas) -> None:
        body = widgets.sheet(canvas, 1240, 696, Phrase("Shortcuts"))
        left, right = widgets.columns(body.inflate(16, 0).move(0, -4), 2, 12)
        _section(canvas, left, "keyboard", Phrase("Everywhere"), _EVERYWHERE)
        if self._in_a_review:
            _section(canvas, right, "graph", Phrase("Review"), _IN_A_REVIEW)
        else:
            _section(canvas, right, "people", Phrase("At the table"), _AT_THE_TABLE)
        for name, game in GAMES.items():
            if not game.keys:
                continue
            shorter = min(left, right, key=lambda column: column.y)
            _section(canvas, shorter, "card", RULES[name].title, game.keys)
        widgets.way_out(canvas, body, self.back)


def _section(
    canvas: Canvas, column: FRect, icon: str, title: Text, keys: Sequence[tuple[Text, Phrase]]
) -> None:
    """Moves `column` down past what it draws."""
    well = FRect(column.topleft, (column.w, 68 + _PITCH * len(keys)))
    canvas.box(well, canvas.theme.panel, 22)
    widgets.heading(canvas, FRect(well.x + 16, well.y + 10, well.w - 32, 44), icon, title)
    rows = [FRect(well.x + 16, well.y + 60 + _PITCH * n, well.w - 28, 32) for n in range(len(keys))]
    ends = [_caps(canvas, names, row) for (names, _), row in zip(keys, rows, strict=True)]
    left = max(ends) + 12
    for (names, meaning), row in zip(keys, rows, strict=True):
        id, pair = f"key:{title}:{names}", joined([names, meaning], ": ")
        canvas.nodes.append(Node(id, Role.STATUS, canvas.to_pixels(row), pair))
        canvas.text(meaning, FRect(left, row.y, row.right - left, row.h), 17)
    column.y = well.bottom + 12


def _caps(canvas: Canvas, names: Text, row: FRect) -> float:
    """Returns where they end."""
    x, theme = row.x, canvas.theme
    for name in canvas.say(names).split(", "):
        cap = FRect(x, row.y, max(canvas.measure(name, 14, True) + 16, 32), row.h)
        canvas.key(cap, theme.paper, "#a8956c", 8, 4)
        canvas.text(name, cap.move(0, -2), 14, theme.inks["stop"], bold=True, align="centre")
        x = cap.right + 4
    return x
