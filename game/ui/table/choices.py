"""What the person to move can do with each card, as data for the gestures."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from game.rules.errors import Refusal
from game.rules.phrase import Phrase
from game.rules.places import Card, Place, Table
from game.rules.protocol import View
from game.ui.table.protocol import GameTable, Play


class Targets(NamedTuple):
    """What each pile would make of one card."""

    plays: dict[Place, Play]
    refusals: dict[Place, Refusal]
    obvious: Place | None
    """Where a double click sends it."""
    nowhere: Refusal
    """What to say if no pile takes it."""

    @property
    def fits_freely(self) -> bool:
        """It goes to the middle alone, and at no cost."""
        return any(
            target.seat is None and len(play.moves) == 1 and not play.note
            for target, play in self.plays.items()
        )


Choices = Mapping[tuple[Place, Card], Targets]
NO_CHOICES: Choices = {}


def choices_in(
    view: View,
    table: Table,
    game: GameTable,
    objection_to: Callable[[Play], Refusal | None],
    nowhere: Refusal,
) -> Choices:
    def targets_of(source: Place, card: Card) -> Targets:
        plays, refusals = {}, {}
        for target in game.targets(view):
            if target == source:
                continue
            attempt = game.attempt(view, source, card, target)
            if isinstance(attempt, Phrase):
                refusals[target] = Refusal(attempt)
            elif refusal := objection_to(attempt):
                refusals[target] = refusal
            else:
                plays[target] = attempt
        return Targets(plays, refusals, game.obvious(view, plays), nowhere)

    return {
        (place, card): targets_of(place, card)
        for place in game.sources(view)
        for pile in [table.get(place, ())]
        for card in (pile if place.kind == "hand" else pile[-1:])
        if card is not None
    }
