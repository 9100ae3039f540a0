"""The twists of Stop & go +, and its easier way. The person has seat 0, and the rival seat 1."""

from collections.abc import Callable, Sequence

from game.progress.protocol import Options
from game.progress.twists import Rig, Twist
from game.rules.phrase import Phrase
from game.rules.places import Card, hand_of
from game.rules.stopgo.model import COLOURS, HAND_SIZE, NUMBER_CARDS, PLUS, STOP, TOP


def _of_number(number: int) -> Callable[[int], Sequence[Card]]:
    return lambda count: [f"{colour}{number}" for colour in COLOURS[:count]]


def _dealt_to(
    seat: int,
    cards: Callable[[int], Sequence[Card]],
    title: Phrase,
    sentence: Callable[[str, int], Phrase],
) -> Twist:
    return Twist(
        title, sentence, cards, seat, arrange=lambda rig, n: rig.put(hand_of(seat), cards(n))
    )


TWISTS = {
    "run": _dealt_to(
        0,
        lambda length: [f"g{number}" for number in range(1, length + 1)],
        Phrase("A green run"),
        lambda name, n: Phrase("You begin with the green cards from 1 to {n}.", n=n),
    ),
    "ones": _dealt_to(
        0,
        _of_number(1),
        Phrase("The keys"),
        lambda name, n: Phrase("You begin with {n} of the four 1s.", n=n),
    ),
    "stops": _dealt_to(
        0,
        lambda _: [STOP] * 2,
        Phrase("Red lights"),
        lambda name, _: Phrase("You begin with both S cards."),
    ),
    "pluses": _dealt_to(
        0,
        lambda _: [PLUS] * 2,
        Phrase("Change of colour"),
        lambda name, _: Phrase("You begin with both + cards."),
    ),
    "their-stops": _dealt_to(
        1,
        lambda _: [STOP] * 2,
        Phrase("Road blocks"),
        lambda name, _: Phrase("{name} begins with both S cards.", name=name),
    ),
    "heavy": _dealt_to(
        1,
        _of_number(TOP),
        Phrase("Heavy luggage"),
        lambda name, n: Phrase(
            "{name} begins with a 12.", "{name} begins with {n} of the 12s.", name=name, n=n
        ),
    ),
    "catch-up": _dealt_to(
        0,
        _of_number(TOP),
        Phrase("Catch up!"),
        lambda name, n: Phrase("You begin with a 12.", "You begin with {n} of the 12s.", n=n),
    ),
    "extras": Twist(
        Phrase("Heavy traffic"),
        lambda name, _: Phrase("The deck has four S cards and four + cards."),
        cards=lambda _: (STOP, PLUS, STOP, PLUS),
        options={"extras": 4},
    ),
    "crowd": Twist(
        Phrase("A crowded table"),
        lambda name, _: Phrase("{name} has company, and you must beat them all.", name=name),
    ),
    "holding-back": Twist(
        Phrase("Holding back"),
        lambda name, _: Phrase("This time you may draw a penalty card, even if a card fits."),
        cards=lambda _: ("b1", "b2"),
        options={"always_lay": False, "must_lay": True},
    ),
}

EASIER = Phrase("You get nice low cards.")


def helped(
    options: Options, twist: Twist, seats: int, head_start: int, eased: bool
) -> tuple[Options, Twist]:
    """This game has no head start."""

    def with_low_cards(rig: Rig, amount: int) -> None:
        twist.arrange(rig, amount)
        lowest = sorted(filter(rig.is_free, NUMBER_CARDS), key=lambda card: int(card[1:]))
        rig.put(hand_of(0), lowest[:HAND_SIZE])

    return options, twist._replace(arrange=with_low_cards) if eased else twist
