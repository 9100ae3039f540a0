"""*Learn*: the chosen game's tutorial, and then a tile for each of Alma's lessons."""

from functools import partial
from itertools import cycle
from math import ceil

from pygame import FRect

from game.rules import GAMES
from game.rules.phrase import Phrase
from game.ui.kit import tiles, widgets
from game.ui.kit.art import tokens
from game.ui.kit.canvas import BASE_HEIGHT, BASE_WIDTH, Canvas, Point
from game.ui.kit.faces import draw_face
from game.ui.kit.large_choices import draw_game_choice
from game.ui.kit.showcase import SHOWCASE, draw_fan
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

_PAINTS = (tiles.BLUE, tiles.ORANGE, tiles.PURPLE, tiles.RED, tiles.TEAL)
_GAP, _ACROSS, _TUTORIAL = 24, 3, 290


class Learn(Scene[Needs]):
    preferred_focus = ()

    def draw(self, canvas: Canvas) -> None:
        app, game = self.app, chosen_game(self.app)
        widgets.page(canvas, Phrase("Learn"), self.back)
        chip = FRect(canvas.area.w - 328, 18, 300, 68)
        choice = FRect(chip.x - 516, 16, 500, 72)
        draw_game_choice(canvas, choice, game, lambda to: app.change(game=to))
        draw_chip(canvas, chip, app)
        area = canvas.centred(BASE_WIDTH - 56, BASE_HEIGHT)
        first = FRect(area.x, area.y + 118, _TUTORIAL, 580)
        new = not app.settings.tutorial_offered
        tutorial = Tile(
            Button("tutorial", Phrase("Learn to play"), partial(app.routes.tutorial, game), new),
            Phrase("{game}, step by step", game=GAMES[game].title),
            tiles.GREEN,
            partial(_teaching, game),
            Phrase("Start here") if new else "",
        )
        tiles.draw_tile(canvas, first, tutorial, pictures=True, small=False)
        rest = FRect(first.right + _GAP, first.y, area.w - first.w - _GAP, first.h)
        self._draw_lessons(canvas, rest, game, new)

    def _draw_lessons(self, canvas: Canvas, room: FRect, game: str, new: bool) -> None:
        """None is up next for somebody `new`."""
        lessons, to_do = syllabus.lessons_of(game), syllabus.still_to_do(self.app, game)
        down = max(ceil(len(lessons) / _ACROSS), 2)
        pitch = (room.h + _GAP) / down
        rows = (FRect(room.x, room.y + n * pitch, room.w, pitch - _GAP) for n in range(down))
        rects = [rect for row in rows for rect in widgets.columns(row, _ACROSS, _GAP)]
        for lesson, rect, paint in zip(lessons, rects, cycle(_PAINTS), strict=False):
            is_next = to_do[:1] == [lesson] and not new
            begin = partial(self._open, game, lesson)
            button = Button(f"lesson:{lesson.habit}", lesson.title, begin, primary=is_next)
            picture = partial(_picture, lesson, lesson not in to_do)
            ribbon = Phrase("Up next") if is_next else ""
            tile = Tile(button, lesson.caption, paint, picture, ribbon)
            tiles.draw_tile(canvas, rect, tile, pictures=True, small=True)

    def _open(self, game: str, lesson: Lesson) -> None:
        self.app.push(LessonPage(self.app, game, lesson))


def _teaching(game: str, canvas: Canvas, centre: Point) -> None:
    x, y = centre
    canvas.symbol("circle", (x, y - 104), 240, "#ffffff")
    draw_face(canvas, syllabus.TEACHER.face, (x, y - 104), 200, "pleased")
    draw_fan(canvas, SHOWCASE[game], (x, y + 92), 92)
    canvas.put(tokens.pointing_hand(canvas.px(84)), (x + 26, y + 164))


def _picture(lesson: Lesson, done: bool, canvas: Canvas, centre: Point) -> None:
    x, y = centre
    draw_fan(canvas, lesson.cards, (x, y + 4), 90)
    if done:
        draw_star(canvas, (x + 106, y - 66), 68, True)
