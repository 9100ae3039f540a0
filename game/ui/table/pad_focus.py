"""With a controller, the focus stops only at cards that can move and at piles that take them."""

import math
from collections.abc import Iterable
from typing import NamedTuple

from game.rules.places import Card, Place
from game.ui.kit.controls import Controls
from game.ui.platform.actions import DIRECTIONS, Action
from game.ui.table.gestures import Pick
from game.ui.table.handling import Handling
from game.ui.table.mode import Mode
from game.ui.table.nodes import card_id, pile_id
from game.ui.table.protocol import Play


class Stop(NamedTuple):
    id: str
    x: float
    plain: bool
    """A pile in the middle, or a card that goes there alone and at no cost."""
    advised: int = 0
    """How many of the moves that a hint or a tutorial shows are made here."""


class PadFocus:
    """Left and right go round all the stops. Up goes round the plain ones, down the rest."""

    def __init__(self, mode: Mode, handling: Handling) -> None:
        self._mode, self._handling = mode, handling
        self._stage, self._gestures = mode.in_play.stage, mode.in_play.gestures
        self._seen: tuple[object, ...] = ()
        self._lifted_in: object = None
        self._was_shown = False
        """A controller that takes over from the keyboard, or comes back, keeps such a focus."""

    def follow(self, controls: Controls) -> None:
        """Whenever there are other stops, the focus begins at the advised or the likeliest."""
        if not controls.pad:
            self._seen, self._was_shown = (), controls.by_keyboard
            return
        stops, choices = self._stops(), self._handling.choices
        ids = [stop.id for stop in sorted(stops, key=lambda stop: -stop.advised)]
        seen = ids, choices, self._mode.director.awaited
        if seen != self._seen:
            put_back = self._lifted_in is choices and controls.focus in ids
            if not (put_back or (self._was_shown and not self._seen)):
                controls.focus = next(iter(ids), "")
            self._seen, self._lifted_in = seen, choices if self._gestures.pick else None

    def move(self, controls: Controls, action: Action) -> bool:
        """Returns whether the action is used up."""
        if not (controls.pad and action in DIRECTIONS and (stops := self._stops())):
            return False
        across, down = DIRECTIONS[action]
        ring = sorted(stops, key=lambda stop: stop.x)
        here = next((index for index, stop in enumerate(ring) if stop.id == controls.focus), None)
        if here is None:
            controls.focus = stops[0].id
        elif across:
            controls.focus = ring[(here + across) % len(ring)].id
        else:
            kind = [stop for stop in stops if stop.plain == (down < 0)]
            at = kind.index(ring[here]) + 1 if ring[here] in kind else 0
            controls.focus = kind[at % len(kind)].id if kind else controls.focus
        return True

    def _stops(self) -> list[Stop]:
        """The likeliest first."""
        if not self._mode.director.acting or self._mode.prompt_button():
            return []
        pick = self._gestures.pick
        stops = self._piles(pick) if pick else self._cards()
        return sorted(stops, key=lambda stop: not stop.plain)

    def _advised(self, plays: Iterable[Play]) -> int:
        advice = self._mode.in_play.advice
        shown = tuple(advice.moves or advice.led)
        return max(len(play.moves) * (play.moves == shown[: len(play.moves)]) for play in plays)

    def _cards(self) -> list[Stop]:
        """One of equal cards stands for all. The button is a stop if advised, or if none is."""
        mode, stage, stops = self._mode, self._stage, {}
        for place, sprite in self._gestures.reachable():
            assert sprite.card is not None
            if (targets := self._handling.choices[place, sprite.card]).plays:
                id, advised = card_id(stage, place, sprite), self._advised(targets.plays.values())
                stops[place, sprite.card] = Stop(id, sprite.goal.x, targets.fits_freely, advised)
        found = [stops[each] for each in sorted(stops, key=lambda each: self._kept(*each))]
        view = mode.referee.view
        offer = mode.in_play.game.button(view)
        if offer and offer.move in view.legal:
            advised = self._advised([Play((offer.move,))])
            if advised or not found:
                found.append(Stop("act", math.inf, False, advised))
        return found

    def _kept(self, place: Place, card: Card) -> tuple[int, ...]:
        """Low for the card that is likeliest to be put aside: the tidiest, and then the highest."""
        targets = self._handling.choices[place, card]
        own = [self._untidy(card, pile) for pile in targets.plays if pile.seat is not None]
        if targets.fits_freely or not own:
            return ()
        return min(own), -self._mode.in_play.game.order(card)[1]

    def _untidy(self, card: Card, place: Place) -> int:
        """On one's own pile: best on its like, then on the next higher card, then by itself."""
        pile, order = self._stage.piles.get(place), self._mode.in_play.game.order
        if not pile or pile[-1].card is None:
            return 2
        gap = order(pile[-1].card)[1] - order(card)[1]
        return gap if gap in (0, 1) else 3

    def _piles(self, pick: Pick) -> list[Stop]:
        def unlikely(place: Place) -> tuple[bool, int]:
            assert pick.sprite.card is not None
            untidy = 0 if place.seat is None else self._untidy(pick.sprite.card, place)
            return place != pick.targets.obvious, untidy

        return [
            Stop(
                pile_id(place),
                self._gestures.area_of(place).centerx,
                place.seat is None,
                self._advised([pick.plays[place]]),
            )
            for place in sorted(pick.plays, key=unlikely)
        ]
