"""Every game that waits to be continued."""

from functools import partial

from pygame import FRect

from game.rules.phrase import Phrase
from game.ui.kit import widgets
from game.ui.kit.canvas import Canvas
from game.ui.kit.widgets import Button
from game.ui.kit.wording import roster
from game.ui.screens.home import Needs
from game.ui.screens.home.deleting import delete_button
from game.ui.screens.home.standing import draw_standing
from game.ui.screens.home.waiting_games import WaitingGames
from game.ui.shell.scene import Scene


class Unfinished(Scene[Needs]):
    preferred_focus = ("continue", "back")

    def __init__(self, app: Needs) -> None:
        super().__init__(app)
        self._games = WaitingGames(app.store)
        self._pager = widgets.Pager(5)

    def draw(self, canvas: Canvas) -> None:
        games = self._games.now()
        body = widgets.page(canvas, Phrase("Games to continue"), self.back)
        for index, summary in enumerate(self._pager.visible(games)):
            row = FRect(body.x, body.y + 8 + 116 * index, body.w, 104)
            canvas.box(row, canvas.theme.panel, 28, canvas.theme.button_edge)
            room = FRect(row.x + 18, row.y + 4, row.w - 310, 96)
            draw_standing(canvas, room, self.app.store.people.as_now(summary), self.app.today)
            resume = partial(self.app.routes.continue_game, summary.id)
            item = Button(f"continue:{index}", Phrase("Continue"), resume, summary is games[0])
            item = item._replace(about=roster(summary.players))
            widgets.button(canvas, FRect(row.right - 280, row.centery - 29, 196, 58), item, 20)
            delete = delete_button(self.app, summary, index)
            widgets.icon_button(canvas, (row.right - 44, row.centery), delete, "trash", 48, False)
        self._pager.draw(canvas, FRect(body.right - 240, 28, 240, 48))

    def scroll(self, pages: int) -> None:
        self._pager.turn(pages)
