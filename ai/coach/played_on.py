"""Checks the coach's costs and error bars by playing the same decisions on."""

import random
import time
from bisect import bisect
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from statistics import fmean, median
from typing import Any

from ai.coach.decisions import had_a_choice, hint, roll_out, spans
from ai.coach.evaluator import Choice, Moves, Names, evaluator_for
from ai.coach.intervals import Ratio, percent
from ai.registry import load
from game.match.analysis import Line
from game.match.rollouts import BATCH, USUAL_ERROR, Tally
from game.match.round import Round

_BANDS = (0.02, 0.05, 0.10, 0.20)
_LONGER = 8


def _decisions(rounds: Iterable[Round], most: int) -> Iterator[tuple[Any, Moves]]:
    dice = random.Random(0)
    for round in rounds:
        found = [span for span in spans(round.steps) if had_a_choice(round, *span)]
        for first, end in dice.sample(found, min(most, len(found))):
            yield round.view_at(first), tuple(step.move for step in round.steps[first:end])


def _gap(view: Any, better: Choice, worse: Choice, name: str, count: int) -> Ratio:
    to_the_end = load(view.game, "training.playouts").to_the_end
    seeds = [f"end/{name}/{number}" for number in range(count)]
    first, second = map(fmean, to_the_end(view, [better.moves, worse.moves], seeds))
    return first - second, 1


def costs(rounds: Iterable[Round], most: int, playouts: int) -> Iterator[str]:
    """Stated against real, for mistakes by size, and where looking ahead changes the advice."""
    stated: dict[str, list[Ratio]] = defaultdict(list)
    real: dict[str, list[Ratio]] = defaultdict(list)
    names = ["", "2-5 points", "5-10 points", "10-20 points", "over 20 points"]
    number = 0
    for number, (view, moves) in enumerate(_decisions(rounds, most), 1):
        evaluator = evaluator_for(view.game)
        best, glance = evaluator.choices(view)[0], evaluator.first_glance(view)
        played, glance = evaluator.choice(view, moves), evaluator.choice(view, glance.moves)
        rows = [(names[bisect(_BANDS, best.chance - played.chance)], played)]
        if glance.result != best.result:
            # A stock card that the hint takes for a family's sake is no claim to know better.
            rows.append(("first glance" if glance.chance < best.chance else "stock card", glance))
        for name, other in rows:
            if name:
                stated[name].append((best.chance - other.chance, 1))
                real[name].append(_gap(view, best, other, str(number), playouts))
    yield f"Of {number} decisions   cases  stated cost  played to the end (95%)"
    for name in filter(stated.__contains__, [*names, "first glance", "stock card"]):
        mean = fmean(cost for cost, _ in stated[name])
        yield f"{name:18} {len(stated[name]):7} {mean:12.1%}  {percent(real[name], 1)}"


def _tallied(view: Any, lines: Sequence[Line], seed: int, batches: int | None) -> Tally:
    tally, count = Tally(lines), 0
    while count != batches and (batches or not count or tally.rolled.progress(USUAL_ERROR) < 1):
        numbers = range(count * BATCH, (count := count + 1) * BATCH)
        tally.add(roll_out(view, tally.open_lines, seed, numbers))
    return tally


def rollouts(rounds: Iterable[Round], most: int, names: Names) -> Iterator[str]:
    """How long they take, and how often a much longer run of the best line lies in its bar."""
    seconds, inside = [], []
    for number, (view, _) in enumerate(_decisions(rounds, most)):
        lines = hint(view, names).lines
        if lines[0].is_certain:
            continue
        began = time.process_time()
        short = _tallied(view, lines, 2 * number, None).rolled
        seconds.append(time.process_time() - began)
        longer = _tallied(view, lines[:1], 2 * number + 1, _LONGER * short.rollouts // BATCH)
        miss = longer.rolled.lines[0].chance - short.lines[0].chance
        inside.append(abs(miss) <= short.lines[0].error)
    yield f"a run {_LONGER} times as long lay within the error {sum(inside)} times of {len(inside)}"
    yield f"CPU time for ±3 points: median {median(seconds):.1f} s, most {max(seconds):.1f} s"
