"""A puzzle at the real table."""

from collections.abc import Sequence
from datetime import date
from functools import partial
from typing import Any

from game.puzzles import collection
from game.puzzles.attempt import Attempt
from game.puzzles.collection import Puzzle, goal_of
from game.puzzles.protocol import PUZZLES
from game.rules.phrase import Phrase
from game.storage.practice import Practice
from game.ui.coaching.goal_mode import Blemish, GoalMode
from game.ui.coaching.position import Verdict
from game.ui.kit.dates import day_name
from game.ui.kit.language import Text
from game.ui.kit.widgets import Button
from game.ui.parts.practice import add_practice, next_unsolved, practice_of
from game.ui.screens.puzzles import grades
from game.ui.table import Needs
from game.ui.table.table import Table


def play(
    app: Needs, puzzle: Puzzle[Any], series: Sequence[Puzzle[Any]] = (), day: date | None = None
) -> None:
    """`series` is where the next puzzle comes from; `day` is given for the day's puzzle."""
    task = PuzzleTask(app, puzzle, series, day)
    app.push(Table(GoalMode(app, task, task.note)))


def play_day(app: Needs, game: str, day: date) -> None:
    play(app, collection.of_day(game, day), day=day)


class PuzzleTask:
    def __init__(
        self, app: Needs, puzzle: Puzzle[Any], series: Sequence[Puzzle[Any]], day: date | None
    ) -> None:
        self._app, self.puzzle, self._series, self._day = app, puzzle, series, day
        puzzles = PUZZLES[puzzle.view.game]
        self.goal, self.state = goal_of(puzzle), puzzles.dealt(puzzle.view, puzzle.deal)
        self.level_number = grades.GRADES[puzzle.grade].level_number
        self.open_hands = puzzles.hands_are_known(puzzle.view)

    def prompt(self, attempt: Attempt, rival: str, rival_has_moved: bool) -> Phrase:
        if attempt.doomed:
            return Phrase("{name} can win now. Play on to see how, or try again", name=rival)
        return attempt.goal.task(rival)

    def lapse(self) -> None:
        return None

    def corner(self) -> list[Text]:
        grade = grades.GRADES[self.puzzle.grade].name
        if self._day:
            is_today = self._day == self._app.today
            return [Phrase("Puzzle of the day") if is_today else day_name(self._day), grade]
        return [Phrase("Puzzle {number}", number=self._series.index(self.puzzle) + 1), grade]

    def note(self, blemish: Blemish) -> None:
        when = {self.puzzle.id: self._app.today}
        news = Practice(helped=when) if blemish == "help" else Practice(failed=when)
        add_practice(self._app, news)

    def success(self, unaided: bool) -> Verdict:
        """Help and wrong tries on earlier visits count too."""
        app, id, game = self._app, self.puzzle.id, self.puzzle.view.game
        before = practice_of(app)
        helped = before.has_help(id, app.today)
        if helped and id not in before.solved:
            self.note("help")  # or old help would let a second go copy this one
        wait = practice_of(app).days_to_star(id, app.today)
        star = unaided and not wait
        days = {game: frozenset([self._day])} if self._day else {}
        add_practice(app, Practice(solved={id: star}, days=days))
        text = _praise(star, helped, 0 if before.solved.get(id) else wait)
        following = next_unsolved(self._series, practice_of(app), after=self.puzzle)
        if following:
            button = Button("next", Phrase("Next puzzle"), partial(self._go_on, following), True)
        else:
            button = Button("next", Phrase("Done"), app.pop, True)
        return Verdict(True, text, [button], star)

    def _go_on(self, puzzle: Puzzle[Any]) -> None:
        self._app.pop()
        play(self._app, puzzle, self._series)


def _praise(star: bool, helped: bool, days_to_star: int) -> Phrase:
    if star:
        return Phrase("Perfectly solved!")
    solved = Phrase("Solved with help!") if helped else Phrase("Solved!")
    if not days_to_star:
        return solved
    return Phrase(
        "{solved} Try for the star tomorrow.",
        "{solved} Try for the star in {n} days.",
        solved=solved,
        n=days_to_star,
    )
