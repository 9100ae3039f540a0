"""What a round has earned: stars, records and badges, one at a time beside the podium."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from pygame import FRect

from game.rules.phrase import Phrase
from game.storage.summary import Summary
from game.ui.kit import widgets
from game.ui.kit.art import tokens
from game.ui.kit.canvas import Canvas
from game.ui.kit.language import Text
from game.ui.kit.widgets import Button
from game.ui.screens.results import Needs, highlight
from game.ui.screens.results.story import Story

_WAY, _PAGER, _TITLE = 56, 48, 40
_SMALLEST, _LARGEST = 80, 190
"""A picture's side."""
_SECONDS_EACH = 4.0
_ARROWS = ("left", "right")


class Award(NamedTuple):
    picture: Callable[[Canvas, FRect], object]
    """Draws into a square."""
    title: Text
    line: Text
    way: Button | None = None
    pointed: bool = False
    """A hand shows the button to a child who cannot read it."""
    waits: bool = False
    """It comes after the prizes, which a child who presses on at once should not miss."""
    stays: bool = False
    """The shelf does not turn away from it."""


Source = Callable[[Needs, Sequence[Summary], str, int], Sequence[Award]]
"""From all games, this game's id and the round's index. It runs on another thread."""


class Shelf:
    """One award at a time, and after them how the round went."""

    def __init__(self, story: Story) -> None:
        self._story = story
        self._page = self._awards = 0
        self._shown_at: float | None = None
        self._turns_itself = True
        self._seconds = _SECONDS_EACH

    def turn(self, by: int) -> None:
        self._page, self._turns_itself = (self._page + by) % (self._awards + 1), False

    def advance(self, now: float) -> bool:
        """Until the last award, or until somebody takes over. Returns whether it has turned."""
        if not (self._turns_itself and self._page < self._awards - 1):
            return False
        self._shown_at = self._shown_at or now
        if is_due := now - self._shown_at > self._seconds:
            self._page, self._shown_at = self._page + 1, now
        return is_due

    def draw(self, canvas: Canvas, room: FRect, awards: Sequence[Award]) -> None:
        self._awards, self._page = len(awards), min(self._page, len(awards))
        if awards:
            room = FRect(room.topleft, (room.w, room.h - _PAGER))
            row = FRect(room.x + 50, room.bottom + 4, room.w - 100, _PAGER - 6)
            label = Phrase("{number} of {all}", number=self._page + 1, all=len(awards) + 1)
            widgets.stepper(canvas, row, "awards", Phrase("Page"), label, self.turn, _ARROWS, False)
        if self._page == len(awards):
            highlight.draw(canvas, room, self._story)
            return
        award = awards[self._page]
        self._seconds = _SECONDS_EACH * (2 if award.way else 1)
        self._turns_itself &= not award.stays
        # A button must not go away under the pointer or the focus.
        if award.way and award.way.id in (canvas.attention.hovered, canvas.attention.focused):
            self._turns_itself = False
        _draw_award(canvas, room, award)


def _draw_award(canvas: Canvas, card: FRect, award: Award) -> None:
    theme = canvas.theme
    canvas.box(card, theme.well, 20, theme.accent, 2)
    room = FRect(card.topleft, (card.w, card.h - _WAY * bool(award.way))).inflate(-20, -12)
    if award.way:
        button = FRect(card.x + 12, room.bottom + 6, card.w - 24, 44)
        widgets.button(canvas, button, award.way, 18)
        if award.pointed:
            canvas.put(tokens.pointing_hand(canvas.px(48)), (button.right - 24, button.bottom - 8))
    words = _TITLE + canvas.height_of(award.line, 18, room.w) + 8
    if (side := min(room.h - words - 10, _LARGEST)) >= _SMALLEST:
        top = room.centery - (side + 10 + words) / 2
        award.picture(canvas, FRect(room.centerx - side / 2, top, side, side))
        title = FRect(room.x, top + side + 10, room.w, _TITLE)
        canvas.text(award.title, title, 27, theme.accent_text, bold=True, align="centre")
        line = FRect(title.bottomleft, (room.w, words - _TITLE))
        canvas.text(award.line, line, 18, align="centre", wrap=True)
        return
    side = min(_SMALLEST, room.h)
    award.picture(canvas, FRect(room.x, room.centery - side / 2, side, side))
    room = FRect(room.x + side + 10, room.y, room.w - side - 10, min(room.h, 150)).move_to(
        centery=room.centery
    )
    canvas.text(award.title, FRect(room.topleft, (room.w, 28)), 19, theme.accent_text, bold=True)
    canvas.text(
        award.line, FRect(room.x, room.y + 28, room.w, room.h - 28), 16, wrap=True, top=True
    )
