"""Which hands the screen may show, and a round's events with all the others blanked out."""

from collections.abc import Callable, Sequence
from functools import reduce
from typing import Any

from game.match.match import Match
from game.match.news import HandsTurned, Jumped, News, Recap
from game.rules.places import DRAW, Event, Table, TurnBegan, after, covered, seen_by


class Hands:
    """A turn that would show new cards to the wrong eyes is held back until it is taken over."""

    def __init__(self, match: Match, chooses: Callable[[Any], bool]) -> None:
        self._match = match
        self._chooses = chooses
        self._holder: int | None = None  # of several people, the one whose hand is uncovered
        self._held: Sequence[Event] | None = None
        self.phones: frozenset[int] = frozenset()

    @property
    def secret(self) -> bool:
        return len(self._match.people) > 1 and not self._match.open_hands

    @property
    def eyes(self) -> Sequence[int]:
        if self.secret:
            return () if self._holder is None else (self._holder,)
        match = self._match
        seats = range(len(match.players)) if match.open_hands else match.people
        return [seat for seat in seats if seat not in self.phones] if self.phones else seats

    @property
    def awaited(self) -> int | None:
        return None if self._held is None else self._match.round.turn

    @property
    def table(self) -> Table:
        """As far as it has been told."""
        current = self._match.round
        table = self._table_as_turn_began() if self._held else current.rules.table(current.state)
        return covered(table, self.eyes)

    def latest(self) -> list[News]:
        """What the last move, or the deal, has done."""
        current = self._match.round
        if not current.steps:
            self._holder = None
        before, following = self._split()
        news: list[News] = [seen_by(event, self.eyes) for event in before]
        current.new_hand_unseen, self._held = False, None
        if following is None:
            return news
        self._holder = None
        if current.turn not in self.phones:  # a phone shows its new cards at once
            current.new_hand_unseen = self._match.open_hands or current.turn not in self.eyes
        if self.secret:
            news.append(HandsTurned(covered(self._table_as_turn_began(), self.eyes)))
        if self._needs_taking_over():
            self._held = following
            return news
        return news + [seen_by(event, self.eyes) for event in following]

    def position(self) -> Jumped:
        """The round as it stands."""
        current = self._match.round
        self._held = None
        if self._needs_taking_over():
            self._held = (self._split()[1] or ()) if current.new_hand_unseen else ()
        return Jumped(self.table, current.turn)

    def recap(self) -> Recap | None:
        """None if nobody else has moved."""
        current = self._match.round
        steps, start = current.steps, len(current.steps)
        while start and steps[start - 1].seat == current.turn:
            start -= 1
        if not start:
            return None
        while start and steps[start - 1].seat != current.turn:
            start -= 1
        events = (seen_by(event, self.eyes) for step in steps[start:] for event in step.events)
        table = covered(current.rules.table(steps[start].before), self.eyes)
        return Recap(table, (TurnBegan(steps[start].seat), *events))

    def cover(self) -> None:
        self._holder = None

    def take_over(self) -> list[News]:
        assert self._held is not None
        self._holder = self._match.round.turn
        news: list[News] = [HandsTurned(self.table)] if self.secret else []
        news += [seen_by(event, self.eyes) for event in self._held]
        self._match.round.new_hand_unseen, self._held = False, None
        return news

    def _needs_taking_over(self) -> bool:
        current = self._match.round
        if current.outcome or current.turn in self.phones:
            return False
        if self.secret:
            return self._holder != current.turn and self._chooses(current.state)
        return self._match.open_hands and current.new_hand_unseen

    def _split(self) -> tuple[Sequence[Event], Sequence[Event] | None]:
        """The latest events up to the start of a turn, and those after it if one began."""
        current = self._match.round
        events = current.steps[-1].events if current.steps else current.deal_events
        for count, event in enumerate(events, 1):
            if isinstance(event, TurnBegan):
                return events[:count], events[count:]
        return events, None

    def _table_as_turn_began(self) -> Table:
        current = self._match.round
        table: Table = {DRAW: (None,) * len(current.deck)}
        if current.steps:
            table = current.rules.table(current.steps[-1].before)
        everyone = range(current.seats)
        return reduce(after, (seen_by(event, everyone) for event in self._split()[0]), table)
