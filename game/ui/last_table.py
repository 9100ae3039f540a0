"""Who played what last time: the table that the menu offers again."""

from game.match.record import Player
from game.rules import GAMES
from game.rules.phrase import Phrase
from game.rules.protocol import MAX_SEATS, MIN_SEATS
from game.storage.settings import Setup
from game.ui.app import App

COMPUTER_NAMES = ("Alex", "Robin", "Mika", "Luca", "Kim", "Toni")


def default_name(app: App, seat: int, level: str | None) -> str:
    return COMPUTER_NAMES[seat] if level else app.say(Phrase("Player {number}", number=seat + 1))


def last_table(app: App) -> Setup:
    """The set-up used last, or a gentle first one. Its options are not checked here."""
    setup = app.settings.last_setup
    if setup and setup.game in GAMES and MIN_SEATS <= len(setup.players) <= MAX_SEATS:
        return setup
    players = Player(default_name(app, 0, None)), Player(COMPUTER_NAMES[1], "beginner")
    return Setup(game=next(iter(GAMES)), players=players)
