"""The lessons: their screen, a lesson's page, and exercises."""

from game.puzzles.solver import Solver
from game.ui.parts import syllabus
from tests.ui.gallery import then
from tests.ui.scenes.puzzles import make


def opened(game, theme):
    return lambda robot: (robot.app.routes.lesson(game, theme), robot.settle())


def begun(game):
    def show(robot):
        for lesson in syllabus.lessons_of(game)[:2]:
            syllabus.note_done(robot.app, game, lesson)
        robot.app.change(game=game)

    return show


def play_turn(robot, wins=True, how="click"):
    robot.settle()
    exercise = robot.table.mode.given.exercise
    solver = Solver(exercise.goal(exercise.state))
    turns = solver.turns(robot.round.state)
    make(robot, next((t for t in turns if solver.wins(t.end) == wins), turns[0]).moves, how)


def play_out(robot, wins=True, how="click"):
    while not robot.table.mode.position.verdict:
        play_turn(robot, wins, how)


def finished(robot):
    robot.app.scene.finish()
    robot.app.stale = True


def failed(robot):
    play_out(robot, wins=False)


SCENES = {
    "lessons-new": then(lambda robot: robot.app.change(tutorial_offered=False), "learn"),
    "lessons-skipbo": then(begun("skipbo"), "learn"),
    "lessons-stopgo": then(begun("stopgo"), "learn"),
    "lesson-page": then(opened("stopgo", "gate")),
    "lesson-finished": then(opened("skipbo", "discards"), finished),
    "lesson-table": then(opened("stopgo", "stop"), "begin"),
    "lesson-lapse": then(opened("skipbo", "guard"), "begin", failed),
}
