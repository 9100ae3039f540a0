"""The puzzles that come with the game. `python -m ai.puzzles` mines them."""

from datetime import date
from functools import cache
from typing import Any, Generic, TypeVar

import msgspec
from msgspec import Struct

from assets import asset
from game.puzzles.goal import Goal
from game.puzzles.protocol import PUZZLES
from game.rules import GAMES

GRADES = range(1, 6)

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
    daily = [each for each in puzzles_of(game) if each.daily]
    return daily[day.toordinal() % len(daily)]
