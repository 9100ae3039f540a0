"""The illustrated rules."""

from collections.abc import Sequence

from pygame import FRect

from game.ui.kit import illustrations, widgets
from game.ui.kit.canvas import Canvas
from game.ui.kit.characters import CHARACTERS
from game.ui.kit.faces import draw_face
from game.ui.kit.language import Text
from game.ui.kit.large_choices import draw_plain_game_choice
from game.ui.shell.scene import Scene
from game.ui.shell.services import Screens
from game.ui.table.protocol import GAMES, Figure


class RulesBook(Scene[Screens]):
    overlay = True
    preferred_focus = ("page:right", "close")

    def __init__(self, app: Screens, game: str) -> None:
        super().__init__(app)
        self._choose(game)

    def _choose(self, game: str) -> None:
        self._game = game
        self._pager = widgets.Pager(1)

    def draw(self, canvas: Canvas) -> None:
        (page,) = self._pager.visible(GAMES[self._game].rules)
        body = widgets.sheet(canvas, 1200, 696, page.title)
        tabs = FRect(body.right - 340, body.y - 56, 340, 44)
        draw_plain_game_choice(canvas, tabs, self._game, self._choose, 17)
        gallery = FRect(body.topleft, (body.w, 252))
        for figure, room in zip(
            page.figures, widgets.columns(gallery, len(page.figures), 12), strict=True
        ):
            _draw_figure(canvas, figure, room)
        room = FRect(body.x + 156, gallery.bottom + 14, body.w - 156, body.h - gallery.h - 74)
        teacher = CHARACTERS[-1 - self._pager.page % len(CHARACTERS)]
        draw_face(canvas, teacher.face, (body.x + 66, room.centery), 132, "pleased")
        _draw_paragraphs(canvas, page.paragraphs, room)
        self._pager.draw_in_footer(canvas, body)
        widgets.way_out(canvas, body, self.back)

    def scroll(self, pages: int) -> None:
        self._pager.turn(pages)


def _draw_figure(canvas: Canvas, figure: Figure, room: FRect) -> None:
    canvas.box(room, canvas.theme.well, 22)
    illustrations.fan(canvas, figure.faces, FRect(room.x + 10, room.y, room.w - 20, 192), 112)
    caption = FRect(room.x + 12, room.bottom - 56, room.w - 24, 52)
    canvas.text(figure.caption, caption, 18, bold=True, align="centre", wrap=True)


def _draw_paragraphs(canvas: Canvas, paragraphs: Sequence[Text], room: FRect) -> None:
    """All in the largest size at which they fit."""
    ink = illustrations.bubble(canvas, room, room.centery)
    width = room.w - 84
    for size in range(21, 12, -1):
        heights = [canvas.height_of(text, size, width) for text in paragraphs]
        spare = room.h - 16 - sum(heights)
        if spare >= 8 * len(paragraphs):
            break
    gap = min(spare / len(paragraphs), 22)
    y = room.centery - (sum(heights) + gap * (len(paragraphs) - 1)) / 2
    for text, height in zip(paragraphs, heights, strict=True):
        first_line = y + canvas.height_of(" ", size, width) / 2 - 2
        canvas.symbol("star", (room.x + 34, first_line), 19, canvas.theme.inks["orange"])
        canvas.text(text, FRect(room.x + 58, y, width, height), size, ink, wrap=True, top=True)
        y += height + gap
