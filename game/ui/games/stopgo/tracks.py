"""Under each pile, its twelve numbers: those laid, those in your hand, and those still to come."""

from pygame import FRect

from game.rules.places import Table, hand_of
from game.rules.stopgo.model import COLOURS, TOP, pile_of
from game.ui.canvas import Canvas
from game.ui.games.stopgo.deck import TINTS
from game.ui.table.layout import Layout

TRACK_HEIGHT = 56
_PER_ROW = TOP // 2
_INK = "#17202a"


def draw_tracks(canvas: Canvas, layout: Layout, table: Table) -> None:
    """A laid number is a filled dot, and a held one a little card, so colour is not needed."""
    theme, hand = canvas.theme, table.get(hand_of(layout.bottom), ())
    for colour in COLOURS:
        spot = layout.spots[pile_of(colour)]
        height, pitch = len(table.get(pile_of(colour), ())), min(spot.reach.w / _PER_ROW, 30)
        left, top = spot.rect.centerx - pitch * _PER_ROW / 2, spot.rect.bottom + 16
        plate = FRect(left, top, pitch * _PER_ROW, TRACK_HEIGHT)
        canvas.box(plate.inflate(6, 4), theme.panel, 10)
        for index in range(TOP):
            row, column = divmod(index, _PER_ROW)
            cell = FRect(left + column * pitch, top + row * plate.h / 2, pitch, plate.h / 2)
            if index < height:
                canvas.symbol("circle", cell.center, pitch, TINTS[colour])
                canvas.symbol("tick", cell.center, pitch * 0.46, _INK)
                continue
            held = f"{colour}{index + 1}" in hand
            if held:
                canvas.box(cell.inflate(-2, -2), "#ffffff", 5, TINTS[colour], 2)
            ink = _INK if held else theme.muted
            canvas.text(str(index + 1), cell.inflate(-3, 0), 14, ink, bold=held, align="centre")
