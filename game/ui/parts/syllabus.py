"""Each game's lessons in their order, and who has done which."""

from collections.abc import Sequence

from game.storage.practice import Practice
from game.ui.kit.characters import character_of
from game.ui.parts.practice import add_practice, practice_of
from game.ui.shell.services import Family
from game.ui.table.lesson import Lesson
from game.ui.table.protocol import GAMES

TEACHER = character_of("expert")


def lessons_of(game: str) -> Sequence[Lesson]:
    return GAMES[game].lessons


def lesson_for(game: str, theme: str) -> Lesson | None:
    return next((lesson for lesson in lessons_of(game) if theme in lesson.themes), None)


def has_lesson(game: str, theme: str) -> bool:
    return lesson_for(game, theme) is not None


def is_done(app: Family, game: str, lesson: Lesson) -> bool:
    return f"{game}/{lesson.habit}" in practice_of(app).lessons


def note_done(app: Family, game: str, lesson: Lesson) -> None:
    add_practice(app, Practice(lessons=frozenset([f"{game}/{lesson.habit}"])))


def still_to_do(app: Family, game: str) -> list[Lesson]:
    return [lesson for lesson in lessons_of(game) if not is_done(app, game, lesson)]
