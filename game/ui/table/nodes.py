"""The seats, piles and cards of a stage as nodes. They say only what the table shows."""

from collections.abc import Callable, Iterator, Mapping, Sequence

from pygame import FRect

from game.rules.phrase import Phrase
from game.rules.places import Place
from game.ui.kit.canvas import Canvas
from game.ui.kit.language import joined
from game.ui.kit.nodes import ROOT, Node, Role, State
from game.ui.table.narration import Narration, Pile, contents
from game.ui.table.seats import SeatLook
from game.ui.table.stage import Sprite, Stage

Stops = Mapping[str, Callable[[], object]]
"""By id, and in the order in which the focus goes through them."""


def seat_id(seat: int) -> str:
    return f"player:{seat}"


def pile_id(place: Place) -> str:
    return f"pile:{place.kind}:{place.seat}:{place.slot}"


def cards_by_id(place: Place, pile: Sequence[Sprite]) -> dict[str, Sprite]:
    """A card keeps its id while others come and go beside it. Hidden cards have none."""
    seen: list[object] = []
    found, start = {}, f"card:{place.kind}:{place.seat}:{place.slot}"
    for sprite in pile:
        if sprite.card is not None:
            found[f"{start}:{sprite.card}:{seen.count(sprite.card)}"] = sprite
            seen.append(sprite.card)
    return found


def card_id(stage: Stage, place: Place, sprite: Sprite) -> str:
    return next(id for id, each in cards_by_id(place, stage.piles[place]).items() if each is sprite)


def add_nodes(
    canvas: Canvas,
    stage: Stage,
    narration: Narration,
    looks: Sequence[SeatLook],
    stops: Stops,
    chosen: Sequence[str] = (),
) -> None:
    found = {node.id: (node, rect) for node, rect in _described(canvas, stage, narration, looks)}
    for id in dict.fromkeys([*stops, *found]):
        node, rect = found[id]
        node.action, node.pointer = stops.get(id), False
        if id in chosen:
            node.state = State.CHOSEN
        canvas.nodes.append(node)
        if node.role is not Role.CARD:  # which the painter frames
            canvas.focus_ring(id, rect, 18 if node.role is Role.SEAT else 12)


def _described(
    canvas: Canvas, stage: Stage, narration: Narration, looks: Sequence[SeatLook]
) -> Iterator[tuple[Node, FRect]]:
    assert stage.layout is not None
    table, names = stage.table(), [look.name for look in looks]
    for seat, box in stage.layout.seats.items():
        notes = joined(looks[seat].notes, ", ")
        yield (
            Node(seat_id(seat), Role.SEAT, canvas.to_pixels(box.panel), names[seat], notes),
            box.panel,
        )
    for place, spot in stage.layout.spots.items():
        sprites, in_hand = stage.piles.get(place, []), spot.style == "hand"
        if spot.style == "loose" and not sprites:
            continue
        name = spot.label or (
            Phrase("Hand", context="cards held") if in_hand else Phrase("Cut card")
        )
        pile = narration.pile(place, table, names) or Pile(name)
        fanned = in_hand or (spot.style == "fan" and canvas.settings.discards != "top")
        cards = [None if spot.face_down else each.card for each in sprites]
        area = spot.rect.union(sprites[-1].goal.rect) if sprites else spot.rect
        area, id = spot.reach if in_hand else area.inflate(12, 12), pile_id(place)
        parent = ROOT if place.seat is None else seat_id(place.seat)
        value = contents(narration, pile, cards[::-1] if in_hand else cards, fanned)
        yield Node(id, Role.PILE, canvas.to_pixels(area), pile.name, value, parent=parent), area
        for card, sprite in () if spot.face_down else cards_by_id(place, sprites).items():
            if sprite.card is not None and (fanned or sprite is sprites[-1]):
                rect, name = sprite.goal.rect, narration.card(sprite.card)
                yield Node(card, Role.CARD, canvas.to_pixels(rect), name, parent=id), rect
