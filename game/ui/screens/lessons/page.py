"""Before a lesson its teacher gives the rule and its worth; afterwards, the way to its puzzles."""

from functools import partial

from pygame import FRect

from game.rules.phrase import Phrase
from game.ui.kit import illustrations, widgets
from game.ui.kit.canvas import Canvas, Point
from game.ui.kit.faces import draw_face
from game.ui.kit.spoken import Spoken
from game.ui.kit.stars import draw_star
from game.ui.kit.widgets import Button
from game.ui.parts import syllabus
from game.ui.screens.lessons import exercise
from game.ui.shell.scene import Scene
from game.ui.table import Needs
from game.ui.table.lesson import Lesson

_ROWS, _COLUMNS, _DOT = 5, 20, 21
_WELL_DONE = Phrase("Well done! Now make it a habit: I have puzzles on just this for you.")


class LessonPage(Scene[Needs]):
    preferred_focus = ("puzzles", "begin")

    def __init__(self, app: Needs, game: str, lesson: Lesson) -> None:
        super().__init__(app)
        self._game, self.lesson = game, lesson
        self._finished = False

    def first_look(self) -> Point:
        return 0.3, 0.35  # the rule's lines are whole

    def draw(self, canvas: Canvas) -> None:
        lesson, teacher = self.lesson, syllabus.TEACHER
        number = syllabus.lessons_of(self._game).index(lesson) + 1
        widgets.page(canvas, Phrase("Lesson {number}", number=number), self.back)
        area = canvas.centred(1120, 540).move(0, 26)
        head = area.x + 130, area.y + 140
        draw_face(canvas, teacher.face, head, 260, "triumphant" if self._finished else "pleased")
        bubble = FRect(area.x + 296, area.y, area.w - 296, 280)
        ink = illustrations.bubble(canvas, bubble, head[1])
        words = FRect(bubble.x + 36, bubble.y + 24, bubble.w - 72, 52)
        canvas.text(lesson.title, words, 36, ink, bold=True)
        said = _WELL_DONE if self._finished else lesson.rule
        canvas.text(said, FRect(words.x, words.bottom, words.w - 250, 184), 24, ink, wrap=True)
        picture = FRect(bubble.right - 274, words.bottom, 250, 184)
        if self._finished:
            draw_star(canvas, picture.center, 160, True)
        else:
            illustrations.fan(canvas, lesson.cards, picture, 96)
        _draw_worth(canvas, FRect(area.x, bubble.bottom + 24, area.w, 148), lesson)
        widgets.button_row(canvas, FRect(area.x, area.bottom - 64, area.w, 64), self._buttons(), 24)

    def aloud(self) -> list[Spoken]:
        return [
            Spoken(self.lesson.title),
            Spoken(_WELL_DONE if self._finished else self.lesson.rule),
        ]

    def _buttons(self) -> list[Button]:
        app, game = self.app, self._game
        if not self._finished:
            begin = partial(exercise.begin, app, game, self.lesson, self.finish)
            return [Button("begin", Phrase("Let’s try it"), begin, True)]
        practise = partial(app.routes.practise, game, self.lesson.puzzles)
        onward = Button("onward", Phrase("Done"), self.back)
        if following := syllabus.still_to_do(app, game):
            onward = Button("onward", Phrase("Next lesson"), partial(self._turn_to, following[0]))
        return [Button("puzzles", Phrase("To the puzzles"), practise, True), onward]

    def finish(self) -> None:
        self._finished, self.app.controls.focus = True, ""

    def _turn_to(self, lesson: Lesson) -> None:
        self.app.pop()
        self.app.push(LessonPage(self.app, self._game, lesson))


def _draw_worth(canvas: Canvas, rect: FRect, lesson: Lesson) -> None:
    """A dot for each of a hundred games, and a star for each that the habit wins."""
    widgets.panel(canvas, rect)
    for index in range(_ROWS * _COLUMNS):
        column, row = divmod(index, _ROWS)
        at = rect.x + 44 + column * (_DOT + 2), rect.centery + (row - _ROWS // 2) * (_DOT + 2)
        if index < round(lesson.wins):
            draw_star(canvas, at, _DOT + 4, True)
        elif index == 0:
            draw_star(canvas, at, _DOT + 4, False)
        else:
            canvas.symbol("circle", at, 9, canvas.theme.muted)
    words = FRect(rect.x + 530, rect.y + 28, rect.w - 560, 36)
    canvas.text(Phrase("What this habit is worth:"), words, 20, canvas.theme.muted)
    canvas.text(lesson.worth, FRect(words.x, words.bottom, words.w, 52), 30, bold=True)
