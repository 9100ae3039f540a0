"""Who played what last time, and what they are called."""

from collections.abc import Sequence
from itertools import count

from msgspec.structs import replace

from game.match.levels import rung_of
from game.match.record import Player, is_visible, numbered_name, plain_name
from game.rules import GAMES
from game.rules.protocol import MAX_SEATS, MIN_SEATS
from game.storage.profile import Profile, id_in
from game.storage.settings import Setup
from game.ui.app import App
from game.ui.characters import character_of, faces_of
from game.ui.language import LANGUAGES, translate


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


def current_person(app: App) -> Profile:
    """Who plays alone. Before there is any profile, the one who is about to get the first."""
    people, setup = app.store.people, app.settings.last_setup
    if current := people.current:
        return current
    awaited = filter(people.awaits, setup.players if setup else ())
    player = next(awaited, None) or people.newcomer(spare_name(app))
    return Profile(id_in(player) or "", plain_name(player.name), faces_of([player])[0])


def first_person(app: App) -> Player:
    return current_person(app).player()


def spare_name(app: App, beside: Sequence[Player] = ()) -> str:
    """Player 1, or the next number that nobody has."""
    taken = {each.name for each in app.store.people.all()} | {each.name for each in beside}
    return next(name for seat in count() if (name := app.say(numbered_name(seat))) not in taken)


def is_unnamed(name: str) -> bool:
    """Whether it is still a spare name, in any language."""
    number = name.rpartition(" ")[2]
    return number.isdecimal() and any(
        name == translate(numbered_name(int(number) - 1), language) for language in LANGUAGES
    )


def last_rival(app: App) -> int:
    """The rung last played alone, or else the last table's strongest, or else the gentlest."""
    rungs = [rung_of(player.level) for player in last_table(app).players if player.level]
    return app.settings.rival or max(rungs, default=1)
