"""After a lopsided run, an offer on the set-up's table of the stocks that would make it even."""

from functools import partial

from pygame import FRect

from game.progress import handicap
from game.rules import GAMES
from game.rules.phrase import Phrase
from game.ui.kit import widgets
from game.ui.kit.canvas import Canvas, Point
from game.ui.kit.faces import draw_face
from game.ui.kit.language import joined
from game.ui.screens.setup import Needs
from game.ui.screens.setup.chairs import Chairs
from game.ui.shell.background_result import BackgroundResult


class EvenGame:
    def __init__(self, app: Needs, chairs: Chairs) -> None:
        self._chairs = chairs
        self._who = who = app.store.people.who
        self._runs = BackgroundResult(
            app, lambda games: {game: handicap.lopsided_runs(games, who, game) for game in GAMES}
        )

    def draw(self, canvas: Canvas, centre: Point) -> None:
        chairs, runs = self._chairs, self._runs.value
        if not runs or not (own := handicap.handicap_in(chairs.game, chairs.options)):
            return
        players = chairs.players
        offer = handicap.suggest(
            runs[chairs.game], list(map(self._who, players)), chairs.stocks, own
        )
        if not offer:
            return
        card = FRect(0, 0, 352, 180).move_to(center=centre)
        widgets.panel(canvas, card)
        room = card.inflate(-28, -20)
        # Faces stand for the names, which are on the table around it and may be long.
        for seat, by in ((offer.winner, -1), (offer.loser, 1)):
            draw_face(canvas, players[seat].face, (room.centerx + 116 * by, room.y + 32), 60)
            stock = Phrase("{n} card", "{n} cards", n=offer.stocks[seat])
            line = FRect(0, room.y + 70, 96, 30).move_to(centerx=room.centerx + 116 * by)
            with canvas.told(joined([players[seat].name, stock], ": "), about="even"):
                canvas.text(stock, line, 17, bold=True, align="centre")
        middle = FRect(room.x + 80, room.y, room.w - 160, 22)
        score, below = "{} : {}".format(*offer.score), FRect(middle.bottomleft, (middle.w, 40))
        with canvas.told():
            canvas.text(Phrase("Your last rounds"), middle, 15, canvas.theme.muted, align="centre")
            canvas.text(score, below, 32, bold=True, align="centre")
        between = FRect(room.centerx - 62, room.y + 70, 124, 30)
        canvas.text(Phrase("Fair would be"), between, 15, canvas.theme.muted, align="centre")
        accept = partial(chairs.set_stocks, offer.stocks)
        button = widgets.Button("even", Phrase("Use these stocks"), accept)
        widgets.button(canvas, FRect(room.x, room.bottom - 52, room.w, 50), button)
