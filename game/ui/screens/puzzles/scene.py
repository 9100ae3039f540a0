"""The puzzles screen: a jigsaw for each grade, and beside it the day's puzzle and the drills."""

from functools import partial
from typing import Any

from pygame import FRect

from game.puzzles import collection
from game.puzzles.collection import Puzzle
from game.puzzles.protocol import PUZZLES
from game.rules.phrase import Phrase
from game.storage.practice import Practice
from game.ui.kit import tiles, widgets
from game.ui.kit.art import jigsaw
from game.ui.kit.canvas import BASE_HEIGHT, BASE_WIDTH, Canvas
from game.ui.kit.characters import CHARACTERS
from game.ui.kit.faces import draw_face
from game.ui.kit.large_choices import draw_game_choice, large_choice
from game.ui.kit.widgets import Button
from game.ui.parts.chip import draw_chip
from game.ui.parts.last_table import chosen_game
from game.ui.parts.practice import next_unsolved, practice_of
from game.ui.screens.puzzles import offers
from game.ui.screens.puzzles.board import draw_board
from game.ui.screens.puzzles.grades import GRADES
from game.ui.screens.puzzles.puzzle import play
from game.ui.shell.scene import Scene
from game.ui.table import Needs

_GAP = 18


class PuzzlesScene(Scene[Needs]):
    doing = Phrase("Somebody is solving puzzles at the screen.")
    preferred_focus = ("play", "today")

    def __init__(self, app: Needs) -> None:
        super().__init__(app)
        self._grade = 1
        self._start_over()

    def draw(self, canvas: Canvas) -> None:
        app, game, practice = self.app, chosen_game(self.app), practice_of(self.app)
        area = canvas.centred(BASE_WIDTH - 56, BASE_HEIGHT)
        widgets.page(canvas, Phrase("Puzzles"), self.back)
        chip = FRect(canvas.area.w - 328, 18, 300, 68)
        draw_game_choice(
            canvas, FRect(chip.x - 516, 16, 500, 72), game, self._choose_game, games=PUZZLES
        )
        draw_chip(canvas, chip, app, self._start_over)
        self._draw_grades(canvas, FRect(area.x, area.y + 104, jigsaw.WIDTH, 78), game, practice)
        board = FRect(area.x, area.y + 196, jigsaw.WIDTH, jigsaw.HEIGHT)
        series = collection.of_grade(game, self._grade)
        draw_board(canvas, board, GRADES[self._grade], series, practice, self._play)
        button = FRect(board.right + 20, board.bottom - 64, area.right - board.right - 20, 64)
        today = app.today
        offered = [offers.of_the_day(app, today), offers.calendar(app), offers.drills(app, today)]
        height = (button.y - area.y - 104) / len(offered)
        for index, tile in enumerate(offered):
            rect = FRect(button.x, area.y + 104 + index * height, button.w, height - _GAP)
            tiles.draw_tile(canvas, rect, tile, pictures=True, small=True)
        following = next_unsolved(series, practice) or _first_unsolved(game, practice)
        label = Phrase("Next puzzle") if following else Phrase("All solved!")
        action = partial(self._play, following) if following else None
        widgets.button(canvas, button, Button("play", label, action, primary=True), 26)

    def _draw_grades(self, canvas: Canvas, rect: FRect, game: str, practice: Practice) -> None:
        names = [str(number) for number in GRADES]
        parts = large_choice(
            canvas,
            rect,
            "grade",
            Phrase("Grade", context="of puzzles"),
            names,
            str(self._grade),
            self._choose_grade,
        )
        for (number, grade), (part, ink) in zip(GRADES.items(), parts, strict=True):
            series = collection.of_grade(game, number)
            solved = sum(each.id in practice.solved for each in series)
            face, whole = CHARACTERS[grade.level_number - 1].face, solved == len(series)
            draw_face(
                canvas, face, (part.x + 31, part.centery), 48, "triumphant" if whole else "easy"
            )
            name = FRect(part.x + 60, part.y + 9, part.w - 66, 28)
            canvas.text(grade.name, name, 17, ink, bold=True)
            count = Phrase("{stars} of {all}", stars=solved, all=len(series))
            canvas.text(count, FRect(name.x, name.bottom - 2, name.w, 24), 14, ink)

    def _choose_grade(self, grade: str) -> None:
        self._grade = int(grade)

    def _choose_game(self, game: str) -> None:
        self.app.change(game=game)
        self._start_over()

    def _start_over(self) -> None:
        """At the hardest grade that has been begun."""
        game, solved = chosen_game(self.app), practice_of(self.app).solved
        begun = (p.grade for p in collection.puzzles_of(game) if p.id in solved and not p.daily)
        self._grade = max(begun, default=1)

    def _play(self, puzzle: Puzzle[Any]) -> None:
        self._grade = puzzle.grade
        series = collection.of_grade(chosen_game(self.app), puzzle.grade)
        play(self.app, puzzle, series)


def _first_unsolved(game: str, practice: Practice) -> Puzzle[Any] | None:
    return next_unsolved([p for p in collection.puzzles_of(game) if not p.daily], practice)


def practise(app: Needs, game: str, theme: str) -> None:
    """A theme's puzzles, from the easiest that is unsolved."""
    series = collection.with_theme(game, theme)
    play(app, next_unsolved(series, practice_of(app)) or series[0], series)
