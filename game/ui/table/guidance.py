"""Shows a sequence of moves on the table, as numbers on the cards and an arrow for the next."""

import math
from collections.abc import Sequence
from typing import Any

from game.rules.protocol import AnyRules, Move
from game.rules.table import DRAW, Moved, Place, TurnBegan
from game.ui import widgets
from game.ui.art import shapes
from game.ui.canvas import Canvas, Point
from game.ui.table.stage import Sprite, Stage


def trail(rules: AnyRules, state: Any, moves: Sequence[Move]) -> list[Moved]:
    """The card that each move lays. Moves that lay none are left out."""
    laid = []
    for move in moves:
        state, events = rules.apply(state, move, tuple)
        turns = [index for index, event in enumerate(events) if isinstance(event, TurnBegan)]
        own = events[: turns[0]] if turns else events
        laid += [e for e in own if isinstance(e, Moved) and e.source != DRAW][-1:]
    return laid


def draw_trail(canvas: Canvas, stage: Stage, laid: Sequence[Moved]) -> None:
    assert stage.layout is not None
    left = {place: list(pile) for place, pile in stage.piles.items()}
    numbers: dict[Point, list[str]] = {}
    arrivals: dict[Place, list[str]] = {}
    for number, move in enumerate(laid, 1):
        sprite = _take(left.get(move.source, []), move)
        if sprite is None:
            return  # the table has not caught up yet
        in_hand = move.source.kind == "hand"
        rect = (sprite if in_hand else stage.piles[move.source][-1]).goal.rect
        start = rect.x + (rect.w * 0.25 if in_hand else rect.w / 2), rect.y - 6
        numbers.setdefault(start, []).append(str(number))
        arrivals.setdefault(move.target, []).append(str(number))
        if number == 1 and not stage.held:
            source = (start[0], rect.y + rect.h * 0.3) if in_hand else rect.center
            _arrow(canvas, source, stage.layout.spots[move.target].rect.center)
    if len(laid) > 1:
        for place, marks in arrivals.items():
            x, y = stage.layout.spots[place].rect.midbottom
            numbers.setdefault((x, y - 12), []).extend(marks)
        for point, marks in numbers.items():
            text = ", ".join(marks) if len(marks) < 4 else f"{marks[0]} … {marks[-1]}"
            widgets.badge(canvas, point, text, 28, bright=True)


def _take(pile: list[Sprite], move: Moved) -> Sprite | None:
    sprite = next((each for each in reversed(pile) if each.card == move.card), None)
    if sprite:
        pile.remove(sprite)
    return sprite


def _arrow(canvas: Canvas, start: Point, end: Point) -> None:
    inset = 34 / max(math.dist(start, end), 100)
    (x0, y0), (x1, y1) = (
        canvas.to_pixel((a[0] + (b[0] - a[0]) * inset, a[1] + (b[1] - a[1]) * inset))
        for a, b in ((start, end), (end, start))
    )
    width = canvas.px(8)
    picture = shapes.arrow(x1 - x0, y1 - y0, width, canvas.theme.focus)
    canvas.layers.append((picture, (min(x0, x1) - 4 * width, min(y0, y1) - 4 * width)))
