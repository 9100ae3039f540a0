"""The coach's knowledge of Skip-Bo."""

from ai.coach.evaluator import Evaluator
from ai.skipbo.coach import advice, chances_and_luck, contrast, nudges, reasons


class _SkipBoEvaluator:
    habits = reasons.HABITS
    choices = staticmethod(advice.choices)
    choice = staticmethod(advice.choice)
    noise = staticmethod(advice.noise)
    cause = staticmethod(reasons.cause)
    advice = staticmethod(reasons.advice)
    nudge = staticmethod(nudges.nudge)
    chances = staticmethod(chances_and_luck.chances)
    luck = staticmethod(chances_and_luck.luck)
    stand_ins = staticmethod(chances_and_luck.stand_ins)
    card_words = staticmethod(contrast.the)


EVALUATOR: Evaluator = _SkipBoEvaluator()
