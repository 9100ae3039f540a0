"""Plays rounds between cheap levels, and keeps the turns that are puzzles.

The game's `miner` says which tables to play, which goals to try, and what makes a good puzzle.
"""

import hashlib
from collections import Counter
from collections.abc import Hashable, Iterator, Sequence
from contextlib import suppress
from itertools import count, zip_longest
from random import Random
from typing import Any, NamedTuple

from msgspec.structs import replace

from ai import registry
from ai.puzzles import grading
from game.match.documents import to_json
from game.match.match import Match
from game.match.record import Player
from game.puzzles.collection import GRADES, Puzzle
from game.puzzles.protocol import PUZZLES
from game.puzzles.solver import Solver
from game.rules.places import reveals_to

PER_GRADE = 20
DAILY_GRADES = (2, 3, 4)
DAYS_PER_GRADE = 142
"""Enough that a year passes before a puzzle returns, even for a day that was caught up late."""
_LONGEST_ROUND = 600
_LOOK_OUT_FOR = 12
"""Grading may try this many times the moves that the proof may."""


class Find(NamedTuple):
    puzzle: Puzzle[Any]
    bits: float
    round: int


class _TooLarge(Exception):
    """The window could not solve it in a moment."""


def finds_in(game: str, number: int) -> Iterator[Find]:
    miner = registry.load(game, "miner")
    for view in _decisions_of_round(game, number):
        for name in miner.goals_for(view):
            if number % miner.ROUNDS_APART.get(name, 1) == 0:
                with suppress(_TooLarge):
                    yield from _examine(name, view, number)


def _decisions_of_round(game: str, number: int) -> Iterator[Any]:
    """The mover's view as each turn begins, and whenever it has just shown a card."""
    miner, chance = registry.load(game, "miner"), Random(number)
    seats, options = chance.choice(miner.TABLES)
    bots = [miner.player(chance) for _ in range(seats)]
    current, fresh = Match.new(game, [Player("Miner")] * seats, options, number).round, True
    while not current.outcome and len(current.steps) < _LONGEST_ROUND:
        view = current.rules.view(current.state, current.turn)
        if fresh:
            yield view
        step = current.play(bots[view.seat].choose(view))
        fresh = current.turn != step.seat or reveals_to(step.events, step.seat)


def _examine(name: str, view: Any, number: int) -> Iterator[Find]:
    miner, tried = registry.load(view.game, "miner"), count()
    limit = miner.MOST_MOVES_TRIED

    def watch() -> None:
        if next(tried) > limit:
            raise _TooLarge

    own = PUZZLES[view.game]
    solver = Solver(own.goals[name](own.blind(view)), watch)
    if not solver.wins(solver.goal.start):
        return
    limit *= _LOOK_OUT_FOR
    themes = miner.themes_of(name, solver)
    if not themes or (deal := miner.harmless_deal(view, solver)) is None:
        return
    bits = grading.difficulty(solver, miner.appeal, miner.bits_to_grasp(name, themes))
    view = replace(view, legal=())
    id = f"{view.game}-{hashlib.sha256(to_json([name, view])).hexdigest()[:8]}"
    grade = grading.grade_of(bits)
    puzzle = Puzzle(id=id, goal=name, grade=grade, themes=tuple(themes), deal=deal, view=view)
    yield Find(puzzle, bits, number)


def shape_of(puzzle: Puzzle[Any]) -> Hashable:
    shape: Hashable = registry.load(puzzle.view.game, "miner").shape(puzzle.goal, puzzle.view)
    return shape


def select(finds: Sequence[Find], kept: Sequence[Puzzle[Any]] = ()) -> list[Puzzle[Any]]:
    """Fills up what is `kept`, whose puzzles stay in their places.

    Each grade mixes its goals and themes as evenly as it can. No round gives two puzzles, and no
    new puzzle has the shape of another.
    """
    pool = _Pool(finds, kept)
    have = Counter((each.grade, each.daily) for each in kept)
    listed = [f for g in GRADES[::-1] for f in pool.varied(g, PER_GRADE - have[g, False])]
    # The hardest are the rarest, so they have the first pick of the rounds.
    daily = [pool.varied(g, DAYS_PER_GRADE - have[g, True]) for g in DAILY_GRADES[::-1]][::-1]
    for each in daily:
        Random(0).shuffle(each)  # or the rare goals would all come in the first months
    days = [replace(f.puzzle, daily=True) for row in zip_longest(*daily) for f in row if f]
    return [*kept, *(each.puzzle for each in sorted(listed, key=lambda each: each.bits)), *days]


class _Pool:
    def __init__(self, finds: Sequence[Find], kept: Sequence[Puzzle[Any]]) -> None:
        taken = set(map(shape_of, kept))
        self._left = [(f, shape) for f in finds if (shape := shape_of(f.puzzle)) not in taken]

    def varied(self, grade: int, wanted: int) -> list[Find]:
        chosen: list[Find] = []
        goals, themes = Counter[str](), Counter[str]()

        def staleness(find: Find) -> tuple[float, int]:
            rarest = min(themes[each] for each in find.puzzle.themes)
            return goals[find.puzzle.goal] + rarest / 2, -len(find.puzzle.themes)

        while len(chosen) < wanted:
            left = [find for find, _ in self._left if find.puzzle.grade == grade]
            if not left:
                raise SystemExit(f"Too few puzzles of grade {grade}: play more rounds.")
            chosen.append(best := min(left, key=staleness))
            taken = shape_of(best.puzzle)
            self._left = [(f, s) for f, s in self._left if f.round != best.round and s != taken]
            goals[best.puzzle.goal] += 1
            themes.update(best.puzzle.themes)
        return chosen
