"""Why one turn of Stop & go + is better than another.

Everything in which the two differ is taken out of the position in turn, and both are valued again.
The cause is what takes most of the gap with it.
"""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from ai.coach import wording
from ai.coach.evaluator import Cause, Choice, Names
from ai.stopgo.bits import NUMBERS, size
from ai.stopgo.coach import extras, openings, reserves
from ai.stopgo.coach.trial import Trial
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
MOST, MUCH = 0.5, 0.3
"""The share of the gap that goes with the cause, and with the largest of several."""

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
)


class Finding(NamedTuple):
    cause: Cause
    share: float
    without: Trial


def findings(trial: Trial, names: Names) -> list[Finding]:
    """What takes much of the gap with it, the largest share first."""
    if (gap := trial.gap()) <= 0:
        return []
    rivals = Rivals(names, trial.gainers())
    found = [
        Finding(cause, 1 - without.gap() / gap, without)
        for source in _SOURCES
        for cause, without in source(trial, rivals)
    ]
    return sorted((each for each in found if each.share > MUCH), key=lambda each: -each.share)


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
    return cause(view, choices[0], rival_choice(view, choices), names)


def cause(view: StopGoView, better: Choice, worse: Choice, names: Names) -> Cause:
    close = is_close(view, better, worse)
    return _cause(Position.of(view), better, worse, close, tuple(names))


@lru_cache(maxsize=8)
def _cause(position: Position, better: Choice, worse: Choice, close: bool, names: Names) -> Cause:
    trial = Trial.of(position, Turn.of(better.moves), Turn.of(worse.moves))
    if not trial.better.hand and trial.worse.hand:
        return _GOING_OUT
    if not close and any(way.turn.ends_round(position) for way in trial):
        return _blocked(trial)
    if position.nothing_hidden:
        return (_decided if close else _deciding)(trial, worse.chance, names)
    if close:
        return _close(trial, names)
    if not (found := findings(trial, names)):
        return wording.UNEXPLAINED
    best = found[0].cause
    if found[0].share <= MOST:
        return best._replace(reason=Phrase("{reason}. Other things add to it", reason=best.reason))
    if trial.better.draws_penalty and best.theme != "penalty":
        reason = Phrase(
            "{reason}. That is worth a penalty card: {better}% to win instead of {worse}%",
            reason=best.reason,
            better=round(100 * better.chance),
            worse=round(100 * worse.chance),
        )
        return best._replace(reason=reason)
    return best


def _leaning(trial: Trial, names: Names) -> Phrase | None:
    found = findings(trial, names) if trial.gap() > LEAN else []
    return found[0].cause.reason if found and found[0].share > MOST else None


def _close(trial: Trial, names: Names) -> Cause:
    other = doing(trial.worse, trial.better)
    if lean := _leaning(trial, names):
        reason = Phrase("{reason}. Still, {other} is about as good", reason=lean, other=other)
    else:
        reason = Phrase("A close choice: {other} is about as good", other=other)
    return wording.CLOSE._replace(reason=reason)


def _decided(trial: Trial, chance: float, names: Names) -> Cause:
    """In a solved ending whose result neither turn changes. People err, so a leaning is told."""
    name, other = names[1 - trial.better.position.seat], doing(trial.worse, trial.better)
    if chance == 1:
        result = Phrase("With best play you win either way")
    elif chance:
        result = Phrase("With best play you share the win either way")
    else:
        result = Phrase("With best play {name} wins either way", name=name)
    if lean := _leaning(trial, names):
        return Cause(Phrase("{reason}. {result}", reason=lean, result=result), result)
    return Cause(Phrase("{result}: {other} is as good", result=result, other=other), result)


def _deciding(trial: Trial, chance: float, names: Names) -> Cause:
    """In a solved ending the network proposes, and the solver has to agree that the gap goes."""
    for found, share, without in findings(trial, names):
        if share > MOST and without.better.exact() <= without.worse.exact():
            reason = Phrase("{reason}. That decides the round", reason=found.reason)
            return found._replace(reason=reason)
    name = names[1 - trial.better.position.seat]
    drawback = (
        Phrase("With best play {name} then shares the win", name=name)
        if chance
        else Phrase("With best play {name} then wins", name=name)
    )
    reason = Phrase(
        "Every card is known, and counting to the end shows that {other} is wrong. {result}",
        other=doing(trial.worse, trial.better),
        result=drawback,
    )
    return Cause(reason, drawback, "count")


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
