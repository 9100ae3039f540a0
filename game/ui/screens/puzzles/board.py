"""A grade's puzzles as a jigsaw: each one solved uncovers a piece of the picture."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from pygame import Color, FRect

from game.puzzles.collection import Puzzle
from game.rules.phrase import Phrase
from game.storage.practice import Practice
from game.ui.kit.art import badges, jigsaw
from game.ui.kit.canvas import Canvas, Point
from game.ui.kit.characters import CHARACTERS
from game.ui.kit.faces import draw_face
from game.ui.kit.showcase import SHOWCASE, draw_fan
from game.ui.kit.stars import draw_star
from game.ui.screens.puzzles.grades import Grade
from game.ui.table.protocol import GAMES

_WHITE = "#ffffff"
_BADGES_AT = ((122, 112), (678, 112), (158, 330), (642, 330))


def draw_board(
    canvas: Canvas,
    rect: FRect,
    grade: Grade,
    puzzles: Sequence[Puzzle[Any]],
    practice: Practice,
    play: Callable[[Puzzle[Any]], object],
) -> None:
    if any(each.id in practice.solved for each in puzzles):
        _draw_picture(canvas, rect, grade, puzzles[0].view.game)
    ring = None
    for index, puzzle in enumerate(puzzles):
        (row, column), name = divmod(index, jigsaw.COLUMNS), f"puzzle:{index + 1}"
        cell = FRect(rect.topleft, (jigsaw.CELL_WIDTH, jigsaw.CELL_HEIGHT))
        cell.move_ip(column * cell.w, row * cell.h)
        piece = partial(jigsaw.piece, canvas.scale, column, row)
        if puzzle.id in practice.solved:
            draw_mark(canvas, (cell.x + 22, cell.y + 21), practice.solved[puzzle.id])
        else:
            edge = _WHITE if canvas.theme.flat else grade.paint.caption
            canvas.put(piece(_shade(canvas, grade, column, row), edge), cell.center)
            _draw_cover(canvas, cell.center, grade, puzzle, index + 1)
        if name == canvas.attention.focused or (name == canvas.attention.hovered and not ring):
            ring = piece, cell.center
        label = Phrase("Puzzle {number}", number=index + 1)
        solved = Phrase("Solved!") if puzzle.id in practice.solved else ""
        begin = partial(play, puzzle)
        canvas.control(name, cell.inflate(-2, -2), begin, label, value=solved, ring=False)
    if ring:
        canvas.put(ring[0]("", _WHITE, True), ring[1])
        canvas.put(ring[0]("", "#101a26"), ring[1])


def _shade(canvas: Canvas, grade: Grade, column: int, row: int) -> str:
    if canvas.theme.flat:
        return "#1c1c1c"
    share = row / 5 + 0.3 * ((column + row) % 2)
    return Color(grade.paint.top).lerp(grade.paint.bottom, share).hex[:7]


def _draw_picture(canvas: Canvas, rect: FRect, grade: Grade, game: str) -> None:
    area = canvas.to_pixels(rect)
    for row in range(jigsaw.ROWS):
        strip = jigsaw.landscape(area.w, area.h, row, *grade.sky)
        canvas.layers.append((strip, (area.x, area.y + jigsaw.row_top(area.h, row))))
    for name, (x, y) in zip(grade.badges, _BADGES_AT, strict=True):
        canvas.put(badges.badge(name, canvas.px(170)), (rect.x + x, rect.y + y))
    centre = rect.centerx, rect.y + 206
    canvas.box(FRect(0, 0, 316, 316).move_to(center=centre), _WHITE, 158)
    draw_face(canvas, CHARACTERS[grade.level_number - 1].face, centre, 300, "triumphant")
    draw_fan(canvas, SHOWCASE[game], (rect.centerx, rect.y + 408), 92)


def draw_mark(canvas: Canvas, centre: Point, star: bool) -> None:
    if star:
        draw_star(canvas, centre, 24, True)
    else:
        canvas.symbol("circle", centre, 25, _WHITE)
        canvas.symbol("circle", centre, 21, "#1f7030")
        canvas.symbol("tick", centre, 11, _WHITE)


def _draw_cover(
    canvas: Canvas, centre: Point, grade: Grade, puzzle: Puzzle[Any], number: int
) -> None:
    x, y = centre
    canvas.symbol("circle", (x, y - 12), 62, grade.paint.lip)
    canvas.symbol("circle", (x, y - 14), 58, _WHITE)
    face = FRect(x - 24, y - 35, 48, 40)
    canvas.text(str(number), face, 28, grade.paint.lip, bold=True, align="centre")
    kind = GAMES[puzzle.view.game].puzzle_names[puzzle.goal]
    tag = FRect(0, y + 12, min(canvas.measure(kind, 14, True) + 20, 122), 25).move_to(centerx=x)
    canvas.box(tag, grade.paint.lip, 12)
    canvas.text(kind, tag.inflate(-10, 0), 14, _WHITE, bold=True, align="centre")
