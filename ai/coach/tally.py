"""For the benchmark: what the coach says over many rounds, and how varied it is."""

import random
import time
from collections import Counter
from collections.abc import Iterable, Iterator
from typing import Any

from msgspec.structs import replace

from ai import registry
from ai.coach.decisions import had_a_choice, judge, spans
from ai.coach.evaluator import Names
from game.match.analysis import Decision
from game.match.round import Round
from game.rules.phrase import Phrase

_COMMONEST = 8


def _opening(reason: Phrase) -> str:
    """The template that a reason begins with, whatever is filled in or added to it."""
    first = reason.params.get(reason.template[1:].partition("}")[0])
    return _opening(first) if isinstance(first, Phrase) else reason.template


def reasons(rounds: Iterable[Round], names: Names, most: int, shown: int) -> Iterator[str]:
    """Of up to `most` decisions of each round. `shown` of them are printed with their position."""
    rng, said, seconds = random.Random(0), list[tuple[Any, Decision]](), 0.0
    for round in rounds:
        firsts = [first for first, end in spans(round.steps) if had_a_choice(round, first, end)]
        for first in rng.sample(firsts, min(most, len(firsts))):
            began = time.process_time()
            said.append((round.view_at(first), judge(round, first, names)))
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
    if registry.has(game := said[0][0].game, "coach.audit"):
        yield from registry.load(game, "coach.audit").findings(said, names)


def _shown(view: Any, decision: Decision) -> Iterator[str]:
    yield repr(replace(view, legal=(), history=()))
    yield f"  played {' '.join(map(str, decision.played))}, cost {decision.cost:.1%}"
    for line in decision.lines:
        yield f"  {line.chance:6.1%} {' '.join(map(str, line.moves))}"
    yield f"  [{decision.theme}] {decision.reason}"
