"""People as things to press: a face with its name below."""

from collections.abc import Iterator

from pygame import FRect

from game.ui.kit import illustrations, widgets
from game.ui.kit.canvas import Canvas
from game.ui.kit.faces import draw_face
from game.ui.kit.widgets import Button

PER_ROW, _GAP = 5, 14
_CORNER = 58


def grid(room: FRect, count: int) -> Iterator[FRect]:
    """Places for up to two rows, each centred."""
    rows = 1 if count <= PER_ROW else 2
    width = (room.w - _GAP * (PER_ROW - 1)) / PER_ROW
    height = (room.h - _GAP * (rows - 1)) / rows
    per_row = -(-count // rows)
    for index in range(count):
        row, column = divmod(index, per_row)
        in_row = min(per_row, count - row * per_row)
        x = room.centerx + (column - in_row / 2) * (width + _GAP) + _GAP / 2
        yield FRect(x, room.y + row * (height + _GAP), width, height)


def sheet_height(count: int) -> float:
    """Of a sheet with a grid, a line of text and a footer."""
    return 420 if count <= PER_ROW else 644


def draw_tile(
    canvas: Canvas,
    rect: FRect,
    item: Button,
    face: str = "",
    icon: str = "",
    marked: bool = False,
    pencil: Button | None = None,
) -> None:
    theme, lit = canvas.theme, canvas.attention.hovered == item.id
    edge = theme.accent if marked else theme.sheet_edge
    canvas.box(rect, theme.key if lit else theme.well, 22, edge, 4 if marked else 1.5)
    large = rect.h > 150
    words = FRect(rect.x + 7, 0, rect.w - 14, 54 if large else 28).move_to(bottom=rect.bottom - 6)
    size = min(words.y - rect.y - (20 if large else 8), rect.w - 56 if large else rect.w)
    centre = rect.centerx, (rect.y + words.y) / 2 + 4
    if face:
        draw_face(canvas, face, centre, size, "pleased" if lit or marked else "easy")
    else:
        canvas.symbol("circle", centre, size, theme.key_hover if lit else theme.key)
        canvas.icon(icon, centre, size * 0.46, theme.text)
    canvas.text(item.label, words, 22 if large else 16, bold=True, align="centre", wrap=large)
    if marked:
        illustrations.tick(canvas, (rect.x + 12, rect.y + 12))
    canvas.control(item.id, rect, item.action, item.label, chosen=marked, radius=22)
    if pencil:
        corner = rect.right - _CORNER / 2, rect.y + _CORNER / 2
        widgets.icon_button(canvas, corner, pencil._replace(parent=item.id), "pencil", 46, False)
