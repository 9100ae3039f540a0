"""The coach's knowledge of Skip-Bo."""

from ai.coach.evaluator import Evaluator
from ai.skipbo.coach import account, advice, contrast, nudges, reasons


class _SkipBoEvaluator:
    habits = reasons.HABITS
    choices = staticmethod(advice.choices)
    choice = staticmethod(advice.choice)
    noise = staticmethod(advice.noise)
    cause = staticmethod(reasons.cause)
    advice = staticmethod(reasons.advice)
    nudge = staticmethod(nudges.nudge)
    chances = staticmethod(account.chances)
    luck = staticmethod(account.luck)
    stand_ins = staticmethod(account.stand_ins)
    card_words = staticmethod(contrast.the)


EVALUATOR: Evaluator = _SkipBoEvaluator()
