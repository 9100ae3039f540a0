"""The cards on screen, each with an identity, catching up with the events that they are shown."""

import math
from collections import Counter
from collections.abc import Callable

from game.rules.places import DRAW, Card, Event, Moved, Place, Swept, Table, TurnedUp
from game.ui.table.layout import Layout
from game.ui.table.poses import Pose, Rank, poses

_NOWHERE = Pose(0, 0, 100)
_RAISE = 0.12
"""In card widths."""
_OVERSHOOT = 0.7
_LEAN_STEP, _MOST_LEAN, _LEAN_SECONDS = 4, 8, 0.09


class Sprite:
    __slots__ = ("card", "duration", "flip", "goal", "pose", "progress", "start")

    def __init__(self, card: Card | None) -> None:
        self.card = card
        self.pose = self.start = self.goal = _NOWHERE
        self.progress = 1.0
        self.duration = 1.0
        self.flip = 1.0
        """Runs from 0 to 1 while the card turns face up."""


class Stage:
    def __init__(self, order: Callable[[Card], Rank]) -> None:
        self._order = order
        self.piles: dict[Place, list[Sprite]] = {}
        self.layout: Layout | None = None
        self.flying: dict[Sprite, Place] = {}
        """On their way to another place, in the order in which they left."""
        self.held: Sprite | None = None
        """Follows the pointer rather than its goal."""
        self.chosen: Sprite | None = None
        """Of equal cards, the one that the next move should take."""
        self.glide = 0.2
        """Seconds for a card to settle; 0 puts every card in place at once."""
        self._restless: dict[Sprite, None] = {}
        self._raised: frozenset[Card] = frozenset()
        self._lean = self._rest_angle = 0.0

    @property
    def settled(self) -> bool:
        return not self._restless

    def table(self) -> Table:
        return {place: tuple(s.card for s in pile) for place, pile in self.piles.items() if pile}

    def arrange(self, layout: Layout, at_once: bool) -> None:
        self.layout = layout
        for place in self.piles:
            self._aim(place, 0 if at_once else self.glide * 1.8)

    def show(self, event: Event, duration: float) -> None:
        match event:
            case Moved(card, source, target):
                sprite = self._take(source, card)
                self._turn(sprite, card)
                self._send([sprite], target, duration)
                self._aim(source, self.glide)
            case TurnedUp(card, place):
                self._turn(self.piles[place][-1], card)
            case Swept(sources, target):
                sprites = [sprite for source in sources for sprite in self.piles.pop(source, [])]
                if target == DRAW:
                    for sprite in sprites:
                        self._turn(sprite, None)
                self._send(sprites, target, duration, stagger=True)

    def become(self, table: Table) -> None:
        """Move and turn as few cards as it takes to show `table`."""
        spare: list[Sprite] = []
        for place, pile in self.piles.items():
            spare += self._shed(place, pile, table.get(place, ()))
        for place, cards in table.items():
            pile = self.piles.setdefault(place, [])
            wanted = self._sorted(place, cards)
            if place.kind == "hand":
                missing = list((Counter(wanted) - Counter(s.card for s in pile)).elements())
            else:
                missing = wanted[len(pile) :]
            for card in missing[: len(wanted) - len(pile)]:
                twin = next((s for s in spare if s.card == card), spare[-1] if spare else None)
                if twin:
                    spare.remove(twin)
                    self.flying[twin] = place
                pile.append(twin or Sprite(card))
            self._sort_hand(place)
            for sprite, card in zip(pile, wanted, strict=True):
                self._turn(sprite, card)
        for sprite in spare:
            self._forget(sprite)
        self.held = self.chosen = None
        for place in self.piles:
            self._aim(place, self.glide * 1.3)

    def raise_cards(self, cards: frozenset[Card]) -> None:
        """Hand cards with these faces stand out; all others sink back."""
        if cards != self._raised:
            self._raised = cards
            for place in self.piles:
                if place.kind == "hand":
                    self._aim(place, self.glide)

    def hold(self, sprite: Sprite, pose: Pose) -> None:
        """It leans into its motion, from the pose's angle."""
        pull = (pose.x - sprite.pose.x) * 0.12 if sprite is self.held and self.glide else 0
        self._lean = min(max(self._lean + pull, -_MOST_LEAN), _MOST_LEAN)
        self._rest_angle = pose.angle
        self._forget(sprite)
        self.held, sprite.pose, sprite.progress, sprite.flip = sprite, pose, 1, 1

    def let_go(self) -> None:
        """The held card glides home."""
        sprite, self.held, self.chosen = self.held, None, None
        for place, pile in self.piles.items():
            if sprite in pile:
                self.flying[sprite] = place
                self._aim(place, self.glide)

    def advance(self, seconds: float) -> bool:
        """Returns whether anything moved."""
        restless, leaning = list(self._restless), bool(self._lean)
        if self.held:
            # Few angles, since each is a picture of its own.
            lean = round(self._lean / _LEAN_STEP) * _LEAN_STEP
            self.held.pose = self.held.pose._replace(angle=self._rest_angle + lean)
        self._lean *= math.exp(-seconds / _LEAN_SECONDS) if abs(self._lean) > 1 else 0
        for sprite in restless:
            sprite.flip = min(1, sprite.flip + seconds / self.glide) if self.glide else 1
            sprite.progress = min(1, sprite.progress + seconds / sprite.duration)
            if sprite.progress < 1:
                rest, over = 1 - max(sprite.progress, 0), _OVERSHOOT * (sprite in self.flying)
                share = 1 - (1 + over) * rest**3 + over * rest**2
                mixed = (
                    a + (b - a) * share for a, b in zip(sprite.start, sprite.goal, strict=True)
                )
                sprite.pose = Pose(*mixed)
            else:
                sprite.pose = sprite.goal
                self.flying.pop(sprite, None)
                if sprite.flip == 1:
                    del self._restless[sprite]
        return bool(restless) or leaning

    def _take(self, place: Place, card: Card | None) -> Sprite:
        pile = self.piles[place]
        sprite = pile[-1]
        if place.kind == "hand":
            equal = [each for each in pile if each.card == card]
            sprite = self.chosen if self.chosen in equal else equal[-1] if equal else sprite
        pile.remove(sprite)
        if sprite is self.held:
            self.held = None
        return sprite

    def _send(
        self, sprites: list[Sprite], target: Place, duration: float, stagger: bool = False
    ) -> None:
        self.piles.setdefault(target, []).extend(sprites)
        self._sort_hand(target)
        seen = sprites[-12:]  # more would only hide behind each other
        for sprite in sprites:
            self._forget(sprite)
        self.flying.update(dict.fromkeys(seen, target))
        self._aim(target, duration if self.glide else 0)
        for position, sprite in enumerate(reversed(seen) if stagger and self.glide else ()):
            sprite.progress = min(sprite.progress, 1) - 0.06 * position
        for sprite in sprites[:-12]:
            sprite.pose, sprite.progress = sprite.goal, 1

    def _shed(
        self, place: Place, pile: list[Sprite], cards: tuple[Card | None, ...]
    ) -> list[Sprite]:
        """Take out the cards that a pile has too many."""
        surplus = max(len(pile) - len(cards), 0)
        leaving = pile[::-1]
        if place.kind == "hand":
            unwanted = Counter(sprite.card for sprite in pile) - Counter(cards)
            leaving = [
                sprite
                for card, count in unwanted.items()
                for sprite in [each for each in leaving if each.card == card][:count]
            ]
        for sprite in leaving[:surplus]:
            pile.remove(sprite)
        return leaving[:surplus]

    def _rank(self, card: Card | None) -> Rank:
        return (-1, 0) if card is None else self._order(card)

    def _sorted(self, place: Place, cards: tuple[Card | None, ...]) -> list[Card | None]:
        return sorted(cards, key=self._rank) if place.kind == "hand" else list(cards)

    def _sort_hand(self, place: Place) -> None:
        if place.kind == "hand":
            self.piles[place].sort(key=lambda sprite: self._rank(sprite.card))

    def _turn(self, sprite: Sprite, card: Card | None) -> None:
        """A card turns up slowly, but is hidden at once."""
        if card is None:
            sprite.flip = 1
        elif sprite.card is None and self.glide and sprite.pose is not _NOWHERE:
            sprite.flip = 0
            self._restless[sprite] = None
        sprite.card = card

    def _forget(self, sprite: Sprite) -> None:
        self.flying.pop(sprite, None)
        self._restless.pop(sprite, None)
        sprite.flip = 1 if sprite is self.held or sprite.card is None else sprite.flip

    def _aim(self, place: Place, duration: float) -> None:
        pile = self.piles[place]
        if self.layout is None or not pile:
            return
        face_up = pile[-1].card is not None
        ranks = [self._rank(sprite.card) for sprite in pile] if place.kind == "hand" else []
        goals = poses(self.layout.spots[place], len(pile), self.layout.fanned, face_up, ranks)
        for sprite, goal in zip(pile, goals, strict=True):
            if place.kind == "hand" and sprite.card in self._raised:
                goal = goal._replace(y=goal.y - _RAISE * goal.width)
            under_way = sprite.goal == goal and sprite in self._restless and sprite.progress < 1
            sprite.goal = goal
            if sprite is self.held or (under_way and duration):
                continue
            if not duration or sprite.pose in (goal, _NOWHERE):
                sprite.pose, sprite.progress = goal, 1
                self.flying.pop(sprite, None)
            else:
                sprite.start, sprite.progress, sprite.duration = sprite.pose, 0, duration
            if sprite.progress < 1 or sprite.flip < 1:
                self._restless[sprite] = None
