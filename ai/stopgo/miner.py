"""Which positions of Stop & go + make good puzzles, and what each practises."""

from collections.abc import Hashable, Iterator
from random import Random
from typing import Any, NamedTuple

from ai.bot import Bot
from ai.puzzles.grading import own_turns
from ai.registry import make_bot
from game.puzzles.solver import Solver
from game.puzzles.stopgo.goals import Shut
from game.rules.stopgo import StopGoMove, StopGoState, StopGoView
from game.rules.stopgo.model import COLOURS, END, NUMBER_CARDS, PLUS, STOP, TOP

TABLES: list[tuple[int, dict[str, Any]]] = [
    (2, {"must_lay": True}),
    (2, {"must_lay": True, "extras": 4}),
]
ROUNDS_APART = {"ending": 2, "shut": 5}
MOST_MOVES_TRIED = 1500
_LARGEST_HAND, _LARGEST_TO_SHUT, _LARGEST_ENDING = 16, 10, 16


class _Saver:
    """Lays as little as it may, and so reaches the end with the S and + cards that bots spend."""

    def choose(self, view: StopGoView, /) -> StopGoMove:
        return END if END in view.legal else view.legal[0]


def player(chance: Random) -> Bot:
    level = chance.choice(["1", "4", "5", "6", None, None])
    return make_bot("stopgo", level, 0) if level else _Saver()


def appeal(state: StopGoState, move: StopGoMove) -> int:
    """A beginner lays what fits, and thinks of S and + later."""
    return 3 if move.kind == "lay" and not move.with_plus else 1


def bits_to_grasp(name: str, themes: list[str]) -> float:
    return 0.7 if name == "shut" else 0


def shape(name: str, view: StopGoView) -> Hashable:
    """Equal for puzzles that differ only in their colours, or in how high the piles are."""
    colours = []
    for colour, top in view.piles.items():
        ahead = sorted(int(card[1:]) - top for card in view.hand if card[0] == colour)
        # Only an ending turns on how many cards the rival has left, or on an idle colour's S.
        room = TOP - top if name == "ending" else 0
        stop = 0 if colour not in view.stops else 1 + (view.stops[colour] == view.seat)
        colours.append((tuple(ahead), room, stop * (name == "ending" or bool(ahead))))
    return name, view.hand.count(STOP), view.hand.count(PLUS), *sorted(colours)


def goals_for(view: StopGoView) -> Iterator[str]:
    if view.legal == (END,) or not 2 <= len(view.hand) <= _LARGEST_HAND:
        return
    if view.extras - (*view.hand, *view.spent).count(PLUS) > 1 and not view.draw_count:
        return  # a rival with a heap of + cards is hardly a threat
    if _are_runs(view):
        yield "go-out"
    needed = {f"{colour}{top + 1}" for colour, top in view.piles.items() if top < TOP}
    if needed.issubset(view.hand) if view.draw_count else len(view.hand) <= _LARGEST_TO_SHUT:
        yield "shut"
    if not view.draw_count and sum(each.hand_count for each in view.players) <= _LARGEST_ENDING:
        yield "ending"


def _are_runs(view: StopGoView) -> bool:
    """Whether every number card of the hand fits its pile, or follows another of the hand."""
    return all(
        int(card[1:]) == view.piles[card[0]] + 1 or f"{card[0]}{int(card[1:]) - 1}" in view.hand
        for card in view.hand
        if card in NUMBER_CARDS
    )


class _Laid(NamedTuple):
    """What a turn has done."""

    numbers: frozenset[str]
    stops: bool
    pluses: int
    opened: frozenset[str]
    """The colours in which it has laid the card that the rival's follows."""


def _laid(start: StopGoState, end: StopGoState) -> _Laid:
    before, after = start.hands[start.turn], end.hands[start.turn]
    opened = (
        colour
        for colour, was, now in zip(COLOURS, start.piles, end.piles, strict=True)
        if was < now < TOP and f"{colour}{now + 1}" not in before
    )
    return _Laid(
        frozenset(before).difference(after).intersection(NUMBER_CARDS),
        before.count(STOP) > after.count(STOP),
        before.count(PLUS) - after.count(PLUS),
        frozenset(opened),
    )


def themes_of(name: str, solver: Solver) -> list[str]:
    """A theme counts if it is what parts the right first turns from a wrong one."""
    start = solver.goal.start
    turns, hand = solver.turns(start), start.hands[start.turn]
    right = [_laid(start, turn.end) for turn in turns if solver.wins(turn.end)]
    wrong = [_laid(start, turn.end) for turn in turns if not solver.wins(turn.end)]
    ends = [turn.end.outcome for turn in turns if turn.end.outcome]
    if name == "go-out":
        if any(end.blocked for end in ends):
            return []
        return ["finish"] + ["plus"] * (PLUS in hand) + ["stop"] * bool(STOP in hand and wrong)
    if ends or not wrong:
        return []
    pairs = [(good, bad) for good in right for bad in wrong]
    found = {
        "gate": any(g.opened < b.opened and g.stops == b.stops for g, b in pairs)
        and not any(g.opened for g in right),
        "stop": any(g.numbers == b.numbers and (g.stops or b.stops) for g, b in pairs),
        "plus": len({g.pluses for g in right}) == 1
        and any(
            g.pluses != b.pluses and (g.numbers < b.numbers or b.numbers < g.numbers)
            for g, b in pairs
        ),
    }
    if isinstance(solver.goal, Shut):
        found["penalty"] = bool(start.draw) and not any(g.numbers or g.stops for g in right)
        found["plus"] &= bool(right[0].pluses)
        passing_will_do = bool(start.draw) and solver.wins(solver.goal.after(start, END))
        if passing_will_do and not found["penalty"]:
            return []
    else:
        length = len(own_turns(solver))
        found["spare"] = any(g.numbers < b.numbers and g[1:] == b[1:] for g, b in pairs)
        found["own-way"] = all(_leads_to_own(hand, good) for good in right) and not all(
            _leads_to_own(hand, bad) for bad in wrong
        )
        found["finish"], found["count"] = length == 2, length > 2
    return [theme for theme, practised in found.items() if practised]


def _leads_to_own(hand: tuple[str, ...], laid: _Laid) -> bool:
    return any(card[0] in laid.opened for card in set(hand) - laid.numbers)


def harmless_deal(view: StopGoView, solver: Solver) -> int | None:
    """Any will do, if the rival has room for the next card of every colour."""
    return (
        0 if not view.draw_count or view.players[1 - view.seat].hand_count >= len(COLOURS) else None
    )
