"""A game between one person and one character."""

from collections.abc import Mapping
from typing import Any

from game.match.chosen_options import ChosenOptions
from game.match.levels import LADDER
from game.match.match import Match
from game.match.record import Player
from game.rules import GAMES
from game.ui.app import App
from game.ui.last_table import named
from game.ui.people.head_start import with_head_starts
from game.ui.scenes.to_the_table import start_match
from game.ui.setup import length


def players_of(app: App, person: Player, level_number: int) -> tuple[Player, ...]:
    return named(app, [person, Player("", LADDER[level_number - 1])])


def options_for(app: App, game: str) -> ChosenOptions:
    """The usual rules, at the length that was chosen on the ladder."""
    chosen_options = ChosenOptions(GAMES[game], {}, 2)
    chosen_options.choose(
        chosen_options.length.name, length.values_of(chosen_options, 2)[app.settings.length]
    )
    return chosen_options


def stocks_for(app: App, game: str, person: Player) -> tuple[int, ...]:
    """The person's and the character's. Noughts in a game without stocks."""
    stock = _options(app, game, players_of(app, person, 1)).get("stock", 0)
    return stock if isinstance(stock, tuple) else (stock, stock)


def deal(app: App, game: str, person: Player, level_number: int) -> None:
    players = players_of(app, person, level_number)
    start_match(app, Match.new(game, players, _options(app, game, players)))


def _options(app: App, game: str, players: tuple[Player, ...]) -> Mapping[str, Any]:
    return with_head_starts(app, game, players, options_for(app, game).granted(2))
