"""Paints the seats: who sits there, whose turn it is, and how the race stands."""

from collections.abc import Sequence
from typing import NamedTuple

from pygame import FRect

from game.rules.phrase import Phrase
from game.ui.kit.art import shapes
from game.ui.kit.art.tokens import crown
from game.ui.kit.canvas import Canvas, Point
from game.ui.kit.faces import Mood, draw_face
from game.ui.kit.language import Text, joined
from game.ui.kit.nodes import ROOT
from game.ui.kit.theme import faded
from game.ui.table.layout import SeatBox

ALARM = "#c9252d"
_BUBBLE, _BUBBLE_INK = "#fffaf0", "#20242c"


class Pair(NamedTuple):
    number: int
    partners_face: str


class SeatLook(NamedTuple):
    name: str
    face: str
    notes: tuple[Text, ...] = ()
    pair: Pair | None = None
    progress: float = 0
    """The share of the race that is run."""
    leads: bool = False
    to_go: int = 0
    """The cards left, once they are few."""
    away: bool = False
    mood: Mood = "easy"
    hop: float = 0
    says: Phrase | None = None


def draw_seat(canvas: Canvas, box: SeatBox, look: SeatLook, to_move: bool) -> None:
    theme = canvas.theme
    colour = theme.series[1 + look.pair.number] if look.pair else theme.accent
    if to_move:
        canvas.box(box.panel, theme.panel, 22, theme.accent, 4)
    else:
        canvas.box(box.panel, theme.panel, 22, colour if look.pair else "", 2.6)
    _draw_face(canvas, box.face, look, colour)
    if look.says and box.bubble.colliderect(box.name):
        return
    name = box.name
    if to_move:
        growth = min(canvas.reading.growth_in_place, 1.22)  # as far as the box's height allows
        name = name.inflate(min(0, canvas.measure(look.name, 19, True) * growth + 24 - name.w), 0)
        name.x = box.name.x if box.align == "left" else name.x
        canvas.box(name, theme.accent, name.h / 2)
        words = name.inflate(-16, 0)
        canvas.text(look.name, words, 19, theme.on_accent, bold=True, align="centre", grows=True)
    else:
        canvas.text(look.name, name, 19, bold=True, align=box.align, grows=True)
    lines = look.notes if box.note.h > 40 else (joined(look.notes, " · "),)
    for index, text in enumerate(lines):
        line = FRect(box.note.x, box.note.y + 21 * index, box.note.w, min(box.note.h, 22))
        canvas.text(text, line, 14, theme.muted, align=box.align)


def _draw_face(canvas: Canvas, rect: FRect, look: SeatLook, colour: str) -> None:
    theme, side = canvas.theme, rect.w
    x, y = rect.centerx, rect.centery - look.hop * side * 0.12
    lit = int(look.progress * 12)
    ring = shapes.dial(canvas.px(side * 1.24), lit, colour, faded(theme.outline, 0.32), 0.06)
    canvas.put(ring, rect.center)
    draw_face(canvas, look.face, (x, y), side, look.mood)
    if look.pair:
        corner = rect.x + side * 0.98, rect.y + side * 0.88
        canvas.symbol("circle", corner, side * 0.56, colour)
        draw_face(canvas, look.pair.partners_face, corner, side * 0.42)
    if look.leads:
        canvas.put(crown(canvas.px(side * 0.52)), (x - side * 0.36, y - side * 0.46))


def draw_speech_and_alarms(
    canvas: Canvas, boxes: dict[int, SeatBox], looks: Sequence[SeatLook], prompt: FRect
) -> None:
    """These lie over the cards, and keep clear of the room for the prompt."""
    for seat, box in boxes.items():
        look = looks[seat]
        if look.says:
            with canvas.untold():  # the commentary says who is talking
                _draw_bubble(canvas, box, look.says)
        elif look.to_go or look.away:
            words = Phrase("Last card!", "{n} to go!", n=look.to_go)
            words, fill = (
                (words, ALARM)
                if look.to_go
                else (Phrase("Away", context="a phone is out of reach"), _BUBBLE_INK)
            )
            width = canvas.measure(words, 15, True) + 22
            tag = FRect(_alarm_place(box, width), (width, 26))
            if tag.colliderect(prompt):
                tag.right = prompt.x - 4
            canvas.box(tag, fill, 13, "#ffffff", 1.6)
            with canvas.told(joined([look.name, words], ": "), about=ROOT):
                canvas.text(words, tag, 15, "#ffffff", bold=True, align="centre")


def _alarm_place(box: SeatBox, width: float) -> Point:
    if box.name.y < box.face.y:
        return box.panel.centerx - width / 2, box.panel.y - 19
    return box.face.centerx + box.face.w * 0.14, box.panel.y - 13


def _draw_bubble(canvas: Canvas, box: SeatBox, words: Phrase) -> None:
    room, face = box.bubble, box.face
    growth = canvas.reading.growth_in_place
    width = canvas.measure(words, 16, True) * growth + 36
    rect = FRect(room.topleft, (min(room.w, width), room.h))
    if rect.w < room.w:
        rect = rect.inflate(0, min(0, 44 * growth - rect.h))
    tail = (
        min(max(face.centerx, rect.x), rect.right),
        min(max(face.centery, rect.y), rect.bottom),
    )
    canvas.box(rect.move(0, 3), "#00000040", 18)
    canvas.symbol("diamond", tail, 24, _BUBBLE)
    canvas.box(rect, _BUBBLE, 18)
    inner = rect.inflate(-22, -4)
    canvas.text(words, inner, 16, _BUBBLE_INK, bold=True, align="centre", wrap=True, grows=True)
