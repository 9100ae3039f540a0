"""Hints, the tutor and the review."""

from game.storage.records import open_match
from tests.fixtures.games import FIXTURES, parsed
from tests.ui import positions
from tests.ui.gallery import AWKWARD_NAMES, finished, table, then, until
from tests.ui.scenes.results import FAMILY, after


def long_line(robot):
    robot.sit_down(positions.skipbo([1, 2, 3, 5, 0], (6, 9, 9, 9, 9)))


def tutored(robot):
    match = positions.skipbo([2, 5, 7, 11, 12], stock=(1, 2, 3, 4, 6))
    for _ in range(4):
        match.round.play(parsed("s>b1"))
    people = robot.app.store.people
    child = people.create("Ada", "panda")
    people.change_aids(child.id, help="watch")
    match.players[0] = child.player()
    robot.sit_down(match)
    robot.make("h12>d1")


def lookalikes(robot):
    """The choices are long, and differ only in where their cards come from."""
    match = open_match(FIXTURES / "coach" / "same-lines.json")
    del match.round.steps[50:]
    robot.sit_down(match)


def run(robot):
    robot.sit_down(positions.stopgo("r1 r2 r3 r5 g1 g2 + S y4"))
    robot.table.mode.in_play.advice.give(tuple(map(parsed, ("r1", "r2", "r3", "+g1", "g2", "end"))))


BUILDING = until(lambda v: len(v.history) > 40 and v.legal[0].is_build and len(v.hand) > 3)
REVIEW = then(finished(stock=6), "review")
CROWD = then(after(2, "stopgo", FAMILY, AWKWARD_NAMES, target=3), "review", "seat:2")


def settle(robot):
    robot.settle()


def poor_try(robot):
    while robot.app.scene is robot.table:
        robot.make(robot.table.mode.referee.view.legal[-1])
        robot.settle()


SCENES = {
    "hint-nudge": then(BUILDING, "hint"),
    "hint-line": then(long_line, "hint", "hint"),
    "hint-run": then(run, lambda robot: robot.key("tab")),
    "hint-choices": then(BUILDING, "hint", "hint", "hint"),
    "hint-choices-alike": then(lookalikes, "hint", "hint", "hint"),
    "hint-choices-stopgo": then(table("stopgo", 3, 12), "hint", "hint", "hint"),
    "tutor": then(tutored, settle),
    "review": REVIEW,
    "review-mistake": then(REVIEW, "mistake:right", "mistake:right", settle),
    "review-deeper": then(REVIEW, "mistake:right", "deeper", settle),
    "tutor-show": then(tutored, settle, "show"),
    "review-played-out": then(REVIEW, "mistake:right", "line:0", settle),
    "review-hidden": then(REVIEW, "turn:right", "turn:right", settle),
    "review-keys": then(REVIEW, lambda robot: robot.key("f2")),
    "review-six": CROWD,
    "review-six-moves": then(CROWD, "hands", "mistake:right", settle),
    "review-own": then(REVIEW, "try:0", poor_try),
}
