"""Words for a close choice. They name what hardly matters, which is worth knowing too."""

from collections import Counter
from dataclasses import replace

from ai.coach import wording
from ai.coach.evaluator import Cause
from ai.skipbo.coach import for_rivals, for_stock
from ai.skipbo.coach.contrast import Contrast, listed, the
from ai.skipbo.coach.remains import Build
from game.rules.phrase import Phrase
from game.rules.skipbo.model import WILD


def cause(pair: Contrast) -> Cause:
    reason, difference = _reason(pair), _difference(pair)
    return Cause(reason or wording.CLOSE.reason, difference or wording.CLOSE.drawback)


def _reason(pair: Contrast) -> Phrase | None:
    better, worse = pair.better, pair.worse
    if better.stock_played is None and worse.stock_played is not None:
        return _waiting(pair)
    if worse.stock_played is None and better.stock_played is not None:
        return _taking(pair)
    if pair.only_better and pair.only_worse:
        return Phrase(
            "Building {cards}, or else {others}, is about as good",
            cards=listed(pair.only_better),
            others=listed(pair.only_worse),
        )
    if builds := pair.only_better or pair.only_worse:
        return Phrase("It hardly matters here whether you build {cards}", cards=listed(builds))
    if moved := _from_elsewhere(pair):
        return Phrase(
            "It hardly matters whether you take {card} from your hand or from a discard pile",
            card=the(moved.card),
        )
    if better.discard is None or worse.discard is None:
        return None
    card = the(better.discard)
    if better.discard != worse.discard:
        return Phrase(
            "Discarding {card} or {other} is about as good", card=card, other=the(worse.discard)
        )
    if better.slot != worse.slot:
        return Phrase("Either discard pile is about as good for {card}", card=card)
    return None


def _from_elsewhere(pair: Contrast) -> Build | None:
    """A card that one line takes from the hand and the other from a discard pile, as the worse
    line builds it."""
    ours, theirs = (Counter(each.builds) for each in (pair.better, pair.worse))
    others = {(each.card, each.number) for each in ours - theirs if each.source != "stock"}
    found = (b for b in theirs - ours if (b.card, b.number) in others and b.source != "stock")
    return next(found, None)


def _difference(pair: Contrast) -> Phrase | None:
    """Rows of cards that look alike need words to tell them apart."""
    moved = _from_elsewhere(pair)
    if pair.only_worse and pair.only_better:
        return Phrase("About as good, with {cards} instead", cards=pair.extra(pair.only_worse))
    if pair.only_worse:
        return Phrase(
            "About as good, and you also build {cards}", cards=pair.extra(pair.only_worse)
        )
    if pair.only_better:
        return Phrase("About as good, but you do not build {cards}", cards=listed(pair.only_better))
    if moved and moved.source == "hand":
        return Phrase("About as good, with {card} from your hand", card=the(moved.card))
    if moved:
        return Phrase("About as good, with {card} from a discard pile", card=the(moved.card))
    return None


def _taking(pair: Contrast) -> Phrase:
    play = for_stock.playing(pair.better)
    if threat := for_rivals.let_in(replace(pair, better=pair.worse, worse=pair.better)):
        return Phrase("{play}. It is close, because then {threat}", play=play, threat=threat)
    return Phrase("{play}. It is close, but that is one card fewer to get rid of", play=play)


def _waiting(pair: Contrast) -> Phrase:
    """The first line leaves the stock card. That looks like a blunder, so it needs a reason."""
    card = the(pair.worse.builds[-1].card)
    if threat := for_rivals.let_in(pair):
        return Phrase(
            "A close choice: playing {card} from the stock gains a card, but then {threat}",
            card=card,
            threat=threat,
        )
    if pair.better.free.count(WILD) > pair.worse.free.count(WILD):
        return Phrase(
            "A close choice: playing {card} from the stock gains a card, but it takes a wild",
            card=card,
        )
    return Phrase("A close choice: playing the stock card now or later is about as good")
