"""A lesson's exercises at the real table, against its teacher."""

from game.puzzles.attempt import Attempt
from game.rules.phrase import Phrase
from game.ui.coaching.goal_mode import GoalMode
from game.ui.coaching.position import Verdict
from game.ui.kit.language import Text
from game.ui.kit.widgets import Button, Callback
from game.ui.parts import syllabus
from game.ui.table import Needs
from game.ui.table.lesson import Lesson
from game.ui.table.table import Table


def begin(app: Needs, game: str, lesson: Lesson, finished: Callback, index: int = 0) -> None:
    app.push(Table(GoalMode(app, LessonTask(app, game, lesson, finished, index))))


class LessonTask:
    level_number = syllabus.TEACHER.level_number

    def __init__(
        self, app: Needs, game: str, lesson: Lesson, finished: Callback, index: int
    ) -> None:
        self._app, self._game, self._lesson = app, game, lesson
        self._finished, self._index = finished, index
        self._is_last = index + 1 == len(lesson.exercises)
        self.exercise = exercise = lesson.exercises[index]
        self.state, self.open_hands = exercise.state, exercise.open_hands
        self.goal = exercise.goal(exercise.state)

    def corner(self) -> list[Text]:
        number = syllabus.lessons_of(self._game).index(self._lesson) + 1
        count = Phrase("{stars} of {all}", stars=self._index + 1, all=len(self._lesson.exercises))
        return [Phrase("Lesson {number}", number=number), count]

    def prompt(self, attempt: Attempt, rival: str, rival_has_moved: bool) -> Phrase:
        if not rival_has_moved:
            return self.exercise.task
        if attempt.doomed:
            return Phrase("That will not work any more. Play on to see why, or try again")
        return attempt.goal.task(rival)

    def lapse(self) -> Phrase | None:
        return self._lesson.lapse

    def success(self, unaided: bool) -> Verdict:
        if self._is_last:
            syllabus.note_done(self._app, self._game, self._lesson)
        onward = Button("next", Phrase("Next"), self._go_on, primary=True)
        return Verdict(True, self._lesson.praise, [onward], star=self._is_last)

    def _go_on(self) -> None:
        self._app.pop()
        if self._is_last:
            self._finished()
        else:
            begin(self._app, self._game, self._lesson, self._finished, self._index + 1)
