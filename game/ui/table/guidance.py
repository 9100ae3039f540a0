"""Follows a sequence of moves on the table, with an arrow for the next."""

import math
from collections.abc import Sequence

from game.rules.places import Moved
from game.ui.kit.art import shapes
from game.ui.kit.canvas import Canvas, Point
from game.ui.table.stage import Sprite, Stage


def sprites_of(stage: Stage, laid: Sequence[Moved]) -> list[Sprite]:
    """Up to the first card that the table does not show yet."""
    sprites: list[Sprite] = []
    for move in laid:
        pile = reversed(stage.piles.get(move.source, []))
        sprite = next((s for s in pile if s.card == move.card and s not in sprites), None)
        if sprite is None:
            break
        sprites.append(sprite)
    return sprites


def draw_first_move(canvas: Canvas, stage: Stage, laid: Sequence[Moved]) -> None:
    assert stage.layout is not None
    for move, sprite in zip(laid, sprites_of(stage, laid[:1]), strict=False):
        in_hand = move.source.kind == "hand"
        rect = (sprite if in_hand else stage.piles[move.source][-1]).goal.rect
        across, down = (0.26, 0.33) if in_hand else (0.5, 0.13)  # in view, and off the number
        start = rect.x + rect.w * across, rect.y + rect.h * down
        if not stage.held:
            pile = stage.layout.spots[move.target].rect
            below_ghosts = pile.centerx, pile.bottom - 30
            draw_arrow(canvas, start, pile.center if len(laid) == 1 else below_ghosts)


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
