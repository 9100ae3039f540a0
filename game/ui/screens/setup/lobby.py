"""The set-up's table beside the invitation: whoever joins by phone appears on a chair."""

from pygame import FRect

from game.phones.host import Host
from game.rules.phrase import Phrase
from game.ui.kit import widgets
from game.ui.kit.canvas import BASE_HEIGHT, Canvas
from game.ui.kit.widgets import Button, Callback
from game.ui.parts.phones.invitation import Invitation
from game.ui.screens.setup import Needs
from game.ui.screens.setup.arrivals import Arrivals
from game.ui.screens.setup.chairs import Chairs
from game.ui.screens.setup.seat_choice import SeatChoice
from game.ui.screens.setup.table import draw_table
from game.ui.shell.scene import Scene

_PANEL = 450


class Lobby(Scene[Needs]):
    preferred_focus = ("start",)

    def __init__(
        self, app: Needs, host: Host, chairs: Chairs, arrivals: Arrivals, start: Callback
    ) -> None:
        super().__init__(app)
        self._host, self._chairs, self._arrivals, self._start = host, chairs, arrivals, start
        self._invitation = Invitation(app, host)

    def update(self, seconds: float) -> bool:
        if self.app.phones is not self._host:
            self.back()
            return True
        return self._arrivals.update() | self._invitation.update()

    def draw(self, canvas: Canvas) -> None:
        body = widgets.page(canvas, Phrase("Hands on phones"), self.back)
        how = Phrase("The screen is the table, and each phone shows its own hand.")
        canvas.text(how, FRect(104, 74, 680, 26), 17, canvas.theme.muted)
        panel = canvas.centred(_PANEL, BASE_HEIGHT - 48).move_to(right=canvas.area.w - 24)
        room = FRect(16, body.y, panel.x - 24, body.h)
        draw_table(canvas, room, self._chairs, self._choose_for, self._arrivals.notes())
        widgets.panel(canvas, panel)
        area = panel.inflate(-44, -44)
        self._invitation.draw(canvas, area)
        start = Button("start", Phrase("Deal the cards"), self._start, primary=True)
        widgets.button(canvas, FRect(area.x, area.bottom - 78, area.w, 76), start, 28)

    def _choose_for(self, chair: int) -> None:
        self.app.push(SeatChoice(self.app, self._chairs, chair))
