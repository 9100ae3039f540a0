"""What the player is told when a computer cannot move."""

from game.match.news import ComputerFailed
from game.match.referee import Referee
from game.rules.phrase import Phrase
from game.ui.kit.characters import faces_of
from game.ui.kit.widgets import Button
from game.ui.screens.play import Needs
from game.ui.shell.dialog import Dialog, nothing


def computer_failure(app: Needs, referee: Referee, failed: ComputerFailed) -> Dialog:
    """Logs the cause."""
    match = referee.match
    level = match.players[failed.seat].level
    log = app.store.log.failure(
        f"Level {level} could not move in {match.rules.name}.", failed.cause
    )
    text = Phrase(
        "The computer could not work out a move. You can try again, or give the seat to a person "
        "from the menu. If it keeps happening, install Twelves again."
    )
    if log:
        text = Phrase("{saved} The details are in {log}", saved=text, log=str(log))
    buttons = [
        Button("later", Phrase("Not now"), nothing),
        Button("retry", Phrase("Try again"), referee.retry, primary=True),
    ]
    title = Phrase("{name} cannot play just now", name=match.names[failed.seat])
    return Dialog(app, title, text, buttons, faces_of(match.players)[failed.seat])
