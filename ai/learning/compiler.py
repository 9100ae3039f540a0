"""Compiles plain functions with Numba. Only a training run imports this, so tests run without."""

from collections.abc import Callable, Iterable
from inspect import getmembers, isfunction
from types import ModuleType
from typing import Any

try:
    from numba import njit, types
    from numba.extending import intrinsic, overload_method, register_jitable
except ModuleNotFoundError as error:
    raise SystemExit(f"{error}; run this through `uv run --group train`") from None

Function = Callable[..., Any]

_OPTIONS: dict[str, Any] = {
    "fastmath": {"reassoc", "contract", "nsz", "arcp"},
    "error_model": "numpy",
}


def register(modules: Iterable[ModuleType], allocates: Callable[[Function], bool]) -> None:
    """Lets compiled code call the modules' functions. Those that make or return no array run much
    faster, since they need no reference counting."""
    for module in modules:
        for _, function in getmembers(module, isfunction):
            if function.__module__ == module.__name__:
                register_jitable(_nrt=allocates(function), **_OPTIONS)(function)


def compiled(function: Function, allocates: bool = True) -> Any:
    options: dict[str, Any] = {**_OPTIONS, "_nrt": allocates}
    return njit(nogil=True, **options)(function)


def _count_bits(typing: Any, number: Any) -> Any:
    return number(number), lambda context, builder, signature, values: builder.ctpop(values[0])


# Numba lacks `int.bit_count`.
_bit_count: Any = intrinsic(_count_bits)
overload_method(types.Integer, "bit_count")(lambda number: lambda number: _bit_count(number))
