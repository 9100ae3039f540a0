"""The course's screen: a tile for each lesson of the chosen game."""

from functools import partial

from pygame import FRect

from game.rules.phrase import Phrase
from game.ui import widgets
from game.ui.app import App
from game.ui.canvas import BASE_HEIGHT, BASE_WIDTH, Canvas, Point
from game.ui.course import syllabus
from game.ui.course.lesson import Lesson
from game.ui.course.page import LessonPage
from game.ui.home import tiles
from game.ui.home.tiles import Tile
from game.ui.ladder.stars import draw_star
from game.ui.large_choices import draw_game_choice
from game.ui.last_table import chosen_game
from game.ui.people.chip import draw_chip
from game.ui.scene import Scene
from game.ui.showcase import draw_fan
from game.ui.widgets import Button

_PAINTS = (tiles.GREEN, tiles.BLUE, tiles.ORANGE, tiles.PURPLE, tiles.RED, tiles.TEAL)
_GAP = 24


class CourseScene(Scene):
    preferred_focus = ()

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._pictured = 0
        """Cards take a while to draw for the first time, so each frame adds two tiles' worth."""

    def update(self, seconds: float) -> bool:
        missing = self._pictured < len(syllabus.LESSONS[chosen_game(self.app)])
        self._pictured += 2 * missing
        return missing

    def draw(self, canvas: Canvas) -> None:
        app, game = self.app, chosen_game(self.app)
        widgets.page(canvas, Phrase("Alma’s school"), self.back)
        chip = FRect(canvas.area.w - 328, 18, 300, 68)
        choice = FRect(chip.x - 516, 16, 500, 72)
        draw_game_choice(canvas, choice, game, self._choose_game)
        draw_chip(canvas, chip, app)
        area = canvas.centred(BASE_WIDTH - 56, BASE_HEIGHT)
        lessons, to_do = syllabus.LESSONS[game], syllabus.still_to_do(app, game)
        rows = (FRect(area.x, area.y + top, area.w, 276) for top in (118, 422))
        across = (len(lessons) + 1) // 2
        rects = [rect for row in rows for rect in widgets.columns(row, across, _GAP)]
        for index, lesson in enumerate(lessons):
            is_next = to_do[:1] == [lesson]
            begin = partial(self._open, game, lesson)
            button = Button(f"lesson:{lesson.habit}", lesson.title, begin, primary=is_next)
            picture = partial(_picture, lesson, lesson not in to_do)
            paint = _PAINTS[index % len(_PAINTS)]
            tile = Tile(button, lesson.worth, paint, picture, Phrase("Up next") if is_next else "")
            tiles.draw_tile(canvas, rects[index], tile, index < self._pictured, small=True)

    def _choose_game(self, game: str) -> None:
        self.app.change(game=game)
        self._pictured = 0

    def _open(self, game: str, lesson: Lesson) -> None:
        self.app.push(LessonPage(self.app, game, lesson))


def _picture(lesson: Lesson, done: bool, canvas: Canvas, centre: Point) -> None:
    x, y = centre
    draw_fan(canvas, lesson.cards, (x, y - 4), 100)
    if done:
        draw_star(canvas, (x + 150, y - 62), 76, True)
