"""The coach's knowledge of Skip-Bo."""

from ai.coach.evaluator import Evaluator
from ai.skipbo.coach import chances_and_luck, contrast, judge, nudges, reasons


class _SkipBoEvaluator:
    habits = reasons.HABITS
    choices = staticmethod(judge.choices)
    choice = staticmethod(judge.choice)
    first_glance = staticmethod(judge.first_glance)
    noise = staticmethod(judge.noise)
    leaves_the_obvious = staticmethod(judge.leaves_the_obvious)
    roll_out = staticmethod(judge.roll_out)
    cause = staticmethod(reasons.cause)
    advice = staticmethod(reasons.advice)
    nudge = staticmethod(nudges.nudge)
    standing = staticmethod(chances_and_luck.standing)
    chances = staticmethod(chances_and_luck.chances)
    luck = staticmethod(chances_and_luck.luck)
    stand_ins = staticmethod(chances_and_luck.stand_ins)
    card_words = staticmethod(contrast.the)


EVALUATOR: Evaluator = _SkipBoEvaluator()
