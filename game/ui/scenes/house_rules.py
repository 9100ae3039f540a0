"""The house rules for a new game, each with what it does."""

from pygame import FRect

from game.match.wishes import Wishes
from game.rules.phrase import Phrase
from game.ui import widgets
from game.ui.app import App
from game.ui.canvas import Canvas
from game.ui.options_form import draw_option
from game.ui.scene import Scene

_ROW = 88


class HouseRules(Scene):
    overlay = True

    def __init__(self, app: App, wishes: Wishes, seats: int) -> None:
        super().__init__(app)
        self._wishes = wishes
        self._seats = seats

    def draw(self, canvas: Canvas) -> None:
        rules = self._wishes.house_rules(self._seats)
        body = widgets.sheet(canvas, 800, 160 + _ROW * len(rules), Phrase("House rules"))
        for index, each in enumerate(rules):
            row = FRect(body.x, body.y + _ROW * index, body.w, 42)
            draw_option(canvas, row, self._wishes, self._seats, each, caption_share=0.66)
            below = FRect(row.x, row.bottom, row.w, 30)
            canvas.text(each.option.help, below, 15, canvas.theme.muted, top=True)
        widgets.way_out(canvas, body, self.back)
