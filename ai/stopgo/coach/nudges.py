"""The first step of a hint, in words for a child, and a line of advice for each theme."""

from ai.coach.evaluator import Moves
from ai.stopgo.bits import LANE_OF, cards_after, size
from ai.stopgo.coach import advice, reasons
from ai.stopgo.coach.trial import Way
from ai.stopgo.coach.words import first
from ai.stopgo.position import Position
from ai.stopgo.turns import Turn
from game.rules.phrase import Phrase
from game.rules.stopgo.model import END, StopGoView
from game.rules.stopgo.moves import COLOUR_NAMES, card_name

HABITS = {
    "gate": Phrase("Hold on to the cards that the others are waiting for"),
    "own-way": Phrase("If you open a colour, pick the one in which your own cards are stuck"),
    "spare": Phrase("Lay a run a card at a time, and save safe moves for when you have to lay"),
    "hoard": Phrase("Save the cards that free nothing: you need them when you have to lay"),
    "penalty": Phrase("Before you pass or lay, ask whether one more card would help or hurt"),
    "stop": Phrase("An S is a whole turn that frees nothing: lay it when you need such a turn"),
    "plus": Phrase("Plan the turn in which your + goes, so that it is not left over"),
    "finish": Phrase("Near the end, count the turns that you still need, and take the short way"),
    "count": Phrase("When every card is known, count the ending through before you lay"),
}


def nudge(view: StopGoView, moves: Moves, theme: str) -> Phrase:
    if view.legal == (END,):
        return Phrase("Nothing fits, so end your turn")
    if moves[0] == END:
        return _for_ending(view, theme)
    if moves[0].kind == "stop":
        return Phrase("Stop {colour} with your S", colour=COLOUR_NAMES[moves[0].colour])
    way, card = Way(Position.of(view), Turn.of(moves)), card_name(moves[0].card)
    laid = way.turn.spent
    if not way.hand and size(laid) == 1:
        return Phrase("Lay the {card}, and you win!", card=card)
    if not way.hand:
        return Phrase("You can win now! Lay the {card} first", card=card)
    if moves[0].with_plus:
        return Phrase("Use your + to lay the {card}", card=card)
    if size(laid) > 1:
        return Phrase("Lay the {card} first", card=card)
    if saved := cards_after(laid) & way.hand:
        return Phrase("Lay just the {card}, and save the {saved}", card=card, saved=first(saved))
    if way.safe(laid):
        return Phrase("Lay the {card}: it helps nobody else", card=card)
    if theme == "own-way" and way.hand & LANE_OF[laid]:
        return Phrase("Lay the {card}: it leads to more of your cards", card=card)
    return Phrase("Lay the {card}", card=card)


def _for_ending(view: StopGoView, theme: str) -> Phrase:
    if view.laid:
        return Phrase("That is enough: end your turn")
    choices = advice.choices(view)
    other = reasons.rival_choice(view, choices)
    move = other.moves[0]
    card = card_name(move.card) if move.kind == "lay" else Phrase("S card")
    if reasons.is_close(view, choices[0], other):
        return Phrase("Lay your {card} or keep it: both are fine", card=card)
    if theme == "gate" and move.kind == "lay":
        why = Phrase("Keep your {card}: it blocks other people’s cards", card=card)
    else:
        why = Phrase("Save your {card} for later", card=card)
    if view.draw_count:
        return Phrase("{why}. Draw a card instead", why=why)
    return Phrase("{why}. Just end your turn", why=why)
