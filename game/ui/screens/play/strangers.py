"""The people in a record from outside. A name alone never makes one of them family."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace

from game.match.match import Match
from game.match.record import GUEST, Player
from game.rules.phrase import Phrase
from game.storage.people import People
from game.storage.profile import Profile, id_in, id_of_name, is_id, with_guests_marked
from game.ui.kit.widgets import Button
from game.ui.screens.play import Needs
from game.ui.shell.dialog import Dialog, nothing


def identify(app: Needs, match: Match, then: Callable[[], object], seat: int = 0) -> None:
    """Asks about each seat, from this one on, that has the name of somebody here."""
    people = app.store.people
    match.players = list(with_guests_marked(match))
    seats = range(seat, len(match.players))
    doubts = ((each, _namesake(people, match.first_players[each])) for each in seats)
    seat, namesake = next(((each, found) for each, found in doubts if found), (0, None))
    if not namesake:
        then()
        return

    def answer(profile: str) -> None:
        _pin_ids(match)
        match.players[seat] = replace(match.players[seat], profile=profile)
        identify(app, match, then, seat + 1)

    text = Phrase(
        "Somebody called {name} plays in this file. Is that the {known} who plays here? "
        "If so, the game counts for them.",
        name=match.names[seat],
        known=namesake.name,
    )
    buttons = [
        Button("cancel", Phrase("Cancel"), nothing),
        Button("apart", Phrase("Somebody else"), partial(answer, GUEST), primary=True),
        Button("same", Phrase("The same person"), partial(answer, namesake.id)),
    ]
    title = Phrase("The same {name}?", name=namesake.name)
    app.push(Dialog(app, title, text, buttons, namesake.face))


def _namesake(people: People, player: Player) -> Profile | None:
    """An id that was made from a name proves no more than the name."""
    if not (id := id_in(player)):
        return None
    if is_id(player.profile) and id != id_of_name(player.name) and not people.awaits(player):
        return None
    return people.get(id) or people.called(player.name)


def _pin_ids(match: Match) -> None:
    """Once one seat has an id, a seat without one would be a guest."""
    match.players = [
        replace(now, profile=id_in(first) or now.profile)
        for first, now in zip(match.first_players, match.players, strict=True)
    ]
