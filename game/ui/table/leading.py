"""Leads a child who cannot read through the turn: which cards fit, and the next step in pictures.

It shows a move, so the round counts as helped for that side.
"""

from collections.abc import Iterator
from typing import NamedTuple

from pygame import FRect

from game.rules.places import Place
from game.rules.protocol import Move
from game.ui.kit.art import cards, tokens
from game.ui.kit.canvas import Canvas
from game.ui.table import guidance
from game.ui.table.choices import Choices
from game.ui.table.gestures import Gestures
from game.ui.table.protocol import GameTable, Play
from game.ui.table.stage import Sprite, Stage

_CARD = 38


class Step(NamedTuple):
    source: Place
    sprite: Sprite
    target: Place


def _plays(gestures: Gestures, choices: Choices) -> Iterator[tuple[Step, Play]]:
    for source, sprite in gestures.reachable():
        if sprite.card is not None and (source, sprite.card) in choices:
            for target, play in choices[source, sprite.card].plays.items():
                yield Step(source, sprite, target), play


def fitting(gestures: Gestures, choices: Choices) -> frozenset[Sprite]:
    """The cards that go to the middle at no price."""
    plays = _plays(gestures, choices)
    return frozenset(s.sprite for s, play in plays if s.target.seat is None and not play.tag)


def step_for(moves: tuple[Move, ...], gestures: Gestures, choices: Choices) -> Step | None:
    """The gesture that makes the most of these moves. None if the button begins them."""
    plays = _plays(gestures, choices)
    found = [(step, play) for step, play in plays if play.moves == moves[: len(play.moves)]]
    return max(found, key=lambda each: len(each[1].moves))[0] if found else None


def draw_pointer(canvas: Canvas, stage: Stage, step: Step | None) -> None:
    assert stage.layout is not None
    if step is None:
        x, y = stage.layout.action.x + 14, stage.layout.action.bottom - 36
    else:
        rect = step.sprite.goal.rect
        x, y = rect.x + rect.w * 0.3, rect.y + rect.h * 0.76
        guidance.draw_arrow(canvas, (x, y), stage.layout.spots[step.target].rect.center)
    canvas.put(tokens.pointing_hand(canvas.px(64)), (x + 5, y + 28))


def draw_pictures(canvas: Canvas, stage: Stage, game: GameTable, step: Step | None) -> None:
    """In the prompt's place: this card goes on that one, or a finger presses the button."""
    assert stage.layout is not None
    theme, (x, y) = canvas.theme, stage.layout.status.center
    canvas.box(FRect(x - 100, y - 31, 200, 62), theme.accent, 31)
    if step is None:
        canvas.box(FRect(x - 44, y - 20, 76, 32), theme.on_accent, 16)
        canvas.symbol("tick", (x - 12, y - 4), 18, theme.accent)
        canvas.put(tokens.pointing_hand(canvas.px(44)), (x + 24, y + 9))
        return
    source, sprite, target = step
    assert sprite.card is not None
    canvas.card(game.face(sprite.card, source, 0), (x - 50, y), _CARD)
    canvas.symbol("right", (x, y), 26, theme.on_accent)
    pile = stage.piles.get(target, [])
    if pile and pile[-1].card is not None:
        canvas.card(game.face(pile[-1].card, target, len(pile) - 1), (x + 50, y), _CARD)
    else:
        slot = FRect(0, 0, _CARD, _CARD * cards.ASPECT).move_to(center=(x + 50, y))
        canvas.box(slot, "", 5, theme.on_accent, 2)
