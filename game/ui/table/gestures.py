"""Turns presses, drags, clicks and keys into intents: choices come in, and one intent goes out."""

import math
from dataclasses import dataclass

from pygame import FRect

from game.rules.errors import Refusal
from game.rules.phrase import Phrase
from game.rules.places import Place
from game.ui.kit.canvas import Point
from game.ui.table.choices import NO_CHOICES, Choices, Targets
from game.ui.table.poses import Pose
from game.ui.table.protocol import Play
from game.ui.table.stage import Sprite, Stage

DRAG_PIXELS = 4
DOUBLE_CLICK_SECONDS = 0.4
SLACK = 26
_SMALLEST_HELD = 96
_HELD_TILT = -4

Intent = Play | Refusal | None
"""What a gesture came to: a play to make, something to explain, or nothing yet."""


@dataclass
class Pick:
    """A card taken up, and what each pile would make of it."""

    place: Place
    sprite: Sprite
    targets: Targets

    @property
    def plays(self) -> dict[Place, Play]:
        return self.targets.plays


@dataclass
class _Press:
    at: Point
    offset: Point
    was_picked: bool
    dragging: bool = False


def _overlap(first: FRect, second: FRect) -> float:
    shared = first.clip(second)
    return shared.w * shared.h


def _offset(sprite: Sprite, point: Point) -> Point:
    return sprite.goal.x - point[0], sprite.goal.y - point[1]


class Gestures:
    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self._choices = NO_CHOICES
        self.pick: Pick | None = None
        self._press: _Press | None = None
        self._last_click: tuple[Sprite | None, float] = (None, 0)

    @property
    def dragging(self) -> bool:
        return bool(self._press and self._press.dragging)

    def offer(self, choices: Choices) -> None:
        """A card taken up under other choices is put back."""
        if choices is not self._choices:
            self._choices = choices
            if self.pick:
                self.cancel()

    def reachable(self) -> list[tuple[Place, Sprite]]:
        """The cards that can be taken up, each pile's lowest first."""
        return [
            (place, sprite)
            for place in dict.fromkeys(place for place, _ in self._choices)
            for pile in [self._stage.piles.get(place, [])]
            for sprite in (pile if place.kind == "hand" else pile[-1:])
            if (place, sprite.card) in self._choices
        ]

    def card_at(self, point: Point) -> tuple[Place, Sprite] | None:
        for place, sprite in reversed(self.reachable()):
            in_fan = place.kind != "hand" and self.area_of(place).collidepoint(point)
            if in_fan or sprite.goal.contains(point):
                return place, sprite
        return None

    def area_of(self, place: Place) -> FRect:
        assert self._stage.layout is not None
        area, pile = self._stage.layout.spots[place].rect, self._stage.piles.get(place)
        return area.union(pile[-1].goal.rect) if pile else area

    def aimed_at(self) -> Place | None:
        """The legal pile that the dragged card would land on.

        A near miss counts, but only between piles of one kind: a card that was meant for the
        middle must never be thrown away.
        """
        if not (self.pick and self.dragging):
            return None
        meant = self._most_covered([*self.pick.plays, *self.pick.targets.refusals])
        return meant and self._most_covered([p for p in self.pick.plays if p.kind == meant.kind])

    def take(self, place: Place, sprite: Sprite) -> Pick:
        assert sprite.card is not None
        self.cancel()
        self.pick = Pick(place, sprite, self._choices[place, sprite.card])
        return self.pick

    def lift(self, place: Place, sprite: Sprite) -> Intent:
        """Take up a card by keyboard, which needs somewhere to put it."""
        if (place, sprite) in self.reachable() and not (pick := self.take(place, sprite)).plays:
            self.cancel()
            return pick.targets.nowhere
        return None

    def put(self, target: Place) -> Intent:
        pick = self.pick
        if not pick:
            return None
        if target not in pick.plays:
            return pick.targets.refusals.get(target)
        self.pick = self._press = None
        self._last_click = (None, 0)
        self._stage.chosen = pick.sprite
        return pick.plays[target]

    def cancel(self) -> None:
        self.pick = self._press = None
        if self._stage.held:
            self._stage.let_go()

    def concerns(self, point: Point) -> bool:
        """Whether a press here is about a card."""
        return bool(self.pick or self.card_at(point))

    def press(self, point: Point, now: float) -> Intent:
        if self.dragging:
            self.cancel()
        found, pick = self.card_at(point), self.pick
        if pick:
            piles = (*pick.plays, *pick.targets.refusals)
            target = next(
                (p for p in piles if self.area_of(p).inflate(8, 8).collidepoint(point)), None
            )
            if target and not found:
                return self.put(target)
            if found and target and (target in pick.plays or pick.place.kind == "hand"):
                # Or the start of dragging that pile's own card.
                self._press = _Press(point, _offset(found[1], point), was_picked=False)
                return None
        if not found:
            self.cancel()
            return None
        place, sprite = found
        was_picked = pick is not None and pick.sprite is sprite
        obvious = self.take(place, sprite).targets.obvious
        clicked, when = self._last_click
        self._last_click = (sprite, now)
        if clicked is sprite and now - when < DOUBLE_CLICK_SECONDS:
            was_picked = False
            if obvious:
                return self.put(obvious)
        self._press = _Press(point, _offset(sprite, point), was_picked)
        return None

    def point(self, point: Point, scale: float) -> None:
        press = self._press
        if not press or not self.pick:
            return
        if not press.dragging:
            if math.dist(point, press.at) * scale < DRAG_PIXELS:
                return
            if found := self.card_at(press.at):
                self.take(*found)
            self._press, press.dragging, self._last_click = press, True, (None, 0)
        sprite = self.pick.sprite
        x, y = point[0] + press.offset[0], point[1] + press.offset[1]
        self._stage.hold(sprite, Pose(x, y, max(sprite.goal.width, _SMALLEST_HELD), _HELD_TILT))

    def release(self, point: Point, scale: float) -> Intent:
        self.point(point, scale)
        press, pick = self._press, self.pick
        if not press or not pick:
            return None
        if press.dragging:
            return self._drop(pick)
        self._press = None
        found = self.card_at(press.at)
        if found and found[1] is not pick.sprite:
            intent = self.put(found[0])
            if self.pick:  # refused; the next click takes up the pile's own card
                self.cancel()
            return intent
        if press.was_picked:
            self.cancel()
        return None

    def _drop(self, pick: Pick) -> Intent:
        if target := self.aimed_at():
            return self.put(target)
        intent = None
        if refusing := self._most_covered(list(pick.targets.refusals)):
            intent = pick.targets.refusals[refusing]
        elif not pick.sprite.pose.rect.colliderect(self._home(pick)):
            missed = Refusal(Phrase("Drop the card on a pile that lights up"))
            intent = missed if pick.plays else pick.targets.nowhere
        self.cancel()
        return intent

    def _home(self, pick: Pick) -> FRect:
        assert self._stage.layout is not None
        in_hand = pick.place.kind == "hand"
        return self._stage.layout.spots[pick.place].reach if in_hand else pick.sprite.goal.rect

    def _most_covered(self, places: list[Place]) -> Place | None:
        """None if the card is mostly still where it came from."""
        assert self.pick is not None
        card = self.pick.sprite.pose.rect
        cover = {p: _overlap(card, self.area_of(p).inflate(2 * SLACK, 2 * SLACK)) for p in places}
        best = max(cover, key=lambda p: (_overlap(card, self.area_of(p)), cover[p]), default=None)
        return best if best and cover[best] > _overlap(card, self._home(self.pick)) else None
