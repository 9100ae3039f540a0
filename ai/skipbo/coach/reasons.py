"""Why one line of Skip-Bo beats another, found by experiment.

Each thing in which the lines differ is a suspect. It is taken out of the position, both lines are
judged again, and it is a cause only if most of the gap between them has gone.
"""

from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from math import log

from ai.coach import wording
from ai.coach.evaluator import Cause, Choice, Moves, Names
from ai.skipbo.coach import close, for_discards, for_hand, for_rivals, for_stock
from ai.skipbo.coach.advice import CERTAIN, CLOSE
from ai.skipbo.coach.contrast import Contrast, Suspect, listed
from ai.skipbo.coach.remains import remains_of
from ai.skipbo.valuation import plenty_to_draw
from game.rules.phrase import Phrase
from game.rules.skipbo.model import SkipBoView

HABITS = {
    "reach": Phrase("Before you discard, look for every way to your stock card"),
    "guard": Phrase("Before you build, see how close it brings the others to their stock cards"),
    "block": Phrase("When a pile is close to a rival’s stock card, build past it"),
    "wilds": Phrase("Save your wilds for the way to a stock card"),
    "discards": Phrase("Keep your discard piles in order, and clear them when you can"),
    "refill": Phrase("Build more from your hand, so that you draw more new cards"),
    "prepare": Phrase("Keep the cards that lead to your stock card until you can go all the way"),
    "partner": Phrase("Look at your partner’s stock card as well as your own"),
}

_SUSPECTS: tuple[tuple[Callable[[Contrast], Iterator[Suspect]], ...], ...] = (
    (for_rivals.stock_cards,),
    (for_stock.played, for_stock.prepared, for_hand.wilds, for_hand.new_hand),
    (for_rivals.discards,),
    (for_discards.covering, for_discards.clearing, for_hand.room),
    (for_hand.spare_card, for_hand.options, for_hand.shedding, for_hand.building_piles),
)
"""From the particular to the general. Taking out all that a line builds would explain any gap, so
a later row is heard only if no earlier one holds the cause. In a row the largest effect wins."""

_SLIGHT = Cause(
    Phrase("This is only slightly better, and no single thing is the cause"),
    Phrase("This is slightly worse, and no single thing is the cause"),
)


def cause(view: SkipBoView, better: Choice, worse: Choice, names: Names) -> Cause:
    return _cause(view, better, worse, tuple(names))


def advice(view: SkipBoView, choices: Sequence[Choice], names: Names) -> Cause:
    if len(choices) > 1:
        return cause(view, choices[0], choices[1], names)
    return _winning(view, choices[0].moves) if choices[0].chance > CERTAIN else wording.ONLY_CHOICE


@lru_cache(maxsize=16)
def _cause(view: SkipBoView, better: Choice, worse: Choice, names: tuple[str, ...]) -> Cause:
    if better.chance > CERTAIN:
        return _winning(view, better.moves)
    pair = Contrast(view, names, remains_of(view, better.moves), remains_of(view, worse.moves))
    stated = _log_odds(better.chance) - _log_odds(worse.chance)
    if stated < CLOSE:
        return close.cause(pair)
    if pair.gap < stated / 2:  # the rest is the expert's wish to keep the table moving
        dry = plenty_to_draw(pair.better.table) < 1 and pair.only_better
        return _dry_deck(pair) if dry else wording.UNEXPLAINED
    aside = None
    for row in _SUSPECTS:
        tried = [(1 - each.gap_left / pair.gap, each) for kind in row for each in kind(pair)]
        for explained, suspect in sorted(tried, key=lambda each: -each[0]):
            if explained > 0.5:
                if words := suspect.words():
                    return _with_aside(words, aside)
                aside = aside or suspect.aside
    return _with_aside(_SLIGHT if stated < 2 * CLOSE else wording.UNEXPLAINED, aside)


def _with_aside(cause: Cause, aside: Phrase | None) -> Cause:
    if aside is None or cause.theme == "guard":
        return cause
    # The aside takes the place of a figure, which would make the reason too long to read.
    reason = cause.reason.params.get("reason", cause.reason)
    return cause._replace(reason=Phrase("{reason}. {aside}", reason=reason, aside=aside))


def _log_odds(chance: float) -> float:
    chance = min(max(chance, 1 - CERTAIN), CERTAIN)
    return log(chance / (1 - chance))


def _winning(view: SkipBoView, moves: Moves) -> Cause:
    if remains_of(view, moves).wins:
        reason = Phrase("This plays the last stock card and wins the round")
    else:
        reason = Phrase(
            "Whatever you draw, this leads on to the last stock card and wins the round"
        )
    return Cause(reason, Phrase("This passes up a sure win"), "reach")


def _dry_deck(pair: Contrast) -> Cause:
    return Cause(
        Phrase(
            "Build {cards}: there is little left to draw, and only finished piles bring new cards",
            cards=listed(pair.only_better),
        ),
        Phrase("This holds cards back, although there is little left to draw"),
        "refill",
    )
