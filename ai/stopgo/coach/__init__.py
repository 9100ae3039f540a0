"""The coach's knowledge of Stop & go +."""

from ai.coach.evaluator import Evaluator
from ai.stopgo.coach import advice, chances_and_luck, nudges, reasons, stand_ins


class _StopGoEvaluator:
    habits = nudges.HABITS
    choices = staticmethod(advice.choices)
    choice = staticmethod(advice.choice)
    noise = staticmethod(advice.noise)
    cause = staticmethod(reasons.cause)
    advice = staticmethod(reasons.advice)
    nudge = staticmethod(nudges.nudge)
    chances = staticmethod(chances_and_luck.chances)
    luck = staticmethod(chances_and_luck.luck)
    card_words = staticmethod(stand_ins.card_words)
    stand_ins = staticmethod(stand_ins.stand_ins)


EVALUATOR: Evaluator = _StopGoEvaluator()
