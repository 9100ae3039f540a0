"""Causes that lie with a rival: their stock card, and the cards on their discard piles."""

from collections import Counter
from collections.abc import Iterator
from functools import partial

from ai.coach.evaluator import Cause
from ai.coach.wording import how_often
from ai.skipbo.chain import chain_to_stock
from ai.skipbo.coach import figures
from ai.skipbo.coach.contrast import Contrast, Suspect, clearly_more, listed, mean_gap, the
from ai.skipbo.coach.remains import Build, Remains, own_seats
from ai.skipbo.situation import DISCARDS, RIVAL, SIDES, place_of
from game.rules.phrase import Phrase
from game.rules.skipbo.model import PILES, TOP, WILD

_NEAR = 3
"""A pile is close to a stock card if it takes at most so many cards before it."""


def stock_cards(pair: Contrast) -> Iterator[Suspect]:
    for later, owner, stock in _rivals(pair):
        seat, sides = _next_of_side(pair, later), pair.better.table[SIDES]
        without = pair.with_any_stock_card(place_of(later, sides))
        aside = Phrase(
            "With another card than the {stock} on the stock of {name}, it would matter much less",
            stock=stock,
            name=pair.names[owner],
        )
        yield Suspect(without, partial(_about_stock, pair, seat, owner, stock), aside)


def _rivals(pair: Contrast) -> Iterator[tuple[int, int, int]]:
    """How many seats after the mover each one sits, its seat, and its stock card."""
    view, sides = pair.view, pair.better.table[SIDES]
    for later in range(1, len(view.players)):
        owner = (view.seat + later) % len(view.players)
        stock = view.players[owner].stock_top
        if owner in own_seats(view) or not stock:
            continue
        # What the mover holds matters only against the side that plays next.
        if later % sides == 1 or pair.better.distance(stock) != pair.worse.distance(stock):
            yield later, owner, stock


def let_in(pair: Contrast, least: float) -> Phrase | None:
    """What the worse line offers a rival, if that weighs so much, whatever else makes up for it."""
    sides = pair.better.table[SIDES]
    for later, owner, stock in _rivals(pair):
        if pair.better.distance(stock) <= pair.worse.distance(stock):
            continue
        if pair.gap - mean_gap(pair.with_any_stock_card(place_of(later, sides))) >= least:
            return _threat(pair, _next_of_side(pair, later), owner, stock)
    return None


def _next_of_side(pair: Contrast, later: int) -> int:
    """Of partners, the one who plays first can play the stock card of either."""
    return (pair.view.seat + later % pair.better.table[SIDES]) % len(pair.view.players)


def _about_stock(pair: Contrast, seat: int, owner: int, stock: int) -> Cause | None:
    name = pair.names[owner]
    if pair.better.distance(stock) <= pair.worse.distance(stock):
        return _about_control(pair, name, stock)
    threat = _threat(pair, seat, owner, stock)
    drawback = Phrase("Then {threat}", threat=threat)
    if any(build.number == stock for build in pair.only_better):
        cards = listed(_run_up_to(stock, pair.only_better))
        reason = Phrase(
            "Build {cards} to get past the stock card of {name}. Otherwise {threat}",
            cards=cards,
            name=name,
            threat=threat,
        )
        return Cause(reason, drawback, "block")
    opening = _run_up_to(stock - 1 - pair.worse.distance(stock), pair.only_worse)
    return Cause(_holding_back(pair, opening, threat), drawback, "guard") if opening else None


def _holding_back(pair: Contrast, builds: list[Build], threat: Phrase) -> Phrase:
    own = next((build for build in builds if build.source == "stock"), None)
    if own is None or pair.better.stock_played is not None:
        cards = listed(builds)
        if len(builds) == 1 and builds[0].card in (b.card for b in pair.better.builds if b.card):
            cards = Phrase("the other {number}", number=builds[0].card)
        return Phrase("Hold back {cards}. Otherwise {threat}", cards=cards, threat=threat)
    card = the(own.card)
    if not chain_to_stock(figures.as_left(pair.view, pair.better)):
        return Phrase(
            "Leave {card} on the stock for now. Otherwise {threat}", card=card, threat=threat
        )
    return Phrase(
        "Leave {card} on the stock for now: you keep the cards to reach it. Otherwise {threat}",
        card=card,
        threat=threat,
    )


def _run_up_to(number: int, builds: list[Build]) -> list[Build]:
    """Those of the builds that lie on each other and end with this number."""
    by_number, run = {build.number % TOP: build for build in builds}, list[Build]()
    while (number - len(run)) % TOP in by_number:
        run.insert(0, by_number.pop((number - len(run)) % TOP))
    return run


