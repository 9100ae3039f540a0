"""Who played what last time, and what they are called."""

from collections.abc import Sequence
from itertools import count

from msgspec.structs import replace

from game.match.levels import rung_of
from game.match.record import Player, is_visible, numbered_name
from game.rules import GAMES
from game.rules.protocol import MAX_SEATS, MIN_SEATS
from game.storage.settings import Setup
from game.ui.app import App
from game.ui.characters import character_of, faces_of


def named(app: App, players: Sequence[Player]) -> tuple[Player, ...]:
    """A nameless person goes by their seat, and a computer by its character: Pip, Pip 2."""
    taken = {player.name.strip() for player in players if not player.level}
    result = []
    for seat, player in enumerate(players):
        if player.level:
            name = character = character_of(player.level).name
            numbers = count(2)
            while name in taken:
                name = f"{character} {next(numbers)}"
            taken.add(name)
        else:
            name = player.name.strip() if is_visible(player.name) else app.say(numbered_name(seat))
        result.append(replace(player, name=name))
    return tuple(result)


def last_table(app: App) -> Setup:
    """The set-up used last, or else two people. Its options are not checked here."""
    setup = app.settings.last_setup
    if not (setup and setup.game in GAMES and MIN_SEATS <= len(setup.players) <= MAX_SEATS):
        setup = Setup(game=next(iter(GAMES)), players=(Player(""), Player("")))
    return replace(setup, players=named(app, setup.players))


def chosen_game(app: App) -> str:
    return app.settings.game if app.settings.game in GAMES else last_table(app).game


def first_person(app: App) -> Player:
    """Who plays when somebody plays alone."""
    people = [player for player in last_table(app).players if not player.level]
    people = people or list(named(app, [Player("")]))
    return replace(people[0], face=faces_of(people)[0])


def last_rival(app: App) -> int:
    """The rung last played alone, or else the last table's strongest, or else the gentlest."""
    rungs = [rung_of(player.level) for player in last_table(app).players if player.level]
    return app.settings.rival or max(rungs, default=1)
