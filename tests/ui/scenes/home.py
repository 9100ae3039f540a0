"""The home screen and the set-up."""

from game.match.record import Player
from game.storage.settings import Setup
from tests.ui.gallery import AWKWARD_NAMES, played, stored_games, then

FAMILY = Player("Ada", face="panda"), Player("Lotte", face="cat"), Player("", "3"), Player("Ben")
CROWD = (*map(Player, AWKWARD_NAMES[:2]), *[Player("", "expert")] * 2, Player(""), Player("", "2"))


def last_time(players, game="skipbo", **options):
    setup = Setup(game=game, players=players, options=options)
    return lambda robot: robot.app.change(last_setup=setup)


def left(**table):
    def store(robot):
        robot.app.store.save(robot.app.store.games.new_id(), played(moves=40, **table))
        robot.app.scene.interrupt()
        robot.app.stale = True

    return store


crowd = last_time(CROWD, teams=True, stock=[10, 20, 20, 20, 15, 20], force_stock=True)

SCENES = {
    "menu": then(None, lambda robot: robot.app.change(tutorial_offered=False)),
    "menu-continue": then(None, left(names=("Ada", "Alma"))),
    "menu-continue-6": then(None, stored_games, left(seats=6, teams=True, names=AWKWARD_NAMES)),
    "menu-unfinished": then(None, stored_games, left(game="stopgo", seats=3), "unfinished"),
    "setup": then(None, "new"),
    "setup-family": then(last_time(FAMILY), "new"),
    "setup-6": then(crowd, "new"),
    "setup-stopgo": then(last_time(FAMILY[:3], "stopgo"), "new"),
    "setup-stopgo-always": then(last_time(FAMILY[:3], "stopgo", always_lay=True), "new"),
    "setup-chair": then(last_time(FAMILY), "new", "chair-1"),
    "setup-chair-stopgo": then(last_time(FAMILY, "stopgo"), "new", "chair-3"),
    "setup-more": then(crowd, "new", "more"),
    "setup-more-stopgo": then(None, "game:stopgo", "new", "more"),
}
