"""A puzzle at the real table."""

from collections.abc import Sequence
from datetime import date
from functools import partial
from typing import Any

from game.puzzles.collection import Puzzle, goal_of
from game.puzzles.protocol import PUZZLES
from game.rules.phrase import Phrase
from game.storage.practice import Practice
from game.ui.app import App
from game.ui.language import Text
from game.ui.puzzles import grades
from game.ui.puzzles.goal_table import GoalTable
from game.ui.puzzles.position import Verdict
from game.ui.puzzles.progress import add_practice, next_unsolved, practice_of
from game.ui.widgets import Button


class PuzzleTable(GoalTable):
    def __init__(
        self,
        app: App,
        puzzle: Puzzle[Any],
        series: Sequence[Puzzle[Any]] = (),
        day: date | None = None,
    ) -> None:
        """`series` is where the next puzzle comes from; `day` is given for the day's puzzle."""
        view, self.puzzle, self._series, self._day = puzzle.view, puzzle, series, day
        counted = PUZZLES[view.game].hands_are_known(view)
        state, level_number = (
            PUZZLES[view.game].dealt(view, puzzle.deal),
            grades.GRADES[puzzle.grade].level_number,
        )
        super().__init__(app, goal_of(puzzle), state, level_number, counted)

    def corner(self) -> list[Text]:
        grade = grades.GRADES[self.puzzle.grade].name
        if self._day:
            return [Phrase("Puzzle of the day"), grade]
        return [Phrase("Puzzle {number}", number=self._series.index(self.puzzle) + 1), grade]

    def success(self) -> Verdict:
        app, game = self.app, self.match.rules.name
        days = {game: frozenset([self._day])} if self._day else {}
        add_practice(app, Practice(solved={self.puzzle.id: self.unaided}, days=days))
        text = Phrase("Perfectly solved!") if self.unaided else Phrase("Solved!")
        following = next_unsolved(self._series, practice_of(app), after=self.puzzle)
        if following:
            button = Button("next", Phrase("Next puzzle"), partial(self._go_on, following), True)
        else:
            button = Button("next", Phrase("Done"), self.leave, True)
        return Verdict(True, text, [button], self.unaided)

    def _go_on(self, puzzle: Puzzle[Any]) -> None:
        self.app.pop()
        self.app.push(PuzzleTable(self.app, puzzle, self._series))
