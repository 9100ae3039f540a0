"""Skip-Bo's twists, and its easier way. The person has seat 0."""

from game.progress.protocol import Options
from game.progress.twists import Rig, Twist
from game.rules.phrase import Phrase
from game.rules.places import hand_of
from game.rules.skipbo.model import MAX_STOCK, MIN_STOCK, TOP, WILD, stock_of

_EASIER_BY = 6
_PILES = 2


def _on_every_stock(rig: Rig, cards: list[int]) -> None:
    for seat in range(rig.seats):
        rig.put(stock_of(seat), cards)


def _twins(rig: Rig, _: int) -> None:
    longest = max(len(rig.cards_at(stock_of(seat))) for seat in range(rig.seats))
    _on_every_stock(rig, rig.dice.sample(list(range(1, TOP + 1)) * 2, min(longest, 2 * TOP)))


def _stairs(length: int) -> list[int]:
    return list(range(3, 3 + length))


TWISTS = {
    "head-start": Twist(
        Phrase("A head start"),
        lambda name, _: Phrase("Your stock is shorter than {name}’s.", name=name),
    ),
    "catch-up": Twist(
        Phrase("Catch up!"),
        lambda name, _: Phrase("{name} has a shorter stock than you.", name=name),
    ),
    "partners": Twist(
        Phrase("With a partner"),
        lambda name, _: Phrase("You share your stock and discards with the friend opposite."),
        options={"teams": True},
    ),
    "crowd": Twist(
        Phrase("A crowded table"),
        lambda name, _: Phrase("{name} has company, and you must beat them all.", name=name),
    ),
    "sprint": Twist(
        Phrase("A sprint"), lambda name, _: Phrase("The stocks are tiny, so every turn counts.")
    ),
    "stairs": Twist(
        Phrase("The staircase"),
        lambda name, n: Phrase("The top {n} cards of your stock follow one another.", n=n),
        cards=lambda n: _stairs(n)[:3],
        holder=0,
        arrange=lambda rig, n: rig.put(stock_of(0), _stairs(n)),
    ),
    "twelves": Twist(
        Phrase("Three 12s"),
        lambda name, _: Phrase("Every stock begins with three 12s."),
        cards=lambda _: [TOP] * 3,
        arrange=lambda rig, _: _on_every_stock(rig, [TOP] * 3),
    ),
    "twins": Twist(
        Phrase("Twin stocks"),
        lambda name, _: Phrase("The stocks hold the same cards, in the same order."),
        cards=lambda _: (7, 7),
        arrange=_twins,
        for_all=True,
    ),
    "wilds": Twist(
        Phrase("A lucky hand"),
        lambda name, n: Phrase("You begin with {n} wilds in your hand.", n=n),
        cards=lambda n: [WILD] * n,
        holder=0,
        arrange=lambda rig, n: rig.put(hand_of(0), [WILD] * n),
    ),
    "no-wilds": Twist(
        Phrase("Without a wild"),
        lambda name, _: Phrase("Every wild lies at the very bottom of the draw pile."),
        cards=lambda _: [WILD],
        barred=True,
        arrange=lambda rig, _: rig.bury(WILD),
    ),
    "piles": Twist(
        Phrase("The race for two piles"),
        lambda name, _: Phrase("Be the first to finish two piles with their 12."),
        cards=lambda _: (11, TOP),
        piles=_PILES,
    ),
    "ones": Twist(
        Phrase("Ones first"),
        lambda name, _: Phrase("House rule: a 1 must be played while a place is free."),
        cards=lambda _: (1, 1, 1),
        options={"force_ones": True},
        for_all=True,
    ),
    "no-waiting": Twist(
        Phrase("No waiting"),
        lambda name, _: Phrase("House rule: a stock card that fits must be played."),
        cards=lambda _: (4, 5),
        options={"force_stock": True},
        for_all=True,
    ),
    "keep-wilds": Twist(
        Phrase("Wilds stay"),
        lambda name, _: Phrase("House rule: a wild may not be discarded."),
        cards=lambda _: (2, WILD, 9),
        options={"keep_wilds": True},
    ),
    "all-stairs": Twist(
        Phrase("Stairs for all"),
        lambda name, _: Phrase("Every stock begins with 5, 6 and 7."),
        cards=lambda _: (5, 6, 7),
        arrange=lambda rig, _: _on_every_stock(rig, [5, 6, 7]),
        for_all=True,
    ),
    "treasure": Twist(
        Phrase("Buried treasure"),
        lambda name, _: Phrase("Every stock begins with a 9, and two wilds lie under it."),
        cards=lambda _: (WILD, 9, WILD),
        arrange=lambda rig, _: _on_every_stock(rig, [9, WILD, WILD]),
        for_all=True,
    ),
}

EASIER = Phrase("You get a big head start.")


def _caught_up(name: str, _: int) -> Phrase:
    return Phrase("Your head start has caught {name} already. Now win!", name=name)


def helped(
    options: Options, twist: Twist, seats: int, head_start: int, eased: bool
) -> tuple[Options, Twist]:
    """What cannot be taken off the person's stock is added to the rivals'."""
    given = options["stock"]
    stocks = list(given) if isinstance(given, tuple) else [given] * seats
    lead = head_start + _EASIER_BY * eased
    taken = min(lead, stocks[0] - MIN_STOCK)
    stocks[0] -= taken
    for rival in range(1, seats, 2 if twist.options.get("teams") else 1):
        stocks[rival] = min(stocks[rival] + lead - taken, MAX_STOCK)
    if twist is TWISTS["catch-up"] and stocks[0] <= stocks[1]:
        twist = twist._replace(sentence=_caught_up)
    if eased and twist.piles:  # a shorter stock is no help in that race
        twist = twist._replace(arrange=lambda rig, _: rig.put(hand_of(0), [WILD, WILD, TOP, TOP]))
    return options | {"stock": tuple(stocks) if len(set(stocks)) > 1 else stocks[0]}, twist
