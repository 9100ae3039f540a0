"""Under each pile, its twelve numbers: those laid, those in your hand, and those still to come."""

from pygame import SRCALPHA, Rect, Surface

from game.rules.places import Table, hand_of
from game.rules.stopgo.model import COLOURS, TOP, pile_of
from game.ui.games.stopgo.cards import TINTS
from game.ui.kit.art import lettering, shapes
from game.ui.kit.art.cache import cached
from game.ui.kit.canvas import Canvas
from game.ui.table.layout import Layout

TRACK_HEIGHT = 56
_PER_ROW = TOP // 2
_INK = "#17202a"


def draw_tracks(canvas: Canvas, layout: Layout, table: Table) -> None:
    hand = table.get(hand_of(layout.bottom), ())
    colours = canvas.theme.panel, canvas.theme.muted
    for colour in COLOURS:
        spot, laid = layout.spots[pile_of(colour)], len(table.get(pile_of(colour), ()))
        held = frozenset(n for n in range(1, TOP + 1) if f"{colour}{n}" in hand)
        cell = canvas.px(min(spot.reach.w / _PER_ROW, 30)), canvas.px(TRACK_HEIGHT / 2)
        picture = _track(cell, TINTS[colour], laid, held, colours)
        canvas.put(picture, (spot.rect.centerx, spot.rect.bottom + 16 + TRACK_HEIGHT / 2))


@cached
def _track(
    cell: tuple[int, int], tint: str, laid: int, held: frozenset[int], colours: tuple[str, str]
) -> Surface:
    """A laid number is a ticked dot, and a held one a little card, so colour is not needed."""
    (panel, muted), (width, height), line = colours, cell, max(1, cell[1] // 14)
    picture = Surface((width * _PER_ROW + 4 * line, 2 * height + 2 * line), SRCALPHA)
    picture.blit(shapes.box(*picture.size, 5 * line, panel, "", 0))
    for number in range(1, TOP + 1):
        row, column = divmod(number - 1, _PER_ROW)
        room = Rect(2 * line + column * width, line + row * height, width, height)
        size = round(min(width * (0.6 if number > 9 else 0.8), height * 0.58))
        if number <= laid:
            marks = [shapes.symbol("circle", width, tint), shapes.symbol("tick", width // 2, _INK)]
        elif number in held:
            card = shapes.box(width - line, height - line, 2 * line, "#ffffff", tint, line)
            marks = [card, lettering.glyphs(str(number), size, _INK)]
        else:
            marks = [lettering.line(str(number), size, False, muted)]
        for mark in marks:
            picture.blit(mark, mark.get_rect(center=room.center))
    return picture
