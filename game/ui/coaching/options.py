"""One way to play a decision, as a button: its cards, its rank and its chance of winning."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from pygame import FRect

from game.rules.protocol import Move
from game.ui.coaching.lines import Piece, draw_pieces
from game.ui.kit.canvas import Canvas
from game.ui.kit.language import Text, joined
from game.ui.parts.coach_words import percent

HEIGHT = 54


class Option(NamedTuple):
    moves: tuple[Move, ...]
    pieces: Sequence[Piece]
    chance: float
    title: Text
    reason: Text


def draw_plate(
    canvas: Canvas, rect: FRect, id: str, chosen: bool, choose: Callable[[], object]
) -> None:
    theme, lit = canvas.theme, canvas.attention.hovered == id
    canvas.box(rect, theme.key if lit else theme.well, 14, theme.hint if chosen else "", 2.5)
    canvas.control(id, rect, choose, chosen=chosen, radius=14)


def draw_option(canvas: Canvas, row: FRect, option: Option) -> None:
    """`row` is HEIGHT high."""
    figure = FRect(row.right - 96, row.y + 3, 84, 28)
    moves = [each.told for each in option.pieces if each.told]
    with canvas.told(joined([option.title, percent(option.chance), *moves], ", ")):
        draw_pieces(canvas, FRect(row.x + 10, row.y + 5, row.w - 110, HEIGHT - 10), option.pieces)
        canvas.text(percent(option.chance), figure, 20, bold=True, align="right")
        below = FRect(figure.x, figure.bottom - 1, figure.w, 20)
        canvas.text(option.title, below, 13, canvas.theme.muted, align="right")
