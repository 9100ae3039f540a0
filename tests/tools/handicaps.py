"""Measures what a shorter stock is worth, for game/progress/handicap.py.

uv run python -m tests.tools.handicaps steepness|suggestions [DEALS] [SEED]
"""

import math
import random
import sys
from collections import Counter
from functools import cache
from statistics import fmean

from ai.arena.games import new_match, play_round
from ai.arena.plan import Entrant, Plan
from ai.arena.report import interval
from ai.registry import make_bot
from game.progress import handicap
from game.progress.handicap import Duel

EQUALS = "casual"
STOCKS = ((10, 8), (10, 6), (20, 17), (20, 14), (20, 10), (30, 24), (30, 18))
PAIRS = (("casual", "beginner"), ("casual", "2"), ("5", "beginner"))
STOCK, FAMILIES = 20, 2000


@cache
def wins(levels, stocks, deals, seed):
    """The first level's share of each deal, played from both seats with the first stock."""

    def from_seat(seat, index):
        by_seat = stocks[::-1] if seat else stocks
        plan = Plan(handicap.GAME, {"stock": by_seat}, tuple(map(Entrant, levels)), deals, seed)
        seated = enumerate(levels[::-1] if seat else levels)
        bots = [make_bot(plan.game, level, plan.bot_seed(index, seat, at)) for at, level in seated]
        current = new_match(plan, index).round
        play_round(current, bots, plan.max_moves)
        return (seat in current.outcome.winners) / len(current.outcome.winners)

    return [fmean(from_seat(seat, index) for seat in (0, 1)) for index in range(deals)]


def rate(shares):
    low, high = interval(shares, 2)
    return f"{fmean(shares):.0%} ({low:.0%} to {high:.0%})"


def steepness(deals, seed):
    """Equal players with unequal stocks, and the steepness that makes the results likeliest."""
    measured = {stocks: wins((EQUALS, EQUALS), stocks[::-1], deals, seed) for stocks in STOCKS}

    def likelihood(steepness):
        chances = {stocks: handicap.chance(0, *stocks[::-1], steepness) for stocks in STOCKS}
        return sum(
            share * math.log(chances[stocks]) + (1 - share) * math.log(1 - chances[stocks])
            for stocks, shares in measured.items()
            for share in shares
        )

    best = max((step / 100 for step in range(20, 300)), key=likelihood)
    for (long, short), shares in measured.items():
        fitted = handicap.chance(0, short, long, best)
        print(f"{short} against {long} wins {rate(shares)}; fitted {fitted:.0%}")
    print(f"steepness {best}; in use {handicap.STEEPNESS}")


def suggestions(deals, seed):
    """Unequal players, until their run is lopsided. Then they play fresh deals as suggested."""
    chance = random.Random(seed)
    for levels in PAIRS:
        before = wins(levels, (STOCK, STOCK), deals, seed)
        offers = Counter(first_offer(fmean(before), chance) for _ in range(FAMILIES))
        print(f"{levels[0]} beats {levels[1]} in {rate(before)}")
        for stocks, count in offers.most_common():
            if count >= FAMILIES / 20:
                after = rate(wins(levels, stocks, deals, seed + 1)) if stocks else ""
                print(f"  {count / FAMILIES:.0%} are offered {stocks}: {after}", flush=True)


def first_offer(win_rate, chance, rounds=30):
    run = ()
    for _ in range(rounds):
        run = (*run, Duel(chance.random() < win_rate, STOCK, STOCK))[-handicap.ROUNDS :]
        if handicap.is_lopsided(run):
            mirrored = tuple(each._replace(won=not each.won) for each in run)
            runs = {("a", "b"): run, ("b", "a"): mirrored}
            return handicap.suggest(runs, "ab", (STOCK, STOCK)).stocks
    return None


def main(what, deals="100", seed="1"):
    {"steepness": steepness, "suggestions": suggestions}[what](int(deals), int(seed))


if __name__ == "__main__":
    main(*sys.argv[1:])
