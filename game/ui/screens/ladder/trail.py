"""The eight characters along the trail, each with its stars."""

from collections.abc import Callable
from functools import partial

from pygame import FRect, Vector2

from game.progress.ladder import Ladder
from game.progress.protocol import opponent_at
from game.rules.phrase import Phrase
from game.ui.kit.art import mountain
from game.ui.kit.canvas import Canvas
from game.ui.kit.characters import CHARACTERS, Character
from game.ui.kit.faces import Mood, draw_face
from game.ui.kit.language import Text
from game.ui.kit.stars import draw_stars

_FACE, _CHOSEN_FACE, _PAWN = 86, 104, 48
_WHITE, _GOLD, _INK = "#ffffff", "#ffcf33", "#2b1f00"


def draw_map(canvas: Canvas, rect: FRect) -> None:
    if canvas.theme.flat:
        canvas.box(rect, canvas.theme.sheet, 28, canvas.theme.sheet_edge, 2)
        return
    area = canvas.to_pixels(rect)
    for index in range(mountain.STRIPS):
        corner = area.x, area.y + mountain.strip_top(area.h, index)
        canvas.layers.append((mountain.strip(area.w, area.h, index), corner))


def draw_trail(
    canvas: Canvas,
    rect: FRect,
    game: str,
    ladder: Ladder,
    face: str,
    chosen: int,
    choose: Callable[[int], object],
    rated: bool,
) -> None:
    """`face` is the person's, who stands beside their next opponent."""
    corner, flat = Vector2(rect.topleft), canvas.theme.flat
    for stretch in range(len(CHARACTERS) - 1):
        for stone in mountain.stones(stretch):
            x, y = corner + stone
            if stretch + 1 < ladder.next:
                canvas.symbol("circle", (x, y), 17, _GOLD if flat else "#e8790f")
            else:
                canvas.symbol("circle", (x, y), 8, _WHITE if flat else "#c9a56a")
    for character, stop in zip(CHARACTERS, mountain.STOPS, strict=True):
        level_number = character.level_number
        disc = FRect(0, 0, *[_CHOSEN_FACE if level_number == chosen else _FACE] * 2)
        disc.midbottom = corner + stop + (0, _FACE / 2)
        _draw_character(canvas, disc, character, level_number == chosen)
        rating = str(opponent_at(game, level_number).rating) if rated else ""
        plate = _draw_plate(canvas, disc, rating, character, ladder, level_number == chosen)
        if level_number == ladder.next:
            from_right = level_number > 1 and mountain.STOPS[level_number - 2][0] > stop[0]
            pawn = disc.right + 8 if from_right else disc.x - 8, disc.bottom - _PAWN / 2 - 10
            canvas.symbol("circle", pawn, (_PAWN + 7) / 0.9, _WHITE)
            draw_face(canvas, face, pawn, _PAWN, "pleased")
            _draw_tag(canvas, disc, Phrase("Next up"))
        elif level_number == ladder.easier:
            _draw_tag(canvas, disc, Phrase("Easier"))
        canvas.control(
            f"level:{level_number}", disc.union(plate), partial(choose, level_number), ring=False
        )
        if canvas.attention.focused == f"level:{level_number}":
            # The theme's own ring would be lost against the landscape.
            canvas.box(plate.inflate(14, 14), "", 23, _INK, 7)
            canvas.box(plate.inflate(10, 10), "", 21, "#ff8fb8", 3)


def _draw_character(canvas: Canvas, disc: FRect, character: Character, chosen: bool) -> None:
    lit = chosen or canvas.attention.hovered == f"level:{character.level_number}"
    rim = disc.inflate(*[14 if chosen else 9] * 2)
    if chosen and not canvas.theme.flat:
        for spread in (34, 17):
            canvas.box(rim.inflate(spread, spread), "#fff6c070", rim.w)
    canvas.box(rim.move(0, 4), "#00000038", rim.w)
    canvas.box(rim, _GOLD if lit else _WHITE, rim.w)
    mood: Mood = "pleased" if lit else "easy"
    draw_face(canvas, character.face, disc.center, disc.w, mood)


def _draw_plate(
    canvas: Canvas, disc: FRect, rating: str, character: Character, ladder: Ladder, chosen: bool
) -> FRect:
    theme = canvas.theme
    named = canvas.measure(character.name, 17, True) + 2
    figure = canvas.measure(rating, 14) + 8 if rating else 0
    plate = FRect(0, 0, max(named + figure + 24, 96), 56)
    plate.midtop = disc.centerx, disc.bottom - 6
    canvas.box(plate, theme.sheet, 16, _GOLD if chosen else _WHITE, 3 if chosen else 1.5)
    line = FRect(plate.centerx - (named + figure) / 2, plate.y + 2, named, 27)
    canvas.text(character.name, line, 17, bold=True)
    if rating:
        canvas.text(rating, FRect(line.right + 6, line.y + 1, figure - 6, line.h), 14, theme.muted)
    draw_stars(
        canvas, (plate.centerx, plate.bottom - 17), 23, ladder.tallies[character.level_number].stars
    )
    return plate


def _draw_tag(canvas: Canvas, disc: FRect, text: Text) -> None:
    tag = FRect(0, 0, canvas.measure(text, 15, True) + 24, 27)
    tag.center = disc.centerx, disc.y - 7
    canvas.box(tag, "#ffd95e", 14, _INK, 1.5)
    canvas.text(text, tag, 15, _INK, bold=True, align="centre")
