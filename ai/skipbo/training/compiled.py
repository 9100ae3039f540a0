"""The training loops, compiled."""

from inspect import getmodule

from ai import odds
from ai.learning import adam
from ai.learning.compiler import compiled, register
from ai.skipbo import node, packed, race, ranks, reach, search, situation
from ai.skipbo.features import builds, cards, common, patterns, setting
from ai.skipbo.training import engine, evaluator, learner, policy, practice, samples, selfplay

_INPUTS = (common, setting, builds, cards, patterns)
_ARITHMETIC = (odds, adam, node, packed, race, ranks, reach, evaluator, learner)
_ALLOCATING = (situation, search, engine, samples, policy, practice, selfplay)

register((*_INPUTS, *_ARITHMETIC, *_ALLOCATING), lambda each: getmodule(each) in _ALLOCATING)

play_round = compiled(selfplay.play_round)
play_to_the_end = compiled(practice.play_to_the_end)
add_gradient = compiled(learner.add_gradient, allocates=False)
adam_step = compiled(learner.adam_step)
