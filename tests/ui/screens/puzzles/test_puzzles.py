"""Puzzles and drills, played through the window."""

import re
from datetime import date, timedelta

import pytest
from msgspec.structs import replace

from game.puzzles import collection
from game.puzzles.solver import Solver
from game.storage.practice import Practice
from game.ui.parts.practice import add_practice, practice_of
from game.ui.table.protocol import GAMES
from tests.fixtures.clock import TODAY
from tests.ui.scenes.puzzles import (
    be_led,
    first,
    make,
    right_turn,
    sit_at,
    with_mistake,
    wrong_turn,
)


def follow_hints(robot):
    while not robot.table.mode.position.verdict:
        if not robot.table.mode.in_play.advice.moves:
            robot.key("h")
            robot.settle()
        make(robot, robot.table.mode.in_play.advice.moves[:1])


@pytest.mark.parametrize("game", ["skipbo", "stopgo"])
def test_a_child_who_is_led_gets_the_goal_in_pictures_and_solves_it_for_a_star(robot, game):
    sit_at(robot, puzzle := collection.of_grade(game, 1)[0])
    assert "goal" not in robot.app.canvas.tree()
    task = robot.app.say(robot.table.mode.task())
    be_led(robot)
    robot.wait(30, 1)
    advice = robot.table.mode.in_play.advice
    assert "goal" in robot.app.canvas.tree() and robot.sees(task)
    assert not (advice.led or advice.moves)
    make(robot, right_turn(puzzle))
    assert practice_of(robot.app).solved == {puzzle.id: True}


def test_the_hint_of_a_child_who_is_led_is_the_solver_s_and_costs_the_star(robot):
    be_led(robot)
    sit_at(robot, puzzle := first("skipbo", "block"))
    follow_hints(robot)
    assert robot.sees("Solved with help!") and practice_of(robot.app).solved == {puzzle.id: False}


@pytest.mark.parametrize(
    ("game", "goal", "signs"),
    [
        ("skipbo", "reach", ["lay"]),
        ("skipbo", "keep-wild", ["lay", "never"]),
        ("skipbo", "empty-hand", ["lay"]),
        ("skipbo", "block", ["rival never"]),
        ("skipbo", "guard", ["lay", "rival never"]),
        ("skipbo", "prepare", ["later"]),
        ("stopgo", "go-out", ["lay"]),
        ("stopgo", "shut", ["rival never"]),
        ("stopgo", "ending", ["win"]),
    ],
)
def test_the_pictures_say_what_the_words_do(game, goal, signs):
    goal = collection.goal_of(next(p for p in collection.puzzles_of(game) if p.goal == goal))
    wishes = GAMES[game].wishes(goal)
    assert ["rival " * each.rivals + each.sign for each in wishes] == signs
    if numbers := re.findall(r"\d+", str(goal.task("Pip"))):
        assert [face.text for each in wishes for face in each.cards if face.text] == numbers


def test_the_first_puzzle_by_keyboard_earns_a_star_and_is_no_game(hire):
    robot, (puzzle, second, *_) = hire(), collection.of_grade("skipbo", 1)
    robot.press("puzzles")
    robot.key("return")
    robot.settle()
    make(robot, right_turn(puzzle), "keys")
    assert robot.sees("Perfectly solved")
    robot.key("return")
    assert robot.table.mode.given.puzzle == second
    app = hire().app
    assert practice_of(app).solved == {puzzle.id: True}
    assert not app.store.all_results() and not app.store.unfinished()


def leave(robot):
    robot.key("escape")
    robot.settle()


def hint_twice(robot, puzzle):
    for _ in range(2):
        robot.key("h")
        robot.settle()
    assert robot.table.mode.in_play.advice.moves == right_turn(puzzle)


def try_wrongly(robot, puzzle):
    make(robot, wrong_turn(puzzle))


def be_shown(robot, puzzle):
    try_wrongly(robot, puzzle)
    robot.click("solution")


@pytest.mark.parametrize(
    ("spoil", "words"),
    [(hint_twice, "Solved with help!"), (be_shown, "Solved with help!"), (try_wrongly, "Solved!")],
)
def test_leaving_and_a_restart_do_not_win_the_star_back_but_a_week_does(hire, spoil, words):
    robot, puzzle = hire(), first("skipbo", "block")
    sit_at(robot, puzzle)
    spoil(robot, puzzle)
    leave(robot)
    robot = hire()
    for days, star, said in (
        (0, False, f"{words} Try for the star in 7 days."),
        (6, False, f"{words} Try for the star tomorrow."),
        (7, True, "Perfectly solved!"),
    ):
        robot.app.store.clock.set(TODAY + timedelta(days))
        sit_at(robot, puzzle)
        make(robot, right_turn(puzzle))
        assert robot.sees(said) and practice_of(robot.app).solved == {puzzle.id: star}
        leave(robot)


