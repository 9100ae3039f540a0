"""The eight places along the trail, each with its stages and stars."""

from collections.abc import Callable
from functools import partial

from pygame import FRect, Vector2

from game.progress.journey import Journey
from game.progress.protocol import opponent_at
from game.progress.stages import spots_of
from game.rules.phrase import Phrase
from game.ui.kit.art import mountain, views
from game.ui.kit.canvas import Canvas
from game.ui.kit.characters import CHARACTERS, Character
from game.ui.kit.faces import Mood, draw_face
from game.ui.kit.homes import HOMES
from game.ui.kit.language import Text, joined
from game.ui.kit.stars import draw_star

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
    side = mountain.HOUSE
    for home, (x, y) in zip(HOMES, mountain.HOUSES, strict=True):
        canvas.put(
            views.landmark(home.key, 0, canvas.px(side)), (rect.x + x, rect.y + y - side / 2)
        )


def draw_trail(
    canvas: Canvas,
    rect: FRect,
    journey: Journey,
    face: str,
    chosen: int,
    choose: Callable[[int], object],
    rated: bool,
) -> None:
    """`face` is the person's, who stands at the place of their next stage."""
    corner, flat = Vector2(rect.topleft), canvas.theme.flat
    for stretch in range(len(CHARACTERS) - 1):
        for stone in mountain.stones(stretch):
            x, y = corner + stone
            if stretch + 1 < journey.furthest:
                canvas.symbol("circle", (x, y), 17, _GOLD if flat else "#e8790f")
            else:
                canvas.symbol("circle", (x, y), 8, _WHITE if flat else "#c9a56a")
    here = FRect()
    for character, stop in zip(CHARACTERS, mountain.STOPS, strict=True):
        place = character.level_number
        disc = FRect(0, 0, *[_CHOSEN_FACE if place == chosen else _FACE] * 2)
        disc.midbottom = corner + stop + (0, _FACE / 2)
        _draw_character(canvas, disc, character, place == chosen)
        if place > journey.furthest:
            canvas.box(disc, "#1a243a88", disc.w)
        rating = str(opponent_at(journey.game, place).rating) if rated else ""
        plate = _draw_plate(canvas, disc, rating, character, journey, place == chosen)
        if place == journey.next[0]:
            from_right = place > 1 and mountain.STOPS[place - 2][0] > stop[0]
            pawn = disc.right + 8 if from_right else disc.x - 8, disc.bottom - _PAWN / 2 - 10
            canvas.symbol("circle", pawn, (_PAWN + 7) / 0.9, _WHITE)
            draw_face(canvas, face, pawn, _PAWN, "pleased")
            here = disc
        id, name = f"place:{place}", joined([HOMES[place - 1].name, character.name])
        reach, how = disc.union(plate), _standing(journey, place, rating)
        canvas.control(
            id, reach, partial(choose, place), name, value=how, chosen=place == chosen, ring=False
        )
        if canvas.attention.focused == id:
            # The theme's own ring would be lost against the landscape.
            canvas.box(plate.inflate(14, 14), "", 23, _INK, 7)
            canvas.box(plate.inflate(10, 10), "", 21, "#ff8fb8", 3)
    with canvas.told(about=f"place:{journey.next[0]}"):
        _draw_tag(canvas, here, Phrase("You are here"))  # last, or the plate above would cover it


def _standing(journey: Journey, place: int, rating: str) -> Text:
    """What its plate shows, in words."""
    spots = [each for each in spots_of(journey.game) if each[0] == place]
    passed = sum(each in journey.passed for each in spots)
    parts: list[Text] = [
        Phrase("{passed} of {all} stages passed", passed=passed, all=len(spots)),
        Phrase("{n} star", "{n} stars", n=sum(journey.stars_in(place))),
    ]
    if place > journey.furthest:
        parts = [Phrase("not reached yet")]
    return joined([*parts, Phrase("rating {points}", points=rating)] if rating else parts)


def _draw_character(canvas: Canvas, disc: FRect, character: Character, chosen: bool) -> None:
    lit = chosen or canvas.attention.hovered == f"place:{character.level_number}"
    rim = disc.inflate(*[14 if chosen else 9] * 2)
    if chosen and not canvas.theme.flat:
        for spread in (34, 17):
            canvas.box(rim.inflate(spread, spread), "#fff6c070", rim.w)
    canvas.box(rim.move(0, 4), "#00000038", rim.w)
    canvas.box(rim, _GOLD if lit else _WHITE, rim.w)
    mood: Mood = "pleased" if lit else "easy"
    draw_face(canvas, character.face, disc.center, disc.w, mood)


def _draw_plate(
    canvas: Canvas, disc: FRect, rating: str, character: Character, journey: Journey, chosen: bool
) -> FRect:
    theme = canvas.theme
    named = canvas.measure(character.name, 17, True) + 2
    figure = canvas.measure(rating, 14) + 8 if rating else 0
    plate = FRect(0, 0, max(named + figure + 24, 132), 56)
    plate.midtop = disc.centerx, disc.bottom - 6
    canvas.box(plate, theme.sheet, 16, _GOLD if chosen else _WHITE, 3 if chosen else 1.5)
    line = FRect(plate.centerx - (named + figure) / 2, plate.y + 2, named, 27)
    canvas.text(character.name, line, 17, bold=True)
    if rating:
        canvas.text(rating, FRect(line.right + 6, line.y + 1, figure - 6, line.h), 14, theme.muted)
    _draw_score(
        canvas, FRect(plate.centerx - 58, plate.y + 28, 116, 22), journey, character.level_number
    )
    return plate


def _draw_score(canvas: Canvas, row: FRect, journey: Journey, place: int) -> None:
    """A bead for each stage, full once it is passed, and the stars."""
    for spot in (each for each in spots_of(journey.game) if each[0] == place):
        bead = FRect(row.x + 15 * spot[1] - 13, row.centery - 6, 12, 12)
        fill = _GOLD if spot in journey.passed else ""
        canvas.box(bead, fill, 6, fill or canvas.theme.muted, 1.5)
    stars = sum(journey.stars_in(place))
    draw_star(canvas, (row.right - 26, row.centery - 1), 21, stars > 0)
    canvas.text(str(stars), FRect(row.right - 14, row.y, 16, row.h), 15, bold=True)


def _draw_tag(canvas: Canvas, disc: FRect, text: Text) -> None:
    tag = FRect(0, 0, canvas.measure(text, 15, True) + 24, 27)
    tag.center = disc.centerx, disc.y - 7
    canvas.box(tag, "#ffd95e", 14, _INK, 1.5)
    canvas.text(text, tag, 15, _INK, bold=True, align="centre")
