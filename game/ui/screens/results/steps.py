"""The podium itself: a step for each side, with its faces on top."""

import math
from collections.abc import Sequence
from itertools import product
from typing import NamedTuple

from pygame import FRect

from game.rules.phrase import Phrase
from game.ui.kit import widgets
from game.ui.kit.art import podium
from game.ui.kit.canvas import Canvas
from game.ui.kit.faces import draw_face
from game.ui.kit.language import joined
from game.ui.kit.theme import faded
from game.ui.screens.results.show import Show
from game.ui.screens.results.story import Finisher, Story

INK = "#2b1f00"
METALS = (
    ("#ffe47d", "#ffae1f"),
    ("#eef3f7", "#a9b9c9"),
    ("#f8cda4", "#dd9659"),
    ("#c4e9e0", "#7fc0b4"),
)
"""The light and the shade of each place's step. The last is for all further places."""

_GAP = 8
_HIDDEN = 10
"""How far a step goes on behind the plaque."""
_WIDEST = 270
_WIDE_SHARE = 1.35
_HEIGHTS = (262, 210, 192, 178)
_CROWDED_HEIGHTS = (290, 258, 246, 234)
"""Narrow steps are taller, so that praise has room in large letters."""


class Step(NamedTuple):
    finisher: Finisher
    rect: FRect
    """What shows of it above the plaque."""
    heads: dict[int, FRect]


def arrange(finishers: Sequence[Finisher], room: FRect) -> list[Step]:
    """The best in the middle, and the rest to the left and right by turns."""
    row = [*reversed(finishers[1::2]), *finishers[::2]]
    alone = sum(each.place == 1 for each in row) == 1
    crowded = len(row) > 3
    heights = _CROWDED_HEIGHTS if crowded else _HEIGHTS
    shares = [_share(each, alone) if crowded else 1 for each in row]
    unit = min((room.w - _GAP * (len(row) - 1)) / sum(shares), _WIDEST + 50 * (len(row) == 2))
    x = room.centerx - (unit * sum(shares) + _GAP * (len(row) - 1)) / 2
    steps = []
    for finisher, share in zip(row, shares, strict=True):
        height = heights[min(finisher.place, len(heights)) - 1] - (0 if alone else 8)
        rect = FRect(x, room.bottom - height, unit * share, height)
        largest = (200 if alone else 124) if finisher.place == 1 else 136 if alone else 112
        largest = min(largest, 150 if finisher.place == 1 else 116) if crowded else largest
        steps.append(Step(finisher, rect, _heads(finisher.seats, rect, largest)))
        x = rect.right + _GAP
    return steps


def _share(finisher: Finisher, one_winner: bool) -> float:
    if finisher.place == 1:
        return _WIDE_SHARE if one_winner else 1
    return _WIDE_SHARE if finisher.praise else 1


def _heads(seats: Sequence[int], step: FRect, largest: float) -> dict[int, FRect]:
    size = min(largest, step.w / len(seats) - 8)
    left = step.centerx - size * len(seats) / 2
    return {
        seat: FRect(left + size * index, step.y - size + 8, size, size)
        for index, seat in enumerate(seats)
    }


def crown_on(head: FRect) -> FRect:
    size = head.w * 0.56
    return FRect(0, 0, size, size).move_to(
        center=(head.centerx + head.w * 0.09, head.y - size * 0.1)
    )


def draw_light(canvas: Canvas, steps: Sequence[Step], show: Show) -> None:
    first, *rest = (h for step in steps if step.finisher.place == 1 for h in step.heads.values())
    if not show.crowned:
        return
    (x, y), reach = canvas.to_pixel(first.unionall(rest).center), canvas.px(380)
    for left, up in product((False, True), repeat=2):
        quarter = podium.rays(reach, canvas.theme.glow, left, up)
        canvas.layers.append((quarter, (x - reach * left, y - reach * up)))


