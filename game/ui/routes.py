"""The ways from the menu to every other screen.

Each imports its screen only when it is taken, so that the menu appears without them.
`load_screens` fetches them all once the menu is showing.
"""

from datetime import date
from functools import partial
from importlib import import_module
from pathlib import Path

from game.match import rematch
from game.match.match import Match
from game.storage.summary import Summary
from game.ui.app import App
from game.ui.last_table import last_table

_SCREENS = ("game", "setup", "tutorial", "history", "statistics", "file_picker")
"""These import all the others."""


def load_screens() -> None:
    for name in _SCREENS:
        import_module(f"game.ui.scenes.{name}")


def quick_game(app: App) -> None:
    from game.ui.scenes import setup

    setup.play(app, setup.last_setup(app))


def set_up(app: App, game: str | None = None) -> None:
    from game.ui.scenes.setup import SetupScene

    app.go_home()
    app.push(SetupScene(app, game))


def daily_deal(app: App) -> None:
    from game.ui.scenes.game import start_match

    last = last_table(app)
    person = next((each for each in last.players if each.level is None), last.players[0])
    match = rematch.daily(last.game, person.name, date.today())

    def among(summaries: list[Summary]) -> Summary | None:
        wanted = last.game, match.deal, match.players[0]
        return next((s for s in summaries if (s.game, s.daily, s.players[0]) == wanted), None)

    if begun := among(app.store.unfinished()):
        saved_game(app, begun.id)
    else:
        start_match(app, match)


def saved_game(app: App, game_id: str) -> None:
    from game.ui.scenes.game import continue_match

    continue_match(app, game_id)


def game_from_file(app: App, path: Path) -> None:
    from game.ui.scenes.game import open_file

    open_file(app, path)


def opened_game(app: App, match: Match) -> None:
    from game.ui.scenes.game import play_on

    play_on(app, match)


def tutorial(app: App, game: str) -> None:
    from game.ui.scenes.tutorial import TutorialScene

    app.push(TutorialScene(app, game, partial(set_up, app)))


def rules(app: App) -> None:
    """Of the game on the table, or else of the one played last."""
    from game.ui.scenes.rules import RulesBook
    from game.ui.table.scene import TableScene

    if not isinstance(app.scene, RulesBook):
        tables = [scene.match.rules.name for scene in app.scenes if isinstance(scene, TableScene)]
        app.push(RulesBook(app, tables[-1] if tables else last_table(app).game))


def shortcuts(app: App) -> None:
    from game.ui.scenes.shortcuts import Shortcuts

    if not isinstance(app.scene, Shortcuts):
        app.push(Shortcuts(app))


def history(app: App) -> None:
    from game.ui.scenes.history import History

    app.push(History(app))


def statistics(app: App) -> None:
    from game.ui.scenes.statistics import StatisticsScene

    app.push(StatisticsScene(app))


def file_picker(app: App) -> None:
    from game.ui.scenes.file_picker import FilePicker

    app.push(FilePicker(app))


def settings(app: App) -> None:
    from game.ui.scenes.preferences import Preferences

    app.push(Preferences(app))
