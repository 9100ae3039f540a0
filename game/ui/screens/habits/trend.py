"""Whether a habit is improving: the verdict, and the two figures behind it."""

from pygame import FRect

from game.progress.trend import Trend
from game.rules.phrase import Phrase
from game.ui.kit import widgets
from game.ui.kit.canvas import Canvas
from game.ui.kit.language import decimal
from game.ui.screens.habits import words

_ICONS = {"better": "crown", "worse": "flag", "unclear": "graph"}


def draw_trend(canvas: Canvas, room: FRect, trend: Trend) -> None:
    theme, head = canvas.theme, FRect(room.topleft, (room.w, 44))
    widgets.heading(canvas, head, _ICONS.get(trend.way, "clock"), words.WAYS[trend.way])
    below = FRect(room.x, head.bottom + 4, room.w, room.h - head.h - 4)
    if not (most := max(trend.earlier, trend.lately)):
        canvas.text(words.grounds(trend), below, 16, theme.muted, wrap=True)
        return
    canvas.text(
        words.grounds(trend), FRect(below.topleft, (room.w, 50)), 15, theme.muted, wrap=True
    )
    row = FRect(room.x, below.y + 56, room.w, 34)
    for label, rate, colour in (
        (Phrase("Earlier", context="rounds"), trend.earlier, theme.muted),
        (Phrase("Lately", context="rounds"), trend.lately, theme.accent),
    ):
        bar = FRect(row.x + 76, row.centery - 8, row.w - 130, 16)
        canvas.box(bar, theme.well, 8)
        if rate:
            canvas.box(FRect(bar.topleft, (max(bar.w * rate / most, bar.h), bar.h)), colour, 8)
        figure = FRect(bar.right + 4, row.y, row.right - bar.right - 4, row.h)
        with canvas.told(gap=": "):
            canvas.text(label, FRect(row.topleft, (72, row.h)), 15, bold=True)
            canvas.text(decimal(100 * rate), figure, 16, bold=True, align="right")
        row = row.move(0, row.h)
