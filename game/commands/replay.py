"""`twelves replay`: check a record and print it, for people or for programs."""

import argparse
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import msgspec

from game.match import record
from game.match.documents import plain
from game.match.match import Match
from game.match.record import Record, RoundRecord
from game.match.round import Step
from game.rules.places import Announced
from game.storage.disk import read_limited
from game.storage.records import blaming


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help="a saved game")
    parser.add_argument("--json", action="store_true", help="print each position as a JSON line")


def run(args: argparse.Namespace) -> int:
    with blaming(args.file):  # all of it, so that a bad record prints nothing
        stored = record.decode(read_limited(args.file))
        stored = stored if stored.rounds else Match.from_record(stored).to_record()
        match = Match.undealt(stored)
        for each in stored.rounds:
            for _ in _steps(match, each):
                pass
    for line in json_lines(stored) if args.json else transcript(stored):
        print(line)
    return 0


def _steps(match: Match, stored: RoundRecord) -> Iterator[Step]:
    """None is kept, so that a long record takes no more memory than its file."""
    for step in match.replay(stored):
        match.round.forget_its_past()
        yield step


def json_lines(stored: Record) -> Iterator[str]:
    match = Match.undealt(stored)

    def view(state: Any) -> str:
        line = msgspec.to_builtins(match.rules.view(state, state.turn), enc_hook=plain)
        del line["history"]
        return msgspec.json.encode(line).decode()

    for each in stored.rounds:
        yield from (view(step.before) for step in _steps(match, each))
        if outcome := match.round.outcome:
            ending = {"winners": outcome.winners, "blocked": outcome.blocked}
            totals = {"scores": match.scores, "match_over": match.over}
            yield msgspec.json.encode(ending | totals).decode()
        else:
            yield view(match.round.state)


def transcript(stored: Record) -> Iterator[str]:
    match = Match.undealt(stored)
    names = match.names
    seated = (
        f"{name} ({player.level})" if player.level else name
        for name, player in zip(names, match.first_players, strict=True)
    )
    yield f"{match.rules.title}: {', '.join(seated)}"
    for number, each in enumerate(stored.rounds, 1):
        yield f"\nRound {number}, dealt by {names[each.dealer]}"
        for count, step in enumerate(_steps(match, each), 1):
            words = match.rules.describe(step.before, step.move)
            yield f"{count:5}. {step.move!s:7} {names[step.seat]} {words}"
            yield from (f"{'':15}{e.text}" for e in step.events if isinstance(e, Announced))
        if outcome := match.round.outcome:
            yield f"Won by {' and '.join(names[seat] for seat in outcome.winners)}."
            scores = zip(names, match.scores, strict=True)
            yield "Scores: " + ", ".join(f"{name} {score}" for name, score in scores)
        else:
            yield f"Unfinished: {names[match.round.turn]} is to move."
    if match.over:
        yield f"\nMatch won by {' and '.join(names[seat] for seat in match.leaders)}."
