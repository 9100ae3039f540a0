"""Where Skip-Bo's piles lie."""

from pygame import FRect

from game.rules.phrase import Phrase
from game.rules.places import DRAW, hand_of
from game.rules.skipbo.model import BUILDS, COMPLETED, PILES, discard_of, stock_of
from game.ui.table.layout import Layout, SeatBox, Seating, Spot, below, card_rect, compact_seat

_WIDE_PANEL = 580


def arrange(area: FRect, seating: Seating) -> Layout:
    layout = Layout.bands(area, seating)
    _middle(layout)
    crowded = len(seating.others) > 3
    widths = [
        810 if seat == seating.partner else 480 if seating.partner is not None and crowded else 810
        for seat in seating.others
    ]
    for seat, panel in zip(seating.others, layout.panels(widths), strict=True):
        (_wide_seat if panel.w >= _WIDE_PANEL else _narrow_seat)(layout, seat, panel)
    _bottom_seat(layout, seating.bottom)
    return layout


def _middle(layout: Layout) -> None:
    draw, completed = layout.pile(-366, 98), layout.pile(366, 84)
    labels = below(layout.pile(-366)), below(layout.pile(366))
    layout.spots[DRAW] = Spot(draw, label=Phrase("Draw pile"), label_rect=labels[0], counted=True)
    layout.spots[COMPLETED] = Spot(
        completed, label=Phrase("Completed"), label_rect=labels[1], face_down=True
    )
    for slot, place in enumerate(BUILDS):
        layout.spots[place] = Spot(
            layout.pile((slot - 1.5) * 128),
            wants=("1", "", ""),
            key=str(slot + 1),
            label="" if slot else Phrase("Building piles"),
            label_rect=below(layout.pile(0), 400, 7),
        )


def _discards(layout: Layout, seat: int, first: FRect, pitch: float, bottom: float) -> None:
    for slot in range(PILES):
        rect = first.move(slot * pitch, 0)
        room = FRect(rect.topleft, (rect.w, bottom - rect.y))
        layout.spots[discard_of(seat, slot)] = Spot(rect, "fan", room)


def _wide_seat(layout: Layout, seat: int, panel: FRect) -> None:
    x, y = panel.topleft
    lines = [FRect(x + 20, y + 10 + 25 * line, panel.w * 0.24, 26) for line in range(3)]
    layout.seats[seat] = SeatBox(panel, lines[0], lines[2], lines[1])
    room = FRect(x + 22, y + 94, 132, 68)
    layout.spots[hand_of(seat)] = Spot(card_rect(*room.topleft, 46), "hand", room)
    pitch = 102 if panel.w > 700 else 82
    width = pitch * 0.8 if not layout.fanned else 66
    left = panel.right - 16 - PILES * pitch + (pitch - width) / 2
    stock = card_rect(0, y + 26, 84).move_to(centerx=(lines[0].right + left) / 2 - 4)
    layout.spots[stock_of(seat)] = Spot(stock, counted=True)
    first = card_rect(left, y + 9, width)
    if not layout.fanned:
        first.centery = stock.centery
    _discards(layout, seat, first, pitch, panel.bottom - 8)


def _narrow_seat(layout: Layout, seat: int, panel: FRect) -> None:
    x, y = panel.topleft
    layout.seats[seat] = compact_seat(panel)
    stock = card_rect(x + 10, y + 37, min(68, panel.w * 0.235))
    layout.spots[stock_of(seat)] = Spot(stock, counted=True)
    left = stock.right + panel.w * 0.055
    pitch = (panel.right - 5 - left) / PILES
    first = card_rect(left, stock.y, min(pitch - 3.5, 60 if layout.fanned else 66))
    _discards(layout, seat, first, pitch, panel.bottom - 40)
    room = FRect(panel.right - 110, panel.bottom - 38, 100, 32)
    layout.spots[hand_of(seat)] = Spot(card_rect(*room.topleft, 23), "hand", room)


def _bottom_seat(layout: Layout, seat: int) -> None:
    panel = layout.bottom
    x, y = panel.topleft
    layout.seats[seat] = SeatBox(
        panel,
        name=FRect(x + 28, y + 10, 300, 28),
        score=FRect(x, y + 11, 380, 28),
        role=FRect(),
        inline=True,
    )
    stock = card_rect(x + 32, y + 46, 112)
    layout.spots[stock_of(seat)] = Spot(
        stock, counted=True, key="s", label=Phrase("Stock"), label_rect=below(stock, 110, 13)
    )
    room = FRect(x + 194, y + 48, 520, 182)
    layout.spots[hand_of(seat)] = Spot(card_rect(*room.topleft, 118), "hand", room)
    layout.action = FRect(0, 0, 200, 52).move_to(center=room.center)
    for slot in range(PILES):
        rect = card_rect(x + 768 + slot * 116, y + (12 if layout.fanned else 60), 100)
        layout.spots[discard_of(seat, slot)] = Spot(
            rect,
            "fan",
            FRect(rect.topleft, (rect.w, panel.bottom - 8 - rect.y)),
            label="" if slot or layout.fanned else Phrase("Discard piles"),
            label_rect=FRect(x + 768, stock.bottom + 13, 448, 21),
            key=str(slot + 5),
        )
