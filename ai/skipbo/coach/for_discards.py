"""Causes that lie in the mover's discard piles: what is covered, and what is cleared away."""

from collections.abc import Iterator
from functools import partial

from ai.coach.evaluator import Cause
from ai.skipbo.coach.contrast import Contrast, Suspect, listed, the
from ai.skipbo.coach.remains import Remains, replaced
from game.rules.phrase import Phrase
from game.rules.skipbo.model import TOP, WILD

_SOON_AFTER = 3
"""A card at most so far above the one on top of it is hardly held up."""


def _covered(remains: Remains) -> int | None:
    pile = remains.under[remains.slot]
    return pile[-1] if pile and remains.discard is not None else None


def _rise(remains: Remains) -> int | None:
    """How far the covered card is above the discard: 0 and 1 come off together."""
    card, under = remains.discard, _covered(remains)
    if card is None or under is None:
        return None
    if card == WILD:
        return 0
    return TOP if under == WILD else (under - card) % TOP


def covering(pair: Contrast) -> Iterator[Suspect]:
    better, worse = pair.better, pair.worse
    if better.discard is None or worse.discard is None or better.under != worse.under:
        return

    def bare(remains: Remains) -> Remains:
        under = replaced(replaced(remains.under, better.slot, ()), worse.slot, ())
        return remains._replace(under=under)

    if (better.discard, better.slot) != (worse.discard, worse.slot):
        words = partial(_about_covering, pair, better.discard, worse.discard)
        yield Suspect([pair.both(bare)], words)


def _about_covering(pair: Contrast, card: int, other: int) -> Cause | None:
    gain, loss = _good_place(pair.better, card), _bad_place(pair, other)
    if loss is None:
        return None
    mine, theirs = _rise(pair.better), _rise(pair.worse)
    if mine is not None and theirs is not None and mine > _SOON_AFTER:
        gain = _lesser_evil(pair, card)
    elif mine is not None and theirs is not None and mine >= theirs:
        gain = None
    if gain is None:
        return None
    reason = Phrase("{play}. Otherwise {threat}", play=gain, threat=loss)
    return Cause(reason, Phrase("Then {threat}", threat=loss), "discards")


def _good_place(better: Remains, card: int) -> Phrase | None:
    under, rise = _covered(better), _rise(better)
    if under is None or rise is None:
        return Phrase("Put {card} on an empty discard pile", card=the(card))
    if card == under:
        return Phrase("Put {card} on its twin, so that it blocks nothing new", card=the(card))
    if card == WILD:
        return Phrase("Discard the wild, which can be built off any pile at any time")
    if 1 < rise <= _SOON_AFTER:
        return Phrase(
            "Put the {card} on the {under}, which comes soon after it", card=card, under=under
        )
    if rise == 1:
        return Phrase(
            "Put the {card} on the {under}: they come off in order", card=card, under=under
        )
    return None


def _bad_place(pair: Contrast, card: int) -> Phrase | None:
    """It follows "then" or "otherwise"."""
    under, rise = _covered(pair.worse), _rise(pair.worse)
    if under is None or rise is None:
        if _covered(pair.better) is None:
            return None
        if sum(not pile for pile in pair.worse.under[:4]) == 1:
            return Phrase("you use up your last empty pile")
        return Phrase("you use up an empty pile")
    if rise <= 1:
        return None
    stock, worse = pair.own_stock(0), pair.worse
    if stock and under and 0 < (stock - under) % TOP <= worse.distance(stock):
        return Phrase("you block the {under}, which leads to your stock card", under=under)
    return Phrase("you block {under} with the {card}", under=the(under), card=card)


def _lesser_evil(pair: Contrast, card: int) -> Phrase | None:
    """Both discards block a card."""
    better, worse = pair.better, pair.worse
    under, other = _covered(better), _covered(worse)
    if not under or other is None:
        return None
    if under in better.free and other not in worse.free:
        return Phrase(
            "Put the {card} on the {under}: you have another {under} free", card=card, under=under
        )
    if better.distance(under) > better.distance(other):
        return Phrase(
            "Put the {card} on the {under}, which is not needed so soon", card=card, under=under
        )
    if _in_order(worse) > _in_order(better):
        return Phrase(
            "Put the {card} on the {under}, and keep your tidier pile in order",
            card=card,
            under=under,
        )
    if better.distance(card) < worse.distance(worse.discard or 0):
        return Phrase("Discard the {card}, which will soon come off again", card=card)
    return None


def _in_order(remains: Remains) -> int:
    """How many cards under the discard would have come off one after the other."""
    pile, count = remains.under[remains.slot][::-1], 1
    while count < len(pile) and (pile[count] - pile[count - 1]) % TOP <= 1:
        count += 1
    return count


def clearing(pair: Contrast) -> Iterator[Suspect]:
    better, worse = pair.better, pair.worse
    slots = [s for s, pile in enumerate(better.under) if len(pile) < len(worse.under[s])]
    if slots:
        without = better._replace(under=worse.under), worse
        yield Suspect([without], partial(_about_clearing, pair, slots))


def _about_clearing(pair: Contrast, slots: list[int]) -> Cause:
    better, worse = pair.better, pair.worse
    slot = max(slots, key=lambda slot: len(worse.under[slot]) - len(better.under[slot]))
    left = better.under[slot]
    taken = worse.under[slot][len(left) :][::-1]
    builds = [b for card in taken for b in [b for b in better.builds if b.card == card][:1]]
    cards = listed(builds)
    drawback = Phrase("This leaves {cards} lying on a discard pile", cards=cards)
    if builds[0].number - 1 not in pair.view.build:  # it fits nowhere yet
        before = builds[0].number - 1 or TOP
        cards = Phrase("{cards} (after the {number})", cards=cards, number=before)
    if not left:
        reason = Phrase(
            "Build {cards} from the discard pile: that gives you an empty pile", cards=cards
        )
    elif len(taken) == 1 and _from_piles(worse, taken[0]) >= _from_piles(better, taken[0]):
        reason = Phrase(
            "Take {card} from the discard pile on which it covers {under}",
            card=the(taken[0]),
            under=the(left[-1]),
        )
    elif left[-1] not in worse.free and left[-1] in better.free:
        reason = Phrase(
            "Build {cards} from the discard pile: that frees {under}",
            cards=cards,
            under=the(left[-1]),
        )
    else:
        reason = Phrase(
            "Build {cards} from the discard pile: the cards below are then easier to get at",
            cards=cards,
        )
    return pair.with_outlook(reason, drawback, "clear")


def _from_piles(remains: Remains, card: int) -> int:
    return sum(build.card == card and build.source == "discard" for build in remains.builds)
