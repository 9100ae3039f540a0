"""Who played what last time, and what they are called."""

from collections.abc import Sequence
from itertools import count

from msgspec.structs import replace

from game.match.record import GUEST, Player, is_visible, numbered_name, plain_name
from game.rules import GAMES
from game.rules.phrase import Phrase
from game.rules.protocol import MAX_SEATS, MIN_SEATS
from game.storage.profile import Profile, id_in
from game.storage.settings import Setup
from game.ui.kit.characters import character_of, faces_of
from game.ui.kit.language import LANGUAGES, translate
from game.ui.shell.services import Family

A_GUEST = Phrase("Guest")


def named(app: Family, players: Sequence[Player]) -> tuple[Player, ...]:
    """A computer goes by its character, and a nameless person is a guest: Pip, Pip 2, Guest."""
    taken = {player.name for player in players if not player.level}
    result = []
    for player in players:
        if player.level or not is_visible(player.name):
            name = plain = character_of(player.level).name if player.level else app.say(A_GUEST)
            numbers = count(2)
            while name in taken:
                name = f"{plain} {next(numbers)}"
            taken.add(name)
            player = replace(player, name=name, profile="" if player.level else GUEST)
        result.append(player)
    return tuple(result)


def seated_now(app: Family, players: Sequence[Player]) -> tuple[Player, ...]:
    """As they are called today. A guest takes the seat of somebody deleted, or there twice."""
    people, ids = app.store.people, set[str]()
    result = []
    for player in map(people.present, players):
        if id := id_in(player):
            gone = id in ids or not (people.get(id) or people.awaits(player))
            player = Player("") if gone else player
            ids.add(id)
        result.append(player)
    return named(app, result)


def last_table(app: Family) -> Setup:
    """The set-up used last, or else two people. Its options are not checked here."""
    setup = _last_setup(app) or Setup(game=next(iter(GAMES)), players=_first_pair(app))
    return replace(setup, players=seated_now(app, setup.players))


def _last_setup(app: Family) -> Setup | None:
    setup = app.settings.last_setup
    usable = setup and setup.game in GAMES and MIN_SEATS <= len(setup.players) <= MAX_SEATS
    return setup if usable else None


def _first_pair(app: Family) -> tuple[Player, Player]:
    people, first = app.store.people, first_person(app)
    others = (each.player() for each in people.all() if each.id != first.profile)
    return first, next(others, None) or people.newcomer(spare_name(app, [first]), [first])


def chosen_game(app: Family) -> str:
    return app.settings.game if app.settings.game in GAMES else last_table(app).game


def current_person(app: Family) -> Profile:
    """Who plays alone. Before there is any profile, the one who is about to get the first."""
    people, setup = app.store.people, app.settings.last_setup
    if current := people.current:
        return current
    awaited = filter(people.awaits, named(app, setup.players) if setup else ())
    player = next(awaited, None) or people.newcomer(spare_name(app))
    return Profile(id_in(player) or "", plain_name(player.name), faces_of([player])[0])


def first_person(app: Family) -> Player:
    return current_person(app).player()


def spare_name(app: Family, beside: Sequence[Player] = ()) -> str:
    """Player 1, or the next number that nobody has."""
    taken = {each.name for each in app.store.people.all()} | {each.name for each in beside}
    return next(name for seat in count() if (name := app.say(numbered_name(seat))) not in taken)


def is_unnamed(name: str) -> bool:
    """Whether it is still a spare name, in any language."""
    number = name.rpartition(" ")[2]
    return number.isdecimal() and any(
        name == translate(numbered_name(int(number) - 1), language) for language in LANGUAGES
    )
