"""Shows a sequence of moves on the table, as numbers on the cards and an arrow for the next."""

import math
from collections.abc import Sequence
from typing import Any

from game.rules.places import DRAW, Moved, TurnBegan
from game.rules.protocol import AnyRules, Move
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
    arrivals: dict[Point, list[str]] = {}
    for number, move in enumerate(laid, 1):
        sprite = _take(left.get(move.source, []), move)
        if sprite is None:
            return  # the table has not caught up yet
        in_hand = move.source.kind == "hand"
        rect = (sprite if in_hand else stage.piles[move.source][-1]).goal.rect
        across, down = (0.26, 0.33) if in_hand else (0.76, 0.15)  # in view, and off the number
        start = rect.x + rect.w * across, rect.y + rect.h * down
        numbers.setdefault(start, []).append(str(number))
        x, y = stage.layout.spots[move.target].rect.midbottom
        # An S lies on its pile, so the two share a badge.
        end = next((each for each in arrivals if math.dist(each, (x, y)) < 50), (x, y - 12))
        arrivals.setdefault(end, []).append(str(number))
        if number == 1 and not stage.held:
            draw_arrow(canvas, start, stage.layout.spots[move.target].rect.center)
    if len(laid) > 1:
        for point, marks in (numbers | arrivals).items():
            text = ", ".join(marks) if len(marks) < 4 else f"{marks[0]} … {marks[-1]}"
            widgets.badge(canvas, point, text, 28, (canvas.theme.hint, canvas.theme.sheet))


def _take(pile: list[Sprite], move: Moved) -> Sprite | None:
    sprite = next((each for each in reversed(pile) if each.card == move.card), None)
    if sprite:
        pile.remove(sprite)
    return sprite


def draw_arrow(canvas: Canvas, start: Point, end: Point) -> None:
    """From exactly `start`, which is where people grab, to a little short of `end`."""
    short = 30 / max(math.dist(start, end), 100)
    x0, y0 = canvas.to_pixel(start)
    x1, y1 = canvas.to_pixel(
        (end[0] + (start[0] - end[0]) * short, end[1] + (start[1] - end[1]) * short)
    )
    canvas.symbol("circle", start, 24, "#000000a0")
    width = canvas.px(8)
    picture = shapes.arrow(x1 - x0, y1 - y0, width, canvas.theme.hint)
    canvas.layers.append((picture, (min(x0, x1) - 4 * width, min(y0, y1) - 4 * width)))
    canvas.symbol("circle", start, 20, canvas.theme.hint)
