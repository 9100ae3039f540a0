"""The ways into playing on phones. Each imports the server only when it is taken."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from game.match.referee import Referee
from game.rules.phrase import Phrase
from game.ui.kit.widgets import Button
from game.ui.parts import phones
from game.ui.screens.play import Needs
from game.ui.shell.dialog import Dialog, nothing

if TYPE_CHECKING:
    from game.phones.host import Host


def seats(app: Needs, referee: Referee, game_id: str) -> None:
    from game.ui.parts.phones import hosting
    from game.ui.screens.play.phone_seats import PhoneSeats

    starting = app.phones is None

    def show(host: "Host") -> None:
        if starting:
            host.attach(referee, game_id)
        app.push(PhoneSeats(app, host, referee))

    hosting.with_host(app, show)


def ask_how_to_continue(app: Needs, game_id: str, go_on: Callable[[], object]) -> None:
    """`go_on` finds the server running if phones are wanted."""
    from game.phones import keys

    def without() -> None:
        keys.note(app.store, game_id, {})
        go_on()

    def again() -> None:
        from game.ui.parts.phones import hosting

        hosting.with_host(app, lambda host: go_on())

    if not keys.had_phones(app.store, game_id):
        go_on()
        return
    phones.load(app)
    buttons = [
        Button("cancel", Phrase("Cancel"), nothing),
        Button("without-phones", Phrase("Without phones"), without),
        Button("with-phones", Phrase("With phones"), again, primary=True),
    ]
    text = Phrase("This game was played with hands on phones.")
    app.push(Dialog(app, Phrase("Play on with phones?"), text, buttons, sign="?"))


def reconnect(app: Needs, referee: Referee, game_id: str) -> None:
    """Before the referee resumes. In a game that has had no phones, every person may take one."""
    if host := app.phones:
        from game.ui.screens.play.phone_seats import PhoneSeats

        host.expect(referee.match, game_id)
        host.attach(referee, game_id)
        for seat in () if host.phones else referee.match.people:
            host.open_seat(seat)
        app.push(PhoneSeats(app, host, referee, until_complete=True))
