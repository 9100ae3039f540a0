"""The screen's side of hands on phones, on loopback."""

from game.match.record import Player
from game.phones.reception import Ask
from game.phones.visitor import Visitor
from game.ui.parts.phones import hosting
from game.ui.screens.play.to_the_table import play_on
from tests.ui.gallery import AWKWARD_NAMES, played, then

LOOPBACK = "127.0.0.1"


def arrive(robot, *names):
    for index, name in enumerate(names):
        player = Player(name, face=("cat", "owl", "bear")[index], profile=f"{index:016x}")
        robot.app.phones.party.join(player, name)
        robot.app.phones._arrivals.append(player.profile)


def lobby(*names, waited=0):
    def show(robot):
        robot.app.phones_address = LOOPBACK
        robot.app.routes.set_up(inviting=True)
        arrive(robot, *names)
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
        arrive(robot, "Oma Inge")
        robot.settle()

    return show


def asking(robot):
    robot.app.phones_address = LOOPBACK
    host = hosting.listen(robot.app)
    arrive(robot, "Lotte")
    robot.settle()
    host.asks = [Ask(Visitor(None, ["2a"]), Player(AWKWARD_NAMES[0], face="cat"))]
    robot.app.stale = True
    robot.frame()


SCENES = {
    "phones-lobby": lobby("Lotte", "Oma Inge", "Ben"),
    "phones-nobody": lobby(waited=30),
    "phones-help": then(lobby(), "no-phone-arrives"),
    "phones-asking": asking,
    "phones-seats": seats(seats=6, people=4, moves=40, names=AWKWARD_NAMES),
    "phones-party": seats(seats=3, people=2, moves=40),
    "phones-away": then(seats(seats=6, people=3, moves=40), "close"),
    "phones-away-stopgo": then(seats("stopgo", 4, 20, people=3), "close"),
}
