"""Draws a game's options as their declarations say. The choices themselves are in `Wishes`."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.match.wishes import Wishes
from game.rules.options import Declared
from game.ui import widgets
from game.ui.canvas import Canvas


def draw_options(canvas: Canvas, rows: Callable[[], FRect], wishes: Wishes, seats: int) -> None:
    """A row for each option in which this table has a choice, but for the house rules."""
    for each in wishes.open_choices(seats):
        if not each.option.house_rule:
            draw_option(canvas, rows(), wishes, seats, each)


def draw_option(
    canvas: Canvas,
    row: FRect,
    wishes: Wishes,
    seats: int,
    each: Declared,
    caption_share: float = 0.34,
) -> None:
    name, option = each.name, each.option
    value, choose = wishes.granted(seats)[name], partial(wishes.choose, name)
    if each.is_switch:
        widgets.switch(canvas, row, name, option.label, value, partial(choose, not value))
        return
    both = bool(option.presets and option.steps)
    rooms = widgets.columns(
        widgets.captioned(canvas, row, option.label, caption_share), 1 + both, 8
    )
    if option.presets:
        allowed = wishes.allowed(name, seats)
        presets = [(preset, option.words(preset)) for preset in option.presets if preset in allowed]
        widgets.choice(canvas, rooms[0], name, presets, value, choose)
    if option.steps:
        label = f"{min(value)}–{max(value)}" if isinstance(value, tuple) else option.words(value)
        control = f"{name}-size" if both else name
        widgets.stepper(canvas, rooms[-1], control, label, partial(wishes.step, name, seats))


def draw_seat_option(canvas: Canvas, rect: FRect, wishes: Wishes, seats: int, seat: int) -> None:
    """The option that each seat may have for itself, if the game has one."""
    for name, _, option in wishes.declared.values():
        if option.per_seat:
            if seat == 0:
                heading = FRect(rect.x - 10, rect.y - 32, rect.w + 20, 24)
                canvas.text(option.label, heading, 14, canvas.theme.muted, align="centre")
            label = option.words(wishes.by_seat(name, seats)[seat])
            change = partial(wishes.step, name, seats, only_seat=seat)
            widgets.stepper(canvas, rect, f"{name}-{seat}", label, change)
