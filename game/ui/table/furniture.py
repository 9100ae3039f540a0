"""What stands on the table beside the cards: the prompt, the buttons and the hand-over."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from pygame import FRect

from game.rules.phrase import Phrase
from game.ui.kit import widgets
from game.ui.kit.canvas import Canvas
from game.ui.kit.faces import draw_face
from game.ui.kit.language import Text
from game.ui.kit.nodes import Node, Role
from game.ui.kit.widgets import Button
from game.ui.table.layout import Layout
from game.ui.table.protocol import Offer
from game.ui.table.seats import ALARM, SeatLook

Tone = Literal["yours", "waiting", "refusal"]


class IconButton(NamedTuple):
    button: Button
    icon: str


def draw_prompt(canvas: Canvas, room: FRect, text: Text, tone: Tone) -> None:
    theme = canvas.theme
    fill, ink = {
        "yours": (theme.accent, theme.on_accent),
        "waiting": (theme.sheet, theme.text),
        "refusal": (ALARM, "#ffffff"),
    }[tone]
    growth = canvas.reading.growth_in_place
    width = canvas.measure(text, 19, True) * growth + 52
    rect = room.inflate(width - room.w, 42 * growth - room.h) if width < room.w else room
    canvas.nodes.append(Node("prompt", Role.STATUS, canvas.to_pixels(rect), text))
    canvas.box(rect.move(0, 3), "#00000038", 21)
    canvas.box(rect, fill, 21, theme.sheet_edge if tone == "waiting" else "")
    words = rect.inflate(-32, 0)
    canvas.text(text, words, 19, ink, bold=True, align="centre", wrap=True, grows=True)


def draw_buttons(
    canvas: Canvas, layout: Layout, menu: IconButton, by_seat: Sequence[IconButton]
) -> None:
    widgets.icon_button(canvas, layout.menu, menu.button, menu.icon, 50, captioned=False)
    (left, y), (right, _) = layout.buttons
    centres = layout.buttons if len(by_seat) == 2 else [((left + right) / 2, y)]
    for centre, item in zip(centres, by_seat, strict=False):
        widgets.icon_button(canvas, centre, item.button, item.icon, 48)


def draw_corner(canvas: Canvas, room: FRect, lines: Sequence[Text]) -> FRect:
    """Returns the room that they took."""
    y = room.y
    for index, text in enumerate(lines):
        line, colour = FRect(room.x, y, room.w, 48), canvas.theme.muted if index else ""
        y = canvas.text(
            text, line, 15, colour, bold=True, align="right", wrap=True, top=True
        ).bottom
        y += 6
    return FRect(room.topleft, (room.w, y - room.y))


def draw_recap_button(canvas: Canvas, rect: FRect, item: Button) -> None:
    canvas.box(rect, canvas.theme.sheet, rect.h / 2)
    ink = widgets.plate(canvas, rect, item, rect.h / 2)
    canvas.icon("replay", (rect.x + 25, rect.centery), 22, canvas.theme.hint)
    words = FRect(rect.x + 42, rect.y, rect.w - 54, rect.h)
    canvas.text(item.label, words, 15, ink, bold=True, align="centre")


def draw_offer(canvas: Canvas, rect: FRect, item: Button, offer: Offer) -> None:
    """The button for a move without a card, under what it costs."""
    ink = widgets.plate(canvas, rect, item, 20)
    words = rect.inflate(-18, -6)
    canvas.text(item.label, words, 18, ink, bold=True, align="centre", wrap=True, grows=True)
    if not (offer.price and item.action):
        return
    note = FRect(rect.x, rect.y - 52, rect.w, 46)
    canvas.text(offer.price, note, 15, canvas.theme.muted, align="centre", wrap=True)
    if offer.draws:
        card = rect.centerx - 8, note.y - 36
        canvas.card(None, card, 46, 6)
        widgets.badge(
            canvas, (card[0] + 30, card[1] + 14), f"+{offer.draws}", 34, (ALARM, "#ffffff")
        )


def draw_hand_over(canvas: Canvas, room: FRect, look: SeatLook, item: Button) -> None:
    """Over the covered hand, so that all the rest stays in view."""
    theme = canvas.theme
    rect = FRect(0, 0, min(room.w + 30, 540), 196).move_to(center=room.center)
    canvas.box(rect, theme.sheet, 26, theme.accent, 3)
    draw_face(canvas, look.face, (rect.x + 86, rect.centery), 136, "pleased")
    words = FRect(rect.x + 168, rect.y + 32, rect.w - 188, 50)
    called = Phrase("Your turn, {name}!", name=look.name)
    canvas.text(called, words, 28, bold=True, align="centre", grows=True)
    widgets.button(canvas, FRect(words.x, words.bottom + 14, words.w, 64), item, 21)
