"""The scores so far, over the table."""

from pygame import FRect

from game.match.match import Match
from game.rules.phrase import Phrase
from game.ui.kit import widgets
from game.ui.kit.canvas import Canvas
from game.ui.parts.score_sheet import ScoreSheet, goal_of
from game.ui.screens.play import Needs
from game.ui.shell.scene import Scene


class Scores(Scene[Needs]):
    overlay = True
    preferred_focus = ("close",)

    def __init__(self, app: Needs, match: Match) -> None:
        super().__init__(app)
        self._match = match
        self._sheet = ScoreSheet(match, 10)

    def draw(self, canvas: Canvas) -> None:
        match = self._match
        width = 520 + 100 * len(match.players)
        body = widgets.sheet(canvas, width, self._sheet.height + 176, Phrase("Scores"))
        self._sheet.draw(canvas, body)
        footer, goal = widgets.footer(body), goal_of(match)
        canvas.text(goal, FRect(footer.x + 12, footer.y, 400, footer.h), 16, canvas.theme.muted)
        widgets.way_out(canvas, body, self.back)

    def scroll(self, pages: int) -> None:
        self._sheet.pager.turn(pages)
