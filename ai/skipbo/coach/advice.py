"""The best lines, and the price of another, at first glance from the mover's view.

The network's lines stop at every stock card and emptied hand. With partners or a dry deck those
may reveal nothing, and then one decision is several such lines.
"""

from collections.abc import Iterator
from typing import NamedTuple

from ai.coach.evaluator import Choice, Moves
from ai.skipbo import search
from ai.skipbo.bots import expert
from ai.skipbo.coach import analysis
from ai.skipbo.coach.remains import remains_of
from ai.skipbo.node import REVEALS, STOCK_PLAYED, discarded_card, height_of
from ai.skipbo.planner import FINALISTS
from ai.skipbo.sampling import state_with
from ai.skipbo.situation import code_of, situation_of
from ai.skipbo.turn import Turn
from ai.skipbo.valuation import judge_of
from game.match.rollouts import short_of_certain
from game.rules.places import reveals_to
from game.rules.skipbo import SKIPBO
from game.rules.skipbo.model import PASS, PILES, WILD, SkipBoState, SkipBoView

CERTAIN = 1 - 1e-9
CLOSE = 0.03
"""In log-odds: less than one point in an even game."""
_WILD = code_of(WILD)


class _Stop(NamedTuple):
    worth: float
    node_index: int
    node: int

    @property
    def plan(self) -> tuple[int, ...]:
        """What everybody else gets to see of it."""
        return self.node & REVEALS, *(height_of(self.node, pile) for pile in range(PILES))


def choices(view: SkipBoView, most: int) -> list[Choice]:
    """The expert's first, and then the most telling."""
    best = choice(view, analysis.best_line(view).moves)
    found = {best.result: best}
    if blocked_share(view, (PASS,)):  # which the network does not see coming
        found.setdefault((blocking := choice(view, (PASS,))).result, blocking)
    for moves in _other_lines(view):
        other = choice(view, moves)
        found.setdefault(other.result, other)
        if len(found) >= most:
            break
    return list(found.values())


def _other_lines(view: SkipBoView) -> Iterator[Moves]:
    """Those that a player would weigh against the best one, the most telling first."""
    turn, line = Turn(situation_of(view), expert.node_limit(view)), analysis.best_line(view)
    stops = _ranked(turn)
    best = next((stop for stop in stops if stop.node == line.stop), stops[0])
    stops = [stop for stop in stops if stop.node != line.stop]
    taking = [stop for stop in stops if stop.node & STOCK_PLAYED]
    if taking and not line.stop & STOCK_PLAYED:  # why wait? That is all a player wants to know
        stops = stops[stops.index(taking[0]) :]
        yield _moves(view, turn, stops[0])
    if line.chance > CERTAIN:
        stops = [stop for stop in stops if not stop.node & STOCK_PLAYED]
    # Mere variants of the best line come last, unless they show something to avoid.
    seen, variants = set(), []
    for stop in stops:
        is_variant, card = stop.plan == best.plan, discarded_card(stop.node)
        idea = stop.plan, card * is_variant
        if idea in seen or (is_variant and (best.worth - stop.worth < CLOSE or card == _WILD)):
            variants.append(stop)
        else:
            yield _moves(view, turn, stop)
        if variants[-1:] != [stop] or card != discarded_card(best.node):
            seen.add(idea)
    yield from (_moves(view, turn, stop) for stop in variants)


def _moves(view: SkipBoView, turn: Turn, stop: _Stop) -> Moves:
    return tuple(turn.moves(view, stop.node_index, stop.node))


def _ranked(turn: Turn) -> list[_Stop]:
    judge, indices = judge_of(turn.situation), turn.stops()
    worths = judge([turn.nodes[index] for index in indices]).tolist()
    standing = sorted(map(_Stop, worths, indices, (turn.nodes[i] for i in indices)), reverse=True)
    origins, endings = list[int](), list[int]()
    for stop in [stop for stop in standing if not stop.node & REVEALS][:FINALISTS]:
        search.add_endings(turn.situation, stop.node, endings)
        origins += [stop.node_index] * (len(endings) - len(origins))
    ended = map(_Stop, judge(endings).tolist() if endings else [], origins, endings)
    return sorted([*ended, *(stop for stop in standing if stop.node & REVEALS)], reverse=True)


def choice(view: SkipBoView, played: Moves) -> Choice:
    moves = played
    while following := _view_after(view, moves):
        moves += analysis.best_line(following).moves
    chance = _chance(view, played, moves)
    return Choice(moves, chance, chance > CERTAIN or remains_of(view, moves).result)


def _chance(view: SkipBoView, played: Moves, whole: Moves) -> float:
    if (share := blocked_share(view, whole)) is not None:
        return share
    *earlier, last = _lines_of(view, whole)
    if not earlier:
        return analysis.line_chance(view, played)
    if (chance := analysis.line_chance(*last)) in (0, 1):
        return chance
    costs = (analysis.chance(v) - analysis.line_chance(v, m) for v, m in _lines_of(view, played))
    return short_of_certain(analysis.chance(view) - sum(costs))


def _lines_of(view: SkipBoView, played: Moves) -> list[tuple[SkipBoView, Moves]]:
    in_hand = len(view.hand)
    for count, move in enumerate(played[:-1], 1):
        in_hand -= move.from_hand
        if move.from_stock or not in_hand:
            following = _view_after(view, played[:count])
            assert following, "the moves run on past the end of a decision"
            return [(view, played[:count]), *_lines_of(following, played[count:])]
    return [(view, played)]


def blocked_share(view: SkipBoView, moves: Moves) -> float | None:
    """The mover's share of the win, if the moves are a pass that blocks the round."""
    if moves != (PASS,) or PASS not in view.legal:
        return None
    if not (outcome := SKIPBO.apply(_stood_in(view), PASS, tuple)[0].outcome):
        return None
    return (view.seat in outcome.winners) * (1 + view.teams) / len(outcome.winners)


def _stood_in(view: SkipBoView) -> SkipBoState:
    hands = [(WILD,) * each.hand_count for each in view.players]
    hands[view.seat] = view.hand
    hidden = view.draw_count + sum(max(each.stock_count - 1, 0) for each in view.players)
    return state_with(view, hands, [WILD] * hidden)


def _view_after(view: SkipBoView, moves: Moves) -> SkipBoView | None:
    """None if the moves end the decision. Until they do, stand-ins serve for the hidden cards."""
    state = _stood_in(view)
    for move in moves:
        state, events = SKIPBO.apply(state, move, tuple)
        if state.outcome or state.turn != view.seat or reveals_to(events, view.seat):
            return None
    return SKIPBO.view(state, view.seat, view.history + moves)
