"""A game between one person and one character."""

from collections.abc import Mapping
from typing import Any, Protocol

from game.match.chosen_options import ChosenOptions
from game.match.levels import LADDER
from game.match.match import Match
from game.match.record import Player
from game.rules import GAMES
from game.ui.parts import length
from game.ui.parts.head_start import with_head_starts
from game.ui.parts.last_table import named
from game.ui.shell.services import Family, Screens


class _Needs(Screens, Family, Protocol): ...


def players_of(app: _Needs, person: Player, level_number: int) -> tuple[Player, ...]:
    return named(app, [person, Player("", LADDER[level_number - 1])])


def options_for(app: _Needs, game: str) -> ChosenOptions:
    """The usual rules, at the length that was chosen on the ladder."""
    chosen_options = ChosenOptions(GAMES[game], {}, 2)
    chosen_options.choose(
        chosen_options.length.name, length.values_of(chosen_options, 2)[app.settings.length]
    )
    return chosen_options


def stocks_for(app: _Needs, game: str, person: Player) -> tuple[int, ...]:
    """The person's and the character's. Noughts in a game without stocks."""
    stock = _options(app, game, players_of(app, person, 1)).get("stock", 0)
    return stock if isinstance(stock, tuple) else (stock, stock)


def deal(app: _Needs, game: str, person: Player, level_number: int) -> None:
    players = players_of(app, person, level_number)
    app.routes.deal(Match.new(game, players, _options(app, game, players)))


def _options(app: _Needs, game: str, players: tuple[Player, ...]) -> Mapping[str, Any]:
    return with_head_starts(app, game, players, options_for(app, game).granted(2))
