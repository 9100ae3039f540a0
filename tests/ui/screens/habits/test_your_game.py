"""Your game, with scripted findings wherever a figure matters."""

from msgspec.structs import replace

from game.match.analysis import Review
from game.match.computer import Job
from game.progress import habits
from game.ui.parts.last_table import current_person, first_person
from game.ui.parts.practice import practice_of
from game.ui.screens.habits.scene import YourGame
from game.ui.screens.lessons.page import LessonPage
from game.ui.screens.review.scene import ReviewScene
from tests.ui.coaching.test_hints import answered
from tests.ui.gallery import played
from tests.ui.scenes.habits import scripted, store_round

THEMES = ["guard", "guard", "wilds", "guard", "guard"]


class Running(Job):
    cancelled = False

    def cancel(self):
        self.cancelled = True

    def finish(self, review, failure=""):
        self.value, self.failure, self.done = review, failure, True


def open_page(robot):
    """Returns the reviews that it asks for, as it does so."""
    jobs = []
    robot.app.computer.review_seat = lambda *_: jobs.append(Running()) or jobs[-1]
    robot.app.computer.review = lambda *_: Job()
    robot.frame()
    robot.press("your-game")
    robot.wait(0.1)
    return jobs


def noted(robot, themes=THEMES, match=None, **script):
    match = match or store_round(robot)
    habits.note(robot.app.store, match, 0, review := scripted(match, themes, **script), [0])
    return review


def test_the_real_coach_fills_the_page(robot):
    store_round(robot, "stopgo")
    robot.click("game:stopgo")
    robot.click("your-game")
    robot.wait(0.1)
    assert robot.sees("You play like") and robot.sees("From 1 round")
    assert "position:0" in robot.controls


def test_it_reviews_one_round_at_a_time_stops_when_left_and_keeps_the_results(hire):
    robot = hire()
    match, *_ = [store_round(robot) for _ in range(3)]
    jobs = open_page(robot)
    assert len(jobs) == 1 and robot.sees("1 of 3")
    jobs[0].finish(scripted(match, THEMES))
    robot.wait(0.1)
    assert len(jobs) == 2 and robot.sees("2 of 3") and robot.sees("4 times")
    assert robot.sees("Too early to tell") and robot.sees("You play like Hugo")
    robot.key("escape")
    robot.wait(0.1)
    assert len(jobs) == 2 and jobs[1].cancelled
    robot.app.store.close()
    open_page(later := hire())
    assert later.sees("2 of 3") and later.sees("4 times")


def test_a_failed_review_is_told_and_not_tried_again(robot):
    noted(robot)
    store_round(robot)
    jobs = open_page(robot)
    jobs[0].finish(Review(0.5), "It died")
    robot.wait(0.2)
    assert len(jobs) == 1 and robot.sees("1 round could not be reviewed")


def test_the_keys_lead_to_a_habits_positions_lesson_and_drills(robot):
    review = noted(robot)
    store_round(robot)
    jobs = open_page(robot)
    assert robot.app.controls.focus == "habit" and "position:2" in robot.controls
    robot.key("right")
    assert "position:0" in robot.controls and "position:1" not in robot.controls
    slip = review.decisions[THEMES.index("wilds")]
    robot.app.computer.price = lambda *_: answered(replace(slip, played=slip.best.moves))
    robot.press("position:0")
    robot.frame()
    study = robot.app.scene.study
    assert study.position == study.decision.step == slip.step and jobs[0].cancelled
    robot.key("escape")
    robot.press("lesson")
    assert isinstance(robot.app.scene, LessonPage) and "wilds" in robot.app.scene.lesson.themes
    robot.key("escape")
    robot.press("drills")
    assert robot.sees("Second chance")
    robot.key("escape")
    robot.click("habit:guard")
    assert robot.sees("Practise 3 positions")
    robot.click("drills")
    drills = practice_of(robot.app).drills.values()
    assert sorted(each.theme for each in drills) == ["guard"] * 3 + ["wilds"]
    assert robot.table.mode._drill.theme == "guard"


def test_rounds_with_help_count_for_the_costs_but_not_for_the_likeness(robot):
    noted(robot, like="2")
    for _ in range(2):
        noted(robot, match=store_round(robot, hints=3), like="expert")
    open_page(robot)
    assert robot.sees("12 times") and robot.sees("like Rudi") and robot.sees("So far I have 1")


def test_a_position_does_not_open_the_round_that_is_still_in_play(robot):
    store, match = robot.app.store, played(moves=10_000, style="beginner", stock=6, target=500)
    store.people.admit([first_person(robot.app)])
    match.players[0] = first_person(robot.app)
    match.next_round()
    store.save("a", match)
    store.release("a")
    noted(robot, match=match)
    open_page(robot)
    robot.click("position:0")
    assert len(robot.app.scene.study.match.rounds) == 1


def test_a_summary_says_whom_one_played_like_and_leads_to_that_persons_page(robot):
    match, people = store_round(robot), robot.app.store.people
    player = current_person(robot.app)
    people.choose(people.create("Ben").id)
    robot.app.computer.review = lambda *_: answered(scripted(match, THEMES))
    robot.app.push(ReviewScene(robot.app, match, "game"))
    robot.settle()
    assert robot.sees("You played like Hugo")
    robot.press("your-game")
    robot.wait(0.1)
    assert isinstance(robot.app.scene, YourGame) and robot.sees(player.name)
    assert robot.sees("From 1 round")
    robot.key("escape")
    assert current_person(robot.app).name == "Ben"
