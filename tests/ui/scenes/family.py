"""The family table, and its awards on the podium."""

from game.match.match import Match
from game.match.record import Player
from game.ui.screens.play.to_the_table import show_match
from tests.ui.gallery import AWKWARD_NAMES, played, stored_games, then
from tests.ui.robot import NAMES
from tests.ui.scenes.results import FAMILY, rounds_played


def short_game(game="skipbo", seats=2):
    options = {"stock": 10} if (game, seats) == ("skipbo", 2) else {}
    return played(game, seats, 10_000, style="beginner", **options)


def evenings(names, count):
    """Games among these people, who change seats every time."""

    def store(robot):
        store = robot.app.store
        for index in range(count):
            match = short_game("stopgo", 3) if index % 3 == 2 else short_game()
            seats = range(len(match.players))
            match.players = [Player(names[(index + s) % len(names)]) for s in seats]
            store.save(store.games.new_id(), match)
            robot.frame()  # or the faces would depend on when the games are read

    return store


def just_finished(make_match):
    def show(robot):
        match = make_match()
        game_id = robot.app.store.games.new_id()
        robot.app.store.save(game_id, match)
        show_match(robot.app, match, game_id).resume()
        robot.settle()

    return show


def _six():
    options = ("stock", 5), ("target", 500)
    return Match.from_record(rounds_played("skipbo", FAMILY, 1, AWKWARD_NAMES, options))


THREE = then(evenings(NAMES[:3], 4), "family")
TWELVE = then(evenings((*AWKWARD_NAMES, *NAMES), 11), "family")

SCENES = {
    "family-nobody": then(None, "family", lambda robot: robot.settle()),
    "family-nobody-records": then(None, "family", "tab:records"),
    "family-three": then(THREE, "tab:wins"),
    "family-records": then(THREE, "tab:records"),
    "family-twelve": then(TWELVE, "tab:wins"),
    "family-badges": then(TWELVE, "tab:badges"),
    "family-statistics": then(stored_games, "family", "tab:statistics", "game:skipbo"),
    "family-awards": just_finished(short_game),
    "family-awards-six": just_finished(_six),
}
