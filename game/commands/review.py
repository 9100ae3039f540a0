"""`twelves review`: the luck and the skill in each round of a saved game."""

import argparse
import contextlib
import json
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from ai import coach
from ai.arena.progress import ProgressBar
from game.commands.review_move import DIGITS, look_deeply
from game.commands.review_text import off_the_ends, text
from game.match.analysis import Decision, Review, SeatReport, Swing
from game.match.documents import plain
from game.match.match import Match
from game.match.round import Round
from game.storage.records import open_match


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help="a saved game")
    parser.add_argument("--json", action="store_true", help="print the review as JSON")
    deep = parser.add_argument_group("a deep look at one decision")
    deep.add_argument("--move", type=_count, metavar="N", help="a move of it, counted from 1")
    deep.add_argument("--round", type=_count, metavar="R", help="default: 1")
    deep.add_argument(
        "--rollouts", type=_count, metavar="K", help="default: enough for an error of 3 points"
    )
    deep.add_argument("--seed", type=int, metavar="S", help="for the cards tried; default: 0")
    parser.set_defaults(refuse=parser.error)


def _count(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number from 1")
    return int(text)


def run(args: argparse.Namespace) -> int:
    if not args.move and {args.round, args.rollouts, args.seed} != {None}:
        args.refuse("--round, --rollouts and --seed need --move")
    match = open_match(args.file)
    if args.move:
        return look_deeply(match, args)
    reviews = _review_all(match.rounds, match.names, match.people)
    print(
        json.dumps(_document(match, reviews), default=plain)
        if args.json
        else "\n".join(text(match, reviews))
    )
    return 0


def _review_all(rounds: Sequence[Round], names: Sequence[str], people: list[int]) -> list[Review]:
    reviews: list[Review] = []
    total, done = sum(len(each.steps) + 1 for each in rounds), 0
    with contextlib.closing(ProgressBar()) as bar:
        for number, each in enumerate(rounds, 1):
            for review in coach.review(each, names, people):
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
                    _seat(name, review.seats[seat], [d for d in review.decisions if d.seat == seat])
                    for seat, name in enumerate(match.names)
                ],
                "mistakes": [
                    _briefly(mistake) | {"better": mistake.best.moves}
                    for mistake in review.mistakes
                ],
                "decisions": [_in_full(decision) for decision in review.decisions],
                "swings": [_swing(swing) for swing in review.swings],
            }
            for each, review in zip(match.rounds, reviews, strict=True)
        ],
    }


def _seat(name: str, report: SeatReport, decisions: Sequence[Decision]) -> dict[str, Any]:
    habit = report.habit
    return {
        "name": name,
        "luck": round(report.luck, DIGITS),
        # From the costs as they are printed, so that those add up to it.
        "given_away": round(sum((round(each.cost, DIGITS) for each in decisions), 0.0), DIGITS),
        "decisions": report.decisions,
        "verdict": str(report.verdict),
        "accuracy": report.accuracy and round(report.accuracy, DIGITS),
        "turning_point": report.turning_point and _swing(report.turning_point),
        "habit": habit
        and {
            "theme": habit.theme,
            "advice": str(habit.advice),
            "cost": round(habit.cost, DIGITS),
            "steps": habit.steps,
        },
    }


def _briefly(decision: Decision) -> dict[str, Any]:
    return {
        "step": decision.step,
        "seat": decision.seat,
        "played": decision.played,
        "cost": round(decision.cost, DIGITS),
        "reason": str(decision.reason),
    }


def _in_full(decision: Decision) -> dict[str, Any]:
    lines = [
        {
            "moves": line.moves,
            "chance": off_the_ends(line.chance, DIGITS),
            "reason": str(line.reason),
        }
        for line in decision.lines
    ]
    theme = decision.theme or None
    return _briefly(decision) | {"mistake": decision.mistake, "theme": theme, "lines": lines}


def _swing(swing: Swing) -> dict[str, Any]:
    return {
        "step": swing.step,
        "end": swing.end,
        "side": swing.side,
        "kind": swing.kind,
        "reason": str(swing.text),
    }
