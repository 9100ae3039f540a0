"""Why one line of Skip-Bo beats another, found by experiment.

Each thing in which the lines differ is a suspect. It is taken out of the position and both lines
are judged again: its price is the part of the gap that has gone. The dearest is the cause, and a
wild or a gift to a rival that comes second is named too.
"""

from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from math import log
from statistics import fmean
from typing import NamedTuple

from ai.coach import wording
from ai.coach.evaluator import Cause, Choice, Moves, Names
from ai.skipbo.certain import goes_out, next_side
from ai.skipbo.coach import close, for_discards, for_hand, for_rivals, for_stock
from ai.skipbo.coach.advice import CERTAIN, CLOSE, blocked_share
from ai.skipbo.coach.contrast import Contrast, Suspect, listed
from ai.skipbo.coach.remains import Remains, remains_of, worths
from ai.skipbo.valuation import plenty_to_draw
from game.rules.phrase import Phrase
from game.rules.skipbo.model import SkipBoView

HABITS = {
    "reach": Phrase("Before you discard, look for every way to your stock card"),
    "guard": Phrase("Before you build, see how close it brings the others to their stock cards"),
    "watch": Phrase("Before you build, see whether the others’ discards lead on from there"),
    "block": Phrase("When a pile is close to a rival’s stock card, build past it"),
    "wilds": Phrase("Save your wilds for the way to a stock card"),
    "discards": Phrase("Discard so that the cards that you need stay free"),
    "clear": Phrase("Build from your discard piles when that frees the cards below"),
    "peek": Phrase("Play your stock card first, and see the next one before you build more"),
    "refill": Phrase("Build more from your hand, so that you draw more new cards"),
    "prepare": Phrase("Keep the cards that lead to your stock card until you can go all the way"),
    "partner": Phrase("Look at your partner’s stock card as well as your own"),
}

_Kinds = Sequence[Callable[[Contrast], Iterator[Suspect]]]
_PARTICULAR: _Kinds = (
    *(for_rivals.stock_cards, for_rivals.discards, for_stock.played, for_stock.prepared),
    *(for_hand.wilds, for_hand.new_hand, for_hand.room),
    *(for_discards.covering, for_discards.clearing),
)
_GENERAL: _Kinds = for_hand.spare_card, for_hand.options, for_hand.shedding, for_hand.building_piles
"""Taking out all that a line builds would explain any gap, so these are heard second."""
_WORTH_NAMING, _ENOUGH = 0.2, 1 / 3
"""Shares of the gap: for a particular cause to be named, and to be named before a general one."""


class _Finding(NamedTuple):
    share: float
    cause: Cause
    suspect: Suspect


_PASSES_UP_A_WIN = Phrase("This passes up a sure win")
_SLIGHT = Cause(
    Phrase("This is only slightly better, and no single thing is the cause"),
    Phrase("This is slightly worse, and no single thing is the cause"),
)


def cause(view: SkipBoView, better: Choice, worse: Choice, names: Names) -> Cause:
    return _cause(view, better, worse, tuple(names))


def advice(view: SkipBoView, choices: Sequence[Choice], names: Names) -> Cause:
    best, *others = choices
    if not others:
        return _winning(view, best.moves) if best.chance > CERTAIN else wording.ONLY_CHOICE
    # Whoever is told to wait wants to know what is wrong with the stock card.
    taking = [each for each in others if each.moves[-1].from_stock and not best.moves[-1].is_build]
    return cause(view, best, (taking or others)[0], names)


@lru_cache(maxsize=16)
def _cause(view: SkipBoView, better: Choice, worse: Choice, names: tuple[str, ...]) -> Cause:
    if better.chance > CERTAIN:
        return _winning(view, better.moves)
    pair = Contrast(view, names, remains_of(view, better.moves), remains_of(view, worse.moves))
    if blocked_share(view, worse.moves) == 0 and pair.better.builds:
        return _blocking(pair)
    if not worse.chance and _loses(view, pair.worse):
        return _lost(pair) if _loses(view, pair.better) else for_rivals.going_out(pair)
    stated = _log_odds(better.chance) - _log_odds(worse.chance)
    if stated < CLOSE:
        return close.cause(pair)
    return _weighed(pair, stated) or (_SLIGHT if stated < 2 * CLOSE else wording.UNEXPLAINED)


