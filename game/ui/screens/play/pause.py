"""The table's menu, and the sheet on which a seat is handed to a computer or back."""

from collections.abc import Callable, Sequence
from functools import partial

from msgspec.structs import replace
from pygame import FRect

from game.match.levels import LADDER
from game.match.rated import at_stake
from game.match.record import Player
from game.match.referee import Referee
from game.rules.phrase import Phrase
from game.ui.kit import widgets
from game.ui.kit.canvas import Canvas
from game.ui.kit.characters import character_of, faces_of
from game.ui.kit.faces import draw_face
from game.ui.kit.language import Text
from game.ui.kit.widgets import Button
from game.ui.parts import rated
from game.ui.screens.play import Needs
from game.ui.shell.scene import Scene
from game.ui.table.furniture import IconButton

_PER_ROW = 5


class Pause(Scene[Needs]):
    overlay = True
    preferred_focus = ("resume",)

    def __init__(
        self,
        app: Needs,
        referee: Referee,
        title: Text,
        note: Text | None,
        items: Callable[[], Sequence[IconButton]],
        endings: Sequence[IconButton],
        phones: Callable[[], object],
    ) -> None:
        super().__init__(app)
        self._referee = referee
        self._title = title
        self._note = note
        self._items = items
        self._endings = endings
        self._phones = Button("phones", Phrase("Hands on phones"), phones)
        referee.cover()

    def draw(self, canvas: Canvas) -> None:
        app, theme = self.app, canvas.theme
        seats = Button("seats", Phrase("Players"), lambda: app.push(Seats(app, self._referee)))
        settings = Button("settings", Phrase("Settings"), app.routes.settings)
        label, icon = Phrase("Shortcuts"), "keyboard"
        if app.controls.pad:
            label, icon = Phrase("Controllers"), "pad"
        items = [
            *self._items(),
            IconButton(seats, "people"),
            IconButton(settings, "settings"),
            IconButton(Button("keys", label, app.routes.shortcuts), icon),
            *self._endings,
        ]
        body = widgets.sheet(canvas, 980, 500, Phrase("Paused"))
        canvas.text(self._title, FRect(body.x, body.y - 10, body.w, 28), 17, theme.muted)
        for index, (item, icon) in enumerate(items):
            row, column = divmod(index, _PER_ROW)
            line = FRect(body.x, body.y + 30 + 130 * row, body.w, 118)
            tile = widgets.columns(line, _PER_ROW, 12)[column]
            ink = widgets.plate(canvas, tile, item, 20)
            canvas.icon(icon, (tile.centerx, tile.y + 42), 42, ink)
            words = FRect(tile.x + 6, tile.y + 70, tile.w - 12, 42)
            canvas.text(item.label, words, 17, ink, bold=True, align="centre", wrap=True)
        saved, colour = self._note or Phrase("The game is saved."), theme.muted
        if app.store.failure:
            saved = Phrase("The game could not be saved, and is lost if you quit.")
            colour = theme.warning
        line = FRect(body.x, body.y + 280, body.w, 46)
        canvas.text(saved, line, 16, colour, align="centre", wrap=True)
        home, phones, resume = widgets.columns(FRect(body.x, body.bottom - 62, body.w, 60), 3, 12)
        widgets.button(canvas, phones, self._phones, 20)
        widgets.button(canvas, home, Button("home", Phrase("Main menu"), app.go_home), 20)
        widgets.button(canvas, resume, Button("resume", Phrase("Resume"), self.back, True), 20)

    def close(self) -> None:
        self._referee.cover()  # a changed setting may have made this turn a person's to play


class Seats(Scene[Needs]):
    overlay = True

    def __init__(self, app: Needs, referee: Referee) -> None:
        super().__init__(app)
        self._referee = referee
        # Applied on leaving, so that trying the choices uncovers nobody's hand.
        self._players = list(referee.match.players)

    def draw(self, canvas: Canvas) -> None:
        names, faces = self._referee.match.names, faces_of(self._players)
        body = widgets.sheet(canvas, 820, 236 + 66 * len(names), Phrase("Who plays each seat?"))
        note = Phrase(
            "If someone has to leave, the computer can take over. "
            "The game then counts as played with help."
        )
        canvas.text(note, FRect(body.topleft, (body.w, 54)), 16, canvas.theme.muted, wrap=True)
        for seat, player in enumerate(self._players):
            row = FRect(body.x, body.y + 66 + 66 * seat, body.w, 54)
            draw_face(canvas, faces[seat], (row.x + 28, row.centery), 56)
            canvas.text(names[seat], FRect(row.x + 70, row.y, 250, row.h), 19, bold=True)
            kind = Phrase("A person")
            if player.level:
                level_number, name, *_ = character_of(player.level)
                kind = Phrase(
                    "Computer: {name}, level {level_number}", name=name, level_number=level_number
                )
            room, change = FRect(row.x + 330, row.y + 2, row.w - 330, 50), partial(self._step, seat)
            widgets.stepper(
                canvas, room, f"kind-{seat}", names[seat], kind, change, ("left", "right")
            )
        widgets.way_out(canvas, body, self.back)

    def _step(self, seat: int, by: int) -> None:
        player, kinds = self._players[seat], [None, *LADDER]
        position = character_of(player.level).level_number if player.level else 0
        self._players[seat] = replace(player, level=kinds[(position + by) % len(kinds)])

    def back(self) -> None:
        self.app.pop()
        if self._players != self._referee.match.players:
            change_seats(self.app, self._referee, self._players)


def change_seats(app: Needs, referee: Referee, players: Sequence[Player]) -> None:
    title, verb = Phrase("Change who plays?"), Phrase("Change", context="verb")
    reseat = partial(referee.reseat, players)
    rated.ask_first(app, referee.match, at_stake(referee.match), title, verb, reseat)
