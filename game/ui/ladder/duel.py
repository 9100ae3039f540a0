"""A game between one person and one character."""

from collections.abc import Mapping
from typing import Any

from game.match.levels import LADDER
from game.match.match import Match
from game.match.record import Player
from game.match.wishes import Wishes
from game.rules import GAMES
from game.ui.app import App
from game.ui.last_table import named
from game.ui.people.head_start import with_head_starts
from game.ui.scenes.to_the_table import start_match
from game.ui.setup import length


def players_of(app: App, person: Player, rung: int) -> tuple[Player, ...]:
    return named(app, [person, Player("", LADDER[rung - 1])])


def wishes_for(app: App, game: str) -> Wishes:
    """The usual rules, at the length that was chosen on the ladder."""
    wishes = Wishes(GAMES[game], {}, 2)
    wishes.choose(wishes.length.name, length.values_of(wishes, 2)[app.settings.length])
    return wishes


def stocks_for(app: App, game: str, person: Player) -> tuple[int, ...]:
    """The person's and the character's. Noughts in a game without stocks."""
    stock = _options(app, game, players_of(app, person, 1)).get("stock", 0)
    return stock if isinstance(stock, tuple) else (stock, stock)


def deal(app: App, game: str, person: Player, rung: int) -> None:
    players = players_of(app, person, rung)
    start_match(app, Match.new(game, players, _options(app, game, players)))


def _options(app: App, game: str, players: tuple[Player, ...]) -> Mapping[str, Any]:
    return with_head_starts(app, game, players, wishes_for(app, game).granted(2))
