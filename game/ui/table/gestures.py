"""Turns presses, drags, clicks and keys into plays. It proposes moves, and never makes them."""

import math
from collections.abc import Callable
from dataclasses import dataclass

from pygame import FRect

from game.rules.phrase import Phrase
from game.rules.places import Place
from game.ui.canvas import Point
from game.ui.games.protocol import Play
from game.ui.table.director import Director
from game.ui.table.layout import Pose
from game.ui.table.stage import Sprite

DRAG_PIXELS = 4
DOUBLE_CLICK_SECONDS = 0.4
SLACK = 26
_SMALLEST_HELD = 96
_HELD_TILT = -4


@dataclass
class Pick:
    """A card taken up, and what each pile would make of it."""

    place: Place
    sprite: Sprite
    plays: dict[Place, Play]
    refusals: dict[Place, Phrase]


@dataclass
class _Press:
    at: Point
    offset: Point
    was_picked: bool
    dragging: bool = False


def _overlap(first: FRect, second: FRect) -> float:
    shared = first.clip(second)
    return shared.w * shared.h


class Gestures:
    def __init__(
        self,
        director: Director,
        objection_to: Callable[[Play], Phrase | None],
        submit: Callable[[Play], object],
        refuse: Callable[[Phrase], object],
        no_fit: Callable[[], Phrase],
    ) -> None:
        self._director = director
        self._stage = director.stage
        self._vet = objection_to
        self._submit = submit
        self._refuse = refuse
        self._no_fit = no_fit
        self.pick: Pick | None = None
        self._press: _Press | None = None
        self._last_click: tuple[Sprite | None, float] = (None, 0)

    @property
    def dragging(self) -> bool:
        return bool(self._press and self._press.dragging)

    def reachable(self) -> list[tuple[Place, Sprite]]:
        """The cards that the person to move can take up, each pile's lowest first."""
        if not self._director.acting:
            return []
        return [
            (place, sprite)
            for place in self._director.game.sources(self._director.view)
            for pile in [self._stage.piles.get(place, [])]
            for sprite in (pile if place.kind == "hand" else pile[-1:])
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
        """The legal pile that the dragged card would land on."""
        return self._most_covered(list(self.pick.plays)) if self.pick and self.dragging else None

    def take(self, place: Place, sprite: Sprite) -> None:
        game, view = self._director.game, self._director.view
        assert sprite.card is not None
        self.cancel()
        self.pick = Pick(place, sprite, {}, {})
        for target in game.targets(view):
            if target == place:
                continue
            attempt = game.attempt(view, place, sprite.card, target)
            if isinstance(attempt, Phrase):
                self.pick.refusals[target] = attempt
            elif objection := self._vet(attempt):
                self.pick.refusals[target] = objection
            else:
                self.pick.plays[target] = attempt

    def lift(self, place: Place, sprite: Sprite) -> None:
        """Take up a card by keyboard, which needs somewhere to put it."""
        self._director.catch_up()
        if (place, sprite) in self.reachable():
            self.take(place, sprite)
            if self.pick and not self.pick.plays:
                self.cancel()
                self._refuse(self._no_fit())

    def put(self, target: Place) -> None:
        pick = self.pick
        if pick and target in pick.plays:
            self.pick = self._press = None
            self._last_click = (None, 0)
            self._stage.chosen = pick.sprite
            self._submit(pick.plays[target])
        elif pick and target in pick.refusals:
            self._refuse(pick.refusals[target])

    def cancel(self) -> None:
        self.pick = self._press = None
        if self._stage.held:
            self._stage.let_go()

    def press(self, point: Point, now: float) -> bool:
        """Returns whether the press was about a card."""
        if self.dragging:
            self.cancel()
        self._director.catch_up()
        found, pick = self.card_at(point), self.pick
        if pick:
            piles = (*pick.plays, *pick.refusals)
            target = next(
                (p for p in piles if self.area_of(p).inflate(8, 8).collidepoint(point)), None
            )
            if target and (target in pick.plays or not found):
                self._put_or_wait(target, found, point)
                return True
        if not found:
            self.cancel()
            return pick is not None
        place, sprite = found
        was_picked = pick is not None and pick.sprite is sprite
        self.take(place, sprite)
        assert self.pick is not None
        clicked, when = self._last_click
        self._last_click = (sprite, now)
        if clicked is sprite and now - when < DOUBLE_CLICK_SECONDS:
            was_picked = False
            if target := self._director.game.obvious(self._director.view, self.pick.plays):
                self.put(target)
                return True
        self._press = _Press(
            point, (sprite.goal.x - point[0], sprite.goal.y - point[1]), was_picked
        )
        return True

    def _put_or_wait(self, target: Place, found: tuple[Place, Sprite] | None, point: Point) -> None:
        """A press on a pile that has a card of its own may be the start of dragging that card."""
        if found is None:
            self.put(target)
        else:
            pose = found[1].goal
            self._press = _Press(point, (pose.x - point[0], pose.y - point[1]), was_picked=False)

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

    def release(self, point: Point, scale: float) -> None:
        self.point(point, scale)
        press, pick = self._press, self.pick
        if not press or not pick:
            return
        if press.dragging:
            self._drop(pick)
            return
        self._press = None
        found = self.card_at(press.at)
        if found and found[1] is not pick.sprite:
            self.put(found[0])
        elif press.was_picked:
            self.cancel()

    def _drop(self, pick: Pick) -> None:
        if target := self.aimed_at():
            self.put(target)
            return
        if refusing := self._most_covered(list(pick.refusals)):
            self._refuse(pick.refusals[refusing])
        elif not pick.sprite.pose.rect.colliderect(self._home(pick)):
            self._refuse(
                Phrase("Drop the card on one of the lit piles") if pick.plays else self._no_fit()
            )
        self.cancel()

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
