"""The first move of a line, in words for a child."""

from ai.coach.evaluator import Moves
from ai.skipbo.coach.contrast import the
from ai.skipbo.coach.remains import Remains, remains_of
from game.rules.phrase import Phrase
from game.rules.skipbo.model import WILD, SkipBoView


def nudge(view: SkipBoView, moves: Moves, theme: str) -> Phrase:
    first, remains = moves[0], remains_of(view, moves)
    if not first.is_build:
        return _ending(remains, theme)
    build = remains.builds[0]
    card = the(build.card)
    if first.from_stock and first.source.partner:
        play = Phrase("Play {card} from your partner’s stock", card=card)
    elif first.from_stock:
        play = Phrase("Play {card} from your stock", card=card)
    elif first.from_hand:
        play = Phrase("Play {card} from your hand", card=card)
    elif first.source.partner:
        play = Phrase("Play {card} from your partner’s discard pile", card=card)
    else:
        play = Phrase("Play {card} from your discard pile", card=card)
    if build.card == WILD:
        play = Phrase("{play} as the {number}", play=play, number=build.number)
    if remains.wins:
        return Phrase("{play}. You can win now!", play=play)
    if remains.stock_played == 0 and not first.from_stock:
        return Phrase("{play}. It leads to your stock card", play=play)
    if remains.refilled and not first.from_stock:
        return Phrase("{play}. You can empty your hand and get new cards", play=play)
    return play


def _ending(remains: Remains, theme: str) -> Phrase:
    if remains.discard is None:
        return Phrase("Your hand is empty, so pass")
    card, pile = the(remains.discard), remains.under[remains.slot]
    if pile:
        put = Phrase("Put {card} on {under} on your discard pile", card=card, under=the(pile[-1]))
    else:
        put = Phrase("Put {card} on an empty discard pile", card=card)
    if theme == "guard":
        return Phrase("{play}. Building now would help the others", play=put)
    if theme == "wilds" and WILD in remains.hand:
        return Phrase("{play}. Save your wild for later", play=put)
    return put
