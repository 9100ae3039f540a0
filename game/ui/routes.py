"""The ways from the menu to every other screen.

Each imports its screen only when it is taken, so that the menu appears without them.
`load_screens` fetches them all once the menu is showing.
"""

from functools import partial
from importlib import import_module
from pathlib import Path

from game.match.match import Match
from game.match.record import Player
from game.rules.phrase import Phrase
from game.ui.app import App
from game.ui.last_table import chosen_game, last_table

_SCREENS = (
    "backups",
    "setup",
    "ladder",
    "unfinished",
    "tutorial",
    "history",
    "family",
    "file_picker",
)
"""These import all the others."""


def load_screens() -> None:
    for name in _SCREENS:
        import_module(f"game.ui.scenes.{name}")
    import_module("game.ui.daily.calendar")
    import_module("game.ui.people.chooser")
    import_module("game.ui.puzzles.screen")
    import_module("game.ui.course.screen")


def ladder(app: App, game: str | None = None) -> None:
    from game.ui.scenes.ladder import LadderScene

    if game:
        app.change(game=game)
    app.go_home()
    app.push(LadderScene(app))


def duel(app: App, game: str, person: Player, level_number: int) -> None:
    from game.ui.ladder.duel import deal

    deal(app, game, person, level_number)


def set_up(app: App) -> None:
    from game.ui.scenes.setup import SetupScene

    app.push(SetupScene(app, chosen_game(app), last_table(app)))


def phones(app: App, ip: str, new_table: bool) -> None:
    from game.ui.phones import hosting
    from game.ui.scenes.setup import SetupScene

    hosting.listen(app, ip)
    if new_table:
        app.push(setup := SetupScene(app, chosen_game(app), last_table(app)))
        setup.invite()


def unfinished(app: App) -> None:
    from game.ui.scenes.unfinished import Unfinished

    app.push(Unfinished(app))


def daily_deal(app: App) -> None:
    from game.ui.daily.calendar import DailyCalendar

    app.push(DailyCalendar(app))


def puzzles(app: App, game: str | None = None, theme: str | None = None) -> None:
    """The puzzles screen or, for a theme, its puzzles at the table."""
    from game.ui.puzzles.screen import PuzzlesScene, practise

    if theme:
        practise(app, game or chosen_game(app), theme)
        return
    if game:
        app.change(game=game)
    app.push(PuzzlesScene(app))


def course(app: App) -> None:
    from game.ui.course.screen import CourseScene

    app.push(CourseScene(app))


def lesson(app: App, game: str, theme: str) -> None:
    """For a theme of the coach that `syllabus.has_lesson`."""
    from game.ui.course.page import LessonPage
    from game.ui.course.syllabus import lesson_for

    found = lesson_for(game, theme)
    assert found, f"no lesson of {game} is about {theme}"
    app.push(LessonPage(app, game, found))


def saved_game(app: App, game_id: str) -> None:
    from game.ui.scenes.to_the_table import continue_match

    continue_match(app, game_id)


def game_from_file(app: App, path: Path) -> None:
    from game.ui.scenes.to_the_table import open_file

    open_file(app, path)


def opened_game(app: App, match: Match) -> None:
    from game.ui.scenes.to_the_table import play_on

    play_on(app, match)


def tutorial(app: App, game: str) -> None:
    from game.ui.scenes.tutorial import TutorialScene

    app.change(tutorial_offered=True)
    app.push(TutorialScene(app, game, partial(ladder, app)))


def rules(app: App) -> None:
    """Of the game on the table, or else of the one chosen at home."""
    from game.ui.scenes.rules import RulesBook
    from game.ui.table.scene import TableScene

    if not isinstance(app.scene, RulesBook):
        tables = [scene.match.rules.name for scene in app.scenes if isinstance(scene, TableScene)]
        app.push(RulesBook(app, tables[-1] if tables else chosen_game(app)))


def shortcuts(app: App) -> None:
    from game.ui.scenes.shortcuts import Shortcuts

    if not isinstance(app.scene, Shortcuts):
        app.push(Shortcuts(app))


def history(app: App) -> None:
    from game.ui.scenes.history import History

    app.push(History(app))


def family(app: App) -> None:
    from game.ui.scenes.family import FamilyScene

    app.push(FamilyScene(app))


def file_picker(app: App) -> None:
    from game.ui.scenes.file_picker import FilePicker

    app.push(FilePicker(app, Phrase("Open a saved game"), ".json", app.open_file))


def settings(app: App) -> None:
    from game.ui.scenes.preferences import Preferences

    app.push(Preferences(app))


def save_everything(app: App) -> None:
    from game.ui.scenes import backups

    backups.save_everything(app)


def bring_in(app: App) -> None:
    from game.ui.scenes import backups

    backups.bring_in(app)


def ask_to_quit(app: App) -> None:
    from game.ui.scenes import backups

    backups.ask_to_quit(app)
