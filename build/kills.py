"""Kill a process that plays and saves without a pause, and check each time that nothing is lost.

usage: uv run python build/kills.py [--kills 200]
"""

import argparse
import random
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from game.clock import wall_clock
from game.match.match import Match
from game.match.record import Player
from game.storage.store import Store

MOVES_PER_GAME = 1000
"""More than any game here takes, so that a game and a move make one number: the progress."""


def play_for_ever(home: Path) -> None:
    """Carry on from the folder, printing the progress once each move is saved."""
    store = Store(home, wall_clock)
    settings = store.settings.load()
    while True:
        number = len(store.history())
        id = f"game-{number}"
        if store.unfinished():
            match = store.resume(id)
        else:
            game = ("skipbo", "stopgo")[number % 2]
            match = Match.new(game, [Player("Ada"), Player("Mira")], {"stock": 5}, number)
        while not match.over:
            legal = match.rules.legal(match.round.state)
            match.round.play(next((move for move in legal if str(move)[0] == "s"), legal[0]))
            store.save(id, match)
            settings.window_size = (number + 1, len(match.round.steps))
            store.settings.save(settings)
            print(number * MOVES_PER_GAME + len(match.round.steps), flush=True)
        store.release(id)


def faults(home: Path, reported: int) -> list[str]:
    """What is wrong with the folder, given the last progress that the process reported."""
    store = Store(home, wall_clock)
    finished, unfinished = store.history(), store.unfinished()
    games = unfinished + finished
    if [each.id for each in games] != [f"game-{n}" for n in reversed(range(len(games)))]:
        return ["a game is missing or doubled"]
    moves = len(store.resume(games[0].id).round.steps)
    saved = (len(games) - 1) * MOVES_PER_GAME + moves
    first_of_next_game = (reported // MOVES_PER_GAME + 1) * MOVES_PER_GAME + 1
    allowed = (reported, reported + 1, first_of_next_game)
    game, move = store.settings.load().window_size or (0, 0)
    found = [str(notice) for notice in store.take_notices()]
    if saved not in allowed or len(unfinished) > 1:
        found.append(f"the game resumes at {saved}, after {reported} was reported")
    if (game - 1) * MOVES_PER_GAME + move not in allowed:
        found.append(f"the settings are from {game, move}, after {reported} was reported")
    store.close()
    return found


def kill_once(home: Path, delay: float) -> int:
    command = [sys.executable, __file__, "--victim", str(home)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as victim:
        assert victim.stdout
        first = victim.stdout.readline()
        time.sleep(delay)
        if not first or victim.poll() is not None:
            sys.exit("The process ended by itself")
        victim.kill()
        return int((first + victim.stdout.read()).split()[-1])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=200)
    parser.add_argument("--victim", type=Path, help=argparse.SUPPRESS)
    args = parser.parse_args()
    if args.victim:
        play_for_ever(args.victim)
    dice = random.Random(0)
    with tempfile.TemporaryDirectory() as folder:
        home = Path(folder)
        for count in range(1, args.kills + 1):
            if found := faults(home, kill_once(home, dice.uniform(0, 0.05))):
                sys.exit(f"Kill {count}: {'; '.join(found)}")
        store = Store(home, wall_clock)
        replayed = sum(store.load_finished(each.id).over for each in store.history())
        drafts = len(list(home.rglob(".*.tmp")))
    print(f"{args.kills} kills, {drafts} in mid-write; {replayed} finished games; nothing lost")


if __name__ == "__main__":
    main()
