"""Settings, rules, lists and files."""

from tests.ui.gallery import folder, stored_games, then


def _first_person(robot):
    faces = (name for name in robot.controls if name.startswith("person:"))
    robot.click(next(name for name in faces if name != "person:all"))


def _crowd(robot):
    stored_games(robot)
    for number in range(20):
        robot.app.store.people.create(f"Wilma {number}")


def _reading(robot):
    robot.app.background.do = lambda work: None
    robot.app.store.games.catalogue.progress = 1840, 5000
    robot.click("history")


SCENES = {
    "settings": then(None, "settings"),
    "settings-large-print": then(None, "settings", "large_print"),
    "shortcuts": then(None, "settings", "keys"),
    **{f"rules-skipbo-{n + 1}": then(None, "rules", *["page:right"] * n) for n in range(5)},
    **{
        f"rules-stopgo-{n + 1}": then(None, "rules", "game:stopgo", *["page:right"] * n)
        for n in range(3)
    },
    "history-empty": then(None, "history"),
    "history-delete": then(stored_games, "history", "delete:0"),
    "history-filtered": then(stored_games, "history", _first_person, "game:stopgo"),
    "history-many-people": then(_crowd, "history", "more-people", _first_person),
    "history-reading": _reading,
    "history": then(stored_games, "history"),
    "open": then(folder, "history", "open"),
    "open-refused": then(folder, "history", "open", "entry:0"),
}
