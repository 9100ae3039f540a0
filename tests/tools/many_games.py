"""Measures the real window with 5,000 stored matches. Needs Linux and Xvfb.

uv run python -m tests.tools.many_games [rebuild] [screens] [launch] [opening]
"""

import argparse
import gc
import json
import os
import random
import statistics
import subprocess
import sys
import tempfile
import time
from datetime import timedelta
from pathlib import Path

from game.clock import wall_clock
from game.match.match import Match
from game.match.record import Player
from game.storage import index_file, saved
from tests.fixtures.games import play
from tests.tools.benchmark import FULL_HD, display

MATCHES, UNFINISHED = 5000, 10
PEOPLE = ["Ada", "Ben", "Cleo", "Dan", "Eve", "Finn"]
TABLES = [
    *[("skipbo", 2, {"stock": 10})] * 3,
    *[("skipbo", 2, {"stock": 20})] * 2,
    ("skipbo", 4, {"stock": 10}),
    ("skipbo", 2, {"stock": 10, "rounds": 3}),
    *[("stopgo", 2, {})] * 2,
    ("stopgo", 3, {"rounds": 3}),
]
LAUNCH = """
import os, time
from game.commands import play
from game.commands.startup import lasting_objects
with lasting_objects():
    from game.storage.store import Store
    from game.clock import wall_clock
    from game.storage.places import default_home
    from game.ui.platform import screen
    screen.connect()
play.show_first_frame(play.open_window(Store(default_home(), wall_clock), play.ComputerOnDemand()))
print(time.monotonic(), time.process_time(), flush=True)
os._exit(0)
"""


def played_out(game, seats, options, deal):
    match = play(Match.new(game, [Player("")] * seats, options, deal), seed=deal)
    while match.round.outcome and not match.over:
        match.next_round()
        play(match, seed=deal)
    return match


def fill(home):
    """A hundred matches, each stored fifty times with other people, opponents and dates."""
    dice, now = random.Random(0), wall_clock()
    records = [saved.encode(played_out(*TABLES[n % len(TABLES)], n + 1), now) for n in range(100)]
    begun = saved.encode(play(Match.new("skipbo", [Player("")] * 2, {}, 1), 40), now)
    for number in range(MATCHES + UNFINISHED):
        record = json.loads(records[number % 100] if number < MATCHES else begun)
        players = [{"name": name} for name in dice.sample(PEOPLE, len(record["players"]))]
        if dice.random() < 0.7:
            level = dice.choice(["beginner", "casual", "strong", "expert"])
            players[-1] = {"name": "Pip", "level": level}
        when = (now - timedelta(hours=4 * (MATCHES + UNFINISHED - number))).isoformat()
        record |= {"players": players, "started": when, "deal": number + 1}
        record["saved"]["time"] = when
        for each in record["rounds"]:
            each.pop("ended", None)
        path = home / ("history" if number < MATCHES else "saves") / f"{number}.json"
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(json.dumps(record, separators=(",", ":")))


def launch(env, home):
    """From starting Python until the home screen has its pictures."""
    with tempfile.TemporaryDirectory() as few, tempfile.TemporaryDirectory() as unindexed:
        for other in (few, unindexed):
            for shared in ("saves", "people", "settings.json"):
                Path(other, shared).symlink_to(home / shared)
        Path(unindexed, "history").symlink_to(home / "history")
        homes = {"no matches": few, "indexed": str(home), "not indexed": unindexed}
        times = {name: [] for name in homes}
        for _ in range(11):
            for name, folder in homes.items():
                began, command = time.monotonic(), [sys.executable, "-c", LAUNCH]
                told = subprocess.check_output(command, env=env | {"TWELVES_HOME": folder})
                ended, processor = map(float, told.split())
                times[name].append((ended - began, processor))
    for name, runs in times.items():
        clock, processor = map(statistics.median, zip(*runs, strict=True))
        print(f"launch, {name}: {clock:.2f} s ({processor:.2f} s of processor)")


def opening():
    gc.freeze()  # as the window does with all that it has loaded
    for rounds in (1, 12, 96):
        match = played_out("skipbo", 2, {"rounds": rounds}, 1)
        data, moves = (
            saved.encode(match, wall_clock()),
            sum(len(each.steps) for each in match.rounds),
        )
        del match
        times = []
        for _ in range(7):
            began = time.process_time()
            saved.decode(data, 0)
            times.append(time.process_time() - began)
        each = 1e6 * statistics.median(times) / moves
        print(f"opening {rounds} rounds, {moves} moves: {each:.1f} µs a move")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", default=["rebuild", "screens", "launch", "opening"])
    parser.add_argument("--home", type=Path, help="a folder in which to keep the matches")
    args = parser.parse_args()
    with display(FULL_HD) as env:
        home = (args.home or Path(env["TWELVES_HOME"])).absolute()
        env["TWELVES_HOME"] = os.fspath(home)
        if not (home / "history").exists():
            fill(home)
        for part in args.parts:
            if part == "launch":
                launch(env, home)
            elif part == "opening":
                opening()
            else:
                if part == "rebuild":
                    (home / index_file.NAME).unlink(missing_ok=True)
                tour = [sys.executable, "-m", "tests.tools.many_games_tour", part]
                subprocess.run(tour, env=env, check=True)


if __name__ == "__main__":
    main()
