"""Why one turn of Stop & go + is better than another.

The difference is split into parts, and the costliest is explained. Everything in which that part's
two turns differ is taken out of the position in turn, and both are valued again. The cause is what
takes most of the gap with it.
"""

from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import NamedTuple

from ai.coach import wording
from ai.coach.evaluator import Cause, Choice, Names
from ai.stopgo.bits import NUMBERS, size
from ai.stopgo.coach import endings, extras, openings, reserves, shares
from ai.stopgo.coach.count import count
from ai.stopgo.coach.parts import Part, parts
from ai.stopgo.coach.trial import Candidates, Trial
from ai.stopgo.coach.words import Rivals, doing, last
from ai.stopgo.position import Position
from ai.stopgo.turns import Turn
from game.rules.phrase import Phrase
from game.rules.stopgo.model import END, StopGoView

CLOSE = 0.01
CLOSE_TO_A_PENALTY = 0.025
"""Nobody likes to draw one, so the coach insists only where it clearly pays."""
LEAN = 0.15
"""In log-odds. A close choice with a smaller gap has no cause worth telling."""
MOST, SOME = 0.5, 0.1
"""The share of the gap that goes with the cause, and with the largest of several."""
_PROOFS = 3
"""The causes that the solver is asked about."""
_TO_COUNT = ("gate", "own-way", "finish")
"""With nothing hidden, which colour to open is a matter of counting, and taught as such."""

_GOING_OUT = Cause(
    Phrase("This lays your last card and wins the round"),
    Phrase("This does not go out, although you could"),
    "finish",
)
_SOURCES = (
    openings.keeps_a_gate,
    openings.frees_fewer,
    openings.holds_back_more,
    openings.leads_to_own,
    openings.leads_to_safe_moves,
    reserves.keeps_safe_moves,
    reserves.sheds_cards,
    extras.penalty,
    extras.duty,
    extras.stops_a_pile,
    extras.keeps_a_stop,
    extras.spends_a_plus,
    extras.strands_a_plus,
)


class Told(NamedTuple):
    cause: Cause
    brief: Phrase | None = None
    """For a hint, which has two lines above the hand."""


class Finding(NamedTuple):
    cause: Cause
    share: float
    without: Trial | None
    """None if the turns differ in nothing else."""
    source: Callable[[Trial, Rivals], Candidates] | None = None


def findings(part: Trial, whole: Trial, rivals: Rivals) -> list[Finding]:
    """What speaks for the part's better turn, by the share of the gap that goes with it."""
    if extra := extras.only_difference(part, whole, rivals):
        return [Finding(extra, 1, None)]
    gap = part.gap()
    found = [
        Finding(cause, (gap - without.gap()) / max(gap, LEAN), without, source)
        for source in _SOURCES
        for cause, without in source(part, rivals)
    ]
    return sorted(found, key=lambda each: -each.share)


def is_close(view: StopGoView, better: Choice, worse: Choice) -> bool:
    penalty = better.moves == (END,) and view.draw_count and not view.laid
    return better.chance - worse.chance < (CLOSE_TO_A_PENALTY if penalty else CLOSE)


def rival_choice(view: StopGoView, choices: Sequence[Choice]) -> Choice:
    """The one that the best is explained against. Whoever is told to pass wonders about laying."""
    best, *others = choices
    if best.moves != (END,):
        return next((each for each in others if not is_close(view, best, each)), others[0])
    laying = (each for each in others if is_close(view, best, each) or each.moves[0].kind == "lay")
    return next(laying, others[0])


def advice(view: StopGoView, choices: Sequence[Choice], names: Names) -> Cause:
    if view.legal == (END,):
        nothing = Phrase("You hold nothing that can be laid now")
        return Cause(nothing, nothing)
    if len(choices) == 1:
        out = Turn.of(choices[0].moves).spent == Position.of(view).hand
        return _GOING_OUT if out else wording.ONLY_CHOICE
    found, brief = _told(view, choices[0], rival_choice(view, choices), names)
    return found._replace(reason=brief or found.reason)


def cause(view: StopGoView, better: Choice, worse: Choice, names: Names) -> Cause:
    return _told(view, better, worse, names).cause


def _told(view: StopGoView, better: Choice, worse: Choice, names: Names) -> Told:
    priced = () if is_close(view, better, worse) else parts(view, better, worse)
    return _explained(Position.of(view), better, worse, priced, tuple(names))


@lru_cache(maxsize=8)
def _explained(
    position: Position, better: Choice, worse: Choice, priced: Sequence[Part], names: Names
) -> Told:
    """A close choice comes without parts."""
    trial = Trial.of(position, Turn.of(better.moves), Turn.of(worse.moves))
    if not trial.better.hand and trial.worse.hand:
        return Told(_GOING_OUT)
    if priced and any(way.turn.ends_round(position) for way in trial):
        return Told(_blocked(trial))
    rivals = Rivals(names, trial.gainers())
    if position.nothing_hidden:
        return (
            _deciding(trial, priced[0], rivals) if priced else _decided(trial, worse.chance, rivals)
        )
    return _costliest(trial, priced, rivals) if priced else _close(trial, rivals)


