"""`twelves replay`: check a record and print it, for people or for programs."""

import argparse
from collections.abc import Iterator
from pathlib import Path

import msgspec

from game.match.documents import plain
from game.match.match import Match
from game.rules.places import Announced
from game.storage.records import open_match


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help="a saved game")
    parser.add_argument("--json", action="store_true", help="print each position as a JSON line")


def run(args: argparse.Namespace) -> int:
    match = open_match(args.file)
    for line in json_lines(match) if args.json else transcript(match):
        print(line)
    return 0


def _totals(match: Match) -> Iterator[list[int]]:
    """The scores after each round."""
    scores = [0] * len(match.players)
    for each in match.rounds:
        if each.outcome:
            scores = [a + b for a, b in zip(scores, each.outcome.points, strict=True)]
        yield scores


def json_lines(match: Match) -> Iterator[str]:
    for each, scores in zip(match.rounds, _totals(match), strict=True):
        for state in (each.start, *(step.after for step in each.steps)):
            if state.outcome:
                line = {
                    "winners": state.outcome.winners,
                    "blocked": state.outcome.blocked,
                    "scores": scores,
                    "match_over": match.over and each is match.round,
                }
            else:
                line = msgspec.to_builtins(match.rules.view(state, state.turn), enc_hook=plain)
                del line["history"]
            yield msgspec.json.encode(line).decode()


def transcript(match: Match) -> Iterator[str]:
    names = match.names
    seated = (
        f"{name} ({player.level})" if player.level else name
        for name, player in zip(names, match.first_players, strict=True)
    )
    yield f"{match.rules.title}: {', '.join(seated)}"
    for number, (each, scores) in enumerate(zip(match.rounds, _totals(match), strict=True), 1):
        yield f"\nRound {number}, dealt by {names[each.dealer]}"
        for count, step in enumerate(each.steps, 1):
            words = match.rules.describe(step.before, step.move)
            yield f"{count:5}. {step.move!s:7} {names[step.seat]} {words}"
            yield from (f"{'':15}{e.text}" for e in step.events if isinstance(e, Announced))
        if each.outcome:
            yield f"Won by {' and '.join(names[seat] for seat in each.outcome.winners)}."
            yield "Scores: " + ", ".join(f"{n} {s}" for n, s in zip(names, scores, strict=True))
        else:
            yield f"Unfinished: {names[each.turn]} is to move."
    if match.over:
        yield f"\nMatch won by {' and '.join(names[seat] for seat in match.leaders)}."
