"""Where Skip-Bo's piles lie."""

from pygame import FRect

from game.rules.phrase import Phrase
from game.rules.places import DRAW, hand_of
from game.rules.skipbo.model import BUILDS, COMPLETED, PILES, discard_of, stock_of
from game.ui.platform.actions import NUMBERS, Action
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

_FULL_STOCK = 30


def arrange(area: FRect, seating: Seating) -> Layout:
    layout = round_the_table(area, seating, 184, 304 if seating.open_hands else 280, 1010)
    _middle(layout)
    for seat, edge in seating.edges.items():
        panel = layout.panels[seat]
        if edge != "top":
            _side_seat(layout, seat, panel)
        elif panel.w < 530:
            _narrow_seat(layout, seat, panel, seating.open_hands)
        else:
            _wide_seat(layout, seat, panel)
    _bottom_seat(layout, seating.bottom)
    return layout


def _middle(layout: Layout) -> None:
    room = layout.middle
    width = widest(min(room.w / 5.85, 168), room.h - 46)
    pitch, y = min(width * 1.16, room.w / 5.32), room.centery - 4
    aside = min(room.w / 2 - width * (0.5 if room.w > 900 else 0.33), pitch * 2.9)
    small = int(min(width * 0.76, (aside - pitch * 2 + 2) * 2 - 8, (room.w / 2 - aside) * 2))
    draw, completed = (Pose(room.centerx + x, y, small).rect for x in (-aside, aside))
    layout.spots[DRAW] = Spot(
        draw,
        label=Phrase("Draw pile"),
        label_rect=below(draw, small + 22, 20),
        counted=True,
        depth=14,
        full=120,
    )
    layout.spots[COMPLETED] = Spot(
        completed,
        label=Phrase("Completed", context="pile of used cards"),
        label_rect=below(completed, small + 22, 20),
        face_down=True,
        depth=14,
        full=120,
    )
    for slot, place in enumerate(BUILDS):
        layout.spots[place] = Spot(
            Pose(room.centerx + (slot - 1.5) * pitch, y, width).rect,
            depth=13,
            wants=Phrase("needs a 1"),
            symbol=("", ""),
            shortcut=NUMBERS[slot],
        )


def _stock(rect: FRect, depth: float) -> Spot:
    return Spot(rect, counted=True, depth=depth, full=_FULL_STOCK)


def _hand(layout: Layout, seat: int, room: FRect, most: float) -> None:
    width = widest(min(room.w * 0.7, most), room.h - 2)
    layout.spots[hand_of(seat)] = Spot(card_rect(*room.topleft, width), "hand", room)


def _discards(layout: Layout, seat: int, room: FRect, most: float = 110) -> None:
    pitch = room.w / PILES
    width = widest(min(pitch - 5, most), room.h - 5)
    if layout.fanned:
        width = min(width, max(widest(width, room.h - 40), 57))
    for slot in range(PILES):
        rect = card_rect(room.x + slot * pitch + (pitch - width) / 2, room.y, width)
        reach = FRect(rect.topleft, (width, room.h))
        layout.spots[discard_of(seat, slot)] = Spot(rect, "fan", reach, depth=5, full=8)


