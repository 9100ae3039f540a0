"""Marks on the piles that the others changed since a person's last turn."""

from collections import Counter
from collections.abc import Mapping, Sequence

from game.rules.places import DRAW, Event, Moved, Place, TurnBegan
from game.ui import widgets
from game.ui.canvas import Canvas
from game.ui.table.stage import Stage


def changes_in(events: Sequence[Event], seat: int) -> dict[Place, int]:
    """For each pile, how many cards the other seats put on it; if none, how many they took."""
    put: Counter[Place] = Counter()
    taken: Counter[Place] = Counter()
    mover = seat
    for event in events:
        if isinstance(event, TurnBegan):
            mover = event.seat
        elif isinstance(event, Moved) and mover != seat and event.source != DRAW:
            put[event.target] += 1
            taken[event.source] += event.source.kind != "hand"
    return {place: -count for place, count in taken.items() if count} | dict(put)


def draw_changes(canvas: Canvas, stage: Stage, changes: Mapping[Place, int]) -> None:
    assert stage.layout is not None
    colours = canvas.theme.hint, canvas.theme.sheet
    for place, count in changes.items():
        spot, pile = stage.layout.spots[place], stage.piles.get(place)
        if spot.style == "loose":
            continue
        rect = pile[-1].goal.rect if pile else spot.rect
        size = max(26, rect.w * 0.28)
        corner = rect.right - size * 0.36, rect.y + size * 0.16
        widgets.badge(canvas, corner, f"{count:+}".replace("-", "−"), size, colours)
