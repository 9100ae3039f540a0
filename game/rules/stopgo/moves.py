"""The move notation of Stop & go +, and which moves a position allows."""

from game.rules.errors import MalformedMove
from game.rules.phrase import Phrase
from game.rules.protocol import Move, squeeze
from game.rules.stopgo.model import COLOURS, END, NUMBER_CARDS, PLUS, STOP, TOP, StopGoState

ALL_MOVES = frozenset(
    {END, *NUMBER_CARDS, *(PLUS + card for card in NUMBER_CARDS), *(f"S>{c}" for c in COLOURS)}
)
_BY_LOWER_CASE = {move.lower(): move for move in ALL_MOVES}

COLOUR_NAMES = {
    "r": Phrase("red"),
    "y": Phrase("yellow"),
    "g": Phrase("green"),
    "b": Phrase("blue"),
}


def parse_move(text: str) -> Move:
    move = _BY_LOWER_CASE.get(squeeze(text))
    if move is None:
        raise MalformedMove(text)
    return move


def card_name(card: str) -> Phrase:
    """A number card in words."""
    return Phrase("{colour} {number}", colour=COLOUR_NAMES[card[0]], number=card[1:])


def legal(state: StopGoState) -> tuple[Move, ...]:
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
                lays.append(card)
            elif PLUS in hand:
                lays.append(PLUS + card)
        if STOP in hand and 0 < height < TOP:
            stops.append(f"S>{colour}")
    must_lay = lays and state.silent >= len(state.hands)
    return (*lays, *stops) if must_lay else (*lays, *stops, END)


def objection(state: StopGoState, move: Move) -> Phrase:
    """Why a move that `legal` does not list is not allowed."""
    if state.outcome:
        return Phrase("The round is over")
    if move == END:
        return Phrase("Nobody has laid a card for a whole round, so you must lay one")
    stopping, switching = move[0] == STOP, move[0] == PLUS
    card = move.removeprefix(PLUS)
    colour = move[-1] if stopping else card[0]
    height = state.piles[COLOURS.index(colour)]
    needed = [STOP] if stopping else [PLUS, card] if switching else [card]
    if not set(needed) <= set(state.hands[state.turn]):
        return Phrase("That card is not in the hand")
    if state.stops[COLOURS.index(colour)] is not None:
        return Phrase("This pile is stopped")
    if stopping:
        return Phrase("An S goes only on a pile that is opened and not yet closed")
    if int(card[1:]) != height + 1:
        return Phrase("This pile needs the {card}", card=card_name(f"{colour}{height + 1}"))
    if not switching:
        return Phrase("One colour a turn: changing colour takes a +")
    if state.colour is None:
        return Phrase("Lay a number card first; then a + lets you change colour")
    return Phrase("A + is only for changing to another colour")


def describe(state: StopGoState, move: Move) -> Phrase:
    if move == END:
        if state.laid:
            return Phrase("ends the turn")
        return Phrase("draws a penalty card") if state.draw else Phrase("passes")
    if move[0] == STOP:
        return Phrase("stops {colour}", colour=COLOUR_NAMES[move[-1]])
    if move[0] == PLUS:
        return Phrase("spends a + and lays {card}", card=card_name(move[1:]))
    return Phrase("lays {card}", card=card_name(move))
