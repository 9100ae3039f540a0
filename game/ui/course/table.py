"""A lesson's exercises at the real table, against its teacher."""

from collections.abc import Callable

from game.rules.phrase import Phrase
from game.ui.app import App
from game.ui.course import syllabus
from game.ui.course.lesson import Lesson
from game.ui.language import Text
from game.ui.puzzles.goal_table import GoalTable
from game.ui.puzzles.position import Verdict
from game.ui.widgets import Button


class ExerciseTable(GoalTable):
    def __init__(
        self, app: App, game: str, lesson: Lesson, finished: Callable[[], object], index: int = 0
    ) -> None:
        self._lesson, self._finished, self._index = lesson, finished, index
        self.exercise = exercise = lesson.exercises[index]
        # In Stop & go + it is the teacher's cards that show why a turn is good.
        state, open_hands = exercise.state, game == "stopgo"
        super().__init__(
            app, exercise.goal(state), state, syllabus.TEACHER.level_number, open_hands
        )

    def corner(self) -> list[Text]:
        number = syllabus.LESSONS[self.match.rules.name].index(self._lesson) + 1
        count = Phrase("{stars} of {all}", stars=self._index + 1, all=len(self._lesson.exercises))
        return [Phrase("Lesson {number}", number=number), count]

    def prompt_to_move(self) -> Phrase:
        if not self._teacher_has_moved:
            return self.exercise.task
        if self.attempt.doomed:
            return Phrase("That will not work any more. Play on to see why, or try again")
        return self.attempt.goal.task(syllabus.TEACHER.name)

    def why_failed(self) -> Phrase:
        punished = self._teacher_has_moved and not self.attempt.last_chance
        return self._lesson.lapse if punished and self._lesson.lapse else super().why_failed()

    def success(self) -> Verdict:
        if self._is_last:
            syllabus.note_done(self.app, self.match.rules.name, self._lesson)
        onward = Button("next", Phrase("Next"), self._go_on, primary=True)
        return Verdict(True, self._lesson.praise, [onward], star=self._is_last)

    @property
    def _teacher_has_moved(self) -> bool:
        return any(step.seat for step in self.match.round.steps)

    @property
    def _is_last(self) -> bool:
        return self._index + 1 == len(self._lesson.exercises)

    def _go_on(self) -> None:
        app, game = self.app, self.match.rules.name
        app.pop()
        if self._is_last:
            self._finished()
        else:
            app.push(ExerciseTable(app, game, self._lesson, self._finished, self._index + 1))
