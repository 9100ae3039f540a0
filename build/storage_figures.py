"""Time saving and the record reader.

usage: uv run python build/storage_figures.py
"""

import random
import statistics
import tempfile
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

from game.clock import wall_clock
from game.match import record
from game.match.match import Match
from game.match.record import Player
from game.storage.records import open_match
from game.storage.store import Store

PLAYERS = [Player("Ada"), Player("Mira", "expert")]


def milliseconds(action: Callable[[], object], times: int = 1) -> float:
    spans = []
    for _ in range(times):
        start = time.perf_counter()
        action()
        spans.append(time.perf_counter() - start)
    return 1000 * statistics.median(spans)


def played(target: int) -> Match:
    match = Match.new("skipbo", PLAYERS, {"target": target}, deal=1)
    while not match.over:
        current = match.next_round() if match.round.outcome else match.round
        legal = match.rules.legal(current.state)
        current.play(next((move for move in legal if move.from_stock), legal[0]))
    return match


def endless(moves: int) -> Match:
    """Players who never touch their stocks, and so reshuffle again and again."""
    match, dice = Match.new("skipbo", PLAYERS, {"stock": 30}, deal=1), random.Random(0)
    while len(match.round.steps) < moves and not match.round.outcome:
        legal = [move for move in match.rules.legal(match.round.state) if not move.from_stock]
        match.round.play(dice.choice([move for move in legal if move.is_build] or legal))
    return match


def time_saving(home: Path) -> None:
    store, match = Store(home, wall_clock), played(500)
    match.round.undo()
    save = partial(store.save, "long", match)
    moves = sum(len(each.steps) for each in match.rounds)
    print(f"first save of a run: {milliseconds(save):.0f} ms")
    print(f"saving a match of {moves} moves: {milliseconds(save, 200):.1f} ms")
    store.close()


def time_reading(path: Path) -> None:
    for moves in (4_000, 40_000, 400_000):
        stored = endless(moves).to_record()
        size = path.write_bytes(record.encode(stored))
        count, took = len(stored.rounds[0].moves), milliseconds(partial(open_match, path))
        print(f"reading {count} moves, {size / 1e6:.2f} MB: {1000 * took / count:.0f} µs a move")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        time_saving(Path(scratch) / "saving")
        time_reading(Path(scratch) / "record.json")
