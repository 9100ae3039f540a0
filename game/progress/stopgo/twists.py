"""The twists of Stop & go +, and its easier way. The person has seat 0, and the rival seat 1."""

from collections.abc import Sequence

from game.progress.protocol import Options
from game.progress.twists import Rig, Sentence, Twist
from game.rules.phrase import Phrase
from game.rules.places import Card, hand_of
from game.rules.stopgo.model import COLOURS, NUMBER_CARDS, PLUS, STOP, TOP

_PERSON, _RIVAL = 0, 1
_RUN = ("g1", "g2", "g3")


def _twelves(count: int) -> list[Card]:
    return [f"{colour}{TOP}" for colour in "gryb"[:count]]


def _burden(rig: Rig, count: int) -> None:
    rig.put(hand_of(_RIVAL), _twelves(count))


def _holds_twelves(name: str, count: int) -> Phrase:
    return Phrase(
        "{name} begins with a 12.", "{name} begins with {n} of the 12s.", name=name, n=count
    )


def _evened(twist: Twist) -> Twist:
    """This game's head start: the amount is how many 12s the rival begins with."""

    def sentence(name: str, count: int) -> Phrase:
        first, second = twist.sentence(name, count), _holds_twelves(name, count)
        return Phrase("{first} {second}", first=first, second=second) if count else first

    def arrange(rig: Rig, count: int) -> None:
        twist.arrange(rig, count)
        _burden(rig, count)

    return twist._replace(sentence=sentence, arrange=arrange)


def _dealt_to(seat: int, cards: Sequence[Card], title: Phrase, sentence: Sentence) -> Twist:
    return _evened(
        Twist(
            title,
            sentence,
            lambda _: cards,
            seat,
            arrange=lambda rig, _: rig.put(hand_of(seat), cards),
        )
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
        _PERSON,
        _RUN,
        Phrase("A green run"),
        lambda name, _: Phrase("You begin with the green 1, 2 and 3."),
    ),
    "ones": _dealt_to(
        _PERSON,
        ("g1", "r1"),
        Phrase("The keys"),
        lambda name, _: Phrase("You begin with the green 1 and the red 1."),
    ),
    "stops": _dealt_to(
        _PERSON,
        [STOP] * 2,
        Phrase("Red lights"),
        lambda name, _: Phrase("You begin with both S cards."),
    ),
    "pluses": _dealt_to(
        _PERSON,
        [PLUS] * 2,
        Phrase("Change of colour"),
        lambda name, _: Phrase("You begin with both + cards."),
    ),
    "their-stops": _dealt_to(
        _RIVAL,
        [STOP] * 2,
        Phrase("Road blocks"),
        lambda name, _: Phrase("{name} begins with both S cards.", name=name),
    ),
    "catch-up": _dealt_to(
        _PERSON, [f"b{TOP}"], Phrase("Catch up!"), lambda name, _: Phrase("You begin with a 12.")
    ),
    "heavy": Twist(Phrase("Heavy luggage"), _holds_twelves, _twelves, _RIVAL, arrange=_burden),
    "extras": _evened(
        Twist(
            Phrase("Heavy traffic"),
            lambda name, _: Phrase("The deck has four S cards and four + cards."),
            cards=lambda _: (STOP, PLUS, STOP, PLUS),
            options={"extras": 4},
            for_all=True,
        )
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
        Phrase("Gifts for all"),
        lambda name, _: Phrase("Everybody begins with an S or a +, and there are four of each."),
        cards=lambda _: (STOP, PLUS),
        options={"extras": 4},
        arrange=lambda rig, _: _share_out(rig, [[STOP], [PLUS]] * 4),
        for_all=True,
    ),
    "crowd": _evened(
        Twist(
            Phrase("A crowded table"),
            lambda name, _: Phrase("{name} has company, and you must beat them all.", name=name),
        )
    ),
    "holding-back": Twist(
        Phrase("Holding back"),
        lambda name, _: Phrase("This time you may draw a penalty card, even if a card fits."),
        cards=lambda _: ("b1", "b2"),
        options={"always_lay": False, "must_lay": True},
    ),
}

EASIER = Phrase("The others begin with the highest cards.")


def helped(
    options: Options, twist: Twist, seats: int, head_start: int, eased: bool
) -> tuple[Options, Twist]:
    """A person's usual head start is in stock cards, which this game lacks."""

    def with_high_cards(rig: Rig, amount: int) -> None:
        twist.arrange(rig, amount)
        highest = sorted(filter(rig.is_free, NUMBER_CARDS), key=lambda card: -int(card[1:]))
        for number, rival in enumerate(rivals := range(_RIVAL, seats)):
            rig.put(hand_of(rival), highest[number :: len(rivals)])

    return options, twist._replace(arrange=with_high_cards) if eased else twist