def _costliest(trial: Trial, priced: Sequence[Part], rivals: Rivals) -> Told:
    main, *others = priced
    found = _largest(main.trial, trial, rivals)
    if not found:
        main, others, found = Part(trial, 1), [], _largest(trial, trial, rivals)
    if not found:
        return Told(wording.UNEXPLAINED)
    reason = brief = found.cause.reason
    if named := shares.worth_naming(others):
        reason = shares.with_others(brief, main, named)
    elif found.share * main.cost <= MOST * sum(max(part.cost, 0) for part in (main, *others)):
        reason = Phrase("{reason}. Other things add to it", reason=brief)
    elif trial.better.draws_penalty and found.source is extras.penalty:
        reason = extras.and_the_card(brief, main.trial)
    elif trial.better.draws_penalty:
        reason = Phrase("{reason}. So take the penalty card", reason=brief)
    drawback = shares.with_extras(found.cause.drawback, named)
    return Told(Cause(reason, drawback, found.cause.theme), brief)


def _largest(part: Trial, whole: Trial, rivals: Rivals) -> Finding | None:
    """Where a turn only adds to the other, nothing but what it adds can be the cause."""
    found = findings(part, whole, rivals)
    return next((each for each in found if each.share > SOME or part.only_lays_more), None)


def _leaning(trial: Trial, rivals: Rivals) -> Phrase | None:
    found = findings(trial, trial, rivals) if trial.gap() > LEAN else []
    return found[0].cause.reason if found and found[0].share > MOST else None


def _close(trial: Trial, rivals: Rivals) -> Told:
    other = doing(trial.worse, trial.better)
    if lean := _leaning(trial, rivals):
        reason = Phrase("{reason}. Still, {other} is about as good", reason=lean, other=other)
        brief = Phrase("{reason}. But it is close", reason=lean)
        return Told(wording.CLOSE._replace(reason=reason), brief)
    reason = Phrase("A close choice: {other} is about as good", other=other)
    return Told(wording.CLOSE._replace(reason=reason))


def _decided(trial: Trial, chance: float, rivals: Rivals) -> Told:
    """In a solved ending whose result neither turn changes. People err, so a leaning is told."""
    name, other = rivals.names[rivals.seats[0]], doing(trial.worse, trial.better)
    if chance == 1:
        result = Phrase("With best play you win either way")
    elif chance:
        result = Phrase("With best play you share the win either way")
    else:
        result = Phrase("With best play {name} wins either way", name=name)
    if lean := _leaning(trial, rivals):
        return Told(Cause(Phrase("{reason}. {result}", reason=lean, result=result), result), lean)
    return Told(Cause(Phrase("{result}: {other} is as good", result=result, other=other), result))


def _deciding(trial: Trial, main: Part, rivals: Rivals) -> Told:
    """What goes wrong, and the count of both turns that shows it."""
    name = rivals.names[rivals.seats[0]]
    won = endings.for_the_better(count(trial.better), name)
    lost = endings.against_the_worse(count(trial.worse), name)
    drawback = Phrase("This way {result}", result=lost)
    if found := _proved(main.trial, trial, rivals):
        reason = Phrase(
            "{reason}. {won}. The other way, {lost}", reason=found.reason, won=won, lost=lost
        )
        theme = "count" if found.theme in _TO_COUNT else found.theme
        return Told(Cause(reason, drawback, theme), won)
    other = doing(trial.worse, trial.better)
    reason = Phrase("{won}. After {other}, {lost}", won=won, other=other, lost=lost)
    return Told(Cause(reason, drawback, "count"), won)


def _proved(part: Trial, whole: Trial, rivals: Rivals) -> Cause | None:
    """The network proposes, and the solver has to agree that the gap goes."""
    for found in findings(part, whole, rivals)[:_PROOFS]:
        if not found.without or found.without.better.exact() <= found.without.worse.exact():
            return found.cause
    return None


def _blocked(trial: Trial) -> Cause:
    """One of the turns lays the last number, after which the fewest cards win."""
    better, worse = trial
    if better.turn.ends_round(better.position):
        reason = Phrase(
            "The {card} is the last number, so the fewest cards win: this leaves you only {n}",
            card=last(better.turn.spent & NUMBERS),
            n=size(better.hand),
        )
        return Cause(reason, Phrase("This misses the best moment to end the round"), "count")
    reason = Phrase(
        "The {card} would end the round, and the fewest cards win: you would still hold {n}",
        card=last(worse.turn.spent & NUMBERS),
        n=size(worse.hand),
    )
    return Cause(reason, reason, "count")