def draw(canvas: Canvas, story: Story, step: Step, show: Show) -> None:
    risen = show.risen(story.finishers.index(step.finisher))
    if not risen:
        return
    place, sunk = step.finisher.place, (1 - risen) * (step.rect.h - 20)
    light, dark = METALS[min(place, len(METALS)) - 1]
    block = canvas.to_pixels(step.rect)
    picture = podium.step(block.w, block.h + canvas.px(_HIDDEN), canvas.px(22), light, dark)
    if sunk:
        picture = picture.subsurface(0, 0, block.w, picture.height - canvas.px(sunk))
    canvas.layers.append((picture, canvas.to_pixel((step.rect.x, step.rect.y + sunk))))
    for seat, head in step.heads.items():
        hop = 22 * abs(math.sin(show.hopped * math.tau)) if place == 1 else 0
        head = head.move(0, sunk - round(hop))
        canvas.box(head, light, head.w / 2, dark, 2)
        draw_face(canvas, story.faces[seat], head.center, head.w * 0.92, story.mood(seat))
        if place == 1 and show.crowned:
            crown = crown_on(head).move(0, -340 * (1 - show.crowned**2))
            canvas.put(podium.crown(canvas.px(crown.w), 10), crown.center)
    if not sunk:
        finisher = step.finisher
        who = Phrase("Place {number}: {who}", number=place, who=story.names(finisher.seats))
        with canvas.told(joined([who, finisher.figure, *finisher.praise], "\n")):
            _inscribe(canvas, step, story.match.names)


def _inscribe(canvas: Canvas, step: Step, names: Sequence[str]) -> None:
    finisher, room = step.finisher, step.rect.inflate(-10, 0)
    wide, first = step.rect.w > 190, finisher.place == 1
    line = FRect(room.x, room.y + 12, room.w, 46 if first and wide else 34 if wide else 28)
    size: float = (34 if first else 26) if wide else 26 if first else min(20, room.w / 7)
    cells = widgets.columns(line, len(finisher.seats), 8)
    for seat, cell in zip(finisher.seats, cells, strict=True):
        fitting = size if len(cells) == 1 else min(size, cell.w / 5.5)
        canvas.text(names[seat], cell, fitting, INK, bold=True, align="centre")
    line = FRect(line.bottomleft, (line.w, 26 if wide else 22))
    size = 19 if wide else 14
    two_lines = not finisher.praise and canvas.measure(finisher.figure, size) > line.w
    line.h *= 1 + two_lines
    canvas.text(finisher.figure, line, size, INK, align="centre", wrap=two_lines)
    rest = FRect(room.x, line.bottom + 4, room.w, room.bottom - line.bottom - 10)
    if finisher.praise:
        _praise(canvas, rest.inflate(-12 * wide, min(0, 164 - rest.h)), finisher)
    else:
        size = min(rest.h - 12, 104, rest.w * 0.6)
        disc = FRect(0, 0, size, size).move_to(center=rest.center)
        canvas.box(disc, faded("#ffffff", 0.5), size / 2)
        canvas.text(str(finisher.place), disc, max(size * 0.6, 26), INK, bold=True, align="centre")


def _praise(canvas: Canvas, plate: FRect, finisher: Finisher) -> None:
    canvas.box(plate, "#fffdf7", 14)
    room, size = plate.inflate(-8, -4), 15
    if len(finisher.praise) == 1:
        for across, star in ((-27, 18), (0, 27), (27, 18)):
            canvas.symbol("star", (plate.centerx + across, plate.y + 20), star, "#f09a00")
        room, size = FRect(plate.x + 4, plate.y + 32, plate.w - 8, plate.h - 36), 19
    words = joined(finisher.praise, "\n")
    widest = max(canvas.measure(word, size, True) for word in canvas.say(words).split())
    size = min(size, int(size * (room.w - 6) / widest))  # so that no word is broken
    canvas.text(words, room, size, INK, bold=True, align="centre", wrap=True)
