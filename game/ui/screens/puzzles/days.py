"""The puzzles of the last weeks, so that a missed day can be caught up."""

from datetime import date
from functools import partial

from pygame import FRect

from game.puzzles import collection
from game.puzzles.protocol import PUZZLES
from game.rules.phrase import Phrase
from game.storage.practice import Practice
from game.ui.kit import dates, widgets
from game.ui.kit.canvas import BASE_HEIGHT, BASE_WIDTH, Canvas
from game.ui.kit.language import Text, joined
from game.ui.kit.large_choices import draw_game_choice
from game.ui.kit.widgets import Button
from game.ui.parts.chip import draw_chip
from game.ui.parts.last_table import chosen_game
from game.ui.parts.practice import practice_of
from game.ui.screens.puzzles.board import draw_mark
from game.ui.screens.puzzles.grades import GRADES
from game.ui.screens.puzzles.puzzle import play_day
from game.ui.shell.scene import Scene
from game.ui.table import Needs
from game.ui.table.protocol import GAMES

_GAP = 6


class PuzzleDays(Scene[Needs]):
    doing = Phrase("Somebody is solving puzzles at the screen.")
    preferred_focus = ("play",)

    def __init__(self, app: Needs) -> None:
        super().__init__(app)
        app.background.do(partial(dates.load, app.say))

    def draw(self, canvas: Canvas) -> None:
        app, game, practice = self.app, chosen_game(self.app), practice_of(self.app)
        widgets.page(canvas, Phrase("Calendar"), self.back)
        chip = FRect(canvas.area.w - 328, 18, 300, 68)
        choice = FRect(chip.x - 516, 16, 500, 72)
        draw_game_choice(canvas, choice, game, lambda to: app.change(game=to), games=PUZZLES)
        draw_chip(canvas, chip, app)
        area = canvas.centred(BASE_WIDTH - 56, BASE_HEIGHT)
        leaf = FRect(area.x, area.y + 100, area.w, 536)
        widgets.panel(canvas, leaf)
        self._draw_weeks(canvas, leaf.inflate(-32, -16), game, practice)
        self._draw_foot(canvas, FRect(area.x, leaf.bottom + 12, area.w, 58), game, practice)

    def _draw_weeks(self, canvas: Canvas, room: FRect, game: str, practice: Practice) -> None:
        names = FRect(room.topleft, (room.w, 26))
        columns = widgets.columns(names, 7, _GAP)
        with canvas.untold():
            for name, cell in zip(dates.WEEKDAYS, columns, strict=True):
                canvas.text(name, cell, 15, canvas.theme.muted, bold=True, align="centre")
        pitch = (room.h - names.h - 2) / collection.OPEN_WEEKS
        for index, day in enumerate(collection.open_days(self.app.today)):
            column, top = columns[day.weekday()], names.bottom + 2 + pitch * (index // 7)
            cell = FRect(column.x, top, column.w, pitch - _GAP)
            self._draw_day(canvas, cell, game, day, practice)

    def _draw_day(
        self, canvas: Canvas, cell: FRect, game: str, day: date, practice: Practice
    ) -> None:
        puzzle, solved = collection.of_day(game, day), day in practice.days.get(game, ())
        kind, is_today = GAMES[game].puzzle_names[puzzle.goal], day == self.app.today
        title = Phrase("Today") if is_today else dates.day_name(day)
        star = practice.solved.get(collection.solved_on(game, day, practice.solved).id, False)
        words: list[Text] = [title, kind, GRADES[puzzle.grade].name]
        if solved:
            words.append(Phrase("Perfectly solved!") if star else Phrase("Solved!"))
        button = Button(f"day:{day}", joined(words, ", "), partial(play_day, self.app, game, day))
        ink = widgets.plate(canvas, cell, button, 14)
        if is_today:
            canvas.box(cell, "", 14, canvas.theme.accent, 3)
        line = FRect(cell.x + 11, cell.y + 3, cell.w - 18, 24)
        canvas.text(title, line.inflate(-24, 0).move(-12, 0), 15, ink, bold=True)
        canvas.text(kind, line.move(0, 22), 14, ink)
        if solved:
            draw_mark(canvas, (cell.right - 17, cell.y + 17), star)

    def _draw_foot(self, canvas: Canvas, row: FRect, game: str, practice: Practice) -> None:
        today = self.app.today
        missed = practice.last_unsolved(game, collection.open_days(today))
        label = Phrase("All solved!")
        if missed == today:
            label = Phrase("Today’s puzzle")
        elif missed:
            label = Phrase("Catch up {day}", day=dates.day_name(missed))
        action = partial(play_day, self.app, game, missed) if missed else None
        button = FRect(row.right - 404, row.y, 404, row.h)
        widgets.button(canvas, button, Button("play", label, action, primary=True), 24)
        words: Text = Phrase("Choose any day to catch it up.")
        if (run := practice.run_of_days(game, today)) > 1:
            words = Phrase("{days} days in a row. Days that you catch up count too.", days=run)
        canvas.text(words, FRect(row.x + 16, row.y, row.w - 440, row.h), 17, wrap=True)
