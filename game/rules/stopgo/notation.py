"""Every move of Stop & go +, made once with its notation."""

from game.rules.stopgo.model import COLOURS, END, PLUS, STOP, TOP, StopGoMove

_LAYS = {
    (f"{colour}{number}", with_plus): StopGoMove(
        f"{PLUS * with_plus}{colour}{number}", "lay", colour, number, with_plus
    )
    for colour in COLOURS
    for number in range(1, TOP + 1)
    for with_plus in (False, True)
}
_STOPS = {colour: StopGoMove(f"{STOP}>{colour}", "stop", colour) for colour in COLOURS}
ALL_MOVES = frozenset({END, *_LAYS.values(), *_STOPS.values()})


def lay(card: str, with_plus: bool = False) -> StopGoMove:
    return _LAYS[card, with_plus]


def stop(colour: str) -> StopGoMove:
    return _STOPS[colour]
