"""The eight characters to choose from, each with its strength and its way of playing."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.match.levels import LADDER, Level
from game.progress.protocol import opponent_at
from game.rules.phrase import Phrase
from game.ui.kit import widgets
from game.ui.kit.canvas import Canvas
from game.ui.kit.characters import CHARACTERS, Character
from game.ui.kit.faces import draw_face

_PER_ROW, _GAP = 4, 14


def draw_characters(
    canvas: Canvas, room: FRect, game: str, marked: int, choose: Callable[[Level], object]
) -> list[FRect]:
    """`marked` is a level, or 0. Returns where each card lies."""
    row = FRect(room.topleft, (room.w, (room.h - _GAP) / 2))
    rows = row, row.move(0, row.h + _GAP)
    cards = [card for each in rows for card in widgets.columns(each, _PER_ROW, _GAP)]
    for character, level, card in zip(CHARACTERS, LADDER, cards, strict=True):
        _draw_card(canvas, card, game, character, character.level_number == marked)
        canvas.control(f"level:{character.level_number}", card, partial(choose, level), radius=22)
    return cards


def _draw_card(canvas: Canvas, card: FRect, game: str, character: Character, marked: bool) -> None:
    theme, level_number = canvas.theme, character.level_number
    lit = canvas.attention.hovered == f"level:{level_number}"
    edge = theme.accent if marked else theme.sheet_edge
    canvas.box(card, theme.key if lit else theme.well, 22, edge, 4 if marked else 1.5)
    size = min(card.h - 98, 124)
    centre = card.x + 14 + size / 2, card.y + 14 + size / 2
    draw_face(canvas, character.face, centre, size, "pleased" if lit or marked else "easy")
    beside = FRect(card.x + size + 26, centre[1] - 42, card.w - size - 36, 38)
    canvas.text(character.name, beside, 28, bold=True)
    level = FRect(beside.x, beside.bottom, beside.w, 24)
    canvas.text(Phrase("Level {level_number}", level_number=level_number), level, 15)
    for step in range(len(CHARACTERS)):
        dot = beside.x + 6 + 15.5 * step, level.bottom + 11
        reached = step < level_number
        colour = theme.accent if reached else theme.outline
        canvas.symbol("star" if reached else "circle", dot, 16 if reached else 6, colour)
    words = FRect(card.x + 16, card.y + size + 20, card.w - 30, card.h - size - 26)
    canvas.text(opponent_at(game, level_number).habit, words, 17, wrap=True)
