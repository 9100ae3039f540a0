"""Stocks that would make a lopsided run between the same people even.

Between stocks `a` and `b`, the log-odds that `a` wins are in proportion to `edge + ln(b / a)`,
where `edge` is the log of how much faster that person gets through a stock.
`tests.tools.handicaps` measures the steepness, and tries the suggestions out.
"""

import math
from collections.abc import Iterator, Mapping, Sequence
from itertools import permutations
from typing import Any, NamedTuple

from game.match.facts import RoundFacts
from game.progress.parts import Who, events_in
from game.progress.protocol import PROGRESS, Handicap
from game.storage.summary import Summary

ROUNDS = 10
"""How many of a pair's latest rounds are looked at."""
LOPSIDED = 5
"""How many more of them one of the two must have won."""

_BENEFIT = 20
"""Cards credited to both, since a lopsided run is partly luck."""
_EVEN_ENOUGH = 0.1


class Duel(NamedTuple):
    """A round that one of two people won, as the first of them saw it."""

    won: bool
    laid: int
    other_laid: int
    """Stock cards."""


class Suggestion(NamedTuple):
    stocks: tuple[int, ...]
    """For every seat."""
    winner: int
    loser: int
    """The seats of the most lopsided pair whose stocks it changes."""
    score: tuple[int, int]


Run = tuple[Duel, ...]
Runs = dict[tuple[str, str], Run]


def handicap_in(game: str, options: Mapping[str, Any]) -> Handicap | None:
    handicap = PROGRESS[game].handicap
    return handicap if handicap and handicap.applies(options) else None


def lopsided_runs(games: Sequence[Summary], who: Who, game: str) -> Runs:
    """The latest rounds of each pair that has had such a run, both ways round."""
    duels: dict[tuple[str, str], list[Duel]] = {}
    for pair, duel in _duels(games, who, game):
        duels.setdefault(pair, []).append(duel)
    latest = {pair: tuple(each[-ROUNDS:]) for pair, each in duels.items()}
    return {pair: run for pair, run in latest.items() if is_lopsided(run)}


def _duels(games: Sequence[Summary], who: Who, game: str) -> Iterator[tuple[tuple[str, str], Duel]]:
    wanted = (each for each in games if each.game == game and handicap_in(game, each.options))
    for event in (each for each in events_in(wanted) if each.forfeit is None):
        people = [
            (seat, id) for seat, each in enumerate(event.summary.players) if (id := who(each))
        ]
        for (seat, one), (other_seat, other) in permutations(people, 2):
            if one != other and event.facts.winners in ((seat,), (other_seat,)):
                yield (one, other), duel_in(event.facts, seat, other_seat)


def duel_in(facts: RoundFacts, seat: int, other_seat: int) -> Duel:
    laid = (facts.began[each] - facts.left[each] for each in (seat, other_seat))
    return Duel(seat in facts.winners, *laid)


def is_lopsided(run: Sequence[Duel]) -> bool:
    return abs(_lead(run)) >= LOPSIDED


def _lead(run: Sequence[Duel]) -> int:
    return sum(1 if duel.won else -1 for duel in run)


def chance(edge: float, stock: int, other_stock: int, steepness: float) -> float:
    slope = steepness * math.sqrt((stock + other_stock) / 2)
    return 1 / (1 + math.exp(-slope * (edge + math.log(other_stock / stock))))


def edge_in(run: Run) -> float:
    """From the stock cards that each has laid, which say more than the wins alone."""
    laid, others = sum(duel.laid for duel in run), sum(duel.other_laid for duel in run)
    return math.log((laid + _BENEFIT) / (others + _BENEFIT))


def even_stock(edge: float, stock: int, least: int) -> int:
    """For the other person, against somebody with this edge and this stock."""
    return min(max(round(stock * math.exp(-edge)), least), stock)


def suggest(
    runs: Runs, people: Sequence[str | None], stocks: Sequence[int], handicap: Handicap
) -> Suggestion | None:
    """None if nobody here has had a lopsided run, or if these stocks already make up for it.

    The strongest person gets the table's longest stock, and the others are measured against them.
    """
    pairs = {
        (seat, other_seat): run
        for (seat, one), (other_seat, other) in permutations(enumerate(people), 2)
        if one and other and (run := runs.get((one, other)))
    }
    if not pairs:
        return None
    edges = {pair: edge_in(run) for pair, run in pairs.items()}
    seats = sorted({seat for seat, _ in pairs})
    best = max(seats, key=lambda seat: sum(edges[pair] for pair in pairs if pair[0] == seat))
    uneven = [
        other
        for (seat, other), edge in edges.items()
        if seat == best
        and abs(chance(edge, stocks[seat], stocks[other], handicap.steepness) - 0.5) > _EVEN_ENOUGH
    ]
    even = list(stocks)
    even[best] = max(stocks)
    for other in uneven:
        even[other] = even_stock(edges[best, other], even[best], handicap.least)
    if not uneven or even == list(stocks):
        return None
    other = max(uneven, key=lambda other: abs(_lead(pairs[best, other])))
    winner, loser = (best, other) if _lead(pairs[best, other]) > 0 else (other, best)
    run = pairs[winner, loser]
    wins = sum(duel.won for duel in run)
    return Suggestion(tuple(even), winner, loser, (wins, len(run) - wins))
