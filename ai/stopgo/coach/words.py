"""Cards, rivals and turns in words."""

from typing import NamedTuple

from ai.coach.evaluator import Names
from ai.stopgo.bits import CARD_OF, LANE_OF, STOPS, lowest, size
from ai.stopgo.coach.trial import Way
from ai.stopgo.position import Position
from game.rules.phrase import Phrase
from game.rules.stopgo.moves import COLOUR_NAMES, card_name


def first(cards: int) -> Phrase:
    return card_name(CARD_OF[lowest(cards)])


def last(cards: int) -> Phrase:
    return first(_highest(cards))


def _highest(cards: int) -> int:
    return 1 << cards.bit_length() - 1


def colour(cards: int) -> Phrase:
    """Of the first of these cards or lanes."""
    return COLOUR_NAMES[CARD_OF[lowest(cards)][0]]


def run(cards: int) -> Phrase:
    """Cards of one colour that follow one another."""
    card, number = first(cards), CARD_OF[_highest(cards)][1:]
    if size(cards) == 2:
        return Phrase("{card} and {number}", card=card, number=number)
    return Phrase("{card} to {number}", card=card, number=number) if size(cards) > 2 else card


class Rivals(NamedTuple):
    names: Names
    seats: list[int]
    """First the one who gains most by the worse turn."""

    @property
    def who(self) -> Phrase | str:
        """In German they follow "für"."""
        name, *rest = (self.names[seat] for seat in self.seats)
        if len(rest) == 1:
            return Phrase("{name} and {other}", name=name, other=rest[0])
        return Phrase("{name} and the others", name=name) if rest else name


def until(position: Position) -> Phrase:
    """What a safe move is saved for."""
    return Phrase("for later") if position.has_to_lay else Phrase("for when you have to lay")


def doing(way: Way, other: Way) -> Phrase:
    """What sets a turn apart from another."""
    if way.passes:
        return Phrase("drawing a penalty card") if way.draws_penalty else Phrase("passing")
    if cards := way.only(other):
        if cards & ~LANE_OF[lowest(cards)]:
            return Phrase("laying the {card} and the {other}", card=first(cards), other=last(cards))
        return Phrase("laying the {card}", card=run(cards))
    if lanes := way.turn.stops & ~other.turn.stops:
        return Phrase("putting an S on {colour}", colour=colour(lanes))
    if cards := other.only(way):
        return Phrase("keeping the {card}", card=first(cards))
    if way.hand & STOPS > other.hand & STOPS:
        return Phrase("keeping the S")
    return Phrase("keeping the +") if way.hand > other.hand else Phrase("spending the +")
