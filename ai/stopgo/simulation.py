"""Plays many deals on at once, each seat as the expert who sees only its own hand."""

import random
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

from ai.odds import chance_of
from ai.stopgo import odds
from ai.stopgo.bits import NUMBERS, ONE_PLUS, ONE_STOP, each_bit, pluses_in, size, stops_in
from ai.stopgo.inputs import Outlook
from ai.stopgo.position import Position
from ai.stopgo.solver import Ending
from ai.stopgo.turns import Turn, going_out, turns

TO_THE_END = -1
_OTHER_DEALS = 7
"""With which a deal is compared for its luck."""


@dataclass
class Run:
    """One deal on its way to a value for `seat`."""

    seat: int
    position: Position
    """Of the seat to move."""
    hands: list[int]
    draw: list[int]
    laps_left: int = TO_THE_END
    value: float | None = None

    def play(self, turn: Turn) -> None:
        position, hands, mover = self.position, self.hands, self.position.seat
        outlook = odds.outlook_after(position, turn)
        hands[mover] -= turn.spent
        if turn.ends_round(position):
            counts = outlook.hand_counts
            self.value = (counts[self.seat] == min(counts)) / counts.count(min(counts))
            return
        following, stopped = (mover + 1) % position.seats, list(outlook.stopped)
        for seat in (mover, following) if outlook.penalty else (following,):
            hands[seat] += self.draw.pop() if self.draw else 0
        stopped[following] = 0
        self.laps_left -= following == self.seat
        self.position = position._replace(
            seat=following,
            hand=hands[following],
            need=outlook.need,
            stopped=tuple(stopped),
            lane=0,
            laid=False,
            silent=outlook.silent,
            hand_counts=tuple(map(size, hands)),
            draw_count=len(self.draw),
            unseen=position.unseen + outlook.hand - hands[following],
        )


def dealt(position: Position, dice: random.Random) -> Run:
    """With the unseen cards anywhere. Only the position is read, so it is not the real deal."""
    unseen = position.unseen
    cards = each_bit(unseen & NUMBERS) + [ONE_STOP] * stops_in(unseen)
    cards += [ONE_PLUS] * pluses_in(unseen)
    dice.shuffle(cards)
    hands = [
        position.hand if seat == position.seat else sum(cards.pop() for _ in range(count))
        for seat, count in enumerate(position.hand_counts)
    ]
    return Run(position.seat, position, hands, cards)


@lru_cache(maxsize=256)
def solved(position: Position) -> float:
    """The mover's share of the win, with nothing hidden."""
    ending, options = Ending(position), turns(position)
    return 1.0 if any(map(ending.wins, options)) else max(map(ending.value, options))


def finish(runs: Sequence[Run]) -> list[float]:
    while going := [run for run in runs if run.value is None]:
        weighing: list[tuple[Run, list[Turn]]] = []
        for run in going:
            position = run.position
            if position.nothing_hidden:
                run.value = solved(position) if position.seat == run.seat else 1 - solved(position)
            elif out := going_out(position, options := turns(position)):
                run.play(out)
            elif len(options) == 1 and run.laps_left:
                run.play(options[0])
            else:
                weighing.append((run, options))
        worths = odds.joint_worth([(run.position, options) for run, options in weighing])
        arrived: list[tuple[Run, Outlook, float]] = []
        for (run, _), worth in zip(weighing, worths, strict=True):
            best = max(worth, key=worth.__getitem__)
            if run.laps_left or best.ends_round(run.position):
                run.play(best)
            else:
                arrived.append((run, odds.outlook_after(run.position, best), worth[best]))
        chances = odds.as_an_onlooker([(outlook, run.hands) for run, outlook, _ in arrived])
        for (run, _, own), each in zip(arrived, chances, strict=True):
            # Alone, the seat's own odds are too hopeful, and the onlooker's make gaps too wide.
            run.value = (chance_of(own) + each[run.seat]) / 2
    return [run.value for run in runs if run.value is not None]


def trials(
    position: Position, lines: Sequence[Turn], seeds: Sequence[str], laps: int = TO_THE_END
) -> list[list[float]]:
    """For each turn and seed, the mover's chance so many laps later, or else at the end."""
    runs = []
    for line in lines:
        for seed in seeds:
            runs.append(run := dealt(position, random.Random(seed)))
            run.laps_left = laps
            run.play(line)
    values = finish(runs)
    return [values[first : first + len(seeds)] for first in range(0, len(values), len(seeds))]


def luck_of_deals(position: Position, line: Turn, seeds: Sequence[str]) -> list[float]:
    """How much better each seed's deal looks to an onlooker than others do. On average it is 0."""
    if line.ends_round(position):
        return [0.0] * len(seeds)
    outlook, found = odds.outlook_after(position, line), []
    for dice in map(random.Random, seeds):
        deals = [(outlook, dealt(position, dice).hands) for _ in range(1 + _OTHER_DEALS)]
        actual, *others = (each[position.seat] for each in odds.as_an_onlooker(deals))
        found.append(actual - sum(others) / _OTHER_DEALS)
    return found
