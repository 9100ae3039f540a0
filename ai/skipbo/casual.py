"""The player who plans chains to the stock card, saves wilds and discards tidily."""

from ai.skipbo.node import FIRST_PILE, REFILLED, STOCK_PLAYED, height_of
from ai.skipbo.situation import RIVAL, STOCK_TOP, WILD, situation_of
from ai.skipbo.turn import Turn
from game.rules.skipbo import model
from game.rules.skipbo.model import PASS, PILES, TOP, Cards, SkipBoMove, SkipBoView
from game.rules.skipbo.notation import discard

_NODE_LIMIT = 300

# What a line is worth. A wild is spent on a stock card or a fresh hand, and on nothing less.
_STOCK_CARD = 1000
_FRESH_HAND = 25
_HAND_CARD = 2
_DISCARDED_CARD = 1
_WILD = -20
_RIVALS_STOCK_FITS = -8


def casual_line(view: SkipBoView) -> list[SkipBoMove]:
    """The builds that are worth making, or else the end of the turn."""
    turn = Turn(situation_of(view), _NODE_LIMIT)
    best = max(range(len(turn.nodes)), key=lambda index: _worth(turn, index))
    return turn.builds(view, best) or [_tidiest_discard(view) if view.hand else PASS]


def _worth(turn: Turn, index: int) -> int:
    node = turn.nodes[index]
    worth = _STOCK_CARD * bool(node & STOCK_PLAYED) + _FRESH_HAND * bool(node & REFILLED)
    rivals_card = turn.situation[STOCK_TOP + RIVAL]
    if any(height_of(node, pile) == rivals_card - 1 for pile in range(PILES)):
        worth += _RIVALS_STOCK_FITS
    for source, card, _ in turn.path(index):
        if card == WILD:
            worth += _WILD
        else:
            worth += _HAND_CARD if source < FIRST_PILE else _DISCARDED_CARD
    return worth


def _tidiest_discard(view: SkipBoView) -> SkipBoMove:
    piles = view.players[view.seat].discards
    cards = sorted({card for card in view.hand if card != model.WILD}, reverse=True)
    card, slot = min(
        ((card, slot) for card in cards or [model.WILD] for slot in range(len(piles))),
        key=lambda choice: _disorder(choice[0], piles[choice[1]]),
    )
    return discard(card, slot)


def _disorder(card: int, pile: Cards) -> float:
    """Least for a card on its equal or just below the top, so that the pile comes off in order."""
    if not pile:
        return 1.5
    if pile[-1] == model.WILD:
        return 2 * TOP
    return pile[-1] - card if card <= pile[-1] else TOP + pile[-1] - card + 3
