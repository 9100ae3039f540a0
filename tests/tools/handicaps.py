"""Measures what a shorter stock is worth, for game/progress/handicap.py.

uv run python -m tests.tools.handicaps steepness|suggestions [DEALS] [SEED]
"""

import math
import random
import sys
from statistics import fmean, quantiles

from ai.arena.games import new_match, play_round
from ai.arena.plan import Entrant, Plan
from ai.arena.report import interval
from ai.registry import make_bot
from game.match.facts import facts_of
from game.progress import handicap
from game.progress.skipbo import PROGRESS

EQUALS = ("4", "4")
STOCKS = ((8, 10), (6, 10), (17, 20), (14, 20), (10, 20), (24, 30), (18, 30))
PAIRS = (("4", "1"), ("4", "2"), ("4", "3"))
STOCK, PATIENCE = 20, 20


def play(levels, stocks, seed, index):
    """One deal from both seats. Returns each round's facts, with the first level's seat."""
    for seat, order in ((0, 1), (1, -1)):
        seated = levels[::order]
        plan = Plan("skipbo", {"stock": stocks[::order]}, tuple(map(Entrant, seated)), 1, seed)
        bots = [make_bot(plan.game, each, plan.bot_seed(index, seat, 0)) for each in seated]
        match = new_match(plan, index)
        play_round(match.round, bots, plan.max_moves)
        yield facts_of(match, match.round), seat


def share(rounds):
    return fmean((seat in facts.winners) / len(facts.winners) for facts, seat in rounds)


def rate(shares):
    low, high = interval(shares, 2)
    return f"{fmean(shares):.0%} ({low:.0%} to {high:.0%})"


def steepness(deals, seed):
    """Equal players with unequal stocks, and the steepness that makes the results likeliest."""
    measured = {
        stocks: [share(play(EQUALS, stocks, seed, index)) for index in range(deals)]
        for stocks in STOCKS
    }

    def likelihood(steepness):
        pairs = ((fmean(measured[each]), handicap.chance(0, *each, steepness)) for each in STOCKS)
        return sum(won * math.log(p) + (1 - won) * math.log(1 - p) for won, p in pairs)

    best = max((step / 100 for step in range(20, 300)), key=likelihood)
    for (short, long), shares in measured.items():
        fitted = handicap.chance(0, short, long, best)
        print(f"{short} against {long} wins {rate(shares)}; fitted {fitted:.0%}")
    print(f"steepness {best}; in use {PROGRESS.handicap.steepness}")


def suggestions(deals, seed):
    """Unequal players, until they get an offer. Then they take it, and play a fresh deal."""
    chance = random.Random(seed)
    for levels in PAIRS:
        before = [list(play(levels, (STOCK, STOCK), seed, index)) for index in range(deals)]
        rounds = [each for deal in before for each in deal]
        offers = [first_offer(chance.choices(rounds, k=PATIENCE)) for _ in range(5 * deals)]
        made = list(filter(None, offers))
        after = [share(play(levels, each, -seed, at)) for at, each in enumerate(made[:deals])]
        low, *_, high = quantiles([stocks[1] for stocks in made], n=10)
        print(
            f"level {levels[0]} beats level {levels[1]} in {rate(list(map(share, before)))}; "
            f"{len(made) / len(offers):.0%} get an offer, mostly of {low:.0f} to {high:.0f}; "
            f"then it wins {rate(after)}",
            flush=True,
        )


def first_offer(rounds):
    for count in range(1, len(rounds) + 1):
        latest = rounds[:count][-handicap.ROUNDS :]
        run = tuple(handicap.duel_in(facts, seat, 1 - seat) for facts, seat in latest)
        back = tuple(handicap.duel_in(facts, 1 - seat, seat) for facts, seat in latest)
        runs = {("a", "b"): run, ("b", "a"): back} if handicap.is_lopsided(run) else {}
        if offer := handicap.suggest(runs, "ab", (STOCK, STOCK), PROGRESS.handicap):
            return offer.stocks
    return None


def main(what, deals="200", seed="1"):
    {"steepness": steepness, "suggestions": suggestions}[what](int(deals), int(seed))


if __name__ == "__main__":
    main(*sys.argv[1:])
