"""The lessons: their exercises are sound, their figures measured, and they can be played."""

import re
from pathlib import Path

import pytest

from ai.coach.evaluator import evaluator_for
from ai.skipbo import habits as skipbo
from ai.stopgo import habits as stopgo
from ai.stopgo.position import Position
from ai.stopgo.turns import Turn
from game.puzzles import collection
from game.puzzles.solver import Solver
from game.rules import GAMES
from game.ui.parts import syllabus
from game.ui.parts.last_table import current_person
from game.ui.screens.lessons.exercise import begin
from game.ui.screens.lessons.page import LessonPage
from tests.ui.scenes.lessons import opened, play_out

LESSONS = [
    pytest.param(game, lesson, id=f"{game}-{lesson.habit}")
    for game in GAMES
    for lesson in syllabus.lessons_of(game)
]


def keeps(game, habit, view, moves):
    """As the measurement judges it. None where the habit has no bearing."""
    if game == "stopgo":
        return stopgo.HABITS[habit](Position.of(view), Turn.of(moves))
    return next((each.kept for each in skipbo.observe(view, moves) if each.habit == habit), None)


@pytest.mark.parametrize(("game", "lesson"), LESSONS)
def test_an_exercise_can_be_failed_and_is_won_only_by_keeping_the_habit(game, lesson):
    for exercise in lesson.exercises:
        goal, state = exercise.goal(exercise.state), exercise.state
        view, solver = goal.rules.view(state, 0), Solver(goal)
        goal.rules.check_view(view)
        turns = solver.turns(state)
        winning = [turn.moves for turn in turns if solver.wins(turn.end)]
        assert 0 < len(winning) < len(turns), exercise.task
        for moves in winning:
            if not any(getattr(move, "from_stock", False) for move in moves[:-1]):
                assert keeps(game, lesson.habit, view, moves) is not False, (exercise.task, moves)


@pytest.mark.parametrize(("game", "lesson"), LESSONS)
def test_a_lesson_tells_the_measured_figure_and_has_its_puzzles_and_themes(game, lesson):
    page = (Path(__file__).parents[4] / "docs/developers/puzzles.md").read_text(encoding="utf-8")
    row = re.search(rf"^\| `{lesson.habit}` .*\| (\S+) \((\S+) to \S+\) \|$", page, re.MULTILINE)
    worth, least = map(float, row.groups())
    assert least > 0 and lesson.wins == worth
    assert collection.with_theme(game, lesson.puzzles)
    assert set(lesson.themes) <= set(evaluator_for(game).habits)


def test_a_lesson_by_keyboard_is_remembered_for_its_person_and_ends_in_puzzles(hire):
    robot, (first, second, *_) = hire(game="stopgo"), syllabus.lessons_of("stopgo")
    robot.press("learn")
    assert robot.sees(str(first.caption)) and not robot.sees("more win")
    robot.key("return")
    assert robot.sees(f"About {round(first.wins)} more")
    robot.key("return")
    for _ in first.exercises:
        assert not syllabus.is_done(robot.app, "stopgo", first)
        play_out(robot, how="keys")
        robot.key("return")
    robot.key("return")
    assert first.puzzles in robot.table.mode.given.puzzle.themes
    robot.key("escape")
    robot.press("onward")
    assert robot.app.scene.lesson == second

    app = hire().app
    assert syllabus.still_to_do(app, "stopgo")[0] == second
    assert not app.store.all_results() and not app.store.unfinished()
    app.store.people.choose(app.store.people.create("Ada", "panda").id)
    assert current_person(app).name == "Ada" and syllabus.still_to_do(app, "stopgo")[0] == first


def test_a_lapse_is_punished_on_the_table_and_may_be_tried_again(hire):
    robot = hire()
    opened("skipbo", "prepare")(robot)
    robot.click("begin")
    robot.settle()
    for move in ("h4>b1", "h12>d1"):
        robot.make(move)
        robot.settle()
    assert len(robot.round.state.builds[0]) == 7 and robot.sees("built on past your card")
    robot.click("again")
    play_out(robot)
    assert robot.table.mode.position.verdict.good


def test_the_teacher_claims_no_lapse_that_was_not_made(hire):
    robot, guard = hire(), syllabus.lesson_for("skipbo", "guard")
    begin(robot.app, "skipbo", guard, lambda: None, index=1)
    robot.settle()
    robot.make("h12>d1")
    robot.settle()
    assert robot.sees("no stock card was played")


def test_a_theme_leads_to_its_lesson_or_to_none(hire):
    app = hire().app
    app.routes.lesson("stopgo", "gate")
    assert isinstance(app.scene, LessonPage) and app.scene.lesson.habit == "penalty"
    assert not syllabus.has_lesson("skipbo", "partner") and not syllabus.has_lesson("skipbo", "")


def test_each_common_theme_of_skipbo_has_a_lesson_of_its_own():
    themes = set(evaluator_for("skipbo").habits) - {"partner", "refill"}
    assert len({syllabus.lesson_for("skipbo", theme).habit for theme in themes}) == len(themes)


def test_building_before_looking_loses_the_next_stock_card(hire):
    robot = hire()
    opened("skipbo", "peek")(robot)
    robot.click("begin")
    robot.settle()
    for move in ("d1>b1", "s>b2"):
        robot.make(move)
        robot.settle()
    assert robot.sees("It would have fitted")
    robot.click("again")
    play_out(robot)
    assert robot.table.mode.position.verdict.good
