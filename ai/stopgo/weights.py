"""The rules of thumb in numbers, as `python -m ai.stopgo.tune` found them."""

from ai.stopgo.policy import Weights

GREEDY = Weights(lay=9, card=1, plus=9, stop_besides=9)
"""The longest run whenever possible, and + and S at the first chance."""

_DUEL = (
    Weights(
        lay=-2.46,
        card=-1.02,
        last_spare=-3.08,
        release=-2.7,
        per_foreign=-0.01,
        per_gap=-0.07,
        per_awaited=0.02,
        per_own=-0.14,
        per_run=0.26,
        holding_top=-1.6,
        last_gate=-0.35,
        closing=0.59,
        plus=3.13,
        plus_late=1.02,
        stop_instead=-3.16,
        stop_besides=-3.73,
        stop_late=1.69,
    ),
    Weights(
        lay=-1.71,
        card=-0.73,
        last_spare=-2.94,
        release=-3.68,
        per_foreign=-0.65,
        per_gap=-0.3,
        per_awaited=0.5,
        per_own=-0.01,
        per_run=0.09,
        holding_top=3.82,
        last_gate=-0.75,
        closing=-3.28,
        plus=3.6,
        plus_late=3.8,
        stop_instead=-4.46,
        stop_besides=-2.58,
        stop_late=1.22,
    ),
)
_CROWD = (
    Weights(
        lay=-0.98,
        card=-0.86,
        last_spare=-1.82,
        release=-2.32,
        per_foreign=-0.51,
        per_gap=0.57,
        per_awaited=-0.32,
        per_own=0.14,
        per_run=-0.55,
        holding_top=0.69,
        last_gate=-0.59,
        closing=0.83,
        plus=0.15,
        plus_late=-0.95,
        stop_instead=-1.92,
        stop_besides=-1.72,
        stop_late=-0.81,
    ),
    Weights(
        lay=-2.96,
        card=-0.28,
        last_spare=-2.81,
        release=-2.49,
        per_foreign=-0.4,
        per_gap=0.23,
        per_awaited=0.5,
        per_own=-0.03,
        per_run=0.27,
        holding_top=0.58,
        last_gate=-3.67,
        closing=-1.35,
        plus=-0.39,
        plus_late=-0.94,
        stop_instead=-4.7,
        stop_besides=-2.45,
        stop_late=0.67,
    ),
)

_HOMESPUN = Weights(
    lay=2,
    card=0.2,
    release=-1,
    per_foreign=-0.2,
    per_awaited=0.3,
    last_gate=-1,
    plus=1,
    plus_late=1,
    stop_instead=-3,
    stop_besides=-2,
    stop_late=1,
)
CASUAL = (_HOMESPUN, _HOMESPUN)
"""Not tuned: it holds back a card that only helps others, but does not hoard."""


def weights_for(seats: int) -> tuple[Weights, Weights]:
    """While there are cards to draw, and afterwards."""
    return _DUEL if seats == 2 else _CROWD
