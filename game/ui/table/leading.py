"""Leads a child who cannot read through the turn: which cards fit, and the next step in pictures.

It shows a move, so the round counts as helped for that side.
"""

from typing import NamedTuple

from pygame import FRect

from game.rules.places import Place
from game.ui.kit.art import cards, tokens
from game.ui.kit.canvas import Canvas
from game.ui.table import guidance
from game.ui.table.choices import Choices
from game.ui.table.gestures import Gestures
from game.ui.table.protocol import GameTable
from game.ui.table.stage import Sprite, Stage

_CARD = 38


class Step(NamedTuple):
    source: Place
    sprite: Sprite
    target: Place


class Lead(NamedTuple):
    fitting: frozenset[Sprite]
    step: Step | None
    """None if the turn ends with the button."""


def lead_for(stage: Stage, gestures: Gestures, choices: Choices) -> Lead:
    """The card taken up, or the first that fits; failing that, a way to end the turn."""
    steps = [
        Step(source, sprite, target)
        for source, sprite in gestures.reachable()
        if sprite.card is not None and (source, sprite.card) in choices
        for target, play in choices[source, sprite.card].plays.items()
        if not play.tag
    ]
    to_middle = [step for step in steps if step.target.seat is None]
    fitting = frozenset(step.sprite for step in to_middle)
    taken = [step for step in steps if gestures.pick and step.sprite is gestures.pick.sprite]
    if not taken and not to_middle and steps:
        return Lead(fitting, min(steps, key=lambda step: len(stage.piles.get(step.target, ()))))
    return Lead(fitting, next(iter(taken + to_middle), None))


def draw_pointer(canvas: Canvas, stage: Stage, lead: Lead) -> None:
    assert stage.layout is not None
    if lead.step is None:
        x, y = stage.layout.action.x + 14, stage.layout.action.bottom - 36
    else:
        rect = lead.step.sprite.goal.rect
        x, y = rect.x + rect.w * 0.3, rect.y + rect.h * 0.76
        guidance.draw_arrow(canvas, (x, y), stage.layout.spots[lead.step.target].rect.center)
    canvas.put(tokens.pointing_hand(canvas.px(64)), (x + 5, y + 28))


def draw_pictures(canvas: Canvas, stage: Stage, game: GameTable, lead: Lead) -> None:
    """In the prompt's place: this card goes on that one, or a finger presses the button."""
    assert stage.layout is not None
    theme, (x, y) = canvas.theme, stage.layout.status.center
    canvas.box(FRect(x - 100, y - 31, 200, 62), theme.accent, 31)
    if lead.step is None:
        canvas.box(FRect(x - 44, y - 20, 76, 32), theme.on_accent, 16)
        canvas.symbol("tick", (x - 12, y - 4), 18, theme.accent)
        canvas.put(tokens.pointing_hand(canvas.px(44)), (x + 24, y + 9))
        return
    source, sprite, target = lead.step
    assert sprite.card is not None
    canvas.card(game.face(sprite.card, source, 0), (x - 50, y), _CARD)
    canvas.symbol("right", (x, y), 26, theme.on_accent)
    pile = stage.piles.get(target, [])
    if pile and pile[-1].card is not None:
        canvas.card(game.face(pile[-1].card, target, len(pile) - 1), (x + 50, y), _CARD)
    else:
        slot = FRect(0, 0, _CARD, _CARD * cards.ASPECT).move_to(center=(x + 50, y))
        canvas.box(slot, "", 5, theme.on_accent, 2)
