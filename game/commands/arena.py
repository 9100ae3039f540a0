"""`twelves arena`: computer players and programs against each other, without a window."""

import argparse
import contextlib
import math
from collections.abc import Callable
from pathlib import Path

import msgspec

from ai.arena import pool, program, report
from ai.arena.games import new_match
from ai.arena.plan import MAX_MOVES, TIMEOUT, DealResult, Entrant, Plan
from ai.arena.progress import ProgressBar
from game.commands.arena_records import RecordFolder
from game.commands.cores import available_cores
from game.match.levels import SPELLINGS, number_of
from game.match.match import check_option_names
from game.match.record import plain_name
from game.rules import GAMES, rules_for
from game.rules.errors import Refusal
from game.rules.options import Declared
from game.rules.phrase import Phrase

FORFEITS_ANNOUNCED = 3


def _between(least: float, most: float, kind: type[float] = int) -> Callable[[str], float]:
    def number(text: str) -> float:
        with contextlib.suppress(ValueError):
            if least <= kind(text) <= most:
                return kind(text)
        raise argparse.ArgumentTypeError(f"{text[:24]!r} is not a number from {least} to {most}")

    return number


def _game_options() -> dict[str, tuple[Declared, str]]:
    """Every option that bears on a single round, with the title of its game."""
    return {
        name: (each, rules.title)
        for rules in GAMES.values()
        for name, each in rules.options.items()
        if not each.option.ends_match
    }


def _option(text: str) -> tuple[str, object]:
    name, _, value = text.lower().partition("=")
    try:
        return name.strip().replace("-", "_"), msgspec.json.decode(value)
    except (msgspec.DecodeError, UnicodeError, RecursionError):
        raise argparse.ArgumentTypeError(
            f"{text[:40]!r} is not KEY=VALUE with a number, true, false or a list such as [10,20]"
        ) from None


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("players", nargs="+", metavar="PLAYER", help=f"{SPELLINGS} or cmd:COMMAND")
    add("--game", default=next(iter(GAMES)), help=f"{' or '.join(GAMES)} (default: %(default)s)")
    add(
        "--games",
        type=_between(1, 1_000_000),
        default=100,
        metavar="N",
        help="rounded up so that each deal is played from every seat (default: %(default)s)",
    )
    add("--seed", type=_between(-(2**63), 2**63 - 1), default=0, metavar="S", help="default: 0")
    add("--jobs", type=_between(1, 256), metavar="J", help="processes (default: one for each core)")
    for name, (declaration, title) in _game_options().items():
        flag, about = f"--{name.replace('_', '-')}", f"{title}: {declaration.option.help}"
        if declaration.is_switch:
            add(flag, action="store_true", default=None, help=about)
        else:
            add(flag, type=int, metavar="N", help=about)
    add(
        "--option",
        type=_option,
        action="append",
        default=[],
        metavar="KEY=VALUE",
        help="any option of the game, as a record has it; with target or rounds, whole matches",
    )
    add(
        "--timeout",
        type=_between(0.01, 86_400, float),
        default=TIMEOUT,
        metavar="SECONDS",
        help="how long a program may take over an answer (default: %(default)g)",
    )
    add(
        "--max-moves",
        type=_between(1, 100_000),
        default=MAX_MOVES,
        metavar="N",
        help="where an endless game is cut off (default: %(default)s)",
    )
    add(
        "--records",
        type=Path,
        metavar="FOLDER",
        help="also save each game as a record, in a new or empty folder",
    )
    add("--json", action="store_true", help="print the result as JSON")


def run(args: argparse.Namespace) -> int:
    plan = _plan(args)
    games = plan.deals * len(plan.entrants)
    records = RecordFolder(args.records, games) if plan.records else None
    program.exit_cleanly_when_terminated()
    summary = report.summarise(plan, _play(plan, args.jobs or available_cores(), records))
    if args.json:
        print(msgspec.json.encode(summary).decode())
    else:
        print("\n".join(report.table(summary)))
    return 0


def _entrant(text: str) -> Entrant:
    with contextlib.suppress(Refusal):
        number_of(text)
        return Entrant(text.strip().lower())
    if text.startswith("cmd:"):
        return Entrant(plain_name(text), program.parse_command(text.removeprefix("cmd:")))
    raise Refusal(
        Phrase(
            "Unknown player {name}; a player is {levels} or cmd:COMMAND",
            name=repr(text[:40]),
            levels=SPELLINGS,
        )
    )


def _plan(args: argparse.Namespace) -> Plan:
    rules = rules_for(args.game)
    options = {
        name: value for name in _game_options() if (value := getattr(args, name)) is not None
    }
    for name in options:
        if name not in rules.options:
            raise Refusal(Phrase("{game} has no option --{name}", game=rules.title, name=name))
    for name, value in args.option:
        if options.setdefault(name, value) != value:
            raise Refusal(Phrase("The option {name} is given two values", name=ascii(name[:40])))
    check_option_names(rules, options)
    plan = Plan(
        game=rules.name,
        options=options,
        entrants=tuple(map(_entrant, args.players)),
        deals=math.ceil(args.games / len(args.players)),
        seed=args.seed,
        timeout=args.timeout,
        max_moves=args.max_moves,
        folder=str(Path.cwd()),
        records=args.records is not None,
    )
    try:
        msgspec.json.encode(plan)
    except UnicodeEncodeError:
        raise Refusal(Phrase("A command or folder name is not valid Unicode")) from None
    return msgspec.structs.replace(plan, options=new_match(plan, 0).to_record().options)


def _play(plan: Plan, jobs: int, records: RecordFolder | None) -> list[DealResult]:
    results: list[DealResult] = []
    seats = len(plan.entrants)
    forfeits = [0] * seats
    with (
        contextlib.closing(ProgressBar()) as bar,
        contextlib.closing(pool.play(plan, jobs)) as deals,
    ):
        bar.show(0, f"0/{plan.deals * seats} games")
        for result in deals:
            # A million records would not fit into memory.
            results.append(tuple(msgspec.structs.replace(game, record=b"") for game in result))
            for game in result:
                if records:
                    records.save(game)
                for number, each in enumerate(game.performances):
                    forfeits[number] += bool(each.forfeit)
                    if each.forfeit and forfeits[number] <= FORFEITS_ANNOUNCED:
                        name = plan.entrants[number].name
                        bar.say(f"{name} forfeits a game of deal {game.deal}: {each.forfeit}")
            done = len(results)
            bar.show(done / plan.deals, f"{done * seats}/{plan.deals * seats} games")
    return results
