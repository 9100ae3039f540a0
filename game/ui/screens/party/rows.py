"""The sheet's rows: the game's seats, and then the others of the party."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from msgspec.structs import replace

from game.match.rated import at_stake
from game.phones.host import Host
from game.phones.sitting import Sitting
from game.rules.phrase import Phrase
from game.ui.kit.characters import faces_of
from game.ui.kit.widgets import Button
from game.ui.kit.wording import AT_THE_SCREEN, AWAY, ON_A_PHONE, player_name, rating_lost
from game.ui.parts import rated
from game.ui.screens.party import Needs
from game.ui.shell.dialog import Dialog

_STAND_IN = "4"


class Row(NamedTuple):
    name: str
    face: str
    status: Phrase
    missing: bool
    buttons: list[Button]


def rows_of(app: Needs, host: Host) -> list[Row]:
    rows, seated = [], set[str]()
    if sitting := host.sitting:
        seats = _Seats(app, host, sitting)
        rows = [seats.row(seat) for seat in range(len(sitting.referee.match.players))]
        seated = set(sitting.seating.holders.values())
    return rows + [_member(host, key) for key in host.party.members if key not in seated]


def _member(host: Host, key: str) -> Row:
    person, away = host.party.person(key), key not in host.here
    status = AWAY if away else Phrase("Watching") if host.sitting else ON_A_PHONE
    remove = Button(f"remove:{key}", Phrase("Forget this phone"), partial(host.remove, key))
    return Row(player_name(person), faces_of([person])[0], status, away, [remove])


class _Seats:
    def __init__(self, app: Needs, host: Host, sitting: Sitting) -> None:
        self._app, self._host = app, host
        self._referee, self._seating = sitting.referee, sitting.seating
        self._match = sitting.referee.match

    def row(self, seat: int) -> Row:
        name, face = self._match.names[seat], faces_of(self._match.players)[seat]
        return Row(name, face, self._status(seat), seat in self._host.away, self._buttons(seat))

    def _status(self, seat: int) -> Phrase:
        seating, key = self._seating, self._seating.holders.get(seat)
        if seat in seating.waiting:
            return Phrase("Waiting for a phone")
        if key is None:
            return AT_THE_SCREEN if seat in seating.people else Phrase("Computer")
        if seat in self._host.away:
            return AWAY
        if seating.own_seat(key) == seat:
            return ON_A_PHONE
        return Phrase("On the phone of {name}", name=player_name(self._host.party.person(key)))

    def _buttons(self, seat: int) -> list[Button]:
        host, match, seating = self._host, self._match, self._seating
        to_phone, to_screen = Phrase("To a phone"), Phrase("To the screen")
        if seat not in seating.people:
            if match.players[seat].profile or seat in match.handed_over:
                give_back = partial(self._to_a_person, seat, None)
                return [Button(f"person-{seat}", Phrase("Give it back"), give_back)]
            return [
                Button(f"phone-{seat}", to_phone, partial(self._ask, seat, host.to_phone)),
                Button(f"screen-{seat}", to_screen, partial(self._ask, seat, host.to_screen)),
            ]
        buttons = []
        if seat in seating.holders:
            another = partial(host.to_another_phone, seat)
            buttons.append(Button(f"phone-{seat}", Phrase("Another phone"), another))
        elif seat not in seating.waiting:
            buttons.append(Button(f"phone-{seat}", to_phone, partial(host.to_phone, seat)))
        if seat in seating.on_phones:
            buttons.append(Button(f"screen-{seat}", to_screen, partial(host.to_screen, seat)))
        ask = partial(self._ask_for_computer, seat)
        return [*buttons, Button(f"computer-{seat}", Phrase("Computer"), ask)]

    def _ask(self, seat: int, then: Callable[[int], object]) -> None:
        title, verb = Phrase("Change who plays?"), Phrase("Change", context="verb")
        change = partial(self._to_a_person, seat, then)
        rated.ask_first(self._app, self._match, at_stake(self._match), title, verb, change)

    def _to_a_person(self, seat: int, then: Callable[[int], object] | None) -> None:
        players = list(self._match.players)
        players[seat] = replace(players[seat], level=None)
        self._referee.reseat(players)
        if then:
            then(seat)

    def _ask_for_computer(self, seat: int) -> None:
        players = list(self._match.players)
        title = Phrase("Let the computer play for {name}?", name=players[seat].name)
        players[seat] = replace(players[seat], level=_STAND_IN)
        text, verb = Phrase("The game then counts as played with help."), Phrase("Let it play")
        if seats := at_stake(self._match):
            text = rating_lost(self._match.players, seats)
        hand_over = partial(self._referee.reseat, players)
        self._app.push(Dialog.confirm(self._app, title, text, verb, hand_over))