def _reaches(pair: Contrast, seat: int, owner: int) -> list[float]:
    """After the worse line, and after the better."""
    lines = pair.worse, pair.better
    return [figures.rival_reaches(pair.view, each.heights, seat, owner) for each in lines]


def _threat(pair: Contrast, seat: int, owner: int, stock: int) -> Phrase:
    """It follows "then" or "otherwise", so the German begins with its verb."""
    more, less = _reaches(pair, seat, owner)
    if clearly_more(more, less):
        return Phrase(
            "{name} can reach their {stock} {often}, instead of {seldom}",
            name=pair.names[seat],
            stock=stock,
            often=how_often(more),
            seldom=how_often(less),
        )
    near, far = pair.worse.distance(stock), pair.better.distance(stock)
    if not near:
        return Phrase("{name} can play their {stock} at once", name=pair.names[seat], stock=stock)
    return Phrase(
        "{name} needs only {n} card to reach their {stock}, instead of {far}",
        "{name} needs only {n} cards to reach their {stock}, instead of {far}",
        name=pair.names[seat],
        stock=stock,
        n=near,
        far=far,
    )


def _about_control(pair: Contrast, name: str, stock: int) -> Cause | None:
    """The nearest pile is no further from the rival's card, so it is the next one that counts, or
    who holds the cards that lead past it."""
    better, worse = pair.better, pair.worse
    if _near_piles(worse, stock) > _near_piles(better, stock):
        passing = _run_up_to(stock, pair.only_better)
        drawback = Phrase(
            "This leaves one more pile close to the {stock} of {name}", stock=stock, name=name
        )
        if passing:
            reason = Phrase(
                "Build {cards}: that leaves one pile fewer close to the {stock} of {name}",
                cards=listed(passing),
                stock=stock,
                name=name,
            )
            return Cause(reason, drawback, "block")
        if nearing := [b for b in pair.only_worse if 0 < (stock - b.number) % TOP <= _NEAR + 1]:
            reason = Phrase(
                "Hold back {cards}, or one more pile comes close to the {stock} of {name}",
                cards=listed(nearing),
                stock=stock,
                name=name,
            )
            return Cause(reason, drawback, "guard")
    for card in ((stock - below - 1) % TOP + 1 for below in range(_NEAR + 1)):
        if _hold(better, card) > _hold(worse, card):
            return Cause(
                Phrase(
                    "Keep the {card} ready: it helps you to build past the {stock} of {name}"
                    " when a pile comes close",
                    card=card,
                    stock=stock,
                    name=name,
                ),
                Phrase(
                    "Then the {card} is less ready for building past the {stock} of {name}",
                    card=card,
                    stock=stock,
                    name=name,
                ),
                "block",
            )
    return None


def _near_piles(remains: Remains, stock: int) -> int:
    return sum((stock - 1 - height) % TOP <= _NEAR for height in remains.heights)


def _hold(remains: Remains, card: int) -> tuple[int, int]:
    """In the hand, nothing can cover it."""
    return remains.free.count(card), remains.hand.count(card)


def discards(pair: Contrast) -> Iterator[Suspect]:
    seat = (pair.view.seat + 1) % len(pair.view.players)
    fewer, more = (_unloaded(pair, each, seat) for each in (pair.better, pair.worse))
    if len(more) > len(fewer) and pair.only_worse:
        without = pair.both(lambda each: each.having(DISCARDS + RIVAL * PILES, *[0] * PILES))
        freed = list((Counter(more) - Counter(fewer)).elements())
        yield Suspect([without], partial(_about_discards, pair, seat, freed))


def _about_discards(pair: Contrast, seat: int, freed: list[int]) -> Cause:
    name, stock = pair.names[seat], pair.view.players[seat].stock_top
    more, less = _reaches(pair, seat, seat) if stock else (0.0, 0.0)
    if stock and clearly_more(more, less):
        threat = Phrase(
            "{name} can use the {card} from a discard pile, and reach their {stock} {often},"
            " instead of {seldom}",
            name=name,
            card=freed[0],
            stock=stock,
            often=how_often(more),
            seldom=how_often(less),
        )
    else:
        cards = listed([Build(card, card, "discard") for card in freed])
        threat = Phrase(
            "{name} gets rid of {cards} from their discard piles", name=name, cards=cards
        )
    reason = _holding_back(pair, pair.only_worse, threat)
    return Cause(reason, Phrase("Then {threat}", threat=threat), "guard")


def _unloaded(pair: Contrast, remains: Remains, seat: int) -> list[int]:
    """The numbers that a rival could build from its discard piles alone."""
    piles, heights = [*map(list, pair.view.players[seat].discards)], list(remains.heights)
    built = []
    while fitting := [p for p in piles if p and p[-1] != WILD and p[-1] - 1 in heights]:
        built.append(card := fitting[0].pop())
        heights[heights.index(card - 1)] = card % TOP
    return built
