"""Cards that a player knew count apart, however they came to know them."""

import pytest

from game.match import record
from game.match.match import Match
from game.match.record import Player
from game.ui.screens.play.to_the_table import continue_match, open_file, start_match
from tests.ui.gallery import played
from tests.ui.robot import new_match


def type_deal(robot, deal, name="Ada"):
    start_match(robot.app, Match.new("skipbo", [Player(name), Player("Pip", "beginner")], {}, deal))
    robot.frame()
    return robot.table


def assisted(robot):
    return next(
        s.assisted for s in robot.app.store.unfinished() if s.id == robot.table.mode.game_id
    )


def test_a_deal_number_counts_the_first_time_for_each_person(robot):
    for deal, name, known in [(5, "Ada", 0), (6, "Ada", 0), (5, "Ada", 1), (5, "Noor", 0)]:
        type_deal(robot, deal, name)
        assert assisted(robot) == known and robot.sees("Practice") == known


@pytest.mark.parametrize("deleted", [False, True])
def test_a_random_deal_typed_again_is_known(hire, deleted):
    robot = hire()
    first = type_deal(robot, None)
    assert not assisted(robot)
    robot.app.go_home()
    if deleted:
        robot.app.store.delete(first.mode.game_id)
    later = hire()
    type_deal(later, first.match.deal)
    assert assisted(later)


def test_peeking_in_a_second_game_marks_the_first(robot):
    first = type_deal(robot, 5)
    type_deal(robot, 5)
    robot.app.go_home()
    continue_match(robot.app, first.mode.game_id)
    robot.frame()
    assert robot.round.practice


def test_the_daily_deleted_and_restarted_is_known(robot):
    robot.click("daily")
    robot.click("play")
    game_id = robot.table.mode.game_id
    assert not assisted(robot)
    robot.app.go_home()
    robot.app.store.delete(game_id)
    robot.app.scene.interrupt()
    robot.frame()
    robot.click("daily")
    robot.click("play")
    assert assisted(robot)


def test_a_game_from_a_file_is_known(robot, tmp_path):
    path = tmp_path / "game.json"
    path.write_bytes(record.encode(new_match().to_record()))
    open_file(robot.app, path)
    robot.settle()
    robot.make(robot.table.mode.referee.view.legal[-1])
    assert assisted(robot)


def test_open_hands_against_a_computer_count_apart(robot):
    match = new_match(levels=(None, None, "beginner"))
    match.open_hands = True
    robot.deal(match)
    assert assisted(robot)


def test_a_reviewed_round_of_an_unfinished_match_is_in_the_skill_plot(robot):
    robot.app.store.save("open", match := played(moves=10_000, stock=5, target=500))
    robot.app.store.note_skill(match, 0, [0.3, 0.1], [10, 10])
    robot.click("family")
    robot.click("tab:statistics")
    assert robot.sees("Nearer the top is better")
