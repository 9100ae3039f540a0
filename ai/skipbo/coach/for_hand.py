"""Causes that lie with the cards kept and spent: wilds, new cards, and choices left open."""

from collections import Counter
from collections.abc import Iterator
from functools import partial

from ai.coach.evaluator import Cause
from ai.skipbo.coach import for_stock
from ai.skipbo.coach.contrast import Contrast, Suspect, listed, the
from ai.skipbo.coach.remains import Build, Remains, replaced
from ai.skipbo.situation import SUPPLY
from game.rules.phrase import Phrase
from game.rules.skipbo.model import HAND_SIZE, WILD


def _spent(remains: Remains, others: Remains, source: str = "") -> list[Build]:
    """The builds of cards that the other line does not build, from this kind of place or any."""
    spare = Counter(
        b.card for b in others.builds if source in ("", b.source) and b.source != "stock"
    )
    found = []
    for build in remains.builds:
        if source in ("", build.source) and build.source != "stock":
            spare[build.card] -= 1
            found += [build] * (spare[build.card] < 0)
    return found


def _lacking(remains: Remains, card: int) -> Remains:
    """With one such card gone from the mover's side."""
    if card in remains.hand:
        at = remains.hand.index(card)
        return remains._replace(hand=remains.hand[:at] + remains.hand[at + 1 :])
    if card == remains.discard:
        return remains._replace(discard=None)
    places = [
        (pile[::-1].index(card), slot) for slot, pile in enumerate(remains.under) if card in pile
    ]
    depth, slot = min(places)
    pile = list(remains.under[slot])
    del pile[-1 - depth]
    return remains._replace(under=replaced(remains.under, slot, tuple(pile)))


def wilds(pair: Contrast) -> Iterator[Suspect]:
    better, worse = pair.better, pair.worse
    if spent := [build for build in _spent(worse, better) if build.card == WILD]:
        for _ in spent:
            better = _lacking(better, WILD)
        aside = Cause(
            Phrase("You also save a wild", "You also save {n} wilds", n=len(spent)),
            Phrase("It also costs a wild", "It also costs {n} wilds", n=len(spent)),
        )
        yield Suspect([(better, worse)], partial(_about_wilds, pair, len(spent)), lambda: aside)
    elif worse.discard == WILD and better.discard != WILD and WILD in better.hand:
        reason = Phrase("Keep the wild in your hand: on a discard pile it can get covered")
        cause = Cause(reason, Phrase("This lays a wild where it can get covered"), "wilds")
        yield Suspect([(_lacking(better, WILD), _lacking(worse, WILD))], lambda: cause)


def _wilds_as(remains: Remains) -> Counter[int]:
    return Counter(b.number for b in remains.builds if b.card == WILD and b.source != "stock")


def _about_wilds(pair: Contrast, count: int) -> Cause:
    better, worse = pair.better, pair.worse
    needless = _wilds_as(worse) - _wilds_as(better)
    cards = listed([Build(WILD, number, "") for number in needless.elements()][-count:])
    drawback = Phrase("This spends one wild more", "This spends {n} wilds more", n=count)
    if real := [build for build in _spent(better, worse) if build.card in needless]:
        reason = Phrase("Build the real {card} and save the wild", card=real[0].card)
    elif pair.waits:
        reason = Phrase(
            "Leave {card} on the stock for now: it would cost a wild, which is worth more later",
            "Leave {card} on the stock for now: it would cost {n} wilds, which are"
            " worth more later",
            card=the(worse.builds[-1].card),
            n=count,
        )
    elif worse.refilled and not better.refilled:
        reason = Phrase(
            "Save the wild: it is worth more than the new cards that an empty hand brings",
            "Save the {n} wilds: they are worth more than the new cards that an empty hand brings",
            n=count,
        )
    elif worse.stock_played is not None and better.stock_played is not None:
        reason = Phrase(
            "You reach the stock card without {cards}: save it for the way to the next one",
            "You reach the stock card without {cards}: save them for the way to the next one",
            cards=cards,
            n=count,
        )
    else:
        reason = Phrase(
            "Do not build {cards}: save it for a gap on the way to a stock card",
            "Do not build {cards}: save them for gaps on the way to a stock card",
            cards=cards,
            n=count,
        )
    return pair.with_outlook(reason, drawback, "wilds")


