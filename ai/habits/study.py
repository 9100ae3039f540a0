"""Counts habits in the levels' games, and weighs each."""

import math
from statistics import fmean, stdev
from typing import NamedTuple

from ai.arena.games import new_match, play_round
from ai.arena.plan import MAX_MOVES, Entrant, Plan
from ai.arena.report import Z95, interval
from ai.bot import Bot
from ai.coach.decisions import spans
from ai.registry import load, make_bot
from game.match.round import Round

EXPERT, MIDDLE = 8, (3, 4, 5)
SEATS = (0, 1)


class Occasion(NamedTuple):
    """A decision in which a habit could be kept or broken."""

    habit: str
    kept: bool
    cost: float = 0
    """Of breaking it, in chance of winning: the best line that keeps the habit, less the best that
    breaks it. So it is below zero where the habit is bad advice."""


Game = list[Occasion]


class Worth(NamedTuple):
    """In further wins of a hundred games, with a 95% interval."""

    wins: float
    low: float
    high: float


def _played(game: str, seed: int, deal: int, bots: list[Bot]) -> Round:
    plan = Plan(game, load(game, "habits").OPTIONS, (Entrant("A"), Entrant("B")), deal + 1, seed)
    played = new_match(plan, deal).round
    play_round(played, bots, MAX_MOVES)
    return played


def watch(game: str, level_number: int, deals: int, seed: int) -> list[Game]:
    """A level's games against itself."""
    observe, games = load(game, "habits").observe, list[Game]()
    for deal in range(deals):
        bots = [make_bot(game, str(level_number), seat) for seat in SEATS]
        played = _played(game, seed, deal * EXPERT + level_number, bots)
        games.append([])
        for first, end in spans(played.steps):
            line = [step.move for step in played.steps[first:end]]
            games[-1] += observe(played.view_at(first), line)
    return games


def kept(games: list[Game], habit: str) -> list[bool]:
    return [each.kept for game in games for each in game if each.habit == habit]


def is_the_experts(habit: str, experts: list[Game], others: list[Game]) -> bool:
    """Whether the expert keeps it in four cases of five, and more often than the others."""
    share, usual = (fmean(kept(games, habit) or [0]) for games in (experts, others))
    return share >= 0.8 and share > usual


def priced(games: list[Game], habit: str) -> Worth:
    """What one player's lapses in one game add up to, by the game's own valuation."""
    sums = [sum(each.cost for each in game if each.habit == habit) for game in games]
    scale = 100 / len(SEATS)
    mean, margin = scale * fmean(sums), scale * Z95 * stdev(sums) / math.sqrt(len(sums))
    return Worth(mean, mean - margin, mean + margin)


def played_out(game: str, habit: str, deals: int, seed: int) -> Worth:
    """The expert against itself without the habit, each deal from both seats."""
    player, shares = load(game, "habits").player, []
    for deal in range(deals):
        model, wins = MIDDLE[deal % len(MIDDLE)], []
        for keeper in SEATS:
            bots = [player(None if seat == keeper else habit, model) for seat in SEATS]
            outcome = _played(game, seed, deal, bots).outcome
            assert outcome, "the game's OPTIONS must let every round end"
            wins.append((keeper in outcome.winners) / len(outcome.winners))
        shares.append(fmean(wins))
    return Worth(*(100 * each - 50 for each in (fmean(shares), *interval(shares, len(SEATS)))))
