"""During a game: who plays on a phone, who is away, and giving a seat to somebody else."""

from functools import partial

from msgspec.structs import replace
from pygame import FRect

from game.match.rated import at_stake
from game.match.referee import Referee
from game.phones.host import Host
from game.rules.phrase import Phrase
from game.ui.kit import widgets
from game.ui.kit.canvas import Canvas
from game.ui.kit.characters import faces_of
from game.ui.kit.faces import draw_face
from game.ui.kit.widgets import Button
from game.ui.kit.wording import AT_THE_SCREEN, AWAY, ON_A_PHONE, rating_lost
from game.ui.parts.phones.invitation import HEIGHT, Invitation
from game.ui.screens.play import Needs
from game.ui.shell.dialog import Dialog
from game.ui.shell.scene import Scene

_STAND_IN = "4"
_INVITATION, _ROW = 390, 82


class PhoneSeats(Scene[Needs]):
    overlay = True
    preferred_focus = ("close",)

    def __init__(
        self, app: Needs, host: Host, referee: Referee, until_complete: bool = False
    ) -> None:
        """With `until_complete` it closes by itself once no phone is missing."""
        super().__init__(app)
        self._host, self._referee = host, referee
        self._invitation = Invitation(app, host)
        self._until_complete = until_complete

    def update(self, seconds: float) -> bool:
        if self._until_complete and not self._host.away:
            self.back()
            return True
        return self._invitation.update()

    def draw(self, canvas: Canvas) -> None:
        body = widgets.sheet(canvas, 1220, 680, Phrase("Hands on phones"))
        self._invitation.draw(canvas, FRect(body.x, body.y + 10, _INVITATION, HEIGHT))
        for seat in range(len(self._referee.match.players)):
            x = body.x + _INVITATION + 30
            self._draw_seat(canvas, FRect(x, body.y + _ROW * seat, body.right - x, _ROW - 8), seat)
        widgets.way_out(canvas, body, self.back)

    def _draw_seat(self, canvas: Canvas, row: FRect, seat: int) -> None:
        match, theme, away = self._referee.match, canvas.theme, seat in self._host.away
        canvas.box(row, theme.well, 20)
        face = faces_of(match.players)[seat]
        draw_face(canvas, face, (row.x + 40, row.centery), 58, "thinking" if away else "easy")
        words = FRect(row.x + 80, row.y + 8, 204, 32)
        canvas.text(match.names[seat], words, 20, bold=True)
        colour = theme.warning if away else theme.muted
        canvas.text(self._status(seat), words.move(0, 28), 15, colour)
        room = FRect(words.right + 6, row.y + 14, row.right - words.right - 18, 46)
        if seat in match.people or match.players[seat].profile or seat in match.handed_over:
            widgets.button_row(canvas, room, self._buttons(seat), 15, anchor=1)

    def _status(self, seat: int) -> Phrase:
        if seat in self._host.open_seats:
            return Phrase("Waiting for a phone")
        if seat in self._referee.phones:
            return AWAY if seat in self._host.away else ON_A_PHONE
        return AT_THE_SCREEN if seat in self._referee.match.people else Phrase("Computer")

    def _buttons(self, seat: int) -> list[Button]:
        if seat not in self._referee.match.people:
            return [
                Button(f"person-{seat}", Phrase("Give it back"), partial(self._give_back, seat))
            ]
        host, on_phone, buttons = self._host, seat in self._referee.phones, []
        if seat not in host.open_seats:
            label = Phrase("Another phone") if on_phone else Phrase("To a phone")
            buttons.append(Button(f"phone-{seat}", label, partial(host.open_seat, seat)))
        if on_phone:
            to_screen = partial(host.to_screen, seat)
            buttons.append(Button(f"screen-{seat}", Phrase("To the screen"), to_screen))
        ask = partial(self._ask_for_computer, seat)
        return [*buttons, Button(f"computer-{seat}", Phrase("Computer"), ask)]

    def _give_back(self, seat: int) -> None:
        players = list(self._referee.match.players)
        players[seat] = replace(players[seat], level=None)
        self._referee.reseat(players)

    def _ask_for_computer(self, seat: int) -> None:
        players = list(self._referee.match.players)
        title = Phrase("Let the computer play for {name}?", name=players[seat].name)
        players[seat] = replace(players[seat], level=_STAND_IN)
        text, verb = Phrase("The game then counts as played with help."), Phrase("Let it play")
        if seats := at_stake(self._referee.match):
            text = rating_lost(self._referee.match.players, seats)
        hand_over = partial(self._referee.reseat, players)
        self.app.push(Dialog.confirm(self.app, title, text, verb, hand_over))