def _weighed(pair: Contrast, stated: float) -> Cause | None:
    particular, general = (
        [each for kind in kinds for each in kind(pair)] for kinds in (_PARTICULAR, _GENERAL)
    )
    tried = (line for each in particular + general for lines in each.without for line in lines)
    worth = worths([pair.better, pair.worse, *tried])
    glance = worth[pair.better] - worth[pair.worse]
    if glance < stated / 2 and plenty_to_draw(pair.better.table) < 1 and pair.only_better:
        return _dry_deck(pair)  # the rest is the expert's wish to keep the table moving
    reply = max(stated - glance, 0)

    def share(suspect: Suspect) -> float:
        price = glance - fmean(worth[better] - worth[worse] for better, worse in suspect.without)
        replied = reply * (reply > CLOSE and suspect.is_in_reply())
        return (max(price, suspect.least) + replied) / (glance + reply)

    def findings(suspects: list[Suspect], least: float) -> Iterator[_Finding]:
        for part, each in sorted(zip(map(share, suspects), suspects, strict=True), key=_dearest):
            if part > least and (words := each.words()):
                yield _Finding(part, words, each)

    causes = list(findings(particular, _WORTH_NAMING))
    main = _largest(next(iter(causes), None), findings(general, _ENOUGH))
    if main is None:
        return _replied(pair) if reply > glance else None
    asides = (each.suspect.aside() for each in causes if not _are_alike(each.cause, main))
    aside = next(filter(None, asides), None)
    if pair.waits and main.theme not in for_rivals.THEMES:
        aside = for_rivals.aside(pair) or aside
    return _with_aside(main, aside) if aside else main


def _dearest(priced: tuple[float, Suspect]) -> float:
    return -priced[0]


def _largest(particular: _Finding | None, general: Iterator[_Finding]) -> Cause | None:
    rest = next(general, None)
    if particular is None or rest is None:
        return (found := particular or rest) and found.cause
    if rest.cause.theme != "peek":
        return particular.cause if particular.share > _ENOUGH else rest.cause
    # Building before the next stock card is seen is a cause of its own, less what it gives away.
    given = particular.share * (particular.cause.theme in for_rivals.THEMES)
    return particular.cause if particular.share > rest.share - given else rest.cause


def _are_alike(first: Cause, second: Cause) -> bool:
    return first == second or {first.theme, second.theme} <= set(for_rivals.THEMES)


def _with_aside(cause: Cause, aside: Cause) -> Cause:
    # The aside takes the place of a figure or an explanation, which would make the reason too long.
    reason = cause.reason.params.get("reason", cause.reason)
    return cause._replace(
        reason=Phrase("{reason}. {aside}", reason=reason, aside=aside.reason),
        drawback=Phrase("{reason}. {aside}", reason=cause.drawback, aside=aside.drawback),
    )


def _loses(view: SkipBoView, remains: Remains) -> bool:
    return remains.ends_turn and goes_out(next_side(view, remains.heights))


def _lost(pair: Contrast) -> Cause:
    words = Phrase("Either way {name} can go out from open cards", name=pair.names[pair.next_seat])
    return Cause(words, words)


def _replied(pair: Contrast) -> Cause:
    name = pair.names[pair.next_seat]
    return Cause(
        Phrase(
            "This only shows after the likely replies of {name}: you then stand better", name=name
        ),
        Phrase(
            "This only shows after the likely replies of {name}: you then stand worse", name=name
        ),
    )


def _log_odds(chance: float) -> float:
    chance = min(max(chance, 1 - CERTAIN), CERTAIN)
    return log(chance / (1 - chance))


def _winning(view: SkipBoView, moves: Moves) -> Cause:
    remains = remains_of(view, moves)
    if blocked_share(view, moves):
        reason = Phrase("Pass. That blocks the round, and you win with the fewest stock cards")
        return Cause(reason, _PASSES_UP_A_WIN)
    if remains.wins:
        reason = Phrase("{play}. That wins the round", play=for_stock.playing(remains))
    else:
        reason = Phrase(
            "Build {cards}. Whatever you draw, that leads on to the last stock card and wins the"
            " round",
            cards=listed(remains.builds),
        )
    return Cause(reason, _PASSES_UP_A_WIN, "reach")


def _blocking(pair: Contrast) -> Cause:
    threat = Phrase("the round is blocked, and the smallest stock wins")
    play = Phrase("Build {cards} first", cards=listed(pair.better.builds))
    return Cause(
        Phrase("{play}. Otherwise {threat}", play=play, threat=threat),
        Phrase("Then {threat}", threat=threat),
    )


def _dry_deck(pair: Contrast) -> Cause:
    return Cause(
        Phrase(
            "Build {cards}: there is little left to draw, and only finished piles bring new cards",
            cards=listed(pair.only_better),
        ),
        Phrase("This holds cards back, although there is little left to draw"),
        "refill",
    )
