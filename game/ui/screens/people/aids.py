"""A person's aids: one choice of help, a voice, large print and a head start."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.rules.phrase import Phrase
from game.storage.profile import MOST_HEAD_START, Aids
from game.ui.kit import illustrations, widgets
from game.ui.kit.art import cards, tokens
from game.ui.kit.canvas import Canvas, Point
from game.ui.kit.characters import character_of
from game.ui.kit.faces import draw_face
from game.ui.kit.language import Text
from game.ui.kit.reading import LARGE
from game.ui.table.protocol import notes_on

_ROW = 66
_HELP = {
    "lead": (
        Phrase("Lead me"),
        Phrase("Shows what fits, and after a while points at a move. No reading needed."),
    ),
    "watch": (
        Phrase("Watch over me"),
        Phrase("The tutor stops you at a clear mistake. That round then counts as helped."),
    ),
    "ask": (Phrase("When I ask"), Phrase("Nobody steps in. The Hint button suggests a move.")),
}
_FIVE = cards.Face("5", "green", petals=5)


def draw_aids(canvas: Canvas, area: FRect, aids: Aids, change: Callable[..., object]) -> None:
    """`change` is given the new value, under the aid's name."""
    _draw_help(canvas, FRect(area.x, area.y, area.w, 188), aids.help, change)
    row, title = FRect(area.x, area.y + 258, area.w, _ROW - 4), Phrase("Read aloud")
    note = Phrase("The computer says prompts and hints.")
    if canvas.settings.muted or not canvas.settings.volume:
        note = Phrase("Silent for now: the sound is off.")
    _describe(canvas, row, "sound", title, note, 80)
    flip = partial(change, read_aloud=not aids.read_aloud)
    widgets.switch(canvas, row, "read_aloud", title, aids.read_aloud, flip, False)
    row, title = row.move(0, _ROW), Phrase("Extra big numbers")
    if canvas.settings.large_print:
        _describe(canvas, row, "eye", title, Phrase("On for everyone, in the settings."), 80)
    elif aids.text_size > LARGE:
        _describe(canvas, row, "eye", title, Phrase("Always on at this text size."), 80)
    else:
        _describe(canvas, row, "eye", title, Phrase("The cards are easier to read."), 80)
        flip = partial(change, large_print=not aids.large_print)
        widgets.switch(canvas, row, "large_print", title, aids.large_print, flip, False)
    row = row.move(0, _ROW)

    def step(by: int) -> None:
        change(head_start=min(max(aids.head_start + by, 0), MOST_HEAD_START))

    with canvas.told(notes_on("head_start"), about="head_start"):
        _describe(canvas, row, "crown", Phrase("Head start"), notes_on("head_start"), 216)
    count = Phrase("{n} card", "{n} cards", n=aids.head_start)
    stepper = FRect(row.right - 204, row.centery - 23, 204, 46)
    label = count if aids.head_start else Phrase("None", context="no head start")
    widgets.stepper(canvas, stepper, "head_start", Phrase("Head start"), label, step)


def _draw_help(canvas: Canvas, rect: FRect, current: str, change: Callable[..., object]) -> None:
    theme = canvas.theme

    def choose(kind: str) -> None:
        change(help=kind)

    for (kind, (title, _)), part in zip(_HELP.items(), widgets.columns(rect, 3, 12), strict=True):
        chosen, lit = kind == current, canvas.attention.hovered == f"help:{kind}"
        if chosen:
            canvas.key(part, theme.accent, theme.accent_lip, 22, 4)
        else:
            canvas.key(part, theme.key_hover if lit else theme.key, theme.key_lip, 22, 4)
        _draw_picture(canvas, kind, (part.centerx, part.y + 68))
        words = FRect(part.x + 8, part.bottom - 62, part.w - 16, 56)
        ink = theme.on_accent if chosen else theme.text
        canvas.text(title, words, 20, ink, bold=True, align="centre", wrap=True)
        canvas.option("help", kind, part, partial(choose, kind), chosen, title)
        if chosen:
            canvas.symbol("circle", corner := (part.right - 12, part.y + 12), 40, theme.on_accent)
            illustrations.tick(canvas, corner)
    widgets.cycle(canvas, rect, "help", Phrase("Help"), list(_HELP), current, choose, 22)
    below = FRect(rect.x, rect.bottom + 8, rect.w, 58)
    with canvas.told(about="help"):
        canvas.text(_HELP[current][1], below, 17, align="centre", wrap=True, top=True)


def _draw_picture(canvas: Canvas, kind: str, centre: Point) -> None:
    x, y = centre
    if kind == "lead":
        canvas.card(_FIVE, (x - 12, y - 4), 72, -6)
        canvas.put(tokens.pointing_hand(canvas.px(72)), (x + 32, y + 28))
    elif kind == "watch":
        canvas.symbol("circle", centre, 118, "#ffffff")
        draw_face(canvas, character_of("expert").face, centre, 96, "pleased")
    else:
        canvas.symbol("circle", centre, 118, "#ffffff")
        canvas.icon("hint", centre, 66, "#b04508")


def _describe(canvas: Canvas, row: FRect, icon: str, title: Text, note: Text, spare: float) -> None:
    theme = canvas.theme
    canvas.symbol("circle", (row.x + 24, row.centery), 52, theme.key)
    canvas.icon(icon, (row.x + 24, row.centery), 26, theme.text)
    line = FRect(row.x + 62, row.y + 4, row.w - 62 - spare, 30)
    canvas.text(title, line, 19, bold=True)
    canvas.text(note, FRect(line.x, line.bottom, line.w, 46), 15, theme.muted, wrap=True, top=True)
