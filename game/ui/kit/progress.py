"""A bar for work that takes a while."""

from pygame import FRect

from game.rules.phrase import Phrase
from game.ui.kit.canvas import Canvas
from game.ui.kit.faces import draw_face
from game.ui.kit.language import Text

_BAR_WIDTH, _BAR_HEIGHT = 360, 12
_HEIGHT_FOR_A_FACE = 420


def reading_words(progress: tuple[int, int]) -> Phrase:
    return Phrase("Reading your games: {done} of {total}", done=progress[0], total=progress[1])


def draw_progress(canvas: Canvas, rect: FRect, words: Text, progress: tuple[int, int]) -> None:
    """In the middle of `rect`, at least 50 high."""
    done, total = progress
    if rect.h >= _HEIGHT_FOR_A_FACE:
        draw_face(canvas, "tortoise", (rect.centerx, rect.centery - 120), 170, "thinking")
    canvas.text(words, FRect(rect.x, rect.centery - 25, rect.w, 30), 17, align="centre")
    bar = FRect(0, 0, min(rect.w, _BAR_WIDTH), _BAR_HEIGHT)
    bar.midtop = rect.centerx, rect.centery + 11
    canvas.box(bar, canvas.theme.well, bar.h / 2, canvas.theme.outline)
    filled = bar.h + (bar.w - bar.h) * (done * 50 // total) / 50
    canvas.box(FRect(bar.topleft, (filled, bar.h)), canvas.theme.accent, bar.h / 2)
