"""Past games, filtered."""

from game.match.match import Match
from game.match.record import Player
from tests.fixtures.games import play
from tests.ui.robot import Robot


def test_past_games_are_filtered_by_person_and_game(tmp_path):
    robot = Robot(tmp_path)
    store = robot.app.store
    ada, ben = store.people.create("Ada"), store.people.create("Ben")
    for person, game in [(ada, "stopgo"), (ada, "skipbo"), (ben, "stopgo")]:
        players = [person.player(), Player("Pip", "beginner")]
        options = {"stock": 5} if game == "skipbo" else {}
        store.save(store.games.new_id(), play(Match.new(game, players, options, 1)))
    store.people.change(ada.id, name="Adele")
    rows = []
    for press in ("history", f"person:{ada.id}", "game:skipbo", f"person:{ben.id}", "game:all"):
        robot.click(press)
        rows.append(sum(name.startswith("review:") for name in robot.controls))
    assert rows == [3, 2, 1, 0, 1]
    robot.click("person:all")
    assert robot.sees("Adele")
