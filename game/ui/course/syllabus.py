"""Each game's lessons in their order, and who has done which."""

from collections.abc import Sequence

from game.storage.practice import Practice
from game.ui.app import App
from game.ui.characters import character_of
from game.ui.course import skipbo, stopgo
from game.ui.course.lesson import Lesson
from game.ui.puzzles.progress import add_practice, practice_of

LESSONS: dict[str, Sequence[Lesson]] = {"skipbo": skipbo.LESSONS, "stopgo": stopgo.LESSONS}
TEACHER = character_of("expert")


def lesson_for(game: str, theme: str) -> Lesson | None:
    return next((lesson for lesson in LESSONS[game] if theme in lesson.themes), None)


def has_lesson(game: str, theme: str) -> bool:
    return lesson_for(game, theme) is not None


def is_done(app: App, game: str, lesson: Lesson) -> bool:
    return f"{game}/{lesson.habit}" in practice_of(app).lessons


def note_done(app: App, game: str, lesson: Lesson) -> None:
    add_practice(app, Practice(lessons=frozenset([f"{game}/{lesson.habit}"])))


def still_to_do(app: App, game: str) -> list[Lesson]:
    return [lesson for lesson in LESSONS[game] if not is_done(app, game, lesson)]
