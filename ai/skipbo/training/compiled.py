"""The training loops, compiled by Numba. Nothing else imports it, so the rest runs without."""

from inspect import getmembers, isfunction
from typing import Any

from numba import njit
from numba.extending import register_jitable

from ai import odds
from ai.skipbo import node, packed, race, ranks, reach, search, situation
from ai.skipbo.features import builds, cards, common, patterns, setting
from ai.skipbo.training import engine, evaluator, learner, policy, practice, samples, selfplay

_OPTIONS: dict[str, Any] = {
    "fastmath": {"reassoc", "contract", "nsz", "arcp"},
    "error_model": "numpy",
}
_UNCOUNTED_OPTIONS: dict[str, Any] = {**_OPTIONS, "_nrt": False}

# These modules' loops allocate nothing, and run much faster without reference counting.
_INPUTS = (common, setting, builds, cards, patterns)
_UNCOUNTED = (*_INPUTS, odds, node, packed, race, ranks, reach, evaluator, learner)

for _module in (*_UNCOUNTED, situation, search, engine, samples, policy, practice, selfplay):
    for _, _function in getmembers(_module, isfunction):
        if _function.__module__ == _module.__name__:
            _counted = _module not in _UNCOUNTED
            register_jitable(_nrt=_counted, **_OPTIONS)(_function)

play_round = njit(nogil=True, **_OPTIONS)(selfplay.play_round)
add_gradient = njit(**_UNCOUNTED_OPTIONS)(learner.add_gradient)
adam_step = njit(**_OPTIONS)(learner.adam_step)
