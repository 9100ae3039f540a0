"""The coach's knowledge of Stop & go +."""

from ai.coach.evaluator import Evaluator
from ai.stopgo.coach import advice, chances_and_luck, nudges, reasons, stand_ins


class _StopGoEvaluator:
    habits = nudges.HABITS
    choices = staticmethod(advice.choices)
    choice = staticmethod(advice.choice)
    first_glance = staticmethod(advice.first_glance)
    noise = staticmethod(advice.noise)
    leaves_the_obvious = staticmethod(advice.leaves_the_obvious)
    roll_out = staticmethod(advice.roll_out)
    cause = staticmethod(reasons.cause)
    advice = staticmethod(reasons.advice)
    nudge = staticmethod(nudges.nudge)
    standing = staticmethod(chances_and_luck.standing)
    chances = staticmethod(chances_and_luck.chances)
    luck = staticmethod(chances_and_luck.luck)
    card_words = staticmethod(stand_ins.card_words)
    stand_ins = staticmethod(stand_ins.stand_ins)


EVALUATOR: Evaluator = _StopGoEvaluator()
