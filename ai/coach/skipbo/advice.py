"""The best line, and the price of another, as the network sees them from the mover's view.

The network's lines stop at every stock card and emptied hand. With partners or a dry deck those
may reveal nothing, and then one decision is several such lines.
"""

from ai.coach.evaluator import MOST_CHOICES, Choice, Moves
from ai.skipbo import analysis
from game.rules.places import reveals_to
from game.rules.skipbo import SKIPBO
from game.rules.skipbo.model import WILD, Seat, SkipBoState, SkipBoView

NOISE_WHEN_EVEN = 0.03
LEAST_NOISE = 0.01
CERTAIN = 1 - 1e-9


def choices(view: SkipBoView) -> list[Choice]:
    best = choice(view, analysis.best_line(view).moves)
    found = {best.result: best}
    for move in view.legal[:: len(view.legal) // 4 + 1]:
        other = choice(view, (move,))
        found.setdefault(other.result, other)
    return sorted(found.values(), key=lambda each: -each.chance)[:MOST_CHOICES]


def choice(view: SkipBoView, played: Moves) -> Choice:
    moves = played
    while following := _view_after(view, moves):
        moves += analysis.best_line(following).moves
    return Choice(moves, analysis.chance(view) - _given_away(view, played), moves)


def noise(view: SkipBoView, best: Choice, played: Choice) -> float:
    if best.chance > CERTAIN:  # no estimate is needed to know that a win was passed up
        return 0.0
    # The network errs in log-odds, which matters less the more lopsided the round is.
    middle = (best.chance + played.chance) / 2
    return max(NOISE_WHEN_EVEN * 4 * middle * (1 - middle), LEAST_NOISE)


def _given_away(view: SkipBoView, played: Moves) -> float:
    in_hand = len(view.hand)
    for count, move in enumerate(played[:-1], 1):
        in_hand -= move.from_hand
        if move.from_stock or not in_hand:
            following = _view_after(view, played[:count])
            assert following, "the moves run on past the end of a decision"
            return _given_away(view, played[:count]) + _given_away(following, played[count:])
    return analysis.chance(view) - analysis.line_chance(view, played)


def _view_after(view: SkipBoView, moves: Moves) -> SkipBoView | None:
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
