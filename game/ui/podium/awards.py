"""What a round has earned: stars, records and badges, as cards beside the podium."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from pygame import FRect

from game.storage.summary import Summary
from game.ui import widgets
from game.ui.app import App
from game.ui.canvas import Canvas
from game.ui.language import Text
from game.ui.podium import highlight
from game.ui.podium.story import Story
from game.ui.widgets import Button

_CARD, _WAY, _GAP, _PAGER = 98, 52, 8, 40
_PICTURE = 80


class Award(NamedTuple):
    picture: Callable[[Canvas, FRect], object]
    """Draws into a square."""
    title: Text
    line: Text
    way: Button | None = None

    @property
    def height(self) -> float:
        return _CARD + (_WAY if self.way else 0)


Source = Callable[[App, Sequence[Summary], str, int], Sequence[Award]]
"""From all games, this game's id and the round's index. It runs off the frame: see WorkedOut."""


class Shelf:
    """The awards, and after them how the round went, on as many pages as that takes."""

    def __init__(self, story: Story) -> None:
        self._story = story
        self.pager = widgets.Pager(1)

    def draw(self, canvas: Canvas, room: FRect, awards: Sequence[Award]) -> None:
        pages = _pages(awards, room.h)
        if len(pages) > 1:
            room = FRect(room.topleft, (room.w, room.h - _PAGER - 4))
            pages = _pages(awards, room.h)
        (page,) = self.pager.visible(pages)
        y = room.y
        for award in page:
            _draw_award(canvas, FRect(room.x, y, room.w, award.height), award)
            y += award.height + _GAP
        if page is pages[-1]:
            highlight.draw(canvas, FRect(room.x, y, room.w, room.bottom - y), self._story)
        self.pager.draw(canvas, FRect(room.centerx - 110, room.bottom + 2, 220, _PAGER))


def _pages(awards: Sequence[Award], height: float) -> list[list[Award]]:
    pages, free = [list[Award]()], height
    for award in awards:
        if award.height > free and pages[-1]:
            pages.append([])
            free = height
        pages[-1].append(award)
        free -= award.height + _GAP
    return [*pages, []] if pages[-1] and free < highlight.LEAST_HEIGHT else pages


def _draw_award(canvas: Canvas, card: FRect, award: Award) -> None:
    theme = canvas.theme
    canvas.box(card, theme.well, 20, theme.accent, 2)
    award.picture(canvas, FRect(card.x + 9, card.y + 9, _PICTURE, _PICTURE))
    title = FRect(card.x + _PICTURE + 18, card.y + 6, card.w - _PICTURE - 26, 28)
    canvas.text(award.title, title, 19, theme.accent_text, bold=True)
    canvas.text(award.line, FRect(title.bottomleft, (title.w, _CARD - 40)), 16, wrap=True)
    if award.way:
        widgets.button(canvas, FRect(card.x + 12, card.y + _CARD, card.w - 24, 44), award.way, 18)
