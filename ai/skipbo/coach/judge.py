"""The coach's judge: the first glance, mended by playing the others' replies."""

from collections.abc import Hashable, Sequence
from functools import lru_cache, partial

from ai.coach.evaluator import MOST_CHOICES, Choice, Moves
from ai.coach.look_ahead import LookAhead, Shift
from ai.skipbo import race, simulation
from ai.skipbo.coach import advice, analysis
from ai.skipbo.coach.remains import remains_of
from ai.skipbo.situation import SIDES, side_count, situation_of
from game.match.rollouts import Values
from game.rules.skipbo.model import SkipBoView

NOISE_WHEN_EVEN = 0.03
LEAST_NOISE = 0.01
_ROLLOUT_TURNS = 8

_DOUBT, _DOUBT_AT_THE_END = 0.08, 0.35
"""How far the first glance usually misjudges a gap, in stock cards; and how much further when a
rival has one card left."""
_SURE_CARD = 4
"""Times as much where a rival is sure of a card, which they then take in every sample."""
_SLIGHT_DOUBT, _GREAT_DOUBT = 0.001, 0.012
"""In shares of a win."""
_TURNS, _MORE_TURNS = 24, 72
"""Played for each line, all samples together."""


class _Judgement:
    """Lines that leave the others the same table share what looking ahead finds."""

    def __init__(self, view: SkipBoView) -> None:
        self._view, self._shifts = view, dict[Hashable, Shift]()
        self._doubt = _doubt(view)
        is_great = self._doubt > _GREAT_DOUBT
        candidates = advice.choices(view, MOST_CHOICES + is_great)
        samples = max((_MORE_TURNS if is_great else _TURNS) // len(view.players), 6)
        seeds = [f"ahead/{number}" for number in range(samples)]
        trials = partial(simulation.trials, view, seeds=seeds, laps=1)
        self._ahead = LookAhead(trials, candidates[0], self._doubt_of)
        self.ranked = sorted(self.judged(candidates), key=lambda each: -each.chance)

    def judged(self, choices: Sequence[Choice]) -> list[Choice]:
        new: dict[Hashable, Choice] = {}
        for each in sorted(choices, key=lambda each: -each.chance):
            if each.chance and self._shown(each) not in self._shifts:
                new.setdefault(self._shown(each), each)
        if new and self._doubt > _SLIGHT_DOUBT:
            self._shifts |= zip(new, self._ahead.shifts(list(new.values())), strict=True)
        return [self._shifts.get(self._shown(each), Shift()).of(each) for each in choices]

    def _doubt_of(self, choice: Choice) -> float:
        is_sure = simulation.hands_over_a_card(self._view, choice.moves)
        return self._doubt * (_SURE_CARD if is_sure else 1)

    def _shown(self, choice: Choice) -> Hashable:
        remains = remains_of(self._view, choice.moves)
        return remains.heights, remains.stock_played, remains.refilled


_judgement = lru_cache(maxsize=512)(_Judgement)
"""A review asks for its graph first, and for the same decisions again later."""


def _doubt(view: SkipBoView) -> float:
    situation, chance = situation_of(view), analysis.chance(view)
    fewest = min(side_count(situation, side) for side in range(1, situation[SIDES]))
    cards = _DOUBT + _DOUBT_AT_THE_END / fewest**2
    return cards * chance * (1 - chance) * race.standing(situation, 0)[2]


def ranked(view: SkipBoView) -> list[Choice]:
    return _judgement(view).ranked


def choices(view: SkipBoView) -> list[Choice]:
    """A stock card in reach is taken, unless waiting is better beyond the judge's error."""
    best, *_ = found = ranked(view)
    taking = next((each for each in found if each.moves[-1].from_stock), best)
    is_level = best.chance - taking.chance <= noise(view, best, taking)
    first = taking if is_level else best
    others = [each for each in found if each is not first]
    if not is_level and taking not in others[: MOST_CHOICES - 1]:  # why wait? A player will ask
        others[MOST_CHOICES - 2] = taking
    return [first, *(each._replace(chance=min(each.chance, first.chance)) for each in others)][
        :MOST_CHOICES
    ]


def choice(view: SkipBoView, played: Moves) -> Choice:
    return _judgement(view).judged([advice.choice(view, played)])[0]


def first_glance(view: SkipBoView) -> Choice:
    return advice.choice(view, analysis.best_line(view).moves)


def noise(view: SkipBoView, best: Choice, played: Choice) -> float:
    if is_exact(view, best) or is_exact(view, played):
        return 0.0
    # The network errs in log-odds, which matters less the more lopsided the round is.
    middle = (best.chance + played.chance) / 2
    return max(NOISE_WHEN_EVEN * 4 * middle * (1 - middle), LEAST_NOISE, best.error, played.error)


def is_exact(view: SkipBoView, choice: Choice) -> bool:
    return choice.chance in (0, 1)


def leaves_the_obvious(view: SkipBoView, best: Choice, played: Choice) -> bool:
    return bool(best.moves[-1].from_stock and not played.moves[-1].is_build)


def roll_out(view: SkipBoView, lines: Sequence[Moves], seeds: Sequence[str]) -> Values:
    return simulation.trials(view, lines, seeds, max(_ROLLOUT_TURNS // len(view.players), 2))
