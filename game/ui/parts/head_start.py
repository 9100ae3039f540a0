"""The head starts of the people at a table."""

from collections.abc import Mapping, Sequence
from typing import Any

from game.rules import GAMES
from game.rules.options import Declared


def handicap_of(game: str) -> Declared | None:
    """The option that each seat may have for itself, if this game has one."""
    return next((each for each in GAMES[game].options.values() if each.option.per_seat), None)


def with_head_starts(
    game: str, starts: Sequence[int], options: Mapping[str, Any]
) -> dict[str, Any]:
    """A head start is counted from the longest stock, so one that is there already is enough."""
    if not (each := handicap_of(game)):
        return dict(options)
    given = options[each.name]
    wished = given if isinstance(given, tuple) else (given,) * len(starts)
    stocks = tuple(
        min(stock, max(max(wished) - start, each.option.steps[0]))
        for stock, start in zip(wished, starts, strict=True)
    )
    return {**options, each.name: stocks if len(set(stocks)) > 1 else stocks[0]}
