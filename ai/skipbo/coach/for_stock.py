"""Causes that lie with the mover's own stock card, or a partner's."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from ai.coach.evaluator import Cause
from ai.coach.wording import how_often
from ai.skipbo.coach import figures
from ai.skipbo.coach.contrast import Contrast, Suspect, listed, the
from ai.skipbo.coach.remains import own_seats
from game.rules.phrase import Phrase
from game.rules.skipbo.model import TOP

_LEADING_IN = 3
"""So many numbers below a stock card are on its way even if a pile has passed them."""


def played(pair: Contrast) -> Iterator[Suspect]:
    place = pair.better.stock_played
    if place is not None and pair.worse.stock_played is None:
        # With another card on the stock, the line would stop just short of it.
        heights, number = list(pair.better.heights), pair.better.builds[-1].number
        heights[heights.index(number % TOP)] = number - 1
        short = pair.better._replace(heights=tuple(sorted(heights)), stock_played=None)
        without = replace(pair, better=short).with_any_stock_card(place)
        others = [each for card, each in enumerate(without, 1) if (card - number) % 3 == 2]
        yield Suspect(others, partial(_about_playing, pair, place))


def _about_playing(pair: Contrast, place: int) -> Cause:
    *way, stock = pair.better.builds
    card = the(stock.card)
    if place and way:
        play = Phrase(
            "Build {cards}, then {card} from your partner’s stock", cards=listed(way), card=card
        )
    elif way:
        play = Phrase("Build {cards}, then {card} from the stock", cards=listed(way), card=card)
    elif place:
        play = Phrase("Play {card} from your partner’s stock", card=card)
    else:
        play = Phrase("Play {card} from the stock now", card=card)
    later = figures.mover_reaches(pair.view, pair.worse)
    if later < 0.85:
        risk = Phrase(
            "it is no longer sure: your next cards reach it {often}", often=how_often(later)
        )
    elif pair.worse.refilled:
        risk = Phrase("you spend more cards before you see the next stock card")
    else:
        name = pair.names[(pair.view.seat + 1) % len(pair.view.players)]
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
            yield Suspect(pair.with_any_stock_card(place), words)


def _about_preparing(pair: Contrast, place: int, stock: int) -> Cause | None:
    """The German of `goal` follows "zu", so it is in the dative."""
    if place:
        goal = Phrase("your partner’s {stock}", stock=stock)
    else:
        goal = Phrase("the {stock} on your stock", stock=stock)
    words = _closer(pair, stock, goal) or _way_kept(pair, stock, goal)
    return words and pair.with_outlook(*words, "partner" if place else "prepare")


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
        if any(build.card == card for build in pair.only_worse):
            if worse.distance(stock) >= better.distance(stock):
                return Phrase("Keep the {card}: it leads to {goal}", card=card, goal=goal), lost
            return (
                Phrase(
                    "Keep the {card} until you can go all the way to {goal}:"
                    " built now, it helps the others to get past there first",
                    card=card,
                    goal=goal,
                ),
                Phrase("This stops short of {goal}, and the others may get past first", goal=goal),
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
