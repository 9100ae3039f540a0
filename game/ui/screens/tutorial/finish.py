"""The end of a tutorial. Its two ways on are pictures too, for a child who cannot read."""

from pygame import FRect

from game.rules.phrase import Phrase
from game.ui.kit import widgets
from game.ui.kit.art import tokens
from game.ui.kit.canvas import Canvas
from game.ui.kit.faces import draw_face
from game.ui.kit.showcase import SHOWCASE, draw_fan
from game.ui.kit.spoken import Spoken
from game.ui.kit.widgets import Button
from game.ui.shell.scene import Scene
from game.ui.table import Needs
from game.ui.table.protocol import GAMES


class Finish(Scene[Needs]):
    overlay = True
    preferred_focus = ("play",)

    def __init__(self, app: Needs, game: str, face: str) -> None:
        super().__init__(app)
        self._game, self._face = game, face

    def draw(self, canvas: Canvas) -> None:
        rect = canvas.centred(860, 380)
        widgets.panel(canvas, rect)
        draw_face(canvas, self._face, (rect.x + 160, rect.centery + 36), 220, "triumphant")
        canvas.put(tokens.crown(canvas.px(110)), (rect.x + 160, rect.centery - 106))
        words = FRect(rect.x + 310, rect.y + 32, rect.w - 346, 56)
        canvas.text(Phrase("You won!"), words, 40, canvas.theme.accent_text, bold=True)
        closing = GAMES[self._game].tutorial.closing
        canvas.text(closing, FRect(words.x, words.bottom, words.w, 120), 21, wrap=True)
        home = Button("home", Phrase("Main menu"), self.back)
        widgets.icon_button(canvas, (words.x + 56, rect.bottom - 100), home, "home", 64)
        button = FRect(words.x + 150, rect.bottom - 144, words.w - 150, 108)
        play = Button("play", Phrase("Play a game"), self._play, primary=True)
        ink = widgets.plate(canvas, button, play, 32)
        draw_fan(canvas, SHOWCASE[self._game], (button.x + 78, button.centery - 4), 46)
        label = FRect(button.x + 148, button.y, button.w - 168, button.h - 4)
        canvas.text(play.label, label, 26, ink, bold=True, align="centre", wrap=True)
        canvas.put(tokens.pointing_hand(canvas.px(64)), (button.right - 16, button.bottom - 2))

    def aloud(self) -> list[Spoken]:
        return [Spoken(Phrase("You won!")), Spoken(GAMES[self._game].tutorial.closing)]

    def _play(self) -> None:
        self.app.routes.journey(self._game)

    def back(self) -> None:
        self.app.go_home()
