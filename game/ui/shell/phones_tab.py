"""Over every screen while the phones are on: a tab that says so, and a phone's question."""

from functools import partial
from typing import TYPE_CHECKING

from pygame import FRect

from game.rules.phrase import Phrase
from game.ui.kit import widgets
from game.ui.kit.canvas import Canvas
from game.ui.kit.characters import faces_of
from game.ui.kit.faces import draw_face
from game.ui.kit.widgets import Button, Callback
from game.ui.kit.wording import player_name, short_name

if TYPE_CHECKING:
    from game.phones.host import Host
    from game.phones.reception import Ask

_HEIGHT = 25
_FILL, _LIT, _INK = "#101a26", "#33465e", "#ffffff"


def draw(canvas: Canvas, host: "Host", show: Callback, switch_off: Callback) -> None:
    words = Phrase("Phones on: {n}", n=len(host.here))
    left, right = FRect(14, 0, 62, _HEIGHT), FRect(76, 0, 44, _HEIGHT)
    whole = left.union(right)
    canvas.box(FRect(whole.x, -14, whole.w, _HEIGHT + 14), _FILL, 12, canvas.theme.accent, 1.6)
    for id, rect, action, name in (
        ("phones-on", left, show, words),
        ("phones-off", right, switch_off, Phrase("Switch the phones off")),
    ):
        if canvas.attention.hovered == id:
            canvas.box(rect.inflate(-6, -5), _LIT, 8)
            room = FRect(14, _HEIGHT + 6, canvas.measure(name, 15) + 46, 36)
            widgets.pill(canvas, room, name, _INK, _FILL, 15)
        canvas.control(id, rect, action, name, radius=8)
    canvas.icon("phone", (left.x + 19, _HEIGHT / 2 - 1), 17, canvas.theme.accent)
    canvas.text(str(len(host.here)), FRect(left.x + 34, 0, 26, _HEIGHT - 2), 15, _INK, bold=True)
    canvas.box(FRect(right.x, 4, 1, _HEIGHT - 9), _LIT)
    canvas.icon("power", (right.centerx, _HEIGHT / 2 - 1), 17, _INK)
    if host.asks:
        _draw_ask(canvas, host, host.asks[0])


def _draw_ask(canvas: Canvas, host: "Host", ask: "Ask") -> None:
    """It covers no more than it must, and holds no game up."""
    theme, name = canvas.theme, short_name(player_name(ask.player))
    card = canvas.centred(860, 96).move_to(y=30)
    canvas.clear_under(card)
    canvas.box(card, theme.sheet, 24, theme.accent, 3)
    canvas.control("ask", card, None, focusable=False, name=name)
    draw_face(canvas, faces_of([ask.player])[0], (card.x + 52, card.centery), 70)
    number = ask.visitor.number_to_compare
    line = FRect(card.x + 100, card.y + 12, 450, 38)
    canvas.text(Phrase("A phone asks to be {name}", name=name), line, 22, bold=True)
    note, colour = Phrase("It shows the number {number}.", number=number), theme.muted
    if host.party.key_of(ask.player) in host.here:
        note = Phrase("It shows {number}. Their phone is still here!", number=number)
        colour = theme.warning
    canvas.text(note, FRect(line.x, line.bottom, line.w, 30), 17, colour)
    # Named after the phone, so that a press meant for one lets no other in.
    which = f"{number}:{host.party.key_of(ask.player)}"
    no, yes = widgets.columns(FRect(line.right + 10, card.y + 22, 280, 52), 2, 10)
    widgets.button(canvas, no, Button(f"refuse:{which}", Phrase("No"), partial(host.refuse, ask)))
    allow = Button(f"allow:{which}", Phrase("Allow"), partial(host.allow, ask))
    widgets.button(canvas, yes, allow)
