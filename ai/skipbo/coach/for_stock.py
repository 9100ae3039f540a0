"""Causes that lie with the mover's own stock card, or a partner's."""

from collections.abc import Iterator
from functools import partial

from ai.coach.evaluator import Cause
from ai.coach.wording import how_often
from ai.skipbo.coach import figures
from ai.skipbo.coach.contrast import Contrast, Suspect, listed, the
from ai.skipbo.coach.remains import Remains, own_seats
from ai.skipbo.situation import STOCK_TOP
from game.rules.phrase import Phrase
from game.rules.skipbo.model import TOP, WILD

_LEADING_IN = 3
"""So many numbers below a stock card are on its way even if a pile has passed them."""


def played(pair: Contrast) -> Iterator[Suspect]:
    place = pair.better.stock_played
    if place is not None and pair.worse.stock_played is None:
        # With another card on the stock, the line would stop just short of it.
        heights, number = list(pair.better.heights), pair.better.builds[-1].number
        heights[heights.index(number % TOP)] = number - 1
        short = pair.better._replace(heights=tuple(sorted(heights)), stock_played=None)
        others = [(number + step - 1) % TOP + 1 for step in (2, 5, 8, 11)]
        at = STOCK_TOP + place
        without = [(short.having(at, n), pair.worse.having(at, n)) for n in others]
        yield Suspect(without, partial(_about_playing, pair, place))


def playing(remains: Remains) -> Phrase:
    """A line that ends with a stock card."""
    *way, stock = remains.builds
    card, is_partners = the(stock.card), remains.stock_played
    if is_partners and way:
        return Phrase(
            "Build {cards}, then {card} from your partner’s stock", cards=listed(way), card=card
        )
    if way:
        return Phrase("Build {cards}, then {card} from the stock", cards=listed(way), card=card)
    if is_partners:
        return Phrase("Play {card} from your partner’s stock", card=card)
    return Phrase("Play {card} from the stock now", card=card)


def _about_playing(pair: Contrast, place: int) -> Cause:
    play, card = playing(pair.better), the(pair.better.builds[-1].card)
    later = figures.mover_reaches(pair.view, pair.worse)
    if later < 0.85:
        often = how_often(max(later, 0.01))  # the samples cannot show that it never does
        risk = Phrase("you must first draw the right cards, which happens {often}", often=often)
    elif pair.worse.refilled:
        risk = Phrase("you spend more cards before you see the next stock card")
    elif pair.better.builds[-1].card == WILD:  # which nobody can build past
        risk = Phrase("you wait a whole turn for the next stock card")
    else:
        name = pair.names[pair.next_seat]
        risk = Phrase("it waits a whole turn, and {name} may build past it first", name=name)
    return Cause(
        Phrase("{play}. Otherwise {threat}", play=play, threat=risk),
        Phrase("This leaves {card} on the stock. Then {threat}", card=card, threat=risk),
        "partner" if place else "reach",
    )


def prepared(pair: Contrast) -> Iterator[Suspect]:
    for place in range(len(own_seats(pair.view))):
        stock = pair.own_stock(place)
        if stock and place not in (pair.better.stock_played, pair.worse.stock_played):
            words = partial(_about_preparing, pair, place, stock)
            yield Suspect(pair.with_idle_stock_card(place), words)


def _goal(place: int, stock: int) -> Phrase:
    """The German follows "zu", so it is in the dative."""
    if place:
        return Phrase("your partner’s {stock}", stock=stock)
    return Phrase("the {stock} on your stock", stock=stock)


def _about_preparing(pair: Contrast, place: int, stock: int) -> Cause | None:
    goal = _goal(place, stock)
    words = _closer(pair, stock, goal) or _way_kept(pair, stock, goal)
    theme = "partner" if place else "prepare"
    if words and not place and pair.better.builds == pair.worse.builds:
        theme = "discards"
    return half_way(pair, place) or (words and pair.with_outlook(*words, theme))


def half_way(pair: Contrast, place: int) -> Cause | None:
    """If the worse line builds a part of the way to this stock card, and then ends the turn."""
    stock = pair.own_stock(place)
    if not (stock and pair.better.ends_turn and pair.worse.ends_turn):
        return None
    near, far = pair.worse.distance(stock), pair.better.distance(stock)
    early = [build for build in pair.only_worse if near < (stock - build.number) % TOP <= far]
    if not early:
        return None
    goal = _goal(place, stock)
    return pair.with_outlook(
        Phrase(
            "Keep {cards} until you can go all the way to {goal}."
            " If you stop half-way, the others may build past it first",
            cards=pair.extra(early),
            goal=goal,
        ),
        Phrase("This stops short of {goal}, and the others may get past first", goal=goal),
        "partner" if place else "prepare",
    )


def _closer(pair: Contrast, stock: int, goal: Phrase) -> tuple[Phrase, Phrase] | None:
    near, far = pair.better.distance(stock), pair.worse.distance(stock)
    if near >= far:
        return None
    drawback = Phrase("This leaves the piles further from {goal}", goal=goal)
    if passing := [build for build in pair.only_worse if build.number == stock]:
        reason = Phrase(
            "Hold back {cards}, which would take the nearest pile past your own stock card",
            cards=listed(passing),
        )
        return reason, drawback
    steps = [build for build in pair.only_better if near < (stock - build.number) % TOP <= far]
    if not steps:
        return None
    return Phrase(
        "Build {cards} to come closer to {goal}", cards=listed(steps), goal=goal
    ), drawback


def _way_kept(pair: Contrast, stock: int, goal: Phrase) -> tuple[Phrase, Phrase] | None:
    better, worse = pair.better, pair.worse
    length = max(better.distance(stock), _LEADING_IN)
    way = [(stock - below - 2) % TOP + 1 for below in range(length)]
    for card in sorted(way, key=lambda card: card in worse.free):
        on_same_card = worse.discard == card and worse.under[worse.slot][-1:] == (card,)
        if on_same_card or better.free.count(card) <= worse.free.count(card):
            continue
        lost = Phrase("This gives up a {card} that leads to {goal}", card=card, goal=goal)
        if worse.discard is not None and worse.under[worse.slot][-1:] == (card,):
            return (
                Phrase("Do not cover the {card}: it leads to {goal}", card=card, goal=goal),
                Phrase("This covers the {card}, which leads to {goal}", card=card, goal=goal),
            )
        if any(build.card == card for build in worse.builds):
            return Phrase("Keep the {card}: it leads to {goal}", card=card, goal=goal), lost
        if better.discard != card:
            return (
                Phrase("This frees the {card}, which leads to {goal}", card=card, goal=goal),
                Phrase(
                    "This leaves the {card} covered, which leads to {goal}", card=card, goal=goal
                ),
            )
    if worse.discard is not None and worse.slot != better.slot and worse.under == better.under:
        for card in set(way).intersection(worse.under[worse.slot][-3:-1]) - set(worse.free):
            return (
                Phrase("Do not bury the {card} deeper: it leads to {goal}", card=card, goal=goal),
                Phrase(
                    "This buries the {card} deeper, which leads to {goal}", card=card, goal=goal
                ),
            )
    if worse.discard in way and better.hand.count(worse.discard) > worse.hand.count(worse.discard):
        card = worse.discard
        return (
            Phrase(
                "Keep the {card} in your hand, where nothing can cover it: it leads to {goal}",
                card=card,
                goal=goal,
            ),
            Phrase("This lays aside the {card}, which leads to {goal}", card=card, goal=goal),
        )
    return None
