"""Puts the screens together into an application, by binding the routes to them."""

from collections.abc import Callable, Sequence
from datetime import date
from functools import partial
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING

from game.match.computer import Computer
from game.match.match import Match
from game.match.record import Player
from game.rules.errors import Refusal
from game.rules.phrase import Phrase
from game.storage.profile import Profile
from game.storage.store import Store
from game.storage.summary import Summary
from game.ui.kit.widgets import Callback
from game.ui.kit.wording import CANNOT_BE_OPENED
from game.ui.parts.last_table import chosen_game, last_table
from game.ui.screens.home.scene import Menu
from game.ui.shell.app import App
from game.ui.shell.dialog import Dialog
from game.ui.shell.routes import Start

if TYPE_CHECKING:
    from game.progress.cup_night import Night

_SCREENS = """
    play.to_the_table setup.scene results.scene journey.scene people.chooser daily.scene
    review.scene puzzles.scene lessons.scene tutorial.mode history.scene family.scene rules.scene
    settings.scene shortcuts.scene files.backups habits.scene wardrobe.scene setup.cup_night
""".split()  # noqa: SIM905


def launch(
    store: Store,
    computer: Computer,
    opened: Match | Refusal | None = None,
    phones: str | None = None,
) -> App:
    """At the main menu; or, given what came of opening a file, at its table or with the cause.

    `phones` is the address on which to listen for them, or empty for the usual one. If that cannot
    be done, raises a Refusal.
    """
    app = App(store, computer, _Routes)
    store.after_reading = partial(_keep_up, store)
    app.push(Menu(app))
    if phones is not None:
        from game.ui.parts.phones import hosting

        app.phones_address = phones
        hosting.listen(app)
        if not isinstance(opened, Match):
            app.routes.set_up(inviting=True)
    if isinstance(opened, Refusal):
        app.push(Dialog.notice(app, opened.reason, CANNOT_BE_OPENED))
    elif opened:
        from game.ui.screens.play.to_the_table import play_on

        play_on(app, opened)
    return app


def load_screens() -> None:
    """Once the menu is showing, so that no route has to wait for its screen."""
    from game.ui.table.protocol import GAMES

    for name in _SCREENS:
        import_module(f"game.ui.screens.{name}")
    list(GAMES.values())


def _keep_up(store: Store, games: Sequence[Summary]) -> None:
    from game.progress.upkeep import Upkeep

    store.after_reading = Upkeep(store)
    store.after_reading(games)


