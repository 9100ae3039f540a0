"""Which moves a position of Stop & go + allows."""

from game.rules.errors import IllegalMove
from game.rules.phrase import Phrase
from game.rules.places import hand_of
from game.rules.stopgo.model import (
    COLOURS,
    END,
    PLUS,
    STOP,
    TOP,
    StopGoMove,
    StopGoState,
)
from game.rules.stopgo.notation import lay, stop

COLOUR_NAMES = {
    "r": Phrase("red"),
    "y": Phrase("yellow"),
    "g": Phrase("green"),
    "b": Phrase("blue"),
}


def card_name(card: str) -> Phrase:
    """A number card in words, to follow "the" or "your". German bends the colour to fit: "die
    grüne 1". That is its nominative and accusative, so a translation must avoid the dative."""
    number = card[1:]
    return {
        "r": Phrase("red {number}", number=number),
        "y": Phrase("yellow {number}", number=number),
        "g": Phrase("green {number}", number=number),
        "b": Phrase("blue {number}", number=number),
    }[card[0]]


def legal(state: StopGoState) -> tuple[StopGoMove, ...]:
    if state.outcome:
        return ()
    hand = state.hands[state.turn]
    lays, stops = [], []
    for colour, height, stopper in zip(COLOURS, state.piles, state.stops, strict=True):
        if stopper is not None:
            continue
        card = f"{colour}{height + 1}"
        if card in hand:
            if state.colour in (None, colour):
                lays.append(lay(card))
            elif PLUS in hand:
                lays.append(lay(card, with_plus=True))
        if STOP in hand and 0 < height < TOP:
            stops.append(stop(colour))
    return (*lays, *stops) if lays and not _may_pass(state) else (*lays, *stops, END)


def _may_pass(state: StopGoState) -> bool:
    """Whether the turn may end although a number card fits."""
    if state.always_lay:
        return state.laid
    if state.must_lay:
        return state.laid or bool(state.draw)
    return state.silent < len(state.hands)


def refusal(state: StopGoState, move: StopGoMove) -> IllegalMove:
    """Why a move that `legal` does not list is not allowed."""
    if state.outcome:
        return IllegalMove(Phrase("The round is over"))
    if move != END:
        return IllegalMove(_objection_to_laying(state, move))
    if state.always_lay:
        reason = Phrase("A number card fits, so you must lay a card")
    elif state.must_lay:
        reason = Phrase("The draw pile is gone, so you must lay a card")
    else:
        reason = Phrase("Everyone has passed, so you must lay a card")
    return IllegalMove(reason, (hand_of(state.turn), legal(state)[0].card))


def _objection_to_laying(state: StopGoState, move: StopGoMove) -> Phrase:
    stopping, switching, colour = move.kind == "stop", move.with_plus, move.colour
    height = state.piles[COLOURS.index(colour)]
    needed = [PLUS, move.card] if switching else [move.card]
    if not set(needed) <= set(state.hands[state.turn]):
        return Phrase("That card is not in the hand")
    if state.stops[COLOURS.index(colour)] is not None:
        return Phrase("This pile is stopped")
    if stopping:
        return Phrase("An S goes only on a pile that is opened and not yet closed")
    if move.number != height + 1:
        return Phrase("This pile needs the {card} first", card=card_name(f"{colour}{height + 1}"))
    if not switching:
        return Phrase("One colour a turn: changing colour takes a +")
    if state.colour is None:
        return Phrase("Lay a number card first; then a + lets you change colour")
    return Phrase("A + is only for changing to another colour")


def describe(state: StopGoState, move: StopGoMove) -> Phrase:
    if move == END:
        if state.laid:
            return Phrase("ends the turn")
        return Phrase("draws a penalty card") if state.draw else Phrase("passes")
    if move.kind == "stop":
        return Phrase("stops {colour}", colour=COLOUR_NAMES[move.colour])
    if move.with_plus:
        return Phrase("spends a + and lays {card}", card=card_name(move.card))
    return Phrase("lays {card}", card=card_name(move.card))
