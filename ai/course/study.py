"""Counts habits in the rungs' games, and weighs each."""

import math
from collections.abc import Iterator
from statistics import fmean, stdev
from typing import Any, NamedTuple

from ai.arena.games import new_match, play_round
from ai.arena.plan import MAX_MOVES, Entrant, Plan
from ai.arena.report import Z95, interval
from ai.bot import Bot
from ai.course import skipbo, stopgo
from ai.course.occasion import Occasion
from ai.registry import make_bot
from game.match.round import Round
from game.rules.places import reveals_to

EXPERT, MIDDLE = 8, (3, 4, 5)
SEATS = (0, 1)


SUBJECTS: dict[str, Any] = {"skipbo": skipbo, "stopgo": stopgo}

Game = list[Occasion]


class Worth(NamedTuple):
    """In further wins of a hundred games, with a 95% interval."""

    wins: float
    low: float
    high: float


def _played(game: str, seed: int, deal: int, bots: list[Bot]) -> Round:
    plan = Plan(game, SUBJECTS[game].OPTIONS, (Entrant("A"), Entrant("B")), deal + 1, seed)
    played = new_match(plan, deal).round
    play_round(played, bots, MAX_MOVES)
    return played


def _decisions(played: Round) -> Iterator[tuple[int, list[Any]]]:
    """Each one's first step and its moves, up to a new card or the end of the turn."""
    start = 0
    for index, step in enumerate(played.steps, 1):
        if step.after.turn != step.seat or step.after.outcome or reveals_to(step.events, step.seat):
            yield start, [each.move for each in played.steps[start:index]]
            start = index


def watch(game: str, rung: int, deals: int, seed: int) -> list[Game]:
    """A rung's games against itself."""
    games = []
    for deal in range(deals):
        bots = [make_bot(game, str(rung), seat) for seat in SEATS]
        played = _played(game, seed, deal * EXPERT + rung, bots)
        seen = (SUBJECTS[game].observe(played.view_at(at), line) for at, line in _decisions(played))
        games.append([occasion for decision in seen for occasion in decision])
    return games


def kept(games: list[Game], habit: str) -> list[bool]:
    return [each.kept for game in games for each in game if each.habit == habit]


def is_the_experts(habit: str, experts: list[Game], others: list[Game]) -> bool:
    """Whether the expert keeps it in four cases of five, and more often than the others."""
    share, usual = (fmean(kept(games, habit) or [0]) for games in (experts, others))
    return share >= 0.8 and share > usual


def priced(games: list[Game], habit: str) -> Worth:
    """What one player's lapses in one game add up to, by the network."""
    sums = [sum(each.cost for each in game if each.habit == habit) for game in games]
    scale = 100 / len(SEATS)
    mean, margin = scale * fmean(sums), scale * Z95 * stdev(sums) / math.sqrt(len(sums))
    return Worth(mean, mean - margin, mean + margin)


def played_out(habit: str, deals: int, seed: int) -> Worth:
    """In Stop & go +: the expert against itself without the habit, each deal from both seats."""
    shares = []
    for deal in range(deals):
        model, wins = MIDDLE[deal % len(MIDDLE)], []
        for keeper in SEATS:
            bots = [stopgo.player(None if seat == keeper else habit, model) for seat in SEATS]
            outcome = _played("stopgo", seed, deal, bots).outcome
            assert outcome, "with `must_lay` every round ends"
            wins.append((keeper in outcome.winners) / len(outcome.winners))
        shares.append(fmean(wins))
    return Worth(*(100 * each - 50 for each in (fmean(shares), *interval(shares, len(SEATS)))))
