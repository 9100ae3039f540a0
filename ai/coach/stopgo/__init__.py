"""The coach's knowledge of Stop & go +."""

from ai.coach.evaluator import Evaluator
from ai.coach.stopgo import account, advice, reasons


class _StopGoEvaluator:
    best_line = staticmethod(advice.best_line)
    loss = staticmethod(advice.loss)
    reason = staticmethod(reasons.reason)
    chances = staticmethod(account.chances)
    luck = staticmethod(account.luck)


EVALUATOR: Evaluator = _StopGoEvaluator()
