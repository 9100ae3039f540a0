"""The puzzles that come with the game. `python -m ai.puzzles` mines them."""

from collections.abc import Container
from datetime import date, timedelta
from functools import cache
from typing import Any, Generic, TypeVar

import msgspec
from msgspec import Struct

from assets import asset
from game.puzzles.goal import Goal
from game.puzzles.protocol import PUZZLES
from game.rules import GAMES

GRADES = range(1, 6)
OPEN_WEEKS = 8
"""This week and those before it, whose days can be caught up."""
FIRST_DAY = date(2026, 10, 31)
"""Has the first puzzle of the day. With it, 60 days keep the puzzles that release 1.1 gave them."""
_FIRST_SERIES = 60

V = TypeVar("V")


class Puzzle(Struct, Generic[V], frozen=True, kw_only=True, omit_defaults=True):
    id: str
    """Follows from the goal and the view, so progress outlives a new collection."""
    goal: str
    grade: int
    themes: tuple[str, ...]
    daily: bool = False
    """Kept for the puzzle of the day, so that nobody has solved it beforehand."""
    deal: int = 0
    """Of the hidden cards that the table needs."""
    view: V
    """All that the player sees, without `legal`. A puzzle holds no hidden card."""


def goal_of(puzzle: Puzzle[Any]) -> Goal[Any]:
    own = PUZZLES[puzzle.view.game]
    return own.goals[puzzle.goal](own.blind(puzzle.view))


@cache
def puzzles_of(game: str) -> list[Puzzle[Any]]:
    """Easiest first, and then those of the day in their order."""
    if game not in PUZZLES:
        return []
    kind: Any = Puzzle
    decoder = msgspec.json.Decoder(kind[GAMES[game].view_type])
    return decoder.decode_lines(asset(f"puzzles/{game}.jsonl").read_bytes())


def of_grade(game: str, grade: int) -> list[Puzzle[Any]]:
    return [each for each in puzzles_of(game) if each.grade == grade and not each.daily]


def with_theme(game: str, theme: str) -> list[Puzzle[Any]]:
    return [each for each in puzzles_of(game) if theme in each.themes and not each.daily]


def of_day(game: str, day: date) -> Puzzle[Any]:
    daily = _daily(game)
    return daily[(day - FIRST_DAY).days % len(daily)]


def solved_on(game: str, day: date, solved: Container[str]) -> Puzzle[Any]:
    """The puzzle by which a day was solved. Release 1.1 went round and round the first series."""
    own, earlier = of_day(game, day), _daily(game)[(day - FIRST_DAY).days % _FIRST_SERIES]
    return earlier if own.id not in solved and earlier.id in solved else own


def open_days(today: date) -> list[date]:
    """From a Monday up to today."""
    back = 7 * (OPEN_WEEKS - 1) + today.weekday()
    return [today - timedelta(days) for days in range(back, -1, -1)]


@cache
def _daily(game: str) -> list[Puzzle[Any]]:
    return [each for each in puzzles_of(game) if each.daily]
