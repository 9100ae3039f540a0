"""The coach's knowledge of Skip-Bo."""

from ai.coach.evaluator import Evaluator
from ai.coach.skipbo import account, advice, reasons


class _SkipBoEvaluator:
    best_line = staticmethod(advice.best_line)
    loss = staticmethod(advice.loss)
    reason = staticmethod(reasons.reason)
    chances = staticmethod(account.chances)
    luck = staticmethod(account.luck)


EVALUATOR: Evaluator = _SkipBoEvaluator()