def _wide_seat(layout: Layout, seat: int, panel: FRect) -> None:
    """The face and the hand at the left, and the piles at full height."""
    if panel.w > 860:
        layout.seats[seat] = name_under_face(panel, 170)
        hand = FRect(panel.x + 172, panel.y + 20, panel.w * 0.17, panel.h - 60)
    else:
        column = max(panel.w * 0.28, 164)
        hand = FRect(panel.x + 12, panel.y + panel.h / 2, column - 16, panel.h / 2 - 8)
        layout.seats[seat] = name_beside_face(panel, panel.h * 0.3, hand.right + 12, hand)
    _hand(layout, seat, hand, 72)
    rest = panel.right - 10 - hand.right - 14
    stock = card_rect(hand.right + 14, 0, widest(rest * 0.2, panel.h - 46))
    stock.centery = panel.centery - 8
    box = layout.seats[seat]
    if box.align == "left" and stock.y > panel.y + 26:  # a name may run on above the stock
        stock.y = max(stock.y, panel.y + 32)
        name = FRect(box.name.x, panel.y + 4, stock.right - 22 - box.name.x, box.name.h)
        layout.seats[seat] = box._replace(name=name)
    layout.spots[stock_of(seat)] = _stock(stock, 18)
    left, top = stock.right + rest * 0.04, panel.y + 10 if layout.fanned else stock.y
    room = FRect(left, top, panel.right - 10 - left, panel.bottom - 8 - top)
    _discards(layout, seat, room, stock.w * 0.92)


def _narrow_seat(layout: Layout, seat: int, panel: FRect, open_hand: bool) -> None:
    """The face and the hand above, and the piles in a row below."""
    height = min(panel.h * 0.45, 96 if layout.fanned else 116)
    hand = FRect(0, panel.y + 5, panel.w * (0.44 if open_hand else 0.32), height)
    hand.right = panel.right - 10
    layout.seats[seat] = name_beside_face(panel, min(height - 20, panel.w * 0.22), hand.x - 2)
    _hand(layout, seat, hand, 62 if open_hand else 72)
    top = hand.bottom + 3
    stock = card_rect(panel.x + 10, top, widest(panel.w * 0.18, panel.bottom - top - 12))
    layout.spots[stock_of(seat)] = _stock(stock, 10)
    left = stock.right + 16
    _discards(layout, seat, FRect(left, top, panel.right - 6 - left, panel.bottom - 3 - top))


def _side_seat(layout: Layout, seat: int, panel: FRect) -> None:
    """The face, the hand and the stock in a row, and the discard piles below."""
    width = widest(panel.w * 0.225, (panel.h - 60) / 2)
    box = layout.seats[seat] = name_over_face(panel, width)
    stock = card_rect(panel.right - 14 - width, box.name.bottom + 4, width)
    layout.spots[stock_of(seat)] = _stock(stock, 10)
    left = box.face.right + 12
    _hand(layout, seat, FRect(left, stock.y, stock.x - 8 - left, stock.h), width * 0.92)
    top = stock.bottom + 16
    _discards(layout, seat, FRect(panel.x + 6, top, panel.w - 12, panel.bottom - 4 - top))


def _bottom_seat(layout: Layout, seat: int) -> None:
    room = layout.own_cards
    width = widest(room.w / 8.9, room.h - 38)
    stock = card_rect(room.x + 4, room.y + (room.h - 38 - width * 1.4) / 2, width)
    layout.spots[stock_of(seat)] = Spot(
        stock,
        counted=True,
        depth=18,
        full=_FULL_STOCK,
        shortcut=Action.OWN_PILE,
        label=Phrase("Stock", context="a player's own pile"),
        label_rect=below(stock, width + 10, 19).move(-6, 0),
    )
    small = int(width * 0.88)
    pitch = small + 10
    left = room.right - PILES * pitch + 10
    hand = FRect(stock.right + 34, room.y, left - stock.right - 62, room.h - 12)
    layout.spots[hand_of(seat)] = Spot(card_rect(*hand.topleft, width), "hand", hand)
    layout.action = FRect(0, 0, 200, 56).move_to(center=hand.center)
    for slot in range(PILES):
        rect = card_rect(left + slot * pitch, room.y - 4 if layout.fanned else stock.y + 12, small)
        layout.spots[discard_of(seat, slot)] = Spot(
            rect,
            "fan",
            FRect(rect.topleft, (rect.w, room.bottom - rect.y)),
            depth=9,
            full=8,
            wants=Phrase("Discard here"),
            shortcut=NUMBERS[slot + 4],
        )