def new_hand(pair: Contrast) -> Iterator[Suspect]:
    better, worse = pair.better, pair.worse
    if better.refilled and not worse.refilled and (last := _spent(better, worse, "hand")):
        without = _holding(better, last)._replace(refilled=False), worse
        yield Suspect([without], partial(_about_new_hand, pair, last))


def _holding(remains: Remains, builds: list[Build]) -> Remains:
    """With these cards still in the hand. A wild would be a gain of its own."""
    cards = (build.card for build in builds if build.card != WILD)
    return remains._replace(hand=tuple(sorted((*remains.hand, *cards))))


def _about_new_hand(pair: Contrast, last: list[Build]) -> Cause:
    better, worse = pair.better, pair.worse
    if set(last) <= set(pair.only_better):
        reason = Phrase(
            "Build {cards} to empty your hand: you then draw new cards at once and play on",
            cards=listed(pair.only_better),
        )
    else:
        reason = Phrase(
            "Take {cards} from your hand, which empties it: you draw new cards at once and play on",
            cards=listed(last),
        )
    if worse.stock_played is not None and not better.distance(worse.builds[-1].card):
        reason = Phrase("{reason}. The stock card then still fits", reason=reason)
    drawback = Phrase("This misses an empty hand, and the new cards that it brings at once")
    return Cause(reason, drawback, "refill")


def room(pair: Contrast) -> Iterator[Suspect]:
    better, worse = pair.better, pair.worse
    shed = _spent(better, worse, "hand")
    if shed and len(better.hand) < len(worse.hand) and not better.refilled:
        without = _holding(better, shed[: len(worse.hand) - len(better.hand)]), worse
        yield Suspect([without], partial(_about_room, pair, shed))


def _about_room(pair: Contrast, shed: list[Build]) -> Cause | None:
    better, worse, cards = pair.better, pair.worse, listed(shed)
    more, fewer = (HAND_SIZE - len(each.hand) for each in (better, worse))
    if better.table[SUPPLY] < more:
        return None
    if better.discard is None or worse.discard is None:
        reason = Phrase("Build {cards} from your hand: that makes room for new cards", cards=cards)
        return Cause(reason, Phrase("This leaves less room in your hand for new cards"), "refill")
    reason = Phrase(
        "Build {cards} from your hand: you then draw {more} new cards, instead of {fewer}",
        cards=cards,
        more=more,
        fewer=fewer,
    )
    drawback = Phrase(
        "You then draw only {n} new card, instead of {more}",
        "You then draw only {n} new cards, instead of {more}",
        n=fewer,
        more=more,
    )
    return pair.with_outlook(reason, drawback, "refill")


def options(pair: Contrast) -> Iterator[Suspect]:
    """Cards that the worse line builds and the better one keeps."""
    better, worse = pair.better, pair.worse
    kept = [
        build for build in pair.only_worse if build.card != WILD and build in _spent(worse, better)
    ]
    if kept:
        for build in kept:
            better = _lacking(better, build.card)
        without = better._replace(heights=worse.heights), worse
        yield Suspect([without], partial(_about_options, pair, kept), is_in_reply=lambda: True)


def _about_options(pair: Contrast, kept: list[Build]) -> Cause | None:
    cards, name = pair.extra(kept), pair.names[pair.next_seat]
    if pair.better.stock_played is not None:
        return _about_peeking(pair, kept) if pair.worse.stock_played is not None else None
    if pair.better.refilled and pair.worse.refilled:
        return Cause(
            Phrase(
                "Empty your hand first, and see your new cards before you build {cards}",
                cards=cards,
            ),
            Phrase("This builds {cards} before you know your new cards", cards=cards),
            "peek",
        )
    drawback = Phrase(
        "This builds {cards} early, and lets the next player go on from it", cards=cards
    )
    if pair.waits:
        reason = Phrase(
            "Leave {card} on the stock for now: it uses up {cards}, and lets {name} build on",
            card=the(pair.worse.builds[-1].card),
            cards=listed([build for build in pair.only_worse if build.source != "stock"]),
            name=name,
        )
        return Cause(reason, drawback, "guard")
    if not pair.worse.ends_turn:
        return None
    reason = Phrase(
        "Keep {cards} for now: building gets you to no stock card, and lets {name}"
        " go on from there",
        cards=cards,
        name=name,
    )
    return for_stock.half_way(pair, 0) or pair.with_outlook(reason, drawback, "guard")


