"""The coach's knowledge of Skip-Bo."""

from ai.coach.evaluator import Evaluator
from ai.coach.skipbo import account, advice, reasons


class _SkipBoEvaluator:
    habits = reasons.HABITS
    choices = staticmethod(advice.choices)
    choice = staticmethod(advice.choice)
    noise = staticmethod(advice.noise)
    cause = staticmethod(reasons.cause)
    advice = staticmethod(reasons.advice)
    nudge = staticmethod(reasons.nudge)
    chances = staticmethod(account.chances)
    luck = staticmethod(account.luck)


EVALUATOR: Evaluator = _SkipBoEvaluator()