def test_a_missed_day_is_caught_up_by_keyboard_and_mends_the_run(robot):
    missed = TODAY - timedelta(1)
    add_practice(robot.app, Practice(days={"skipbo": frozenset([TODAY, TODAY - timedelta(2)])}))
    robot.press("puzzles")
    robot.press("days")
    assert robot.sees("Catch up 13 January") and not robot.sees("3 days in a row")
    robot.key("return")
    robot.settle()
    assert robot.table.mode.given.puzzle == collection.of_day("skipbo", missed)
    make(robot, right_turn(robot.table.mode.given.puzzle), "keys")
    robot.key("return")
    assert robot.sees("3 days in a row") and robot.sees("Catch up 11 January")
    robot.press("day:2026-12-01")
    assert robot.table.mode.given.puzzle == collection.of_day("skipbo", date(2026, 12, 1))


def test_a_day_solved_in_release_1_1_keeps_its_star_and_lends_it_to_no_other(robot):
    then = collection.puzzles_of("skipbo")[100:160]
    days = [TODAY - timedelta(n) for n in range(3)]
    stars = {then[day.toordinal() % 60].id: True for day in days}
    stars[collection.of_day("skipbo", days[1]).id] = False
    add_practice(robot.app, Practice(solved=stars, days={"skipbo": frozenset(days[:2])}))
    robot.click("puzzles")
    robot.click("days")
    said = [robot.app.say(robot.controls[f"day:{day}"].name).split(", ")[3:] for day in days]
    assert said == [["Perfectly solved!"], ["Solved!"], []]


def test_another_solution_is_accepted(robot):
    puzzle = first("skipbo", "reach", 2)
    solver = Solver(collection.goal_of(puzzle))
    *_, longest = (turn for turn in solver.turns(solver.goal.start) if solver.wins(turn.end))
    assert longest.moves != right_turn(puzzle)
    sit_at(robot, puzzle)
    make(robot, longest.moves)
    assert robot.table.mode.position.verdict.good


@pytest.mark.parametrize(("game", "goal"), [("skipbo", "block"), ("stopgo", "penalty")])
def test_the_rival_shows_the_way_in_and_a_later_solution_has_no_star(robot, game, goal):
    sit_at(robot, puzzle := first(game, goal))
    before, rival = robot.round.to_go(robot.round.state), 1 - puzzle.view.seat
    make(robot, wrong_turn(puzzle))
    last = robot.round.steps[-1]
    assert last.seat == rival and robot.sees("a way in")
    assert robot.round.to_go(last.after)[rival] == robot.round.to_go(last.before)[rival] - 1
    assert not practice_of(robot.app).solved
    robot.click("solution")
    robot.settle()
    assert robot.round.to_go(robot.round.state) == before
    assert robot.table.mode.in_play.advice.moves == right_turn(puzzle)
    make(robot, robot.table.mode.in_play.advice.moves)
    assert practice_of(robot.app).solved == {puzzle.id: False}


def test_a_lost_ending_is_played_out_and_hints_then_win_it(robot):
    sit_at(robot, puzzle := first("stopgo", "count"))
    make(robot, wrong_turn(puzzle))
    assert robot.sees("can win now") or robot.table.mode.position.verdict
    while not robot.table.mode.position.verdict:
        make(robot, robot.table.mode.referee.view.legal[:1])
    assert 1 - puzzle.view.seat in robot.round.outcome.winners and robot.sees("Try again")
    robot.click("again")
    robot.settle()
    follow_hints(robot)
    assert robot.round.outcome.winners == (puzzle.view.seat,)
    assert practice_of(robot.app).solved == {puzzle.id: False}


def test_the_days_puzzle_is_noted(robot):
    robot.click("puzzles")
    robot.click("today")
    robot.settle()
    make(robot, right_turn(collection.of_day("skipbo", TODAY)))
    robot.click("next")
    assert robot.sees("Solved!")
    assert practice_of(robot.app).days == {"skipbo": {TODAY}}


def test_a_theme_leads_to_its_puzzles(robot):
    robot.app.routes.practise("stopgo", "spare")
    assert robot.table.mode.given.puzzle == collection.with_theme("stopgo", "spare")[0]


@pytest.mark.parametrize(("right", "days"), [(True, 2), (False, 1)])
def test_a_mistake_comes_back_and_only_the_first_answer_counts(robot, right, days):
    for _ in range(2):
        with_mistake(robot, "stopgo")
    robot.click("game:stopgo")
    assert robot.sees("1 to practise")
    robot.click("puzzles")
    robot.click("drills")
    robot.settle()
    price, answers = robot.app.computer.price, [True, right]

    def judged(*question):
        job = price(*question)
        job.value = replace(job.value, mistake=not answers.pop())
        return job

    robot.app.computer.price = judged
    for _ in range(2):
        while not robot.table.mode.position.verdict:
            make(robot, robot.table.mode.referee.view.legal[-1:])
        robot.key("u")
        robot.settle()
    (drill,) = practice_of(robot.app).drills.values()
    assert drill.due == TODAY + timedelta(days)
    assert not robot.app.store.all_results()
