"""For the benchmark: whether the coach names a rival whose stock card is the cause."""

from collections.abc import Iterable, Iterator
from statistics import fmean

from msgspec.structs import replace

from ai.coach.evaluator import Moves, Names
from ai.skipbo import network
from ai.skipbo.coach.advice import CERTAIN, CLOSE
from ai.skipbo.coach.remains import NUMBERS, own_seats
from ai.skipbo.situation import situation_of
from ai.skipbo.turn import follow
from game.match.analysis import Decision
from game.rules.skipbo.model import SkipBoView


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


def _rivals_that_cause(view: SkipBoView, decision: Decision) -> list[int] | None:
    """None for a close choice, a sure win, and partners."""
    if len(decision.lines) < 2 or decision.best.chance > CERTAIN:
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


def findings(said: Iterable[tuple[SkipBoView, Decision]], names: Names) -> Iterator[str]:
    caused = [
        any(names[seat] in str(decision.reason) for seat in seats)
        for view, decision in said
        if (seats := _rivals_that_cause(view, decision))
    ]
    if caused:
        yield f"a rival's stock card is the cause {len(caused)} times; named: {sum(caused)}"
