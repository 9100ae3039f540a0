"""The practice of whoever is playing."""

from collections.abc import Sequence
from typing import Any

from game.puzzles.collection import Puzzle
from game.storage.practice import Practice
from game.ui.parts.last_table import current_person
from game.ui.shell.services import Family


def practice_of(app: Family) -> Practice:
    return app.store.practice.of(current_person(app).id)


def add_practice(app: Family, news: Practice) -> None:
    """Somebody whose first deed is a puzzle gets their profile by it."""
    app.store.people.admit([current_person(app).player()])
    app.store.practice.add(current_person(app).id, news)


def next_unsolved(
    series: Sequence[Puzzle[Any]], practice: Practice, after: Puzzle[Any] | None = None
) -> Puzzle[Any] | None:
    """Going round to the first again."""
    start = series.index(after) + 1 if after and after in series else 0
    ordered = [*series[start:], *series[:start]]
    return next((each for each in ordered if each.id not in practice.solved), None)
