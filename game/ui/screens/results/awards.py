"""What a round has earned: stars, records and badges, as cards beside the podium."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.rules.phrase import Phrase
from game.storage.summary import Summary
from game.ui.kit import widgets
from game.ui.kit.canvas import BASE_HEIGHT, BASE_WIDTH, Canvas
from game.ui.kit.language import Text
from game.ui.kit.widgets import Button
from game.ui.screens.results import Needs, highlight
from game.ui.screens.results.story import Story

_CARD, _WAY, _GAP, _INDEX = 96, 52, 6, 54
_PICTURE, _TITLE = 80, 34


class Award(NamedTuple):
    picture: Callable[[Canvas, FRect], object]
    """Draws into a square."""
    title: Text
    line: Text
    way: Button | None = None


Source = Callable[[Needs, Sequence[Summary], str, int], Sequence[Award]]
"""From all games, this game's id and the round's index. It runs on another thread."""


class Shelf:
    """The awards, and after them how the round went, on as many pages as that takes."""

    def __init__(self, story: Story) -> None:
        self._story = story
        self._page = 0

    def turn(self, by: int) -> None:
        self._page = max(self._page + by, 0)

    def _show(self, page: int) -> None:
        self._page = page

    def draw(self, canvas: Canvas, room: FRect, awards: Sequence[Award]) -> None:
        pages = _pages(canvas, room, awards)
        if len(pages) > 1:
            room = FRect(room.topleft, (room.w, room.h - _INDEX))
            pages = _pages(canvas, room, awards)
        self._page = min(self._page, len(pages) - 1)
        page, y = pages[self._page], room.y
        for award in page:
            card = FRect(room.x, y, room.w, _height(canvas, room, award))
            _draw_award(canvas, card, award)
            y = card.bottom + _GAP
        if page is pages[-1]:
            highlight.draw(canvas, FRect(room.x, y, room.w, room.bottom - y), self._story)
        if len(pages) > 1:
            self._draw_index(canvas, FRect(room.x, room.bottom, room.w, _INDEX), pages)

    def _draw_index(self, canvas: Canvas, row: FRect, pages: list[list[Award]]) -> None:
        """Every award in miniature, so that none is missed. Each turns to its page."""
        entries = [
            (number, each.picture, each.title) for number, page in enumerate(pages) for each in page
        ]
        entries.append((len(pages) - 1, _draw_graph_icon, Phrase("How the round went")))
        row = row.inflate(min(0, _INDEX * len(entries) - row.w), 0)
        for index, cell in enumerate(widgets.columns(row, len(entries), 0)):
            number, picture, name = entries[index]
            size = min(cell.w - 2, _INDEX - 8)
            zoom = size / _PICTURE
            corner = cell.centerx - size / 2, cell.centery - 3 - size / 2
            small = canvas.inset(FRect(corner, (BASE_WIDTH * zoom, BASE_HEIGHT * zoom)))
            picture(small, FRect(0, 0, _PICTURE, _PICTURE))
            if number == self._page:
                canvas.box(
                    FRect(cell.x + 3, cell.bottom - 5, cell.w - 6, 4), canvas.theme.accent_text, 2
                )
            canvas.option(
                "awards", index, cell, partial(self._show, number), number == self._page, name
            )
        widgets.cycle(
            canvas, row, "awards", Phrase("Page"), range(len(pages)), self._page, self._show, 14
        )


def _draw_graph_icon(canvas: Canvas, square: FRect) -> None:
    canvas.box(square, canvas.theme.well, square.w / 2, canvas.theme.outline, 2)
    canvas.icon("graph", square.center, square.w * 0.56, canvas.theme.text)


def _height(canvas: Canvas, room: FRect, award: Award) -> float:
    words = _TITLE + canvas.height_of(award.line, 16, room.w - _PICTURE - 26) + 6
    return min(max(words, _CARD) + _WAY * bool(award.way), room.h)


def _pages(canvas: Canvas, room: FRect, awards: Sequence[Award]) -> list[list[Award]]:
    pages, free = [list[Award]()], room.h
    for award in awards:
        height = _height(canvas, room, award)
        if height > free and pages[-1]:
            pages.append([])
            free = room.h
        pages[-1].append(award)
        free -= height + _GAP
    return [*pages, []] if pages[-1] and free < highlight.LEAST_HEIGHT else pages


def _draw_award(canvas: Canvas, card: FRect, award: Award) -> None:
    theme = canvas.theme
    canvas.box(card, theme.well, 20, theme.accent, 2)
    top = FRect(card.topleft, (card.w, card.h - _WAY * bool(award.way)))
    award.picture(canvas, FRect(top.x + 9, top.centery - _PICTURE / 2, _PICTURE, _PICTURE))
    title = FRect(card.x + _PICTURE + 18, card.y + 6, card.w - _PICTURE - 26, _TITLE - 6)
    canvas.text(award.title, title, 19, theme.accent_text, bold=True)
    canvas.text(award.line, FRect(title.bottomleft, (title.w, top.h - _TITLE - 4)), 16, wrap=True)
    if award.way:
        widgets.button(canvas, FRect(card.x + 12, top.bottom, card.w - 24, 44), award.way, 18)
