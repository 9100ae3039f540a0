"""The coach's judge: the first glance, mended by playing the others' replies."""

from collections.abc import Hashable, Sequence
from functools import lru_cache, partial

from ai.coach.evaluator import MOST_CHOICES, Choice, Moves
from ai.coach.look_ahead import Doubt, LookAhead
from ai.skipbo import race, simulation
from ai.skipbo.coach import advice, analysis
from ai.skipbo.coach.remains import remains_of
from ai.skipbo.situation import SIDES, side_count, situation_of
from game.match.rollouts import Values
from game.rules.skipbo.model import SkipBoView

NOISE_WHEN_EVEN = 0.03
LEAST_NOISE = 0.01
_ROLLOUT_TURNS = 8

_DOUBT, _DOUBT_BY_GAP, _DOUBT_BY_STOCK_CARD = 0.07, 0.22, 0.28
"""How far the first glance usually misjudges a gap, in stock cards: at least; as a share of the
gap; and where a line plays a stock card, or hands one over. Measured against 48 replies each."""
_FEW_CARDS, _DOUBT_AT_THE_END = 3, 1.8
_SLIGHT_DOUBT, _GREAT_DOUBT = 0.006, 0.02
"""In shares of a win."""
_TURNS, _MORE_TURNS = 24, 72
"""Played for each line, all samples together."""


class _Judgement:
    """Lines that leave the others the same table share what looking ahead finds."""

    def __init__(self, view: SkipBoView) -> None:
        self._view, situation = view, situation_of(view)
        candidates = advice.choices(view, MOST_CHOICES)
        self._first = first = candidates[0]
        self._card = first.chance * (1 - first.chance) * race.standing(situation, 0)[2]
        """What a stock card is worth."""
        counts = (side_count(situation, side) for side in range(situation[SIDES]))
        self._is_late = min(counts) <= _FEW_CARDS
        self._ahead = LookAhead(partial(simulation.trials, view, laps=1), first, self._doubt)
        alike = {self._shown(each): each for each in reversed(candidates) if each.chance}
        self._shifts = dict(zip(alike, self._ahead.shifts(list(alike.values())), strict=True))
        self.ranked = sorted(map(self.judged, candidates), key=lambda each: -each.chance)

    def judged(self, choice: Choice) -> Choice:
        if choice.chance in (0, 1) or advice.blocked_share(self._view, choice.moves):
            return choice
        return (self._shifts.get(self._shown(choice)) or self._ahead.shifts([choice])[0]).of(choice)

    def _doubt(self, choice: Choice) -> Doubt:
        lines, gap = {self._first.moves, choice.moves}, self._first.chance - choice.chance
        size = _DOUBT * self._card + _DOUBT_BY_GAP * min(gap, self._card)
        if any(e[-1].from_stock or simulation.hands_over_a_card(self._view, e) for e in lines):
            size = max(size, _DOUBT_BY_STOCK_CARD * self._card)
        size *= _DOUBT_AT_THE_END if self._is_late else 1
        # Until the end is near, only the gaps between lines are worth the time.
        if size < _SLIGHT_DOUBT or (choice == self._first and not self._is_late):
            return Doubt(size, 0)
        turns = _MORE_TURNS if size > _GREAT_DOUBT else _TURNS
        return Doubt(size, turns // len(self._view.players))

    def _shown(self, choice: Choice) -> Hashable:
        remains = remains_of(self._view, choice.moves)
        return remains.heights, remains.stock_played, remains.refilled


_judgement = lru_cache(maxsize=8)(_Judgement)
"""The graph, a hint and the tutor each ask for the same decision."""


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
    return _judgement(view).judged(advice.choice(view, played))


def first_glance(view: SkipBoView) -> Choice:
    return advice.choice(view, analysis.best_line(view).moves)


def noise(view: SkipBoView, best: Choice, played: Choice) -> float:
    if best.chance == 1 or played.chance == 0:
        return 0.0
    # The network errs in log-odds, which matters less the more lopsided the round is.
    middle = (best.chance + played.chance) / 2
    return max(NOISE_WHEN_EVEN * 4 * middle * (1 - middle), LEAST_NOISE, best.error, played.error)


def leaves_the_obvious(view: SkipBoView, best: Choice, played: Choice) -> bool:
    return bool(best.moves[-1].from_stock and not played.moves[-1].is_build)


def roll_out(view: SkipBoView, lines: Sequence[Moves], seeds: Sequence[str]) -> Values:
    return simulation.trials(view, lines, seeds, max(_ROLLOUT_TURNS // len(view.players), 2))
