"""The illustrated rules."""

from pygame import FRect

from game.rules import GAMES as RULES
from game.ui import widgets
from game.ui.app import App
from game.ui.canvas import Canvas
from game.ui.games import GAMES
from game.ui.games.protocol import Figure
from game.ui.language import joined
from game.ui.scene import Scene

GAME_CHOICES = [(name, RULES[name].title) for name in GAMES]


class RulesBook(Scene):
    overlay = True
    preferred_focus = ("page:right", "close")

    def __init__(self, app: App, game: str) -> None:
        super().__init__(app)
        self._choose(game)

    def _choose(self, game: str) -> None:
        self._game = game
        self._pager = widgets.Pager(1)

    def draw(self, canvas: Canvas) -> None:
        (page,) = self._pager.visible(GAMES[self._game].rules)
        body = widgets.sheet(canvas, 1080, 660, page.title)
        tabs = FRect(body.right - 320, body.y - 54, 320, 40)
        widgets.choice(canvas, tabs, "game", GAME_CHOICES, self._game, self._choose)
        gallery = FRect(body.topleft, (body.w, 226))
        for figure, room in zip(
            page.figures, widgets.columns(gallery, len(page.figures), 12), strict=True
        ):
            _draw_figure(canvas, figure, room)
        text = FRect(body.x, gallery.bottom + 18, body.w, body.h - gallery.h - 70)
        canvas.text(joined(page.paragraphs, "\n\n"), text, 20, wrap=True, top=True)
        self._pager.draw_in_footer(canvas, body)
        widgets.way_out(canvas, body, self.back)

    def scroll(self, pages: int) -> None:
        self._pager.turn(pages)


def _draw_figure(canvas: Canvas, figure: Figure, room: FRect) -> None:
    canvas.box(room, canvas.theme.well, 16)
    count = len(figure.faces)
    step = min(82, (room.w - 140) / max(count - 1, 1))
    for index, face in enumerate(figure.faces):
        across = index - (count - 1) / 2
        centre = room.centerx + across * step, room.y + 94 + across * across * 2
        canvas.card(face, centre, 96, round(across * 3))
    caption = FRect(room.x + 10, room.bottom - 46, room.w - 20, 36)
    canvas.text(figure.caption, caption, 16, align="centre")
