"""A line of play, shown as pale cards on the piles that they would go to.

Their order is written as 1st, 2nd and so on, since a bare number would be read as a card's.
"""

import math
from collections import Counter
from collections.abc import Sequence

import pygame
from pygame import FRect, Surface

from game.rules.phrase import Phrase
from game.rules.places import Moved, Place
from game.ui.kit.art import cards
from game.ui.kit.art.cache import cached
from game.ui.kit.canvas import Canvas
from game.ui.table import guidance
from game.ui.table.poses import Pose
from game.ui.table.protocol import GameTable
from game.ui.table.stage import Stage

_STEP = 31
_IN_A_COLUMN = 4
_TYPE = 0.62
_BELOW_THE_NUMBER = 1.22
"""From a card's top, in card widths."""


def ordinal(number: int) -> Phrase:
    endings = {
        1: Phrase("{number}st", number=number),
        2: Phrase("{number}nd", number=number),
        3: Phrase("{number}rd", number=number),
    }
    usual = Phrase("{number}th", number=number)
    return usual if number % 100 // 10 == 1 else endings.get(number % 10, usual)


def draw_ghosts(
    canvas: Canvas, stage: Stage, game: GameTable, laid: Sequence[Moved], tag: float = 23
) -> None:
    """A real card that takes part has the same tag as its ghost. `tag` is their height."""
    assert stage.layout is not None
    sprites = guidance.sprites_of(stage, laid)
    if len(sprites) < len(laid):
        return  # the table has not caught up yet
    arriving, arrived = Counter(move.target for move in laid), Counter[Place]()
    tags: list[tuple[FRect, int]] = []
    left = Counter[Place]()
    for number, (move, sprite) in enumerate(zip(laid, sprites, strict=True), 1):
        assert move.card is not None
        pile = stage.piles.get(move.target, [])
        spot = pile[-1].goal.rect if pile else stage.layout.spots[move.target].rect
        pose = _pose(spot, arrived[move.target], arriving[move.target])
        face = game.face(move.card, move.target, len(pile) + arrived[move.target])
        arrived[move.target] += 1
        canvas.frame(pose.rect.inflate(7, 7), canvas.theme.hint, pose.width * cards.CORNER + 3, 0)
        canvas.put(_pale(canvas.card_picture(face, pose.width, strip=_STEP)), pose[:2])
        size = FRect(0, 0, canvas.measure(ordinal(number), tag * _TYPE, True) + 12, tag)
        tags.append((_beside_the_index(size, pose.rect, face), number))
        if move.source.kind == "hand":
            rect = sprite.goal.rect
            place = size.move_to(topleft=(rect.x + 2, rect.y + rect.w * _BELOW_THE_NUMBER))
            while place.collidelist([other for other, _ in tags]) >= 0:
                place.y += tag
        else:  # cards from under the top one are listed above it, as they would be fanned
            rect = stage.piles[move.source][-1].goal.rect
            place = _beside_the_index(size, rect, face).move(0, -tag * left[move.source])
            if rect.w < cards.COMPACT_BELOW:  # it has no index, and its number stands higher
                place.y -= rect.w * 0.2
            left[move.source] += 1
        tags.append((place, number))
    for place, number in tags if len(laid) > 1 else ():
        _draw_tag(canvas, place, number)


def _beside_the_index(tag: FRect, card: FRect, face: cards.Face) -> FRect:
    taken = 0.78 if face.symbol and face.suit != "wild" else 0.54
    bottom = card.y + min(card.w * 0.4, tag.h - 2)
    return tag.move_to(bottomleft=(card.x + card.w * taken, bottom))


def _pose(pile: FRect, index: int, count: int) -> Pose:
    """Fanned downwards, and clear of the real card's corner number while there is room."""
    columns = 1 if count <= _IN_A_COLUMN else 2
    rows = math.ceil(count / columns)
    column, row = divmod(index, rows)
    width = int(pile.w * (0.62 if columns == 1 else 0.5))
    x = pile.x + pile.w * (0.6 if columns == 1 else 0.14 + 0.66 * column)
    height = width * cards.ASPECT + _STEP * (rows - 1)
    top = min(pile.y + pile.h * 0.3, pile.bottom + 14 - height)
    return Pose(x, top + _STEP * row + width * cards.ASPECT / 2, width)


@cached
def _pale(card: Surface) -> Surface:
    picture = card.copy()
    picture.fill((175, 175, 175), special_flags=pygame.BLEND_RGB_MULT)
    picture.fill((80, 80, 80), special_flags=pygame.BLEND_RGB_ADD)
    return picture


def _draw_tag(canvas: Canvas, rect: FRect, number: int) -> None:
    theme, words, size = canvas.theme, ordinal(number), rect.h * _TYPE
    canvas.box(rect, theme.hint, 6, theme.sheet, 1.5)
    canvas.text(words, rect, size, theme.sheet, bold=True, align="centre")
