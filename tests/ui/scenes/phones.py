"""The screen's side of hands on phones, on loopback."""

from game.match.record import Player
from game.phones.roster import Phone
from game.ui.parts.phones import hosting
from game.ui.screens.play.to_the_table import play_on
from tests.ui.gallery import AWKWARD_NAMES, played, then

LOOPBACK = "127.0.0.1"


def lobby(*names, waited=0):
    def show(robot):
        robot.app.phones_address = LOOPBACK
        robot.app.routes.set_up(inviting=True)
        for index, name in enumerate(names):
            player = Player(name, face="cat", profile=f"{index:016x}")
            robot.app.phones._roster.phones.append(Phone(player, name))
        robot.app.phones.visited = bool(names)
        robot.app.scene._invitation._addresses = [LOOPBACK, "127.0.0.2"]
        robot.frame(waited)
        robot.frame()

    return show


def seats(*args, **options):
    def show(robot):
        robot.app.phones_address = LOOPBACK
        hosting.listen(robot.app)
        play_on(robot.app, played(*args, **options))
        robot.app.phones.to_screen(1)
        robot.settle()

    return show


SCENES = {
    "phones-lobby": lobby("Lotte", "Oma Inge", "Ben"),
    "phones-nobody": lobby(waited=30),
    "phones-seats": seats(seats=6, people=4, moves=40, names=AWKWARD_NAMES),
    "phones-away": then(seats(seats=4, people=3, moves=40), "close"),
    "phones-away-stopgo": then(seats("stopgo", 4, 20, people=3), "close"),
}
