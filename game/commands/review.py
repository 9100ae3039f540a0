"""`twelves review`: the luck and the skill in each round of a saved game."""

import argparse
import contextlib
import json
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from ai import coach
from ai.arena.progress import ProgressBar
from game.match.analysis import Decision, Review
from game.match.documents import plain
from game.match.match import Match
from game.match.round import Round
from game.rules.protocol import Move
from game.storage.records import open_match

GRAPH_WIDTH = 50
GRAPH_LEVELS = "_.-=*#"
DIGITS = 4


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help="a saved game")
    parser.add_argument("--json", action="store_true", help="print the review as JSON")


def run(args: argparse.Namespace) -> int:
    match = open_match(args.file)
    reviews = _review_all(match.rounds, match.names)
    print(
        json.dumps(_document(match, reviews), default=plain)
        if args.json
        else "\n".join(_text(match, reviews))
    )
    return 0


def _review_all(rounds: Sequence[Round], names: Sequence[str]) -> list[Review]:
    reviews: list[Review] = []
    total, done = sum(len(each.steps) + 1 for each in rounds), 0
    with contextlib.closing(ProgressBar()) as bar:
        for number, each in enumerate(rounds, 1):
            for review in coach.review(each, names):
                bar.show(
                    (done + review.progress * (len(each.steps) + 1)) / total,
                    f"round {number}/{len(rounds)}",
                )
            reviews.append(review)
            done += len(review.chances)
    return reviews


def _document(match: Match, reviews: Sequence[Review]) -> dict[str, Any]:
    return {
        "game": match.rules.name,
        "sides": match.sides,
        "rounds": [
            {
                "winners": each.outcome.winners if each.outcome else None,
                "chances": [[round(share, DIGITS) for share in row] for row in review.chances],
                "seats": [
                    {
                        "name": name,
                        "luck": round(report.luck, DIGITS),
                        "given_away": round(report.given_away, DIGITS),
                        "decisions": report.decisions,
                        "verdict": str(report.verdict),
                    }
                    for name, report in zip(match.names, review.seats, strict=True)
                ],
                "mistakes": [
                    {
                        "step": mistake.step,
                        "seat": mistake.seat,
                        "played": mistake.played,
                        "better": mistake.best.moves,
                        "reason": str(mistake.reason),
                        "cost": round(mistake.cost, DIGITS),
                    }
                    for mistake in review.mistakes
                ],
            }
            for each, review in zip(match.rounds, reviews, strict=True)
        ],
    }


def _text(match: Match, reviews: Sequence[Review]) -> Iterator[str]:
    names = match.names
    yield f"{match.rules.title}: {', '.join(names)}"
    for number, (each, review) in enumerate(zip(match.rounds, reviews, strict=True), 1):
        winners = " and ".join(names[seat] for seat in each.outcome.winners) if each.outcome else ""
        yield f"\nRound {number}, {f'won by {winners}' if winners else 'unfinished'}"
        for seat, report in enumerate(review.seats):
            side = next(index for index, seats in enumerate(match.sides) if seat in seats)
            yield f"\n{names[seat]}: {report.verdict}."
            yield f"  chance from deal to end: {_graph([row[side] for row in review.chances])}"
            yield (
                f"  luck {report.luck:+.0%}, given away {report.given_away:.0%},"
                f" decisions {report.decisions}"
            )
            for mistake in review.mistakes:
                if mistake.seat == seat:
                    yield from _mistake(each, mistake)


def _graph(chances: Sequence[float]) -> str:
    width, top = min(GRAPH_WIDTH, len(chances)), len(GRAPH_LEVELS) - 1
    shown = (chances[column * (len(chances) - 1) // max(width - 1, 1)] for column in range(width))
    line = "".join(GRAPH_LEVELS[round(chance * top)] for chance in shown)
    return f"{chances[0]:.0%} {line} {chances[-1]:.0%}"


def _mistake(played: Round, mistake: Decision) -> Iterator[str]:
    def in_words(moves: Sequence[Move]) -> str:
        state, words = played.steps[mistake.step].before, []
        for move in moves:
            words.append(str(played.rules.describe(state, move)))
            state = played.rules.apply(state, move, tuple)[0]
        return ", ".join(words)

    yield f"  move {mistake.step + 1} cost {mistake.cost:.0%}: {in_words(mistake.played)}"
    yield f"    better: {in_words(mistake.best.moves)}"
    yield f"    {mistake.reason}."
