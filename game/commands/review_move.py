"""`twelves review --move`: a deep look at one decision."""

import argparse
import contextlib
import json
import sys
from collections.abc import Iterator

from ai import coach
from ai.arena.program import exit_cleanly_when_terminated
from ai.arena.progress import ProgressBar
from ai.coach.decisions import spans
from game.commands.review_text import in_words, percent
from game.commands.rolling import Rollers, ThinkingFailed
from game.match.analysis import Line
from game.match.documents import plain
from game.match.match import Match
from game.match.rollouts import USUAL_ERROR, Rolled
from game.match.round import Round
from game.rules.errors import Refusal
from game.rules.phrase import Phrase
from game.rules.protocol import View

DIGITS = 4


def look_deeply(match: Match, args: argparse.Namespace) -> int:
    played = _round(match, args.round or 1)
    step, lines = _decision(played, args.move, match)
    state = played.steps[step].before if step < len(played.steps) else played.state
    view = played.view_at(step)
    try:
        rolled = _rolled(view, lines, args.seed or 0, args.rollouts)
    except ThinkingFailed as failure:
        print(f"twelves review: {failure}", file=sys.stderr)
        return 1
    rolled = Rolled(rolled.rollouts, tuple(sorted(rolled.lines, key=lambda each: -each.chance)))
    if args.json:
        head = {"step": step, "seat": view.seat, "rollouts": rolled.rollouts}
        print(json.dumps(head | {"lines": list(map(_plain, rolled.lines))}, default=plain))
    else:
        how = f"{rolled.rollouts} rollouts a line" if rolled.rollouts else "worked out exactly"
        print(f"Move {step + 1}, {match.names[view.seat]}: {how}")
        print("\n".join(_rows(played, state, rolled)))
    return 0


def _round(match: Match, number: int) -> Round:
    if number > len(match.rounds):
        words = Phrase(
            "there is no round {number}; the last is {last}", number=number, last=len(match.rounds)
        )
        raise Refusal(words)
    return match.rounds[number - 1]


def _decision(played: Round, move: int, match: Match) -> tuple[int, tuple[Line, ...]]:
    """Its first step, and its lines."""
    made = len(played.steps)
    if move > (last := made + (not played.outcome)):
        raise Refusal(
            Phrase("there is no move {number}; the last is {last}", number=move, last=last)
        )
    if move > made:
        return made, coach.hint(played.view(), match.names).lines
    first = next(first for first, end in spans(played.steps) if move <= end)
    return first, coach.judge(played, first, match.names).all_lines


def _rolled(view: View, lines: tuple[Line, ...], seed: int, count: int | None) -> Rolled:
    error, most = (0, count) if count else (USUAL_ERROR, sys.maxsize)
    exit_cleanly_when_terminated()
    sharpening = Rollers().sharpen(view, lines, error, seed, most)
    with contextlib.closing(ProgressBar()) as bar, contextlib.closing(sharpening):
        for rolled in sharpening:
            share = rolled.rollouts / count if count else rolled.progress(error)
            bar.show(share, f"{rolled.rollouts} rollouts")
    return rolled


def _plain(line: Line) -> dict[str, object]:
    chance, error = round(line.chance, DIGITS), round(line.error, DIGITS)
    return {"moves": line.moves, "chance": chance, "error": error, "played": line.played}


def _rows(played: Round, state: object, rolled: Rolled) -> Iterator[str]:
    equals = [each for each in rolled.lines if rolled.equals_the_best(each)]
    for line in rolled.lines:
        error = "certain" if line.is_certain else f"± {100 * line.error:.1f}"
        rank = "" if line not in equals else "equal best" if equals[1:] else "best"
        notes = ", ".join(filter(None, [rank, "played" if line.played else ""]))
        words = in_words(played.rules, state, line.moves)
        yield f"  {percent(line.chance, 1):>6} {error:7}  {words}{notes and f' ({notes})'}"
