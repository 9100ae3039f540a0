"""The set-up's table beside the invitation: whoever joins by phone appears on a chair."""

from collections.abc import Callable

from pygame import FRect

from game.match.record import GUEST, Player
from game.phones.host import Host
from game.phones.roster import Phone
from game.rules.phrase import Phrase
from game.rules.protocol import MAX_SEATS, MIN_SEATS
from game.ui.kit import widgets
from game.ui.kit.canvas import BASE_HEIGHT, Canvas
from game.ui.kit.widgets import Button
from game.ui.kit.wording import AT_THE_SCREEN, AWAY, ON_A_PHONE
from game.ui.parts.last_table import is_unnamed
from game.ui.parts.phones.invitation import Invitation
from game.ui.screens.setup import Needs
from game.ui.screens.setup.chairs import Chairs
from game.ui.screens.setup.seat_choice import SeatChoice
from game.ui.screens.setup.table import draw_table
from game.ui.shell.scene import Scene

_PANEL = 450


class Lobby(Scene[Needs]):
    preferred_focus = ("start",)
    uses_phones = True

    def __init__(self, app: Needs, host: Host, chairs: Chairs, start: Callable[[], object]) -> None:
        super().__init__(app)
        self._host, self._chairs, self._start = host, chairs, start
        self._invitation = Invitation(app, host)
        self._before: dict[Phone, Player | None] = {}
        """Who was on the chair that each phone's person has now."""
        self._keep_in_step()

    def update(self, seconds: float) -> bool:
        return self._keep_in_step() | self._invitation.update()

    def _keep_in_step(self) -> bool:
        """Returns whether the chairs have changed."""
        chairs, host, sitting = self._chairs, self._host, dict(self._chairs.sitting)
        for phone in [each for each in self._before if each not in host.phones]:
            self._get_up(phone)
        for phone in host.phones:
            if phone not in self._before:
                self._sit_down(phone)
            elif self._chair_of(phone) is None:  # somebody else was put there at the screen
                host.dismiss(phone)
        seated = [player for player in chairs.players if not player.level]
        on_offer = [each for each in seated if not is_unnamed(each.name)]
        if self._free_chair() is not None:
            known = (person.player() for person in self.app.store.people.all())
            on_offer += [each for each in known if each not in on_offer]
        host.offer(on_offer, newcomers=self._free_chair() is not None)
        return sitting != chairs.sitting

    def _chair_of(self, phone: Phone) -> int | None:
        if phone.player.profile != GUEST:
            return self._chairs.chair_of(phone.player)
        seated = zip(sorted(self._chairs.sitting), self._chairs.players, strict=True)
        return next((chair for chair, player in seated if player == phone.player), None)

    def _free_chair(self) -> int | None:
        """One that only holds a place, as "Player 2" does, or else an empty one."""
        chairs, taken = self._chairs, set(map(self._chair_of, self._host.phones))
        seated = zip(sorted(chairs.sitting), chairs.players, strict=True)
        held = [chair for chair, each in seated if is_unnamed(each.name) and chair not in taken]
        empty = [chair for chair in range(MAX_SEATS) if chair not in chairs.sitting]
        return next(iter(held + empty), None)

    def _sit_down(self, phone: Phone) -> None:
        chair = self._chair_of(phone)
        chair = self._free_chair() if chair is None else chair
        if chair is None:
            self._host.dismiss(phone)
            return
        self._before[phone] = self._chairs.sitting.get(chair)
        if self._chair_of(phone) is None:
            self._chairs.sit(chair, phone.player)
        self.app.sounds.play("turn")

    def _get_up(self, phone: Phone) -> None:
        chair, before = self._chair_of(phone), self._before.pop(phone)
        if chair is not None and before:
            self._chairs.sit(chair, before)
        elif chair is not None and self._chairs.seats > MIN_SEATS:
            self._chairs.empty(chair)

    def draw(self, canvas: Canvas) -> None:
        body = widgets.page(canvas, Phrase("Hands on phones"), self.back)
        how = Phrase("The screen is the table, and each phone shows its own hand.")
        canvas.text(how, FRect(104, 74, 680, 26), 17, canvas.theme.muted)
        panel = canvas.centred(_PANEL, BASE_HEIGHT - 48).move_to(right=canvas.area.w - 24)
        room, chairs = FRect(16, body.y, panel.x - 24, body.h), self._chairs
        where = {chair: AT_THE_SCREEN for chair, each in chairs.sitting.items() if not each.level}
        for phone in self._host.phones:
            if (chair := self._chair_of(phone)) is not None:
                where[chair] = AWAY if phone.away else ON_A_PHONE
        draw_table(canvas, room, chairs, self._choose_for, where)
        widgets.panel(canvas, panel)
        area = panel.inflate(-44, -44)
        self._invitation.draw(canvas, area)
        start = Button("start", Phrase("Deal the cards"), self._start, primary=True)
        widgets.button(canvas, FRect(area.x, area.bottom - 78, area.w, 76), start, 28)

    def _choose_for(self, chair: int) -> None:
        self.app.push(SeatChoice(self.app, self._chairs, chair))
