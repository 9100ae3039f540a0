"""Draws a game's options as their declarations say."""

from functools import partial
from typing import Any

from pygame import FRect

from game.match.chosen_options import ChosenOptions
from game.rules.options import Declared
from game.ui.kit import widgets
from game.ui.kit.canvas import Canvas
from game.ui.kit.language import Text


def shown_value(each: Declared, value: Any) -> Text:
    return f"{min(value)}–{max(value)}" if isinstance(value, tuple) else each.option.words(value)


def help_for(chosen_options: ChosenOptions, seats: int, each: Declared) -> Text:
    if degrees := each.option.degrees:
        return degrees[chosen_options.degree(each.name, seats)].help
    return each.option.help


def draw_option(
    canvas: Canvas,
    row: FRect,
    chosen_options: ChosenOptions,
    seats: int,
    each: Declared,
    caption_share: float,
) -> None:
    name, option = each.name, each.option
    value, choose = chosen_options.granted(seats)[name], partial(chosen_options.choose, name)
    if each.is_switch and not option.degrees:
        widgets.switch(canvas, row, name, option.label, value, partial(choose, not value))
        return
    room = widgets.captioned(canvas, row, option.label, caption_share)
    if option.degrees:
        degrees = [(n, degree.words) for n, degree in enumerate(option.degrees)]
        value, choose = (
            chosen_options.degree(name, seats),
            partial(chosen_options.choose_degree, name),
        )
        widgets.choice(canvas, room, name, option.label, degrees, value, choose)
    elif option.presets:
        allowed = chosen_options.allowed(name, seats)
        presets = [(preset, option.words(preset)) for preset in option.presets if preset in allowed]
        widgets.choice(canvas, room, name, option.label, presets, value, choose)
    else:
        step = partial(chosen_options.step, name, seats)
        widgets.stepper(canvas, room, name, option.label, shown_value(each, value), step)
