"""The tiles beside the jigsaw."""

from datetime import date
from functools import partial

from pygame import FRect

from game.puzzles import collection
from game.rules.phrase import Phrase
from game.ui.kit import tiles
from game.ui.kit.canvas import Canvas, Point
from game.ui.kit.faces import draw_face
from game.ui.kit.language import Text
from game.ui.kit.tiles import Tile
from game.ui.kit.widgets import Button
from game.ui.parts import pictures
from game.ui.parts.last_table import chosen_game, current_person
from game.ui.parts.practice import practice_of
from game.ui.screens.puzzles.days import PuzzleDays
from game.ui.screens.puzzles.drills import DrillMode
from game.ui.screens.puzzles.grades import GRADES
from game.ui.screens.puzzles.puzzle import play_day
from game.ui.shell.dialog import Dialog
from game.ui.table import Needs
from game.ui.table.table import Table


def of_the_day(app: Needs, today: date) -> Tile:
    game, practice = chosen_game(app), practice_of(app)
    puzzle, run = collection.of_day(game, today), practice.run_of_days(game, today)
    note: Text = Phrase("Today: {grade}", grade=GRADES[puzzle.grade].name)
    if run > 1:
        note = Phrase("{days} days in a row", days=run)
    return Tile(
        Button(
            "today",
            Phrase("Puzzle of the day"),
            lambda: play_day(app, game, today),
        ),
        note,
        tiles.ORANGE,
        partial(pictures.calendar, today),
        Phrase("Solved!") if today in practice.days.get(game, ()) else "",
    )


def calendar(app: Needs) -> Tile:
    button = Button("days", Phrase("Calendar"), lambda: app.push(PuzzleDays(app)))
    return Tile(button, Phrase("Missed days"), tiles.PINK, _weeks)


def _weeks(canvas: Canvas, centre: Point) -> None:
    leaf = FRect(0, 0, 190, 156).move_to(center=centre)
    canvas.box(leaf, "#ffffff", 18)
    for index in range(12):
        at = leaf.x + 32 + 42 * (index % 4), leaf.y + 34 + 44 * (index // 4)
        if index in (5, 10, 11):
            canvas.symbol("circle", at, 26, "#c9ced6")
        else:
            canvas.symbol("star", at, 38, tiles.ORANGE.bottom)


def drills(app: Needs, today: date) -> Tile:
    game, practice = chosen_game(app), practice_of(app)
    due, waiting = practice.due(game, today), practice.waiting(game)
    title = Phrase("Second chances")
    if due:
        note = Phrase(
            "{n} mistake of yours to put right", "{n} mistakes of yours to put right", n=len(due)
        )
    elif waiting:
        days = (min(each.due for each in waiting.values()) - today).days
        note = Phrase("The next comes tomorrow", "The next comes in {n} days", n=days)
    else:
        note = Phrase("Practise moves from your own games")

    def begin() -> None:
        about = Phrase(
            "When a review or the tutor finds a clear mistake of yours, that position comes back "
            "here, until you have got it right three times. Nothing is waiting today."
        )
        app.push(
            Table(DrillMode(app, next(iter(due)))) if due else Dialog.notice(app, about, title)
        )

    picture = partial(_thinking, current_person(app).face)
    return Tile(Button("drills", title, begin), note, tiles.BLUE, picture, str(len(due) or ""))


def _thinking(face: str, canvas: Canvas, centre: Point) -> None:
    x, y = centre
    canvas.symbol("circle", (x - 50, y + 8), 182, "#ffffff")
    draw_face(canvas, face, (x - 50, y + 8), 152, "thinking")
    canvas.symbol("circle", (x + 66, y - 36), 112, "#ffd95e")
    canvas.icon("undo", (x + 66, y - 36), 56, tiles.BLUE.lip)
