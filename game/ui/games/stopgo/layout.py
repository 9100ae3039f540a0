"""Where the piles of Stop & go + lie."""

from pygame import FRect

from game.rules.phrase import Phrase
from game.rules.places import DRAW, hand_of
from game.rules.stopgo.model import COLOURS, SPENT, pile_of, stop_on
from game.ui.table.layout import (
    Layout,
    Pose,
    SeatBox,
    Seating,
    Spot,
    below,
    card_rect,
    compact_seat,
)

SHAPES = {"r": "circle", "y": "triangle", "g": "square", "b": "diamond"}
_TINTS = {"r": "#f0605a", "y": "#e8b010", "g": "#35b67c", "b": "#4f9cf0"}
_PITCH = 156


def arrange(area: FRect, seating: Seating) -> Layout:
    layout = Layout.bands(area, seating)
    _middle(layout, seating)
    widths = [620 if len(seating.others) < 3 else 400] * len(seating.others)
    for seat, panel in zip(seating.others, layout.panels(widths), strict=True):
        role = FRect(panel.x + 12, panel.bottom - 28, panel.w - 24, 22)
        layout.seats[seat] = compact_seat(panel)._replace(role=role)
        room = FRect(panel.x + 16, panel.y + 38, panel.w - 32, 106)
        width = 60 if panel.w > 300 else 48
        layout.spots[hand_of(seat)] = Spot(card_rect(*room.topleft, width), "hand", room)
    _bottom_seat(layout, seating.bottom)
    return layout


def _middle(layout: Layout, seating: Seating) -> None:
    labels = below(layout.pile(-430)), below(layout.pile(430))
    draw, spent = layout.pile(-430, 98), layout.pile(430, 84)
    layout.spots[DRAW] = Spot(draw, label=Phrase("Draw pile"), label_rect=labels[0], counted=True)
    layout.spots[SPENT] = Spot(spent, label=Phrase("Spent"), label_rect=labels[1])
    piles = {colour: layout.pile((slot - 1.5) * _PITCH) for slot, colour in enumerate(COLOURS)}
    for slot, (colour, rect) in enumerate(piles.items(), 1):
        layout.spots[pile_of(colour)] = Spot(
            rect, wants=("1", SHAPES[colour], _TINTS[colour]), key=str(slot)
        )
    for colour, rect in piles.items():
        for seat, name in enumerate(seating.names):
            layout.spots[stop_on(colour, seat)] = Spot(
                Pose(rect.centerx, rect.bottom - 40, 74).rect,
                "loose",
                angle=80,
                label=Phrase("Stopped by {name}", name=name),
                label_rect=below(rect, _PITCH - 6, 8),
            )


def _bottom_seat(layout: Layout, seat: int) -> None:
    panel = layout.bottom
    left = panel.right - 196
    lines = [FRect(left, panel.y + 16 + 27 * line, 180, 28) for line in range(3)]
    layout.seats[seat] = SeatBox(panel, lines[0], lines[2], lines[1])
    room = FRect(panel.x + 26, panel.y + 22, panel.w - 256, panel.h - 30)
    layout.spots[hand_of(seat)] = Spot(card_rect(*room.topleft, 106), "hand", room)
    layout.action = FRect(left, panel.bottom - 92, 180, 56)
