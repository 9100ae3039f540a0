"""The best line, and the price of another, as the network sees them from the mover's view.

The network's lines stop at every stock card and emptied hand. With partners or a dry deck those
may reveal nothing, and then one decision is several such lines.
"""

from ai.coach.evaluator import Line, Loss
from ai.skipbo import analysis
from game.rules.places import reveals_to
from game.rules.skipbo import SKIPBO
from game.rules.skipbo.model import WILD, Seat, SkipBoState, SkipBoView

NOISE_WHEN_EVEN = 0.03
LEAST_NOISE = 0.01
CERTAIN = 1 - 1e-9


def best_line(view: SkipBoView, seed: int) -> Line:
    """The network's choice involves no chance, so the seed does not matter."""
    line = analysis.best_line(view).moves
    following = _view_after(view, line)
    return line + best_line(following, seed) if following else line


def loss(view: SkipBoView, played: Line, best: Line) -> Loss:
    good, given_away = analysis.chance(view), _given_away(view, played)
    if good > CERTAIN:  # no estimate is needed to know that a win was passed up
        return Loss(given_away, 0.0)
    # The network errs in log-odds, which matters less the more lopsided the round is.
    middle = good - given_away / 2
    return Loss(given_away, max(NOISE_WHEN_EVEN * 4 * middle * (1 - middle), LEAST_NOISE))


def _given_away(view: SkipBoView, played: Line) -> float:
    in_hand = len(view.hand)
    for count, move in enumerate(played[:-1], 1):
        in_hand -= move.from_hand
        if move.from_stock or not in_hand:
            following = _view_after(view, played[:count])
            assert following, "the moves run on past the end of a decision"
            return _given_away(view, played[:count]) + _given_away(following, played[count:])
    return analysis.chance(view) - analysis.line_chance(view, played)


def _view_after(view: SkipBoView, moves: Line) -> SkipBoView | None:
    """None if the moves end the decision. Until they do, stand-ins serve for the hidden cards."""
    state = SkipBoState(
        seats=tuple(
            Seat(
                stock=(each.stock_top or WILD,) * each.stock_count,
                hand=view.hand if seat == view.seat else (WILD,) * each.hand_count,
                discards=each.discards,
            )
            for seat, each in enumerate(view.players)
        ),
        draw=(WILD,) * view.draw_count,
        turn=view.seat,
        teams=view.teams,
        builds=view.build_cards,
        completed=view.completed,
        passes=view.passes,
        stalled=view.stalled,
        decks=view.decks,
        force_ones=view.force_ones,
        force_stock=view.force_stock,
        keep_wilds=view.keep_wilds,
    )
    for move in moves:
        state, events = SKIPBO.apply(state, move, tuple)
        if state.outcome or state.turn != view.seat or reveals_to(events, view.seat):
            return None
    return SKIPBO.view(state, view.seat, view.history + moves)
