"""How to join: the code to scan, the address to type, and what to check if nobody arrives."""

import sys

import pygame
from pygame import FRect, Surface

from game.phones import addresses, qr
from game.phones.host import Host
from game.rules.errors import Refusal
from game.rules.phrase import Phrase
from game.ui.kit import widgets
from game.ui.kit.art.cache import cached
from game.ui.kit.canvas import Canvas
from game.ui.kit.language import joined
from game.ui.kit.nodes import ROOT
from game.ui.kit.widgets import Button
from game.ui.parts.phones import Needs
from game.ui.shell.dialog import Dialog

HEIGHT = 540
_CODE_SIDE = 264
_PATIENCE_SECONDS = 20
_ON_THE_PHONE = (
    Phrase(
        "Put the phone on the same Wi-Fi as this computer: not on mobile data or a guest network."
    ),
    Phrase(
        "If the browser asks about devices on the local network, allow it. "
        "An earlier “no” is undone in the phone’s settings for that browser."
    ),
)
_FIREWALLS = {
    "win32": Phrase(
        "Windows calls a new network public, and remembers a cancelled question as “no”. "
        "In Settings, under Network & internet, make this network private. Then search for "
        "“Allow an app through Windows Firewall”, and tick Twelves and Private."
    ),
    "darwin": Phrase(
        "In System Settings, allow Twelves under Network, Firewall, Options, and under "
        "Privacy & Security, Local Network."
    ),
}


@cached
def _picture_of(url: str, side: int) -> Surface:
    """Whole pixels to a square, and black on white in every theme, so that any camera reads it."""
    rows = qr.squares(url)
    shades = bytes(0 if dark else 255 for row in rows for dark in row for _ in "rgb")
    small = pygame.image.frombytes(shades, (len(rows), len(rows)), "RGB")
    return pygame.transform.scale_by(small, max(side // len(rows), 1))


def _reachable() -> list[str]:
    return [each.ip for each in addresses.candidates() if each.reachable]


class Invitation:
    def __init__(self, app: Needs, host: Host) -> None:
        self._app, self._host = app, host
        self._ip = host.ip
        self._addresses = _reachable()
        self._since = app.clock
        self._worried = False

    def update(self) -> bool:
        """Returns whether it looks different now."""
        if self._ip != self._host.ip:
            self._ip, self._addresses = self._host.ip, _reachable()
        was, waited = self._worried, self._app.clock - self._since
        self._worried = not self._host.visited and waited > _PATIENCE_SECONDS
        return self._worried != was

    def draw(self, canvas: Canvas, area: FRect) -> None:
        host, theme = self._host, canvas.theme

        def line(y: float, height: float) -> FRect:
            return FRect(area.x, area.y + y, area.w, height)

        canvas.text(Phrase("Scan this with your phone"), line(0, 30), 21, bold=True, align="centre")
        frame = FRect(0, area.y + 38, _CODE_SIDE, _CODE_SIDE).move_to(centerx=area.centerx)
        canvas.box(frame, "#ffffff", 18)
        canvas.put(_picture_of(host.url, canvas.px(_CODE_SIDE - 12)), frame.center)
        typed = Phrase("Or open this address, and type the code")
        canvas.text(typed, line(308, 26), 15, theme.muted, align="centre")
        if set(self._addresses) - {host.ip}:
            name, arrows = Phrase("Address"), ("left", "right")
            widgets.stepper(canvas, line(338, 46), "address", name, "", self._step, arrows, False)
        address = line(338, 46).inflate(-96, 0)
        with canvas.told(joined([Phrase("Address"), host.short_address], ": "), about=ROOT):
            canvas.text(host.short_address, address, 26, bold=True, align="centre")
        digits = f"{host.code[:3]} {host.code[3:]}"
        with canvas.told(Phrase("Code: {digits}", digits=" ".join(host.code))):
            canvas.text(digits, line(386, 46), 38, theme.accent_text, bold=True, align="centre")
        advice, colour = self._advice(), theme.warning if self._worried else theme.muted
        canvas.text(advice, line(434, 58), 15, colour, align="centre", wrap=True)
        help = Button("no-phone-arrives", Phrase("If a phone cannot join"), self._explain)
        widgets.button_row(canvas, line(HEIGHT - 42, 38), [help], 15)

    def _advice(self) -> Phrase:
        if not self._addresses:
            return Phrase("This computer is on no network. Connect it to your Wi-Fi first.")
        if self._host.ip not in self._addresses:
            return Phrase("No phone can reach this address. Choose another with the arrows.")
        if self._worried:
            return Phrase("Nobody there? The Wi-Fi or the firewall may be in the way.")
        return Phrase("Whoever has no phone plays at this screen.")

    def _explain(self) -> None:
        port = self._host.short_address.partition(":")[2]
        elsewhere = Phrase("Let the firewall accept connections on TCP port {port}.", port=port)
        text = joined([*_ON_THE_PHONE, _FIREWALLS.get(sys.platform, elsewhere)], "\n\n")
        self._app.push(Dialog.notice(self._app, text, Phrase("If a phone cannot join")))

    def _step(self, by: int) -> None:
        known = self._addresses
        position = known.index(self._host.ip) + by if self._host.ip in known else 0
        try:
            self._host.move_to(known[position % len(known)])
        except Refusal as refusal:
            self._app.toast(refusal.reason)
        self._since = self._app.clock
