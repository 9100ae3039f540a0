"""The latest turns in words, newest first."""

from itertools import groupby

from pygame import FRect

from game.match.match import Match
from game.rules.phrase import Phrase
from game.ui import widgets
from game.ui.app import App
from game.ui.canvas import Canvas
from game.ui.language import Text
from game.ui.scene import Scene

_LAPS = 3


class LastTurns(Scene):
    overlay = True
    preferred_focus = ("close",)

    def __init__(self, app: App, match: Match) -> None:
        super().__init__(app)
        turns = [list(steps) for _, steps in groupby(match.round.steps, lambda step: step.seat)]
        self._lines: list[tuple[str, Text]] = [
            ("" if index else match.names[step.seat], match.rules.describe(step.before, step.move))
            for turn in reversed(turns[-_LAPS * len(match.players) :])
            for index, step in enumerate(turn)
        ]
        self._pager = widgets.Pager(14)

    def draw(self, canvas: Canvas) -> None:
        body = widgets.sheet(canvas, 860, 640, Phrase("Last turns, newest first"))
        if not self._lines:
            canvas.text(Phrase("Nobody has moved yet."), body, 18, canvas.theme.muted, top=True)
        for row, (name, words) in enumerate(self._pager.visible(self._lines)):
            y = body.y + row * 34
            if name:
                canvas.box(FRect(body.x, y, body.w, 1), canvas.theme.sheet_edge)
            canvas.text(name, FRect(body.x, y, 170, 34), 17, canvas.theme.accent_text, bold=True)
            canvas.text(words, FRect(body.x + 184, y, body.w - 184, 34))
        self._pager.draw_in_footer(canvas, body)
        widgets.way_out(canvas, body, self.back)

    def scroll(self, pages: int) -> None:
        self._pager.turn(pages)
