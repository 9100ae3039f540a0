"""How levels 1 to 5 end a turn. None of them lays a wild while it holds another card."""

from game.rules.skipbo.model import PILES, TOP, WILD, Cards, SkipBoMove, SkipBoView
from game.rules.skipbo.notation import discard


def careless(view: SkipBoView) -> SkipBoMove:
    """The highest card on the smallest pile, whatever it covers."""
    sizes = [len(pile) for pile in view.players[view.seat].discards]
    return discard(max(view.hand), sizes.index(min(sizes)))


def tidy(view: SkipBoView) -> SkipBoMove:
    piles = view.players[view.seat].discards
    return discard(*min(_choices(view), key=lambda each: _disorder(each[0], piles[each[1]])))


def thrifty(view: SkipBoView) -> SkipBoMove:
    """Tidily, but a spare card or one not due soon, and not over one that the stock card needs."""
    player, way = view.players[view.seat], set()
    if player.stock_top:
        way = {
            (player.stock_top - 2 - step) % TOP + 1 for step in range(_due(view, player.stock_top))
        }

    def cost(choice: tuple[int, int]) -> float:
        card, pile = choice[0], player.discards[choice[1]]
        buries = bool(pile) and pile[-1] in way - {*view.hand, card % TOP + 1}
        spare = view.hand.count(card) > 1
        return min(_disorder(card, pile), 6) + 4 * buries - 2 * spare - 0.3 * _due(view, card)

    return discard(*min(_choices(view), key=cost))


def _choices(view: SkipBoView) -> list[tuple[int, int]]:
    cards = sorted(set(view.hand) - {WILD}, reverse=True) or [WILD]
    return [(card, slot) for card in cards for slot in range(PILES)]


def _due(view: SkipBoView, card: int) -> int:
    """How many cards the nearest building pile takes before this one."""
    return min((card - 1 - height) % TOP for height in view.build)


def _disorder(card: int, pile: Cards) -> float:
    """Least for a card on its equal or just below the top, so that the pile comes off in order."""
    if not pile:
        return 1.5
    if pile[-1] == WILD:
        return 2 * TOP
    return pile[-1] - card if card <= pile[-1] else TOP + pile[-1] - card + 3
