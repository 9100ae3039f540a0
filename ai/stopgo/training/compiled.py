"""Self-play, compiled."""

from ai import odds
from ai.learning.compiler import compiled, register
from ai.stopgo import bits, inputs
from ai.stopgo.training import engine, selfplay

_ALLOCATING = (engine.next_turn, selfplay.new_judge, selfplay.deal, selfplay.play_round)

register((odds, bits, inputs, engine, selfplay), lambda each: each in _ALLOCATING)

play_rounds = compiled(selfplay.play_rounds)
