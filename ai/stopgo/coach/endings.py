"""The count of a solved ending in words."""

from ai.stopgo.bits import NUMBERS, STOPS, size
from ai.stopgo.coach.count import Count, Squeeze
from ai.stopgo.coach.words import first
from game.rules.phrase import Phrase


def for_the_better(count: Count, name: str) -> Phrase:
    """Of a turn that wins, or shares the win."""
    own, other = count.left
    if squeeze := count.squeeze:
        return Phrase(
            "With best play {name} runs out of safe cards first, and must let you in with the "
            "{card} {when}",
            name=name,
            when=_when(squeeze),
            card=first(squeeze.card),
        )
    if count.sprint:
        return Phrase(
            "Whatever {name} does, you go out on your next turn",
            "Whatever {name} does, you go out within {n} more turns",
            n=count.sprint,
            name=name,
        )
    if own:
        return Phrase("With best play {result}", result=_nobody_out(count, name))
    return Phrase(
        "With best play you go out, and {name} is left with {cards}", name=name, cards=_left(other)
    )


def against_the_worse(count: Count, name: str) -> Phrase:
    """A clause about a turn that loses, or only shares the win."""
    own, other = count.left
    if squeeze := count.squeeze:
        return Phrase(
            "you run out of safe cards first, and must lay the {card} {when}",
            when=_when(squeeze),
            card=first(squeeze.card),
        )
    if count.sprint:
        return Phrase(
            "{name} goes out at once",
            "{name} goes out first, within {n} turns",
            name=name,
            n=count.sprint,
        )
    if other:
        return _nobody_out(count, name)
    return Phrase("{name} goes out, and you are left with {cards}", name=name, cards=_left(own))


def _nobody_out(count: Count, name: str) -> Phrase:
    own, other = map(size, count.left)
    return Phrase(
        "nobody goes out, and the cards left are {own} for you and {other} for {name}",
        own=own,
        other=other,
        name=name,
    )


def _when(squeeze: Squeeze) -> Phrase:
    if not squeeze.after:
        return Phrase("as the very next card")
    return Phrase("after {n} more card", "after {n} more cards", n=squeeze.after)


def _left(hand: int) -> Phrase:
    if not hand & (NUMBERS | STOPS):
        return Phrase("a + that needs two colours")
    return Phrase("{n} card", "{n} cards", n=size(hand))