def _about_peeking(pair: Contrast, kept: list[Build]) -> Cause:
    cards = pair.extra(kept)
    play = Phrase("Play your stock card before you build {cards}", cards=cards)
    drawback = Phrase("This builds {cards} before you know your next stock card", cards=cards)
    cause = pair.with_outlook(play, drawback, "peek")
    reason = Phrase("{reason}: the next one may fit there", reason=play)
    return cause._replace(reason=reason) if cause.reason == play else cause


def spare_card(pair: Contrast) -> Iterator[Suspect]:
    better, worse = pair.better, pair.worse
    if better.discard and worse.discard and better.discard != worse.discard in better.hand:
        words = partial(_about_spare_card, pair, better.discard, worse.discard)
        yield Suspect([(better, worse._replace(hand=better.hand))], words)


def _about_spare_card(pair: Contrast, spare: int, kept: int) -> Cause | None:
    better = pair.better
    if spare in better.hand and kept not in pair.worse.hand:
        reason = Phrase(
            "Discard the {spare}, not the {kept}: you hold another {spare}, but only one {kept}",
            spare=spare,
            kept=kept,
        )
        drawback = Phrase("This leaves an extra {spare}, but no {kept}", spare=spare, kept=kept)
    elif better.distance(kept) < better.distance(spare):
        reason = Phrase(
            "Discard the {spare}, not the {kept}: the {kept} will fit sooner,"
            " and then makes room in your hand",
            spare=spare,
            kept=kept,
        )
        drawback = Phrase(
            "This keeps the {spare}, which will clog your hand for longer than the {kept}",
            spare=spare,
            kept=kept,
        )
    else:
        return None
    return Cause(reason, drawback, "discards")


def shedding(pair: Contrast) -> Iterator[Suspect]:
    """Room in the hand and cleared discard piles together, where neither is enough alone."""
    better, worse = pair.better, pair.worse
    if pair.only_better and _spent(better, worse, "hand") and _spent(better, worse, "discard"):
        cause = Cause(
            Phrase(
                "Build {cards}: that clears your discard piles and makes room in your hand",
                cards=listed(pair.only_better),
            ),
            Phrase("This leaves more cards stuck in your hand and your discard piles"),
            "refill",
        )
        yield Suspect([(worse._replace(heights=better.heights), worse)], lambda: cause)


def building_piles(pair: Contrast) -> Iterator[Suspect]:
    """The same cards, built on other piles."""
    if pair.only_better and pair.only_worse:
        without = pair.better._replace(heights=pair.worse.heights), pair.worse
        yield Suspect([without], partial(_about_building_piles, pair), is_in_reply=lambda: True)


def _about_building_piles(pair: Contrast) -> Cause | None:
    reason = Phrase(
        "Build {cards}, not {others}",
        cards=listed(pair.only_better),
        others=listed(pair.only_worse),
    )
    drawback = Phrase("This leaves building piles that suit your cards less well")
    is_hasty = pair.worse.stock_played is not None and len(pair.only_worse) > len(pair.only_better)
    cause = pair.with_outlook(reason, drawback, "peek" if is_hasty else "prepare")
    if cause.reason != reason:
        return cause
    better, worse = pair.better, pair.worse
    fitting = [card for card in better.free if worse.distance(card) and not better.distance(card)]
    if not fitting or better.ends_turn:
        return None
    reason = Phrase("{reason}: your {card} then fits as well", reason=reason, card=fitting[0])
    return cause._replace(reason=reason)
