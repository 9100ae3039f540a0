"""Playing for the match: near its end, the margin of a round can count more than the round.

A winner scores for the cards that the others have left. So to win by enough is to win a race
against rivals with shorter stocks, and to hold a rival short of its points is to win a race with
a shorter stock of one's own. The network judges each such race like any other.
"""

from math import ceil
from typing import NamedTuple

from ai.skipbo.situation import SIDES, STOCK_COUNT, Situation, side_count
from game.rules.protocol import Standing
from game.rules.skipbo.model import MAX_STOCK, SkipBoView
from game.rules.skipbo.play import POINTS_PER_CARD, WIN_POINTS

_USUAL_WIN = 60
"""Points. Keeps the guess at who wins a match that goes on from being too sure."""


class Race(NamedTuple):
    share: float  # of the match that hangs on it
    situation: Situation


def races(view: SkipBoView, situation: Situation) -> list[Race]:
    """The races that the mover is in. Their shares sum to 1."""
    standing, sides = view.standing, range(situation[SIDES])
    if standing is None or standing.rounds_left:
        return [Race(1.0, situation)]
    scores = [standing.scores[(view.seat + side) % len(view.players)] for side in sides]
    counts = [side_count(situation, side) for side in sides]
    # By side: how many cards the others can still play before its win no longer takes the match.
    slack = [sum(counts) - counts[side] - _cards_needed(standing, scores, side) for side in sides]
    after_win, after_loss = _chances_of_match(standing, scores)

    found = []
    theirs = sum(counts[1:])
    if 0 <= slack[0] < theirs - 1:
        shorter = [ceil(count * (slack[0] + 1) / theirs) for count in counts[1:]]
        found.append(Race(1 - after_win, _with_counts(situation, [counts[0], *shorter])))
    if max(slack[1:]) >= 0:
        rivals = [
            counts[side] if slack[side] >= 0 else max(counts[side], MAX_STOCK) for side in sides[1:]
        ]
        denying = [min(counts[0], max(slack[1:]) + 1), *rivals]
        if denying != counts:
            found.append(Race(after_loss, _with_counts(situation, denying)))
    found.append(Race(1 - sum(race.share for race in found), situation))
    return [race for race in found if race.share > 1e-9]


def _cards_needed(standing: Standing, scores: list[int], side: int) -> int:
    """In the others' stocks, for a side's win to take the match."""
    others = scores[:side] + scores[side + 1 :]
    goal = standing.target if standing.rounds_left is None else max(others) + 1
    return ceil((goal - scores[side] - WIN_POINTS) / POINTS_PER_CARD)


def _chances_of_match(standing: Standing, scores: list[int]) -> tuple[float, float]:
    """Roughly, after a win too small to take it, and after a loss too small to give it away."""
    if standing.rounds_left is not None:
        return (0.0, 0.0) if scores[0] < max(scores[1:]) else (1.0, 1.0)
    mine, theirs = (max(standing.target - score, 0) for score in (scores[0], max(scores[1:])))
    return 1 - _USUAL_WIN / (2 * _USUAL_WIN + theirs), _USUAL_WIN / (2 * _USUAL_WIN + mine)


def _with_counts(situation: Situation, counts: list[int]) -> Situation:
    changed = list(situation)
    for side, count in enumerate(counts):
        at = STOCK_COUNT + 2 * side
        partners = situation[at + 1] * count // side_count(situation, side)
        changed[at : at + 2] = count - partners, partners
    return changed
