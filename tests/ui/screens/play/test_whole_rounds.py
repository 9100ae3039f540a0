"""Whole rounds and matches, through real mouse and key events."""

import pygame
import pytest

from ai.registry import make_bot
from game.storage.records import export_match, open_match
from game.ui.screens.results.scene import Results
from game.ui.table.protocol import GAMES
from tests.fixtures.games import parsed
from tests.ui.positions import assert_table_is_true
from tests.ui.robot import new_match


def greedy(game):
    return make_bot(game, "beginner", 0).choose


@pytest.mark.parametrize("how", ["drag", "click"])
@pytest.mark.parametrize("levels", [(None, "casual"), (None, None)], ids=["alone", "two people"])
def test_a_round_of_skipbo(robot, levels, how):
    robot.deal(new_match("skipbo", levels, stock=5))
    robot.play_round(greedy("skipbo"), how)
    assert isinstance(robot.app.scene, Results)
    assert_table_is_true(robot)
    (stored,) = robot.app.store.history()
    assert stored.winners == robot.round.outcome.winners


def test_partners_build_from_each_others_piles(robot):
    robot.deal(new_match("skipbo", (None, "beginner", None, "beginner"), stock=8, teams=True))
    robot.play_round(
        lambda view: next((m for m in view.legal if m.source.partner), greedy("skipbo")(view))
    )
    by_people = {str(step.move)[:2] for step in robot.round.steps if step.seat in (0, 2)}
    assert {"ps", "pd"} <= by_people
    assert robot.sees(" win!")


@pytest.mark.parametrize("how", ["drag", "click"])
@pytest.mark.parametrize("levels", [(None, "casual"), (None, None, "beginner")])
def test_a_round_of_stopgo_with_s_and_plus(robot, levels, how):
    robot.deal(new_match("stopgo", levels, extras=4))
    robot.play_round(greedy("stopgo"), how)
    by_people = {str(step.move)[0] for step in robot.round.steps if levels[step.seat] is None}
    assert {"S", "+"} <= by_people
    assert_table_is_true(robot)


@pytest.mark.parametrize("game", GAMES)
def test_from_the_menu_to_the_results_by_keyboard_alone(robot, game):
    robot.press("new")
    robot.focus("game")
    for _ in range(list(GAMES).index(game)):
        robot.key("right")
    robot.press("chair-3")
    robot.press("level:1")
    robot.press("more")
    if "stock" in robot.controls:
        robot.focus("stock")
        for _ in range(20):
            robot.key("left")
    robot.press("deal")
    robot.type("7")
    robot.key("return")
    robot.press("close")
    robot.press("start")
    assert (robot.table.match.rules.name, robot.table.match.deal) == (game, 7)
    robot.play_round(greedy(game), "keys")
    robot.press("home")
    assert robot.sees("Deal of the day")


def test_a_scored_match_is_left_half_way_and_finished_later(hire):
    first = hire()
    match = new_match(stock=5, target=60)
    match.players[0] = first.app.store.people.create("Ada").player()
    first.deal(match)
    first.play_round(greedy("skipbo"))
    assert first.sees("wins the round")
    first.click("next")
    first.settle()
    first.make(first.table.mode.referee.view.legal[0])
    left_at = first.table.match.to_record()
    first.app.store.close()

    later = hire(fresh=True)
    later.click("continue:0")
    assert later.table.match.to_record() == left_at
    later.play_round(greedy("skipbo"))
    while not later.table.match.over:
        later.click("next")
        later.play_round(greedy("skipbo"))
    assert later.sees("wins!") and later.sees(str(max(later.table.match.scores)))
    store = later.app.store
    assert not store.unfinished()
    assert (
        open_match(export_match(store.games.load(store.history()[0].id), store.home / "out")).scores
        == later.table.match.scores
    )


@pytest.mark.parametrize("how", ["drag", "keys"])
@pytest.mark.parametrize("game", GAMES)
def test_the_tutorial_is_offered_once_and_can_be_won(hire, game, how):
    robot = hire(fresh=True)
    robot.app.change(language="en", muted=True)
    robot.frame()
    assert robot.sees("New here?")
    robot.click(f"game:{game}")
    robot.click("learn")
    robot.click("tutorial")
    robot.play_round(lambda view: robot.table.mode.step.moves[0], how)
    assert robot.round.outcome.winners == (0,)
    robot.click("play")
    assert robot.sees("Sunny Farm")
    assert not robot.app.store.history() and not robot.app.store.unfinished()
    assert not hire(fresh=True).sees("New here?")


def test_the_tutorial_lets_the_learner_choose_among_empty_piles(robot):
    robot.click("learn")
    robot.click("tutorial")
    own = {parsed("s>b1"): parsed("s>b3"), parsed("h7>d1"): parsed("h7>d4")}
    robot.play_round(
        lambda view: own.pop(robot.table.mode.step.moves[0], robot.table.mode.step.moves[0])
    )
    assert not own and robot.round.outcome.winners == (0,)


def test_tapping_space_never_plays_a_card_or_skips_the_result(robot):
    robot.deal(match := new_match(stock=5))
    robot.on_frame = lambda robot: robot.app.handle(
        pygame.Event(pygame.KEYDOWN, key=pygame.K_SPACE, mod=0)
    )
    made = len(match.round.steps)
    robot.wait(1, 0.1)
    assert len(match.round.steps) == made
    robot.play_round(greedy("skipbo"))
    assert isinstance(robot.app.scene, Results) and robot.table.match is match


def test_the_tutorial_refuses_another_move_and_repeats_its_advice(robot):
    robot.click("learn")
    robot.click("tutorial")
    robot.settle()
    robot.make("h12>d1")
    assert not robot.round.steps
    assert robot.sees("Not just yet. Empty your stock")