class _Routes:
    """Each imports its screen when it is taken, so that the menu appears without them."""

    def __init__(self, app: App) -> None:
        self._app = app

    def set_up(self, inviting: bool = False) -> None:
        from game.ui.screens.setup.scene import SetupScene

        app = self._app
        app.push(scene := SetupScene(app, chosen_game(app), last_table(app)))
        if inviting:
            scene.invite()

    def deal(self, match: Match) -> None:
        from game.ui.screens.play.to_the_table import start_match

        start_match(self._app, match)

    def continue_game(self, game_id: str) -> None:
        from game.ui.screens.play.to_the_table import continue_match

        continue_match(self._app, game_id)

    def open_file(self, path: Path) -> None:
        from game.ui.screens.play.to_the_table import open_file

        open_file(self._app, path)

    def results(self, match: Match, game_id: str, go_on: Callback, celebrating: bool) -> None:
        from game.ui.screens.results.scene import Results

        scene = Results(self._app, match, game_id, go_on)
        self._app.push(scene.celebrating() if celebrating else scene)

    def review(self, match: Match, game_id: str, start: Start | None = None) -> None:
        from game.ui.screens.review.scene import ReviewScene

        self._app.push(ReviewScene(self._app, match, game_id, start))

    def journey(self, game: str | None = None) -> None:
        from game.ui.screens.journey.scene import JourneyScene

        if game:
            self._app.change(game=game)
        self._app.go_home()
        self._app.push(JourneyScene(self._app))

    def daily(self, day: date | None = None) -> None:
        from game.ui.screens.daily.scene import DailyCalendar

        self._app.push(DailyCalendar(self._app, day))

    def puzzles(self) -> None:
        from game.ui.screens.puzzles.scene import PuzzlesScene

        self._app.push(PuzzlesScene(self._app))

    def practise(self, game: str, theme: str) -> None:
        from game.ui.screens.puzzles.scene import practise

        practise(self._app, game, theme)

    def drills(self, game: str, theme: str) -> None:
        from game.ui.screens.puzzles.drills import begin

        begin(self._app, game, theme)

    def your_game(self, person: str | None = None, game: str | None = None) -> None:
        from game.ui.screens.habits.scene import YourGame

        if game:
            self._app.change(game=game)
        self._app.push(YourGame(self._app, person))

    def learn(self) -> None:
        from game.ui.screens.lessons.scene import Learn

        self._app.push(Learn(self._app))

    def lesson(self, game: str, theme: str) -> None:
        from game.ui.parts.syllabus import lesson_for
        from game.ui.screens.lessons.page import LessonPage

        if found := lesson_for(game, theme):
            self._app.push(LessonPage(self._app, game, found))

    def tutorial(self, game: str) -> None:
        from game.ui.screens.tutorial.mode import TutorialMode
        from game.ui.table.table import Table

        self._app.change(tutorial_offered=True)
        self._app.push(Table(TutorialMode(self._app, game)))

    def party(self, until_complete: bool = False) -> None:
        from game.ui.screens.party.scene import PartySheet

        app = self._app
        if app.phones and not any(isinstance(scene, PartySheet) for scene in app.scenes):
            app.push(PartySheet(app, app.phones, until_complete))

    def history(self) -> None:
        from game.ui.screens.history.scene import History

        self._app.push(History(self._app))

    def family(self) -> None:
        from game.ui.screens.family.scene import FamilyScene

        self._app.push(FamilyScene(self._app))

    def cup_night(self) -> None:
        from game.ui.screens.setup.cup_night import CupSetup

        self._app.push(CupSetup(self._app))

    def next_cup_round(self, night: "Night") -> None:
        from game.ui.screens.play.cup_round import play_next

        play_next(self._app, night)

    def choose_person(self, closed: Callback | None = None) -> None:
        from game.ui.screens.people.chooser import open_chooser

        open_chooser(self._app, closed)

    def aids(self, page: str = "aids") -> None:
        from game.ui.screens.people.chooser import Chooser

        self._app.push(Chooser(self._app, opens=page))

    def edit_person(self, person: Profile) -> None:
        from game.ui.screens.people.editor import Editor

        self._app.push(Editor(self._app, person))

    def wardrobe(self, person: Profile) -> None:
        from game.ui.screens.wardrobe.scene import Wardrobe

        self._app.push(Wardrobe(self._app, person))

    def new_person(
        self,
        made: Callable[[Profile], object],
        as_guest: Callable[[Player], object],
        beside: Sequence[Player],
    ) -> None:
        from game.ui.screens.people.new_person import NewPerson

        self._app.push(NewPerson(self._app, made, as_guest, beside))

    def rules(self) -> None:
        from game.ui.screens.rules.scene import RulesBook
        from game.ui.table.table import Table

        app = self._app
        if not isinstance(app.scene, RulesBook):
            games = [scene.match.rules.name for scene in app.scenes if isinstance(scene, Table)]
            app.push(RulesBook(app, games[-1] if games else chosen_game(app)))

    def shortcuts(self) -> None:
        from game.ui.screens.review.scene import ReviewScene
        from game.ui.screens.shortcuts.scene import Shortcuts

        app = self._app
        if app.controls.pad:
            app.pads.show_sheet()
        elif not isinstance(app.scene, Shortcuts):
            app.push(Shortcuts(app, in_a_review=isinstance(app.scene, ReviewScene)))

    def settings(self) -> None:
        from game.ui.screens.settings.scene import Preferences

        self._app.push(Preferences(self._app))

    def pick_file(self) -> None:
        from game.ui.screens.files.picker import FilePicker

        self._app.push(FilePicker(self._app, Phrase("Open a saved game"), ".json", self.open_file))

    def save_everything(self) -> None:
        from game.ui.screens.files.backups import save_everything

        save_everything(self._app)

    def bring_in(self) -> None:
        from game.ui.screens.files.backups import bring_in

        bring_in(self._app)

    def ask_to_quit(self) -> None:
        from game.ui.screens.files.backups import ask_to_quit

        ask_to_quit(self._app)
