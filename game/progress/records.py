"""The family's records. Only unaided rounds count, and only those that can still be opened."""

from collections.abc import Iterable
from typing import NamedTuple

from game.match.race import race_of
from game.match.round import Round
from game.progress.parts import Part, Who, parts_of
from game.progress.protocol import PROGRESS, Kind
from game.rules.places import TurnBegan
from game.storage.summary import Summary

_LEAST = 2


class Best(NamedTuple):
    kind: Kind
    amount: int
    part: Part


Records = dict[tuple[str, Kind], list[Best]]
"""By game and kind: each person's best, from the highest. Of equals, the earlier comes first."""


def records_of(results: Iterable[Summary], who: Who) -> Records:
    bests: dict[tuple[str, Kind], dict[str, Best]] = {
        (game, kind): {} for game in PROGRESS for kind in PROGRESS[game].records
    }
    for part in parts_of((each for each in results if not each.withdrawn), who):
        for kind in PROGRESS[part.summary.game].records if part.unaided else ():
            amount, known = getattr(part.facts, kind)[part.seat], bests[part.summary.game, kind]
            if amount >= (known[part.person].amount + 1 if part.person in known else _LEAST):
                known.pop(part.person, None)  # so that the order is that of time
                known[part.person] = Best(kind, amount, part)
    return {key: sorted(each.values(), key=lambda b: -b.amount) for key, each in bests.items()}


def holders(bests: list[Best]) -> list[Best]:
    """To equal a record does not take it. Those who set it in the same round share it."""
    return [
        each
        for each in bests
        if each.amount == bests[0].amount
        and each.part.is_in(bests[0].part.summary.id, bests[0].part.round)
    ]


def moves_before(best: Best, played: Round) -> int:
    """How far into its round the record's turn begins. For a comeback, its darkest moment."""
    race, seat = race_of(played), best.part.seat
    if best.kind == "comeback":
        side = next(index for index, side in enumerate(race.sides) if seat in side)
        amounts = [left[side] - min(left) for left in race.left[:-1]]
    else:
        amounts = [
            (turn.seat == seat) * (turn.laid if best.kind == "longest_run" else turn.from_stock)
            for turn in race.turns
        ]
    events = [played.deal_events, *(step.events for step in played.steps)]
    starts = [moves for moves, each in enumerate(events) for e in each if isinstance(e, TurnBegan)]
    return starts[amounts.index(max(amounts))]
