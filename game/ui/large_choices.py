"""Choices with room for a picture or a second line, such as that between the games."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.rules import GAMES
from game.ui import widgets
from game.ui.canvas import Canvas
from game.ui.showcase import SHOWCASE, draw_fan


def draw_game_choice(
    canvas: Canvas,
    rect: FRect,
    current: str,
    choose: Callable[[str], object],
    pictures: bool = True,
) -> None:
    """In a low `rect` the cards lie beside the title, in a high one above it."""
    parts = large_choice(canvas, rect, "game", list(GAMES), current, choose)
    for (game, rules), (part, ink) in zip(GAMES.items(), parts, strict=True):
        if part.h < 90:
            centre, width = (part.x + 58, part.centery - 3), 32
            title = FRect(part.x + 108, part.y, part.w - 122, part.h)
        else:
            centre, width = (part.centerx, part.y + 46), 50
            title = FRect(part.x + 8, part.bottom - 40, part.w - 16, 34)
        if pictures:
            draw_fan(canvas, SHOWCASE[game], centre, width)
        canvas.text(rules.title, title, 20, ink, bold=True, align="centre")


def large_choice(
    canvas: Canvas,
    rect: FRect,
    name: str,
    values: list[str],
    current: object,
    choose: Callable[[str], object],
) -> list[tuple[FRect, str]]:
    """Like `widgets.choice`, but the caller fills the parts. Returns each with its ink."""
    theme, radius, parts = canvas.theme, min(rect.h / 2, 26), []
    canvas.box(rect, theme.well, radius, theme.sheet_edge)
    for value, part in zip(
        values, widgets.columns(rect.inflate(-8, -8), len(values), 2), strict=True
    ):
        chosen = value == current
        if chosen:
            canvas.key(part, theme.accent, theme.accent_lip, radius - 4, 3)
        elif canvas.attention.hovered == f"{name}:{value}":
            canvas.box(part, theme.button_hover, radius - 4)
        canvas.control(f"{name}:{value}", part, partial(choose, value), focusable=False)
        parts.append((part, theme.on_accent if chosen else theme.text))

    def step(by: int) -> None:
        position = values.index(str(current)) if current in values else -1
        choose(values[(position + by) % len(values)])

    canvas.control(
        name, rect, partial(step, 1), radius=radius, pointer=False, adjust=step, repeats=False
    )
    return parts
