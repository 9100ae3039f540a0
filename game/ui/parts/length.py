"""The choice of a short, a medium or a long game, with the time that each takes."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from pygame import FRect

from game.match.chosen_options import ChosenOptions
from game.match.record import Player
from game.progress import duration
from game.rules.phrase import Phrase
from game.ui.kit.canvas import Canvas
from game.ui.kit.large_choices import large_choice

LENGTHS = {
    "short": Phrase("Short", context="length of a game"),
    "medium": Phrase("Medium", context="length of a game"),
    "long": Phrase("Long", context="length of a game"),
}


def values_of(chosen_options: ChosenOptions, seats: int) -> dict[str, int]:
    """The lengths that this table can play, each with its option's value."""
    each = chosen_options.length
    if each not in chosen_options.open_choices(seats):
        return {}
    allowed = chosen_options.allowed(each.name, seats)
    lengths = zip(LENGTHS, each.option.lengths, strict=True)
    return {length: value for length, value in lengths if value in allowed}


def about(game: str, players: Sequence[Player], options: Mapping[str, Any]) -> Phrase:
    """Rounded, so that it promises no more than an estimate can."""
    minutes = duration.minutes(game, players, options)
    if minutes >= 105:
        return Phrase("about {hours} hours", hours=round(minutes / 60))
    step = 1 if minutes < 15 else 5 if minutes < 60 else 10
    return Phrase("about {minutes} min", minutes=max(1, step * round(minutes / step)))


def draw_length(
    canvas: Canvas,
    rect: FRect,
    game: str,
    players: Sequence[Player],
    chosen_options: ChosenOptions,
    choose: Callable[[str], object],
) -> None:
    name, granted = chosen_options.length.name, chosen_options.granted(len(players))
    values = values_of(chosen_options, len(players))
    current = next((length for length, value in values.items() if value == granted[name]), None)
    parts = large_choice(canvas, rect, "length", Phrase("Length"), list(values), current, choose)
    for (length, value), (part, ink) in zip(values.items(), parts, strict=True):
        line = FRect(part.x + 4, part.centery - 27, part.w - 8, 30)
        canvas.text(LENGTHS[length], line, 19, ink, bold=True, align="centre")
        time = about(game, players, granted | {name: value})
        canvas.text(time, FRect(line.x, line.bottom - 1, line.w, 22), 14, ink, align="centre")
