"""A person's language and the size of their text."""

from collections.abc import Callable

from pygame import FRect

from game.rules.phrase import Phrase
from game.storage.profile import Aids
from game.ui.kit import widgets
from game.ui.kit.canvas import Canvas
from game.ui.kit.language import LANGUAGES, Text

_DEFAULT = Phrase("As in the settings")
_LANGUAGES: list[tuple[str, Text]] = [("", _DEFAULT), *LANGUAGES.items()]
_SIZES: list[tuple[int, Text]] = [(0, _DEFAULT), *((n, f"{n} %") for n in (100, 120, 150, 200))]
_NOTES = (
    Phrase(
        "From 150 % the menus are larger than the window. To see the rest, move the pointer "
        "towards an edge, or hold Shift and press an arrow key. The table stays whole."
    ),
    Phrase(
        "A table of several people has the largest of their sizes, and the language that they "
        "share or else that of the settings. A phone always has its person’s."
    ),
)


def draw_reading(canvas: Canvas, area: FRect, aids: Aids, change: Callable[..., object]) -> None:
    """`change` is given the new value, under the aid's name."""
    row, title = FRect(area.x, area.y + 46, area.w, 52), Phrase("Language")
    canvas.text(title, row.move(0, -44), 19, bold=True)
    widgets.choice(
        canvas, row, "language", title, _LANGUAGES, aids.language, lambda to: change(language=to)
    )
    row, title = row.move(0, 110), Phrase("Text size")
    canvas.text(title, row.move(0, -44), 19, bold=True)
    widgets.choice(
        canvas, row, "text_size", title, _SIZES, aids.text_size, lambda to: change(text_size=to)
    )
    y = row.bottom + 20
    for note in _NOTES:
        room = FRect(area.x, y, area.w, 110)
        y = canvas.text(note, room, 17, canvas.theme.muted, wrap=True, top=True).bottom + 20
