"""Why a turn of Stop & go + is good: the first of a list of things that is true of it."""

from collections.abc import Sequence

from ai.coach import wording
from ai.coach.evaluator import Cause, Choice, Moves, Names
from ai.stopgo.bits import BIT_OF, CARD_OF, GUARDS, LANE_OF, NUMBERS, ONE_PLUS, each_bit
from ai.stopgo.position import Position
from ai.stopgo.solver import Ending
from ai.stopgo.turns import Turn, turns
from game.rules.phrase import Phrase
from game.rules.stopgo.model import END, StopGoView
from game.rules.stopgo.moves import COLOUR_NAMES, card_name

HABITS: dict[str, Phrase] = {}


def cause(view: StopGoView, better: Choice, worse: Choice, names: Names) -> Cause:
    drawback = wording.CLOSE if better.chance - worse.chance < 0.01 else wording.UNEXPLAINED
    return Cause(reason(view, better.moves, worse.moves), drawback.drawback)


def advice(view: StopGoView, choices: Sequence[Choice], names: Names) -> Cause:
    return cause(view, choices[0], choices[min(1, len(choices) - 1)], names)


def nudge(view: StopGoView, moves: Moves, theme: str, names: Names) -> Phrase:
    if moves[0] == END:
        return Phrase("Lay nothing more, and end your turn")
    return Phrase("Lay the {card}", card=card_name(moves[0].card))


def reason(view: StopGoView, line: Moves, instead_of: Moves = ()) -> Phrase:
    before, turn = Position.of(view), Turn.of(line)
    if turn.spent == before.hand:
        return Phrase("This lays your last card and wins the round")
    if view.legal == (END,):
        return Phrase("You hold nothing that can be laid now")
    if before.nothing_hidden and _decides(before, turn):
        return Phrase("No card is hidden any more, and this wins against any defence")
    after = before
    for move in turn.lays:
        after = after.after(move)
    if not turn.lays:
        return _for_holding(view, after, instead_of)
    return _for_extras(turn, after) or _for_numbers(turn, after)


def _decides(position: Position, turn: Turn) -> bool:
    ending = Ending(position)
    return ending.wins(turn) and not all(map(ending.wins, turns(position)))


def _foreign(position: Position, card: int) -> int:
    """How many cards of this card's colour are neither laid nor in the hand."""
    return ((GUARDS - position.need) & LANE_OF[card] & ~position.hand).bit_count()


def _for_holding(view: StopGoView, position: Position, instead_of: Moves) -> Phrase:
    declined = [move for move in instead_of if move in view.legal and move != END] or view.legal
    playable = [BIT_OF[move.card] for move in sorted(declined) if move.kind == "lay"]
    if not playable:
        return Phrase("Keep your S for a later turn")
    card = max(playable, key=lambda each: _foreign(position, each))
    name = CARD_OF[card]
    if not _foreign(position, card):
        return Phrase("The {card} can wait: the rest of its colour is yours", card=card_name(name))
    return Phrase(
        "Keep the {card}: nobody can go on in {colour} until you lay it",
        card=card_name(name),
        colour=COLOUR_NAMES[name[0]],
    )


def _for_extras(turn: Turn, after: Position) -> Phrase | None:
    if turn.spent >= ONE_PLUS:
        return Phrase("This spends a + now, before it can be left stranded in your hand")
    if not turn.stops:
        return None
    for needed in each_bit(after.need & turn.stops & ~after.hand):
        return Phrase(
            "The S then holds up {colour}, where the next card is not yours",
            colour=COLOUR_NAMES[CARD_OF[needed][0]],
        )
    return Phrase("This gets rid of an S while there is still a pile for it")


def _for_numbers(turn: Turn, after: Position) -> Phrase:
    """Without a +, the turn's cards are one run."""
    last = each_bit(turn.spent & NUMBERS)[-1]
    colour, left = COLOUR_NAMES[CARD_OF[last][0]], after.hand & LANE_OF[last]
    if last << 1 & GUARDS:
        return Phrase("This closes {colour}, so it opens nothing for anyone else", colour=colour)
    if not left:
        return Phrase("This gets rid of your last card in {colour}", colour=colour)
    following = card_name(CARD_OF[left & -left])
    if left & last << 1:
        return Phrase("This lets nobody in: you still hold the {card}", card=following)
    return Phrase("This opens the way towards your {card}", card=following)
