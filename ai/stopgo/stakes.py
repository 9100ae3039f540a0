"""Plays for the match: near its end, it matters which rival wins the round.

With two seats there is only one rival, so the best turn for the round is best for the match too.
"""

import random
from collections.abc import Sequence
from functools import lru_cache

import numpy as np

from ai.odds import chance_of
from ai.stopgo import odds
from ai.stopgo.bits import NUMBERS, ONE_PLUS, ONE_STOP, each_bit, pluses_in, stops_in
from ai.stopgo.position import Position
from ai.stopgo.turns import Turn
from game.rules.protocol import Standing

NEAR = 2
"""The score counts once the match can end within this many rounds."""
HORIZON = 5
"""Rounds that are looked ahead. Whoever leads after them is taken to win."""
ROUND_ITSELF = 0.02
"""What a round is worth for itself, so that one who cannot win the match still tries."""
CANDIDATES = 4
DEALS = 16


def matter(standing: Standing) -> bool:
    """Whether the end is near, with rivals enough to choose between."""
    left = standing.rounds_left
    to_go = standing.target - max(standing.scores) if left is None else left + 1
    return to_go <= NEAR and len(standing.scores) > 2 and max(standing.scores) > 0


def best(position: Position, standing: Standing, worth: dict[Turn, float]) -> Turn:
    """Of the turns that are worth most in this round, the one that is best for the match."""
    seat = position.seat
    rivals = [other for other in range(position.seats) if other != seat]
    if_lost = np.array([prospects(standing, [rival], seat) for rival in rivals])
    if_won = prospects(standing, [seat], seat) + ROUND_ITSELF
    guesses = deals(position, rivals)

    def for_the_match(turn: Turn) -> float:
        outlook, chance = odds.outlook_after(position, turn), chance_of(worth[turn])
        if turn.ends_round(position):
            counts = outlook.hand_counts
            winners = [each for each, count in enumerate(counts) if count == min(counts)]
            return prospects(standing, winners, seat) + ROUND_ITSELF * chance
        seen = [odds.seen_by(rival, deal[rival], outlook) for deal in guesses for rival in rivals]
        threats = np.reshape([*map(chance_of, odds.log_odds(seen))], (DEALS, -1)).sum(axis=0)
        return chance * if_won + (1 - chance) * float(np.average(if_lost, weights=threats))

    return max(sorted(worth, key=worth.__getitem__, reverse=True)[:CANDIDATES], key=for_the_match)


def prospects(standing: Standing, winners: Sequence[int], seat: int) -> float:
    """A seat's share of the match if these seats win the round, and all are equally good."""
    scores = [score + (each in winners) for each, score in enumerate(standing.scores)]
    own, left = scores.pop(seat), standing.rounds_left
    if left is None:
        return _share(own, tuple(sorted(scores)), standing.target, HORIZON)
    return _share(own, tuple(sorted(scores)), None, min(left, HORIZON))


@lru_cache(maxsize=4096)
def _share(own: int, others: tuple[int, ...], target: int | None, rounds: int) -> float:
    top = max(own, *others)
    if not rounds or (target and top >= target):
        return (own == top) / (1 + others.count(top))
    total = _share(own + 1, others, target, rounds - 1)
    for winner in range(len(others)):
        scores = sorted(score + (each == winner) for each, score in enumerate(others))
        total += _share(own, tuple(scores), target, rounds - 1)
    return total / (1 + len(others))


def deals(position: Position, rivals: Sequence[int]) -> list[dict[int, int]]:
    """Hands that the rivals might hold. The same position always gets the same ones."""
    unseen, dice = position.unseen, random.Random(position.unseen)
    cards = each_bit(unseen & NUMBERS)
    cards += [ONE_STOP] * stops_in(unseen) + [ONE_PLUS] * pluses_in(unseen)
    found = []
    for _ in range(DEALS):
        pile = dice.sample(cards, len(cards))
        found.append(
            {rival: sum(pile.pop() for _ in range(position.hand_counts[rival])) for rival in rivals}
        )
    return found
