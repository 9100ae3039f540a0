"""The ways into playing on phones. Each imports the server only when it is taken."""

from collections.abc import Callable
from functools import partial
from importlib import import_module

from game.match.referee import Referee
from game.rules.phrase import Phrase
from game.ui.app import App
from game.ui.scenes.dialog import Dialog, nothing
from game.ui.setup.chairs import Chairs
from game.ui.widgets import Button


def load(app: App) -> None:
    """Once phones are chosen, and beside the frames, which it would hold up."""
    for name in ("hosting", "lobby"):
        app.background.do(partial(import_module, f"game.ui.phones.{name}"))


def lobby(app: App, chairs: Chairs, start: Callable[[], object]) -> None:
    from game.ui.phones import hosting
    from game.ui.phones.lobby import Lobby

    hosting.with_host(app, lambda host: app.push(Lobby(app, host, chairs, start)))


def seats(app: App, referee: Referee, game_id: str) -> None:
    from game.ui.phones import hosting

    hosting.show_seats(app, referee, game_id)


def ask_how_to_continue(app: App, game_id: str, go_on: Callable[[], object]) -> None:
    """`go_on` finds the server running if phones are wanted."""
    from game.phones import keys

    def without() -> None:
        keys.note(app.store, game_id, {})
        go_on()

    def again() -> None:
        from game.ui.phones import hosting

        hosting.with_host(app, lambda host: go_on())

    if not keys.had_phones(app.store, game_id):
        go_on()
        return
    load(app)
    buttons = [
        Button("cancel", Phrase("Cancel"), nothing),
        Button("without-phones", Phrase("Without phones"), without),
        Button("with-phones", Phrase("With phones"), again, primary=True),
    ]
    text = Phrase("This game was played with hands on phones.")
    app.push(Dialog(app, Phrase("Play on with phones?"), text, buttons, sign="?"))


def reconnect(app: App, referee: Referee, game_id: str) -> None:
    """If the server is running. Before the referee resumes."""
    if app.phones:
        from game.ui.phones import hosting

        hosting.reconnect(app, app.phones, referee, game_id)
