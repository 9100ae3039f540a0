"""The first move of a line, in words for a child."""

from ai.coach.evaluator import Moves
from ai.skipbo.chain import chain_to_stock
from ai.skipbo.coach.contrast import the
from ai.skipbo.coach.remains import Remains, remains_of
from game.rules.phrase import Phrase
from game.rules.skipbo.model import WILD, SkipBoMove, SkipBoView


def nudge(view: SkipBoView, moves: Moves, theme: str) -> Phrase:
    first, remains = moves[0], remains_of(view, moves)
    play = _building(first, remains) if first.is_build else _ending(remains)
    if remains.ends_turn and chain_to_stock(view):
        return _waiting(play, theme)
    if not first.is_build:
        if theme in ("guard", "watch"):
            return Phrase("{play}. Building now would help the others", play=play)
        if theme == "wilds" and WILD in remains.hand:
            return Phrase("{play}. Save your wild for later", play=play)
    elif remains.wins:
        return Phrase("{play}. You can win now!", play=play)
    elif remains.stock_played == 0 and not first.from_stock:
        return Phrase("{play}. It leads to your stock card", play=play)
    elif remains.refilled and not first.from_stock:
        return Phrase("{play}. You can empty your hand and get new cards", play=play)
    return play


def _waiting(play: Phrase, theme: str) -> Phrase:
    """A stock card is in reach, so the advice looks like an oversight."""
    if theme == "wilds":
        return Phrase("{play}. Your stock card can wait: a wild is worth more later", play=play)
    if theme == "block":
        return Phrase("{play}. Your stock card can wait: stop the others first", play=play)
    if theme in ("guard", "watch"):
        return Phrase(
            "{play}. Your stock card can wait: playing it now would help the others", play=play
        )
    return Phrase("{play}. Your stock card can wait", play=play)


def _building(first: SkipBoMove, remains: Remains) -> Phrase:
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
        return Phrase("{play} as the {number}", play=play, number=build.number)
    return play


def _ending(remains: Remains) -> Phrase:
    if remains.discard is None:
        return Phrase("Your hand is empty, so pass")
    card, pile = the(remains.discard), remains.under[remains.slot]
    if pile:
        return Phrase("Put {card} on {under} on your discard pile", card=card, under=the(pile[-1]))
    return Phrase("Put {card} on an empty discard pile", card=card)
