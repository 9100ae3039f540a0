"""Words for a close choice. They name what hardly matters, which is worth knowing too."""

from dataclasses import replace

from ai.coach import wording
from ai.coach.evaluator import Cause
from ai.skipbo.coach import for_rivals
from ai.skipbo.coach.advice import CLOSE
from ai.skipbo.coach.contrast import Contrast, listed, the
from game.rules.phrase import Phrase
from game.rules.skipbo.model import WILD


def cause(pair: Contrast) -> Cause:
    reason = _reason(pair)
    return wording.CLOSE._replace(reason=reason) if reason else wording.CLOSE


def _reason(pair: Contrast) -> Phrase | None:
    better, worse = pair.better, pair.worse
    if better.stock_played is None and worse.stock_played is not None:
        return _waiting(pair)
    if worse.stock_played is None and better.stock_played is not None:
        return _waiting(replace(pair, better=worse, worse=better))
    if pair.only_better and pair.only_worse:
        return Phrase(
            "Building {cards}, or else {others}, is about as good",
            cards=listed(pair.only_better),
            others=listed(pair.only_worse),
        )
    if builds := pair.only_better or pair.only_worse:
        return Phrase("It hardly matters here whether you build {cards}", cards=listed(builds))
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


def _waiting(pair: Contrast) -> Phrase:
    """The first line leaves the stock card. That looks like a blunder, so it needs a reason."""
    card = the(pair.worse.builds[-1].card)
    if threat := for_rivals.let_in(pair, CLOSE):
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
