"""Choices with room for a picture or a second line, such as that between the games."""

from collections.abc import Callable, Collection
from functools import partial

from pygame import FRect

from game.rules import GAMES
from game.rules.phrase import Phrase
from game.ui.kit import widgets
from game.ui.kit.canvas import Canvas
from game.ui.kit.language import Text
from game.ui.kit.showcase import SHOWCASE, draw_fan

A_GAME = Phrase("Game", context="kind of card game")


def draw_plain_game_choice(
    canvas: Canvas, rect: FRect, current: str, choose: Callable[[str], object], size: float = 15
) -> None:
    titles = [(game, rules.title) for game, rules in GAMES.items()]
    widgets.choice(canvas, rect, "game", A_GAME, titles, current, choose, size)


def draw_game_choice(
    canvas: Canvas,
    rect: FRect,
    current: str,
    choose: Callable[[str], object],
    pictures: bool = True,
    games: Collection[str] = GAMES,
) -> None:
    """In a low `rect` the cards lie beside the title, in a high one above it."""
    parts = large_choice(canvas, rect, "game", A_GAME, list(games), current, choose)
    for game, (part, ink) in zip(games, parts, strict=True):
        if part.h < 90:
            centre, width = (part.x + 58, part.centery - 3), 32
            title = FRect(part.x + 108, part.y, part.w - 122, part.h)
        else:
            centre, width = (part.centerx, part.y + 46), 50
            title = FRect(part.x + 8, part.bottom - 40, part.w - 16, 34)
        if pictures:
            draw_fan(canvas, SHOWCASE[game], centre, width)
        canvas.text(GAMES[game].title, title, 20, ink, bold=True, align="centre")


def large_choice(
    canvas: Canvas,
    rect: FRect,
    id: str,
    name: Text,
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
        elif canvas.attention.hovered == f"{id}:{value}":
            canvas.box(part, theme.button_hover, radius - 4)
        canvas.option(id, value, part, partial(choose, value), chosen)
        parts.append((part, theme.on_accent if chosen else theme.text))
    widgets.cycle(canvas, rect, id, name, values, current, choose, radius)
    return parts
