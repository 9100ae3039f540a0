"""Stages at the tables of the characters' homes."""

from game.match.record import StageNote
from tests.ui.gallery import played


def at_home(place, *args, **options):
    """Any match, passed off as that place's duel."""

    def show(robot):
        match = played(*args, **options)
        match.stage = StageNote(place, 5)
        robot.sit_down(match)
        robot.settle()

    return show


SCENES = {
    "home-ice-skipbo-2": at_home(4, moves=62, target=500),
    "home-summit-stopgo-2": at_home(8, "stopgo", moves=12, target=3),
}
