"""What a person has won: clothes for stamps, and each place's card back and table."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from game.progress.clothes import CLOTHES, Slot
from game.progress.journey import is_won, seat_and_spot
from game.progress.parts import Event, Part, Who, parts_of
from game.progress.stages import PLACES, Spot, duel_at
from game.storage.summary import Summary

STAMPS_EACH = 4
"""For a thing to wear. A round earns one, and a win two, so no round brings two of them."""
STAGE_FOR_THE_BACK = 3
_MOST_FOR_OLD_ROUNDS = 8 * STAMPS_EACH
"""Those of release 1.1 and before. Whoever has hundreds should still have things to win."""


class Prize(NamedTuple):
    kind: Slot | Literal["table", "back"]
    name: str = ""
    """Of a thing to wear."""
    place: int = 0
    """Of a table or a card back."""


TO_WEAR = tuple(Prize(each.slot, name) for name, each in CLOTHES.items())
BACKS = tuple(Prize("back", place=place) for place in PLACES)
TABLES = tuple(Prize("table", place=place) for place in PLACES)
PRIZES = (*TO_WEAR, *BACKS, *TABLES)


def prize_at(game: str, spot: Spot) -> Prize | None:
    place, number = spot
    if spot == duel_at(game, place):
        return TABLES[place - 1]
    return BACKS[place - 1] if number == STAGE_FOR_THE_BACK else None


@dataclass
class Winnings:
    stamps: int = 0
    from_places: set[Prize] = field(default_factory=set)
    rounds: dict[Prize, Part] = field(default_factory=dict)
    """In which each was won."""

    @property
    def next(self) -> Prize | None:
        """To wear."""
        return next(iter(TO_WEAR[self.stamps // STAMPS_EACH :]), None)

    def has(self, prize: Prize) -> bool:
        return prize in self.from_places if prize.place else self.stamps_to(prize) <= 0

    def stamps_to(self, prize: Prize) -> int:
        return (TO_WEAR.index(prize) + 1) * STAMPS_EACH - self.stamps

    def add(self, part: Part) -> None:
        event, coming = Event(part.summary, part.round), self.next
        found = seat_and_spot(event)
        passed = found[1] if found and is_won(event, *found) else None
        stamps = self.stamps + 1 + bool(passed if found and part.summary.stage else part.won)
        is_old = part.facts.rated is None
        self.stamps = max(self.stamps, min(stamps, _MOST_FOR_OLD_ROUNDS)) if is_old else stamps
        if coming and coming != self.next:
            self.rounds[coming] = part
        # A deal of the day passes no stage.
        prize = passed and part.summary.daily is None and prize_at(part.summary.game, passed)
        if prize and prize not in self.from_places:
            self.from_places.add(prize)
            self.rounds[prize] = part


def winnings_of(results: Iterable[Summary], who: Who) -> defaultdict[str, Winnings]:
    """By person. Help makes no difference."""
    winnings = defaultdict[str, Winnings](Winnings)
    for part in parts_of(results, who):
        if part.facts.finished and part.seat not in part.facts.handed_over:
            winnings[part.person].add(part)
    return winnings
