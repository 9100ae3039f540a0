"""The statistics show every figure, for matches with help and without."""

from tests.ui.gallery import played, stored_games


def test_matches_with_help_are_shown_apart(robot):
    stored_games(robot)
    helped = played(moves=10_000, style="beginner", stock=5)
    helped.open_hands = True
    robot.app.store.save(robot.app.store.new_id(), helped)
    robot.click("statistics")
    robot.click("game:skipbo")
    assert robot.sees(" of 4") and robot.sees("In a row: ") and robot.sees("Points: ")
    robot.click("help:True")
    assert robot.sees(" of 1") and not robot.sees(" of 4")
