"""Where the piles of Stop & go + lie."""

from pygame import FRect

from game.rules.phrase import Phrase
from game.rules.places import DRAW, hand_of
from game.rules.stopgo.model import COLOURS, SPENT, pile_of, stop_on
from game.ui.games.stopgo.cards import SHAPES, TINTS
from game.ui.games.stopgo.tracks import TRACK_HEIGHT
from game.ui.platform.actions import NUMBERS
from game.ui.table.layout import (
    Layout,
    Seating,
    below,
    name_beside_face,
    name_over_face,
    name_under_face,
    round_the_table,
)
from game.ui.table.poses import Pose, Spot, card_rect, widest

_ACTION_WIDTH = 168


def arrange(area: FRect, seating: Seating) -> Layout:
    sizes = (184, 250) if seating.open_hands else (152, 200)
    layout = round_the_table(area, seating, *sizes, 720)
    _middle(layout, seating)
    for seat, edge in seating.edges.items():
        _other_seat(layout, seat, edge == "top", seating.open_hands)
    _bottom_seat(layout, seating.bottom)
    return layout


def _middle(layout: Layout, seating: Seating) -> None:
    room = layout.middle
    pitch = min(room.w / 5.05, 230)
    width = widest(min(pitch * 0.78, 160), room.h - TRACK_HEIGHT - 46)
    y = room.centery - TRACK_HEIGHT / 2 + 4
    small = int(min(width * 0.76, pitch * 0.45))
    aside = min(room.w / 2 - small / 2 - 4, pitch * 2.3)
    draw, spent = (Pose(room.centerx + x, y - 8, small).rect for x in (-aside, aside))
    layout.spots[DRAW] = Spot(
        draw,
        label=Phrase("Draw pile"),
        label_rect=below(draw, small + 16, 18),
        counted=True,
        depth=13,
        full=36,
    )
    layout.spots[SPENT] = Spot(
        spent,
        label=Phrase("Spent", context="pile of used cards"),
        label_rect=below(spent, small + 16, 18),
    )
    piles = {
        colour: Pose(room.centerx + (slot - 1.5) * pitch, y, width).rect
        for slot, colour in enumerate(COLOURS)
    }
    for slot, (colour, rect) in enumerate(piles.items()):
        layout.spots[pile_of(colour)] = Spot(
            rect,
            room=rect.inflate(pitch - width - 12, 0),
            depth=10,
            wants=Phrase("needs a 1"),
            symbol=(SHAPES[colour], TINTS[colour]),
            shortcut=NUMBERS[slot],
        )
    for colour, rect in piles.items():
        for seat, name in enumerate(seating.names):
            layout.spots[stop_on(colour, seat)] = Spot(
                Pose(rect.centerx, rect.bottom - width * 0.4, int(width * 0.72)).rect,
                "loose",
                angle=80,
                label=Phrase("Stopped by {name}", name=name),
                label_rect=FRect(rect.centerx - pitch / 2 + 3, rect.y - 29, pitch - 6, 21),
            )


def _other_seat(layout: Layout, seat: int, on_top: bool, open_hand: bool) -> None:
    panel = layout.panels[seat]
    if not on_top:
        box = name_over_face(panel, min(panel.h * 0.28, 84))
        name = FRect(box.name.topleft, (panel.w - 24, box.name.h))
        note = FRect(box.face.right + 14, box.face.y, panel.right - box.face.right - 22, box.face.h)
        box, top = box._replace(name=name, note=note), box.face.bottom + 14
        room = FRect(panel.x + 14, top, panel.w - 28, panel.bottom - 10 - top)
    elif open_hand and panel.w < 500:
        box = name_beside_face(panel, 52, panel.right - 10)
        room = FRect(panel.x + 10, panel.y + 78, panel.w - 20, panel.h - 84)
    else:
        box = name_under_face(panel, 136)
        room = FRect(panel.x + 146, panel.y + 10, panel.w - 172, panel.h - 20)
    layout.seats[seat] = box
    width = 57 if open_hand else widest(min(room.w * 0.42, 78), room.h - 12)
    layout.spots[hand_of(seat)] = Spot(card_rect(*room.topleft, width), "hand", room, counted=True)


def _bottom_seat(layout: Layout, seat: int) -> None:
    own = layout.own_cards
    room = FRect(own.x, own.y + 2, own.w - _ACTION_WIDTH - 8, own.h - 4)
    width = widest(140, room.h - 36)
    layout.spots[hand_of(seat)] = Spot(card_rect(*room.topleft, width), "hand", room, grouped=True)
    layout.action = FRect(own.right - _ACTION_WIDTH + 4, own.bottom - 74, _ACTION_WIDTH - 4, 64)
