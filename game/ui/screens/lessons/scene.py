"""Alma's school: a tile for each lesson of the chosen game."""

from functools import partial
from itertools import cycle
from math import ceil

from pygame import FRect

from game.rules import GAMES
from game.rules.phrase import Phrase
from game.ui.kit import tiles, widgets
from game.ui.kit.canvas import BASE_HEIGHT, BASE_WIDTH, Canvas, Point
from game.ui.kit.large_choices import draw_game_choice
from game.ui.kit.showcase import draw_fan
from game.ui.kit.stars import draw_star
from game.ui.kit.tiles import Tile
from game.ui.kit.widgets import Button
from game.ui.parts import syllabus
from game.ui.parts.chip import draw_chip
from game.ui.parts.last_table import chosen_game
from game.ui.screens.lessons.page import LessonPage
from game.ui.shell.scene import Scene
from game.ui.table import Needs
from game.ui.table.lesson import Lesson

_PAINTS = (tiles.GREEN, tiles.BLUE, tiles.ORANGE, tiles.PURPLE, tiles.RED, tiles.TEAL)
_GAP, _MOST_ACROSS = 24, 4


class LessonsScene(Scene[Needs]):
    preferred_focus = ()

    def draw(self, canvas: Canvas) -> None:
        app, game = self.app, chosen_game(self.app)
        widgets.page(canvas, Phrase("Alma’s school"), self.back)
        chip = FRect(canvas.area.w - 328, 18, 300, 68)
        choice = FRect(chip.x - 516, 16, 500, 72)
        taught = list(filter(syllabus.lessons_of, GAMES))
        draw_game_choice(canvas, choice, game, lambda to: app.change(game=to), games=taught)
        draw_chip(canvas, chip, app)
        area = canvas.centred(BASE_WIDTH - 56, BASE_HEIGHT)
        lessons, to_do = syllabus.lessons_of(game), syllabus.still_to_do(app, game)
        down = max(ceil(len(lessons) / _MOST_ACROSS), 2)
        pitch, across = 608 / down, ceil(len(lessons) / down)
        rows = (FRect(area.x, area.y + 118 + n * pitch, area.w, pitch - 28) for n in range(down))
        rects = [rect for row in rows for rect in widgets.columns(row, across, _GAP)]
        for lesson, rect, paint in zip(lessons, rects, cycle(_PAINTS), strict=False):
            is_next = to_do[:1] == [lesson]
            begin = partial(self._open, game, lesson)
            button = Button(f"lesson:{lesson.habit}", lesson.title, begin, primary=is_next)
            picture = partial(_picture, lesson, lesson not in to_do)
            tile = Tile(button, lesson.worth, paint, picture, Phrase("Up next") if is_next else "")
            tiles.draw_tile(canvas, rect, tile, pictures=True, small=True)

    def _open(self, game: str, lesson: Lesson) -> None:
        self.app.push(LessonPage(self.app, game, lesson))


def _picture(lesson: Lesson, done: bool, canvas: Canvas, centre: Point) -> None:
    x, y = centre
    draw_fan(canvas, lesson.cards, (x, y + 4), 90)
    if done:
        draw_star(canvas, (x + 106, y - 66), 68, True)
