"""Self-play, compiled by Numba. Nothing else imports it, so the rest runs without."""

from inspect import getmembers, isfunction
from typing import Any

from numba import njit, types
from numba.extending import intrinsic, overload_method, register_jitable

from ai import odds
from ai.stopgo import bits, inputs
from ai.stopgo.training import engine, selfplay

_OPTIONS: dict[str, Any] = {"fastmath": {"reassoc", "contract", "nsz"}, "error_model": "numpy"}
_COUNTED = (engine.next_turn, selfplay.new_judge, selfplay.deal, selfplay.play_round)
"""These make or return arrays. The others run much faster without reference counting."""


def _count_bits(typing: Any, number: Any) -> Any:
    return number(number), lambda context, builder, signature, values: builder.ctpop(values[0])


_bit_count: Any = intrinsic(_count_bits)
overload_method(types.Integer, "bit_count")(lambda number: lambda number: _bit_count(number))

for _module in (odds, bits, inputs, engine, selfplay):
    for _, _function in getmembers(_module, isfunction):
        if _function.__module__ == _module.__name__:
            register_jitable(_nrt=_function in _COUNTED, **_OPTIONS)(_function)

play_rounds = njit(**_OPTIONS)(selfplay.play_rounds)
