"""Higher: lay a card on the one pile. If it is higher than the last, lay another. Be out first."""

from typing import Annotated

from msgspec import Struct
from msgspec.structs import replace

from game.rules.errors import IllegalMove
from game.rules.options import ROUNDS, Option, always, declared, target_option
from game.rules.phrase import Phrase
from game.rules.places import DRAW, Moved, Place, TurnBegan, hand_of
from game.rules.protocol import Move, Outcome

PILE = Place("heap")
DECK = tuple(range(1, 13)) * 4


class Lay(Move):
    __slots__ = ("card",)

    def __init__(self, card):
        super().__init__(f"lay{card}")
        self.card = card


LAYS = {card: Lay(card) for card in set(DECK)}
_CARDS = Option(Phrase("Cards"), Phrase("In each hand"), always((3, 5, 7)), lengths=(3, 5, 7))


class Options(Struct, frozen=True):
    cards: Annotated[int, _CARDS] = 5
    target: Annotated[int, target_option(Phrase("Wins"), Phrase("To win"), steps=(1, 2, 3))] = 1
    rounds: Annotated[int | None, ROUNDS] = None


class State(Struct, frozen=True):
    hands: tuple[tuple[int, ...], ...]
    aside: tuple[int, ...]
    turn: int
    pile: tuple[int, ...] = ()
    outcome: Outcome | None = None


class View(Struct, frozen=True):
    game: str
    seat: int
    hand: tuple[int, ...]
    pile: tuple[int, ...]
    legal: tuple[Lay, ...]


class Higher:
    name, title, race_pile = "higher", "Higher", "hand"
    options_type, options, view_type = Options, declared(Options), View
    parse_move = staticmethod(Lay.parse)

    def sides(self, options, seats):
        return tuple((seat,) for seat in range(seats))

    def deck(self, options):
        return DECK

    def cut_rank(self, card):
        return card

    def start(self, options, seats, dealer, deck, standing=None):
        dealt, first = deck[: options.cards * seats], (dealer + 1) % seats
        hands = tuple(tuple(dealt[seat::seats]) for seat in range(seats))
        events = [Moved(card, DRAW, hand_of(n % seats)) for n, card in enumerate(dealt)]
        return State(hands, tuple(deck[len(dealt) :]), first), [*events, TurnBegan(first)]

    def legal(self, state):
        return () if state.outcome else tuple(map(LAYS.get, sorted(set(state.hands[state.turn]))))

    def apply(self, state, move, shuffle):
        if move not in self.legal(state):
            raise IllegalMove(Phrase("You do not hold that card"))
        seat, hands = state.turn, list(map(list, state.hands))
        hands[seat].remove(move.card)
        events = [Moved(move.card, hand_of(seat), PILE)]
        after = replace(state, hands=tuple(map(tuple, hands)), pile=(*state.pile, move.card))
        if not hands[seat]:
            points = tuple(int(each == seat) for each in range(len(hands)))
            return replace(after, outcome=Outcome((seat,), False, points)), events
        if state.pile and move.card > state.pile[-1]:
            return after, events
        after = replace(after, turn=(seat + 1) % len(hands))
        return after, [*events, TurnBegan(after.turn)]

    def view(self, state, seat, history=()):
        legal = self.legal(state) if seat == state.turn else ()
        return View(self.name, seat, state.hands[seat], state.pile, legal)

    def check_view(self, view):
        """Any hand can be held."""

    def table(self, state):
        hands = {hand_of(seat): hand for seat, hand in enumerate(state.hands)}
        places = {DRAW: (None,) * len(state.aside), PILE: state.pile} | hands
        return {place: cards for place, cards in places.items() if cards}

    def describe(self, state, move):
        return Phrase("lays a {card}", card=move.card)
