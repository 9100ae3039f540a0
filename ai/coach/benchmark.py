"""Checks the coach against what really happens: `python -m ai.coach.benchmark --help`.

`calibration` compares predicted chances with the results of expert games. `levels` reviews games
of each level against experts, for the ranking by skill figure, the mean luck and the times.
`reasons` counts what the coach says about the decisions of mixed tables. `costs` and
`rollouts` play those decisions on.
"""

import argparse
import contextlib
import random
import statistics
import time
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import Any, NamedTuple

from msgspec.structs import replace

from ai.arena.games import play_round
from ai.arena.plan import MAX_MOVES
from ai.arena.progress import ProgressBar
from ai.coach import played_on
from ai.coach.decisions import had_a_choice, hint, judge, spans
from ai.coach.intervals import Ratio, mean_and_margin, percent
from ai.coach.reviewer import chances_at, review
from ai.registry import games_with, has, load, make_bot
from game.match.analysis import Decision
from game.match.chance import MAX_DEAL
from game.match.levels import LEVELS
from game.match.match import Match
from game.match.record import Player
from game.match.round import Round
from game.rules import rules_for
from game.rules.errors import Refusal
from game.rules.phrase import Phrase

MIXED_LEVELS = "2345678"
_COMMONEST = 8
NAMES = ("Ada", "Robin", "Mira", "Otto", "Lena", "Paul")


class Table(NamedTuple):
    game: str
    seats: int
    options: dict[str, Any]


def played(table: Table, levels: Sequence[str], rng: random.Random) -> Round:
    game, players = table.game, [Player(each) for each in levels]
    current = Match.new(game, players, table.options, rng.randint(1, MAX_DEAL)).round
    play_round(current, [make_bot(game, each, rng.getrandbits(31)) for each in levels], MAX_MOVES)
    return current


def _positions(current: Round, most: int, rng: random.Random) -> list[int]:
    """Starts of decisions, evenly spread over the round."""
    starts = [first for first, _ in spans(current.steps)]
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
        line = f"{name:9} {len(each):5}  {percent(each, 1):15}"
        if name in skill:
            by_round = [(given_away, 1) for given_away, _ in skill[name]]
            line += f"{percent(skill[name], 2):23}{percent(by_round, 0)}"
        yield line
    for name, times in (("review", review_times), ("hint", hint_times)):
        yield f"CPU time of a {name}: mean {statistics.fmean(times):.3f} s, most {max(times):.3f} s"


def _opening(reason: Phrase) -> str:
    """The template that a reason begins with, whatever is filled in or added to it."""
    first = reason.params.get(reason.template[1:].partition("}")[0])
    return _opening(first) if isinstance(first, Phrase) else reason.template


def reasons(rounds: Iterable[Round], most: int, shown: int) -> Iterator[str]:
    """Of up to `most` decisions of each round. `shown` of them are printed with their position."""
    rng, said, seconds = random.Random(0), list[tuple[Any, Decision]](), 0.0
    for round in rounds:
        firsts = [first for first, end in spans(round.steps) if had_a_choice(round, first, end)]
        for first in rng.sample(firsts, min(most, len(firsts))):
            began = time.process_time()
            said.append((round.view_at(first), judge(round, first, NAMES)))
            seconds += time.process_time() - began
    for view, decision in rng.sample(said, min(shown, len(said))):
        yield from _shown(view, decision)
    yield f"{len(said)} decisions, {1000 * seconds / len(said):.0f} ms of CPU time each"
    mistakes = [decision for _, decision in said if decision.mistake]
    for title, found in ("decisions", [each for _, each in said]), ("mistakes", mistakes):
        themes = Counter(each.theme or "none" for each in found).most_common()
        shares = ", ".join(f"{theme} {count / len(found):.0%}" for theme, count in themes)
        yield f"themes of {len(found)} {title}: {shares}"
        for words, count in Counter(_opening(each.reason) for each in found).most_common(
            _COMMONEST
        ):
            yield f"  {count / len(found):5.1%}  {words}"
    if has(game := said[0][0].game, "coach.audit"):
        yield from load(game, "coach.audit").findings(said, NAMES)


def _shown(view: Any, decision: Decision) -> Iterator[str]:
    yield repr(replace(view, legal=(), history=()))
    yield f"  played {' '.join(map(str, decision.played))}, cost {decision.cost:.1%}"
    for line in decision.lines:
        yield f"  {line.chance:6.1%} {' '.join(map(str, line.moves))}"
    yield f"  [{decision.theme}] {decision.reason}"


def _seeded_games(count: int, seed: int) -> Iterator[random.Random]:
    with contextlib.closing(ProgressBar()) as bar:
        for number in range(count):
            yield random.Random(f"coach/{seed}/{number}")
            bar.show((number + 1) / count, f"{number + 1}/{count} games")


def main(argv: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("check", choices=("calibration", "costs", "levels", "reasons", "rollouts"))
    parser.add_argument("game", choices=games_with("coach"))
    parser.add_argument("--games", type=int, default=500)
    parser.add_argument("--seats", type=int, default=2, choices=range(2, 7))
    parser.add_argument("--positions", type=int, default=20, help="at most, a game")
    parser.add_argument("--show", type=int, default=0, help="reasons: print so many in full")
    parser.add_argument("--playouts", type=int, default=32, help="costs: of each line")
    parser.add_argument("--stock", type=int, help="the stocks' size, in a game that has them")
    parser.add_argument("--rule", action="append", default=[], help="an option to turn on")
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args(argv)
    if min(args.games, args.positions, args.playouts) < 1:
        parser.error("--games, --positions and --playouts must be at least 1")
    if args.show < 0:
        parser.error("--show must not be negative")
    options = dict.fromkeys(args.rule, True) | ({"stock": args.stock} if args.stock else {})
    if unknown := set(options) - set(rules_for(args.game).options):
        parser.error(f"{args.game} has no option {min(unknown)}")
    table = Table(args.game, args.seats, options)
    try:
        Match.new(table.game, [Player(name) for name in NAMES[: table.seats]], table.options, 1)
    except Refusal as refusal:
        parser.error(str(refusal))
    games = _seeded_games(args.games, args.seed)
    rounds = (played(table, rng.choices(MIXED_LEVELS, k=args.seats), rng) for rng in games)
    checks = {
        "calibration": calibration(table, games, args.positions),
        "costs": played_on.costs(rounds, args.positions, args.playouts),
        "levels": levels(table, games),
        "reasons": reasons(rounds, args.positions, args.show),
        "rollouts": played_on.rollouts(rounds, args.positions, NAMES),
    }
    print("\n".join(checks[args.check]))


if __name__ == "__main__":
    main()
