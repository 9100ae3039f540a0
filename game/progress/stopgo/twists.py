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


def _share_out(rig: Rig, lots: Sequence[Sequence[Card]]) -> None:
    """Each hand gets one of them, by chance."""
    for seat, lot in enumerate(rig.dice.sample(lots, rig.seats)):
        rig.put(hand_of(seat), lot)


def _runs(rig: Rig, _: int) -> None:
    _share_out(rig, [NUMBER_CARDS[n : n + 3] for n in range(0, len(NUMBER_CARDS), 3)])


def _rainbows(rig: Rig, _: int) -> None:
    for colour in COLOURS:
        cards = [f"{colour}{number}" for number in rig.dice.sample(range(1, TOP + 1), TOP)]
        _share_out(rig, [cards[n : n + 2] for n in range(0, TOP, 2)])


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
        for_all=True,
    ),
    "all-runs": Twist(
        Phrase("Runs for all"),
        lambda name, _: Phrase("Everybody begins with three cards in a row, of one colour."),
        cards=lambda _: ("g4", "g5", "g6"),
        arrange=_runs,
        for_all=True,
    ),
    "rainbow": Twist(
        Phrase("Rainbow hands"),
        lambda name, _: Phrase("Everybody begins with two cards of each colour."),
        cards=lambda _: ("r3", "y8", "g5", "b2"),
        arrange=_rainbows,
        for_all=True,
    ),
    "gifts": Twist(
        Phrase("A present for everybody"),
        lambda name, _: Phrase("Everybody begins with an S or a +, and there are four of each."),
        cards=lambda _: (STOP, PLUS),
        options={"extras": 4},
        arrange=lambda rig, _: _share_out(rig, [[STOP], [PLUS]] * 4),
        for_all=True,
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
