"""Cards and piles as stops for the keyboard's focus, and the keys that reach a pile directly."""

from collections.abc import Callable
from functools import partial

from game.rules.places import Place
from game.ui.canvas import Canvas
from game.ui.table.gestures import Gestures, Intent
from game.ui.table.stage import Sprite, Stage


def control_name(kind: str, place: Place, index: int = 0) -> str:
    return f"{kind}:{place.kind}:{place.seat}:{place.slot}:{index}"


class Keyboard:
    def __init__(self, stage: Stage, gestures: Gestures) -> None:
        self._stage = stage
        self._gestures = gestures

    def stop_of(self, place: Place, sprite: Sprite) -> str:
        index = self._stage.piles[place].index(sprite) if place.kind == "hand" else 0
        return control_name("take", place, index)

    def card_at(self, focus: str) -> Sprite | None:
        cards = self._gestures.reachable()
        return next(
            (sprite for place, sprite in cards if self.stop_of(place, sprite) == focus), None
        )

    def add_stops(self, canvas: Canvas, perform: Callable[[Callable[[], Intent]], object]) -> None:
        """The cards within reach; or, with one taken up, the piles that it may go to."""
        gestures = self._gestures
        if gestures.pick:
            for place in gestures.pick.plays:
                area = gestures.area_of(place).inflate(12, 12)
                action = partial(perform, partial(gestures.put, place))
                canvas.control(control_name("put", place), area, action, pointer=False)
            return
        for place, sprite in gestures.reachable():
            name = self.stop_of(place, sprite)
            action = partial(perform, partial(gestures.lift, place, sprite))
            canvas.control(name, sprite.goal.rect, action, pointer=False, ring=False)

    def pile_for(self, key: str) -> Place | None:
        assert self._stage.layout is not None
        spots = self._stage.layout.spots
        return next((place for place, spot in spots.items() if key and spot.key == key), None)

    def use_pile(self, place: Place) -> Intent:
        """Put the card that is taken up there, or take up the pile's own."""
        if self._gestures.pick:
            return self._gestures.put(place)
        pile = self._stage.piles.get(place)
        return self._gestures.lift(place, pile[-1]) if pile else None
