"""The people down the left of the family table. Choosing one narrows every page to them."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import FRect

from game.rules.phrase import Phrase
from game.storage.profile import Profile
from game.ui.kit import widgets
from game.ui.kit.canvas import Canvas
from game.ui.kit.faces import draw_face

_MOST_ROWS, _TALLEST = 13, 80


class Roster:
    def __init__(self, choose: Callable[[str | None], object]) -> None:
        self._choose = choose
        self._pager = widgets.Pager(_MOST_ROWS)

    def draw(
        self, canvas: Canvas, room: FRect, people: Sequence[Profile | None], chosen: str | None
    ) -> None:
        """None stands for everybody."""
        self._pager.per_page = _MOST_ROWS - (len(people) > _MOST_ROWS)
        pitch = min(room.h / min(len(people), _MOST_ROWS), _TALLEST)
        for index, person in enumerate(self._pager.visible(people)):
            row = FRect(room.x, room.y + pitch * index, room.w, pitch * 0.92)
            self._draw_row(canvas, row, person, (person.id if person else None) == chosen)
        self._pager.draw(canvas, FRect(room.x, room.bottom - 42, room.w, 42), "people")

    def _draw_row(self, canvas: Canvas, row: FRect, person: Profile | None, chosen: bool) -> None:
        theme, id = canvas.theme, person.id if person else None
        item = widgets.Button(f"person:{id or 'all'}", "", partial(self._choose, id), chosen)
        ink = widgets.plate(canvas, row, item, row.h / 2)
        centre, size = (row.x + row.h / 2, row.centery - 2 * (not theme.flat)), row.h * 0.84 - 2
        if person:
            draw_face(canvas, person.face, centre, size, "pleased" if chosen else "easy")
        else:
            canvas.icon("people", centre, size * 0.6, ink)
        name = FRect(row.x + row.h + 2, row.y, row.w - row.h - 14, row.h - 4)
        size = 20 if row.h > 60 else 17
        canvas.text(person.name if person else Phrase("Everybody"), name, size, ink, bold=True)
