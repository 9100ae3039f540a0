"""Sums an arena's games up."""

import math
import statistics
from collections.abc import Iterator, Sequence
from typing import Any

from msgspec import Struct

from ai.arena.plan import DealResult, Plan, Timing

Z95 = 1.96


class Times(Struct, frozen=True):
    count: int
    mean_ms: float
    max_ms: float


class Standing(Struct, frozen=True):
    player: str
    wins: float
    win_rate: float
    interval: tuple[float, float]
    mean_margin: float | None
    forfeits: int
    first_forfeit: str | None
    decision: Times
    turn: Times


class Report(Struct, frozen=True):
    game: str
    options: dict[str, Any]
    seed: int
    deals: int
    games: int
    cut_off: int
    players: tuple[Standing, ...]


def interval(shares: Sequence[float], games_per_deal: int) -> tuple[float, float]:
    """A 95% Wilson interval for the mean of each deal's share of wins.

    Games of one deal are not independent, so the sample size is the number of independent games
    that would scatter as these deals do. Few deals say little about their scatter, so it is
    blended with two imagined deals whose games are independent.
    """
    deals, rate = len(shares), statistics.fmean(shares)
    size = float(deals)
    if 0 < rate < 1:
        single_game = rate * (1 - rate)
        squares = sum((share - rate) ** 2 for share in shares)
        size *= single_game / ((squares + 2 * single_game / games_per_deal) / (deals + 1))
    centre = rate + Z95**2 / (2 * size)
    spread = Z95 * math.sqrt(rate * (1 - rate) / size + (Z95 / (2 * size)) ** 2)
    scale = 1 + Z95**2 / size
    return max((centre - spread) / scale, 0.0), min((centre + spread) / scale, 1.0)


def summarise(plan: Plan, results: Sequence[DealResult]) -> Report:
    games = [game for deal in results for game in deal]
    return Report(
        game=plan.game,
        options=plan.options,
        seed=plan.seed,
        deals=len(results),
        games=len(games),
        cut_off=sum(game.cut_off for game in games),
        players=tuple(_standing(plan, results, number) for number in range(len(plan.entrants))),
    )


def _standing(plan: Plan, results: Sequence[DealResult], number: int) -> Standing:
    by_deal = [[game.performances[number] for game in deal] for deal in results]
    played = [each for deal in by_deal for each in deal]
    shares = [statistics.fmean(each.win for each in deal) for deal in by_deal]
    margins = [each.margin for each in played if each.margin is not None]
    forfeits = [each.forfeit for each in played if each.forfeit]
    low, high = interval(shares, len(plan.entrants))
    return Standing(
        player=plan.entrants[number].name,
        wins=round(sum(each.win for each in played), 4),
        win_rate=round(statistics.fmean(shares), 4),
        interval=(round(low, 4), round(high, 4)),
        mean_margin=round(statistics.fmean(margins), 2) if margins else None,
        forfeits=len(forfeits),
        first_forfeit=forfeits[0] if forfeits else None,
        decision=_times([each.decisions for each in played]),
        turn=_times([each.turns for each in played]),
    )


def _times(timings: Sequence[Timing]) -> Times:
    merged = Timing()
    for timing in timings:
        merged.merge(timing)
    mean = merged.total / max(merged.count, 1)
    return Times(merged.count, round(1000 * mean, 2), round(1000 * merged.longest, 2))


def table(report: Report) -> Iterator[str]:
    """The report as lines for people."""
    yield f"{report.game}: {report.games} games on {report.deals} deals, seed {report.seed}"
    rows = [("player", "wins", "95% interval", "margin", "ms/decision (max)", "ms/turn (max)")]
    rows += [
        (
            each.player,
            f"{each.win_rate:.1%}",
            f"{100 * each.interval[0]:.1f}-{each.interval[1]:.1%}",
            "-" if each.mean_margin is None else f"{each.mean_margin:+.2f}",
            f"{each.decision.mean_ms:.1f} ({each.decision.max_ms:.0f})",
            f"{each.turn.mean_ms:.1f} ({each.turn.max_ms:.0f})",
        )
        for each in report.players
    ]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for name, *figures in rows:
        yield "  ".join([name.ljust(widths[0]), *map(str.rjust, figures, widths[1:])])
    for each in report.players:
        if each.forfeits:
            yield (
                f"{each.player} forfeited {each.forfeits} of {report.games} games;"
                f" in the first, {each.first_forfeit}."
            )
    if report.cut_off:
        yield f"{report.cut_off} of {report.games} games were cut off as endless and count as ties."
