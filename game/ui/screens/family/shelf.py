"""A shelf of trophies, the newest on the left."""

from collections.abc import Callable, Sequence
from typing import NamedTuple, TypeVar

from pygame import FRect

from game.rules.phrase import Phrase
from game.ui.kit import widgets
from game.ui.kit.canvas import Canvas
from game.ui.kit.language import Text, listed
from game.ui.kit.wording import short_name
from game.ui.parts.trophy import draw_trophy

T = TypeVar("T")

_PLACES, _HEADING, _PLANK = 4, 36, 50
_BRASS, _INK = "#ffe9ad", "#2b1f00"


class Engraving(NamedTuple):
    names: Sequence[str]
    faces: Sequence[str]
    when: Text


class Shelf:
    def __init__(self, id: str, title: Text, empty: Text, night: bool) -> None:
        self._id, self._title, self._empty, self._night = id, title, empty, night
        self._pager = widgets.Pager(_PLACES)

    def draw(
        self,
        canvas: Canvas,
        room: FRect,
        won: Sequence[T],
        engrave: Callable[[T], Engraving],
        pictures: bool,
    ) -> None:
        theme, shown = canvas.theme, self._pager.visible(won)
        heading = FRect(room.x + 8, room.y, room.w - 200, _HEADING)
        canvas.text(self._title, heading, 19, bold=True)
        self._pager.draw(canvas, FRect(room.right - 176, room.y, 176, _HEADING), self._id)
        plank = FRect(room.x, room.bottom - _PLANK, room.w, _PLANK)
        lit, body, shade = theme.wood
        canvas.key(plank, theme.well if theme.flat else body, lit if theme.flat else shade, 8, 4)
        if not theme.flat:
            canvas.box(FRect(plank.x - 4, plank.y - 5, plank.w + 8, 8), lit, 4)
        side = plank.y - heading.bottom - 6
        if not shown:
            canvas.icon("crown", (room.x + 76, heading.bottom + side / 2), 56, theme.outline)
            above = FRect(room.x + 130, heading.bottom, room.w - 170, side)
            canvas.text(self._empty, above, 17, theme.muted, wrap=True)
        for each, cell in zip(
            shown, widgets.columns(plank.inflate(-16, 0), _PLACES, 10), strict=False
        ):
            names, faces, when = engrave(each)
            if pictures:
                draw_trophy(
                    canvas, (cell.centerx, plank.y - 3 - side / 2), side, self._night, faces
                )
            plate = FRect(cell.x, cell.y + 5, cell.w, cell.h - 11)
            canvas.box(plate, _BRASS, 5)
            line = FRect(plate.x + 3, plate.y, plate.w - 6, 21)
            with canvas.told():
                canvas.text(
                    _owners(canvas, names, line.w), line, 15, _INK, bold=True, align="centre"
                )
                canvas.text(when, FRect(line.bottomleft, (line.w, 17)), 13, _INK, align="centre")


def _owners(canvas: Canvas, names: Sequence[str], width: float) -> Text:
    """The faces say who they are, if the names do not fit."""
    if len(names) == 1:
        return names[0]
    together = listed([short_name(name) for name in names])
    return together if canvas.measure(together, 13, True) < width else Phrase("Shared")
