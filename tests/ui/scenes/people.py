"""Choosing and changing people."""

from game.match.record import GUEST, Player
from game.storage.settings import Setup
from tests.ui.gallery import AWKWARD_NAMES, stored_games, then

FAMILY = "Ada", "Ben", "Lotte", "Oma Inge"
MANY = (*FAMILY, *AWKWARD_NAMES, "Zoë")


def household(names):
    def make(robot):
        people = robot.app.store.people
        made = [people.create(name) for name in names]
        people.change_aids(made[2].id, head_start=6, help="lead")
        players = (*(each.player() for each in made[:3]), Player("", profile=GUEST))
        robot.app.change(last_setup=Setup(players=players))

    return make


def press(kind, name):
    return lambda robot: robot.click(f"{kind}:{robot.app.store.people.called(name).id}")


def typing(text):
    return lambda robot: robot.type(text)


editor = then(household(FAMILY), "me", press("edit", "Lotte"))
too_short = then(household(FAMILY), "new", "length:short", "more", *["stock:minus"] * 5)

SCENES = {
    "people-many": then(household(MANY), "me"),
    "people-new": then(household(FAMILY), "me", "new-person", typing("ben")),
    "people-editor": editor,
    "people-reading": then(editor, "tab:reading"),
    "people-merge": then(editor, "merge"),
    "people-delete": then(household(FAMILY), stored_games, "me", press("edit", "Ada"), "delete"),
    "people-setup": then(household(FAMILY), "new"),
    "people-no-head-start": then(too_short, "close"),
    "people-no-head-start-more": too_short,
    "people-chair-many": then(household(MANY), "new", "chair-0"),
    "people-chair-new": then(None, "new", "chair-1", "new-person"),
}
