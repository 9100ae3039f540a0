"""The pause menu, where a seat can be handed to a computer or back to a person."""

from functools import partial
from typing import Any

from pygame import FRect

from game.match.record import Player
from game.match.referee import Referee
from game.rules.phrase import Phrase
from game.ui import widgets
from game.ui.app import App
from game.ui.canvas import Canvas
from game.ui.scene import Scene
from game.ui.scenes.preferences import Preferences
from game.ui.scenes.shortcuts import Shortcuts
from game.ui.widgets import Button
from game.ui.wording import SEAT_KINDS


class Pause(Scene):
    overlay = True
    preferred_focus = ("resume",)

    def __init__(self, app: App, referee: Referee) -> None:
        super().__init__(app)
        self._referee = referee
        self._match = referee.match
        referee.cover()
        # Applied on leaving, so that trying the choices uncovers nobody's hand.
        self._players = list(self._match.players)

    def draw(self, canvas: Canvas) -> None:
        app, names = self.app, self._match.names
        body = widgets.sheet(canvas, 820, 250 + 50 * len(names), Phrase("Paused"))
        saved = (
            Phrase("The game is saved.")
            if app.store.all_saved
            else Phrase("The game could not be saved, and is lost if you quit.")
        )
        note = Phrase(
            "{saved} Choose a level to hand a seat to the computer; "
            "the statistics then count this game as played with help.",
            saved=saved,
        )
        colour = canvas.theme.muted if app.store.all_saved else canvas.theme.warning
        canvas.text(note, FRect(body.topleft, (body.w, 54)), 16, colour, wrap=True)
        for seat, player in enumerate(self._players):
            row = FRect(body.x, body.y + 66 + 50 * seat, body.w, 40)
            choose = partial(self._hand_over, seat)
            room = widgets.captioned(canvas, row, names[seat], 0.28)
            widgets.choice(canvas, room, f"kind-{seat}", SEAT_KINDS, player.level, choose)
        buttons = [
            Button("home", Phrase("Main menu"), app.go_home),
            Button("settings", Phrase("Settings"), lambda: app.push(Preferences(app))),
            Button("keys", Phrase("Shortcuts"), lambda: app.push(Shortcuts(app))),
            Button("resume", Phrase("Resume"), self.back, primary=True),
        ]
        widgets.button_row(canvas, widgets.footer(body), buttons, anchor=1)

    def _hand_over(self, seat: int, level: Any) -> None:
        self._players[seat] = Player(self._players[seat].name, level)

    def close(self) -> None:
        if self._players != self._match.players:
            self._referee.reseat(self._players)
        else:
            self._referee.cover()  # a changed setting may have made this turn a person's to play
