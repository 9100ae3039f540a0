"""Every cut, deck and shuffle that follows from a deal number.

The generator is SHA-256 over a label and a counter, so a deal number gives the same cards on every
platform and in every release. Nothing here may change.
"""

import hashlib
import itertools
import random
from collections.abc import Iterator, Sequence
from typing import TypeVar

from game.rules.places import Card
from game.rules.protocol import AnyRules, Options

MAX_DEAL = 999_999_999

T = TypeVar("T")


def random_deal() -> int:
    return random.SystemRandom().randint(1, MAX_DEAL)


def _numbers(label: str) -> Iterator[int]:
    for counter in itertools.count():
        digest = hashlib.sha256(f"twelves/{label}/{counter}".encode()).digest()
        for start in range(0, len(digest), 8):
            yield int.from_bytes(digest[start : start + 8], "big")


def _shuffled(cards: Sequence[T], label: str) -> tuple[T, ...]:
    order = sorted(cards, key=str)
    numbers = _numbers(label)
    for last in range(len(order) - 1, 0, -1):
        other = next(numbers) % (last + 1)
        order[last], order[other] = order[other], order[last]
    return tuple(order)


def deck(rules: AnyRules, options: Options, deal: int, round_index: int) -> tuple[Card, ...]:
    return _shuffled(rules.deck(options), f"{deal}/deck/{round_index}")


def reshuffle(cards: Sequence[T], deal: int, round_index: int, count: int) -> tuple[T, ...]:
    """The new draw pile when the round has had `count` shuffles before."""
    return _shuffled(cards, f"{deal}/shuffle/{round_index}/{count}")


def cut(rules: AnyRules, options: Options, seats: int, deal: int) -> list[tuple[int, Card]]:
    """Each (seat, card) cut, in order. `dealer_after` names the winner."""
    pack, numbers = sorted(rules.deck(options), key=str), _numbers(f"{deal}/cut")
    cuts: list[tuple[int, Card]] = []
    cutting = list(range(seats))
    while len(cutting) > 1:
        left, ranks = list(pack), {}
        for seat in cutting:
            rank = None
            while rank is None:
                card = left.pop(next(numbers) % len(left))
                cuts.append((seat, card))
                rank = rules.cut_rank(card)
            ranks[seat] = rank
        cutting = [seat for seat in cutting if ranks[seat] == max(ranks.values())]
    return cuts


def dealer_after(rules: AnyRules, cuts: Sequence[tuple[int, Card]]) -> int:
    """Whoever stayed in the cut longest and then cut best."""
    ranks: dict[int, list[int]] = {}
    for seat, card in cuts:
        if (rank := rules.cut_rank(card)) is not None:
            ranks.setdefault(seat, []).append(rank)
    return max(ranks, key=ranks.__getitem__)
