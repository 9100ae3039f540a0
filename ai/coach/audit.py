"""What the coach says over many rounds: how varied it is, and whether it names the rival."""

import random
import time
from collections import Counter
from collections.abc import Iterable, Iterator
from statistics import fmean
from typing import Any

from msgspec.structs import replace

from ai.coach.decisions import had_a_choice, judge, spans
from ai.coach.evaluator import Moves, Names
from ai.coach.skipbo.advice import CERTAIN, CLOSE
from ai.coach.skipbo.remains import NUMBERS, own_seats
from ai.skipbo import network
from ai.skipbo.situation import situation_of
from ai.skipbo.turn import follow
from game.match.analysis import Decision
from game.match.round import Round
from game.rules.phrase import Phrase
from game.rules.skipbo.model import SkipBoView

_COMMONEST = 8


def opening(reason: Phrase) -> str:
    """The template that a reason begins with, whatever is filled in or added to it."""
    first = reason.params.get(reason.template[1:].partition("}")[0])
    return opening(first) if isinstance(first, Phrase) else reason.template


def gap(view: SkipBoView, better: Moves, worse: Moves) -> float:
    """In log-odds, straight from the network: none of the code that finds reasons is used."""
    situation = situation_of(view)
    nodes = [follow(view, situation, moves)[0] for moves in (better, worse)]
    first, second = network.log_odds(situation, nodes)
    return float(first - second)


def gap_with_any_stock_card(view: SkipBoView, seat: int, better: Moves, worse: Moves) -> float:
    def having(card: int) -> SkipBoView:
        players = list(view.players)
        players[seat] = replace(players[seat], stock_top=card)
        return replace(view, players=tuple(players))

    return fmean(gap(having(card), better, worse) for card in NUMBERS)


def _rivals_that_cause(view: Any, decision: Decision) -> list[int] | None:
    """None unless it is a choice of Skip-Bo that is neither close nor a sure win."""
    if view.game != "skipbo" or len(decision.lines) < 2 or decision.best.chance > CERTAIN:
        return None
    lines = decision.best.moves, decision.played if decision.rank != 0 else decision.lines[1].moves
    if view.teams or (whole := gap(view, *lines)) < CLOSE:
        return None
    return [
        seat
        for seat, player in enumerate(view.players)
        if seat not in own_seats(view) and player.stock_top
        if gap_with_any_stock_card(view, seat, *lines) < whole / 2
    ]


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
        for words, count in Counter(opening(each.reason) for each in found).most_common(_COMMONEST):
            yield f"  {count / len(found):5.1%}  {words}"
    caused = [
        any(names[seat] in str(decision.reason) for seat in seats)
        for view, decision in said
        if (seats := _rivals_that_cause(view, decision))
    ]
    if caused:
        yield f"a rival's stock card is the cause {len(caused)} times; named: {sum(caused)}"


def _shown(view: Any, decision: Decision) -> Iterator[str]:
    yield repr(replace(view, legal=(), history=()))
    yield f"  played {' '.join(map(str, decision.played))}, cost {decision.cost:.1%}"
    for line in decision.lines:
        yield f"  {line.chance:6.1%} {' '.join(map(str, line.moves))}"
    yield f"  [{decision.theme}] {decision.reason}"
