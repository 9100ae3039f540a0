"""A person's aids, as a panel of switches."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.rules.phrase import Phrase
from game.storage.profile import MOST_HEAD_START, Aids
from game.ui.kit import widgets
from game.ui.kit.canvas import Canvas
from game.ui.kit.language import Text
from game.ui.table.protocol import notes_on

_ROW = 78
_SWITCHES = (
    ("large_print", "eye", Phrase("Extra big numbers"), Phrase("The cards are easier to read.")),
    (
        "warn_before_discard",
        "piles",
        Phrase("Warn before a discard"),
        notes_on("warn"),
    ),
    ("hints", "hint", Phrase("Hints"), Phrase("The Hint button suggests a move.")),
    (
        "tutor",
        "book",
        Phrase("Tutor"),
        Phrase("Stops you at a clear mistake. That round then counts as helped."),
    ),
    (
        "helped",
        "sun",
        Phrase("Help with pictures"),
        Phrase("Shows what fits and what to do next. No reading needed."),
    ),
)


def draw_aids(canvas: Canvas, well: FRect, aids: Aids, change: Callable[..., object]) -> None:
    """`change` is given the new value, under the aid's name."""
    theme, area = canvas.theme, well.inflate(-40, -24)
    canvas.box(well, theme.panel, 22)
    canvas.text(Phrase("Aids"), FRect(area.topleft, (area.w, 44)), 26, theme.accent_text, bold=True)
    row = FRect(area.x, area.y + 54, area.w, _ROW - 8)
    for name, icon, title, note in _SWITCHES:
        if getattr(canvas.settings, name, False):
            _describe(canvas, row, icon, title, Phrase("On for everyone, in the settings."), 80)
        else:
            on = getattr(aids, name)
            _describe(canvas, row, icon, title, note, 80)
            widgets.switch(canvas, row, name, title, on, partial(change, **{name: not on}), False)
        row = row.move(0, _ROW)

    def step(by: int) -> None:
        change(head_start=min(max(aids.head_start + by, 0), MOST_HEAD_START))

    _describe(canvas, row, "crown", Phrase("Head start"), notes_on("head_start"), 216)
    cards = Phrase("{n} card", "{n} cards", n=aids.head_start)
    stepper = FRect(row.right - 204, row.centery - 23, 204, 46)
    label = cards if aids.head_start else Phrase("None", context="no head start")
    widgets.stepper(canvas, stepper, "head_start", Phrase("Head start"), label, step)


def _describe(canvas: Canvas, row: FRect, icon: str, title: Text, note: Text, spare: float) -> None:
    theme = canvas.theme
    canvas.symbol("circle", (row.x + 24, row.centery), 52, theme.key)
    canvas.icon(icon, (row.x + 24, row.centery), 26, theme.text)
    line = FRect(row.x + 62, row.y + 6, row.w - 62 - spare, 30)
    canvas.text(title, line, 19, bold=True)
    canvas.text(note, FRect(line.x, line.bottom, line.w, 46), 15, theme.muted, wrap=True, top=True)
