"""The puzzles screen, puzzles at the table, and a drill."""

from datetime import timedelta

from game.match.analysis import Decision
from game.progress import drills
from game.puzzles import collection
from game.puzzles.solver import Solver
from game.rules.phrase import Phrase
from game.storage.practice import Practice
from game.ui.parts.last_table import first_person
from game.ui.parts.practice import add_practice
from game.ui.screens.puzzles.puzzle import play
from tests.fixtures.clock import TODAY
from tests.ui.gallery import played, then


def first(game, wanted, grade=1):
    """The easiest puzzle of a goal or a theme, from this grade on."""
    puzzles = (each for each in collection.puzzles_of(game) if each.grade >= grade)
    return next(each for each in puzzles if wanted in (each.goal, *each.themes))


def sit_at(robot, puzzle):
    series = collection.of_grade(puzzle.view.game, puzzle.grade)
    play(robot.app, puzzle, series)
    robot.settle()


def wrong_turn(puzzle):
    solver = Solver(collection.goal_of(puzzle))
    return [turn for turn in solver.turns(solver.goal.start) if not solver.wins(turn.end)][-1].moves


def right_turn(puzzle):
    solver = Solver(collection.goal_of(puzzle))
    return solver.solution(solver.goal.start)


def make(robot, moves, how="click"):
    for move in moves:
        robot.make(move, how)
        robot.settle()


def at(game, wanted, grade=1, turn=lambda puzzle: ()):
    def show(robot):
        sit_at(robot, puzzle := first(game, wanted, grade))
        make(robot, turn(puzzle))

    return show


def with_mistake(robot, game="skipbo", steps=(0,)):
    """Has the coach's word for it that the first person's moves at these steps were mistakes."""
    robot.app.store.people.admit([first_person(robot.app)])
    match = played(game, moves=60)
    match.players[0] = first_person(robot.app)
    own = [index for index, step in enumerate(match.round.steps) if step.seat == 0]
    mistakes = [
        Decision(own[-1 - step], 0, (), 0.2, True, Phrase("wild"), "reach", (), None)
        for step in steps
    ]
    drills.remember(robot.app.store, match, 0, mistakes)
    robot.app.stale = True
    robot.frame()


def solved(game, grade, count):
    def show(robot):
        series = collection.of_grade(game, grade)[:count]
        stars = {each.id: bool(index % 3) for index, each in enumerate(series)}
        add_practice(robot.app, Practice(solved=stars, days={game: frozenset([TODAY])}))
        robot.app.change(game=game)

    return show


def with_days(robot):
    days = frozenset(TODAY - timedelta(n) for n in (0, 1, 2, 4, 5, 9, 10, 11, 12, 20, 33, 34))
    stars = {collection.of_day("skipbo", day).id: bool(day.day % 3) for day in days}
    add_practice(robot.app, Practice(solved=stars, days={"skipbo": days}))


def be_led(robot):
    people, person = robot.app.store.people, first_person(robot.app)
    people.admit([person])
    people.change_aids(person.profile, help="lead")


def after_help(robot):
    puzzle = first("skipbo", "reach")
    add_practice(robot.app, Practice(helped={puzzle.id: TODAY}))
    at("skipbo", "reach", 1, right_turn)(robot)


SCENES = {
    "puzzles-calendar": then(with_days, "puzzles", "days"),
    "puzzle-helped": after_help,
    "puzzles-new": then(None, "puzzles"),
    "puzzles-begun": then(solved("skipbo", 3, 12), with_mistake, "puzzles"),
    "puzzle-guard": at("skipbo", "guard", 3),
    "puzzle-led-guard": then(be_led, at("skipbo", "guard", 3)),
    "puzzle-led-out": then(be_led, at("stopgo", "go-out", 3)),
    "puzzle-covered": at("skipbo", "prepare", 2, wrong_turn),
    "puzzle-ending": at("stopgo", "ending", 3),
    "puzzle-partner": then(at("skipbo", "partner"), *["hint", lambda robot: robot.settle()] * 2),
    "puzzle-drill": then(with_mistake, "puzzles", "drills"),
    "puzzle-solved": at("stopgo", "go-out", 1, right_turn),
}
