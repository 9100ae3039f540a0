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


def show_party(app: Needs, referee: Referee, game_id: str) -> None:
    from game.ui.parts.phones import hosting

    def show(host: "Host") -> None:
        if not host.sitting:
            host.attach(referee, game_id)
        app.routes.party()

    hosting.with_host(app, show)


def ask_how_to_continue(app: Needs, game_id: str, go_on: Callable[[bool], object]) -> None:
    """`go_on` is told whether the phones have been switched on for this game."""

    def again() -> None:
        from game.ui.parts.phones import hosting

        hosting.with_host(app, lambda host: go_on(True))

    if app.phones or game_id not in app.store.party.notes.games:
        go_on(False)
        return
    phones.load(app)
    buttons = [
        Button("cancel", Phrase("Cancel"), nothing),
        Button("without-phones", Phrase("Without phones"), lambda: go_on(False)),
        Button("with-phones", Phrase("With phones"), again, primary=True),
    ]
    text = Phrase("This game was played with hands on phones.")
    app.push(Dialog(app, Phrase("Play on with phones?"), text, buttons, sign="?"))


def reconnect(app: Needs, referee: Referee, game_id: str, inviting: bool) -> None:
    """Before the referee resumes."""
    if host := app.phones:
        host.attach(referee, game_id, inviting)
        if host.away:
            app.routes.party(until_complete=True)
