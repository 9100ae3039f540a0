"""Checks the coach against what really happens: `python -m ai.coach.benchmark --help`.

`calibration` compares predicted chances with the results of expert games. `levels` reviews games
of each level against experts, for the ranking by skill figure, the mean luck and the times.
`reasons` counts what the coach says about the decisions of mixed tables.
"""

import argparse
import contextlib
import math
import random
import statistics
import time
from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ai.arena.games import play_round
from ai.arena.plan import MAX_MOVES
from ai.arena.progress import ProgressBar
from ai.arena.report import Z95
from ai.coach import tally
from ai.coach.decisions import hint
from ai.coach.reviewer import chances_at, review
from ai.registry import games_with, make_bot
from game.match.chance import MAX_DEAL
from game.match.levels import LEVELS
from game.match.match import Match
from game.match.record import Player
from game.match.round import Round
from game.match.undo import ends_decision
from game.rules.errors import Refusal

MIXED_LEVELS = "2345678"
NAMES = ("Ada", "Robin", "Mira", "Otto", "Lena", "Paul")

Ratio = tuple[float, float]
"""One game's total of something, and the number of cases that it is the total of."""


class Table(NamedTuple):
    game: str
    seats: int
    options: dict[str, bool]


def played(table: Table, levels: Sequence[str], rng: random.Random) -> Round:
    game, players = table.game, [Player(each) for each in levels]
    current = Match.new(game, players, table.options, rng.randint(1, MAX_DEAL)).round
    play_round(current, [make_bot(game, each, rng.getrandbits(31)) for each in levels], MAX_MOVES)
    return current


def mean_and_margin(games: Sequence[Ratio]) -> tuple[float, float]:
    """The mean over cases, and half its 95% interval. Only whole games count as independent."""
    cases = sum(count for _, count in games)
    mean = sum(total for total, _ in games) / cases
    squares = sum((total - mean * count) ** 2 for total, count in games)
    return mean, Z95 * math.sqrt(squares * len(games) / max(len(games) - 1, 1)) / cases


def _positions(current: Round, most: int, rng: random.Random) -> list[int]:
    """Starts of decisions, evenly spread over the round."""
    starts = [0, *(n for n, step in enumerate(current.steps[:-1], 1) if ends_decision(step))]
    count, offset = min(most, len(starts)), rng.random()
    return [starts[int((part + offset) * len(starts) / count)] for part in range(count)]


def calibration(table: Table, games: Iterator[random.Random], most: int) -> Iterator[str]:
    predicted: dict[int, list[float]] = defaultdict(list)
    errors: dict[int, list[Ratio]] = defaultdict(list)
    for rng in games:
        current = played(table, ["expert"] * table.seats, rng)
        if not current.outcome:
            continue
        moves = tuple(step.move for step in current.steps)
        result = chances_at(current, current.state, moves)
        misses: dict[int, list[float]] = defaultdict(list)
        for index in _positions(current, most, rng):
            chances = chances_at(current, current.steps[index].before, moves[:index])
            for chance, won in zip(chances, result, strict=True):
                tenth = min(int(10 * chance), 9)
                predicted[tenth].append(chance)
                misses[tenth].append(won - chance)
        for tenth, each in misses.items():
            errors[tenth].append((sum(each), len(each)))
    yield "tenth     cases  games  predicted    won  difference (95%)"
    for tenth in sorted(predicted):
        mean, (error, margin) = statistics.fmean(predicted[tenth]), mean_and_margin(errors[tenth])
        yield (
            f"{10 * tenth:2}-{10 * tenth + 10:3}% {len(predicted[tenth]):7} {len(errors[tenth]):6}"
            f" {mean:10.1%} {mean + error:6.1%}  {100 * error:+.1f} ± {100 * margin:.1f}"
        )


def levels(table: Table, games: Iterator[random.Random]) -> Iterator[str]:
    skill: dict[str, list[Ratio]] = defaultdict(list)
    luck: dict[str, list[Ratio]] = defaultdict(list)
    review_times, hint_times = [], []
    for number, rng in enumerate(games):
        turn, which = divmod(number, len(LEVELS))
        level, seat = LEVELS[which], turn % table.seats
        current = played(table, [level if s == seat else "expert" for s in range(table.seats)], rng)
        began = time.process_time()
        *_, finished = review(current, NAMES)
        review_times.append(time.process_time() - began)
        report = finished.seats[seat]
        skill[level].append((report.given_away, report.decisions))
        luck[level].append((report.luck, 1))
        for index in _positions(current, 3, rng):
            began = time.process_time()
            hint(current.view_at(index), NAMES)
            hint_times.append(time.process_time() - began)
    luck["all"] = [each for level in luck.values() for each in level]
    yield f"level     games  {'luck':15}{'given away a decision':23}{'a round':14}(95% intervals)"
    for name, each in luck.items():
        line = f"{name:9} {len(each):5}  {_percent(each, 1):15}"
        if name in skill:
            by_round = [(given_away, 1) for given_away, _ in skill[name]]
            line += f"{_percent(skill[name], 2):23}{_percent(by_round, 0)}"
        yield line
    for name, times in (("review", review_times), ("hint", hint_times)):
        yield f"CPU time of a {name}: mean {statistics.fmean(times):.3f} s, most {max(times):.3f} s"


def _percent(games: Sequence[Ratio], digits: int) -> str:
    mean, margin = mean_and_margin(games)
    return f"{100 * mean:.{digits}f} ± {100 * margin:.{digits}f}%"


def _seeded_games(count: int, seed: int) -> Iterator[random.Random]:
    with contextlib.closing(ProgressBar()) as bar:
        for number in range(count):
            yield random.Random(f"coach/{seed}/{number}")
            bar.show((number + 1) / count, f"{number + 1}/{count} games")


def main(argv: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("check", choices=("calibration", "levels", "reasons"))
    parser.add_argument("game", choices=games_with("coach"))
    parser.add_argument("--games", type=int, default=500)
    parser.add_argument("--seats", type=int, default=2, choices=range(2, 7))
    parser.add_argument("--positions", type=int, default=20, help="at most, a game")
    parser.add_argument("--show", type=int, default=0, help="reasons: print so many in full")
    parser.add_argument("--rule", action="append", default=[], help="an option to turn on")
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args(argv)
    if min(args.games, args.positions) < 1:
        parser.error("--games and --positions must be at least 1")
    if args.show < 0:
        parser.error("--show must not be negative")
    table = Table(args.game, args.seats, dict.fromkeys(args.rule, True))
    try:
        Match.new(table.game, [Player(name) for name in NAMES[: table.seats]], table.options, 1)
    except Refusal as refusal:
        parser.error(str(refusal))
    games = _seeded_games(args.games, args.seed)
    if args.check == "calibration":
        print("\n".join(calibration(table, games, args.positions)))
    elif args.check == "reasons":
        rounds = (played(table, rng.choices(MIXED_LEVELS, k=args.seats), rng) for rng in games)
        print("\n".join(tally.reasons(rounds, NAMES, args.positions, args.show)))
    else:
        print("\n".join(levels(table, games)))


if __name__ == "__main__":
    main()
