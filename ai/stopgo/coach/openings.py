"""Causes that lie in opening a colour: what that frees for the others, and for the mover."""

from collections.abc import Callable
from math import comb

from ai.coach.evaluator import Cause
from ai.coach.wording import how_often
from ai.stopgo.bits import lowest, runs_from, size
from ai.stopgo.coach.trial import NO_OPENING, Candidates, Opening, Trial
from ai.stopgo.coach.words import Rivals, colour, first, last, run
from game.rules.phrase import Phrase

CLEARLY_MORE = 1.25
"""Nobody would choose by seven blocked cards against six."""


def _compared(trial: Trial, cards_of: Callable[[Opening], int]) -> tuple[Opening, Opening, Trial]:
    """Each turn's opening with the most such cards, and the trial without any of them."""
    better, worse = trial.better.openings(trial.worse), trial.worse.openings(trial.better)
    good, bad = (
        max(each, key=lambda opening: size(cards_of(opening)), default=NO_OPENING)
        for each in (better, worse)
    )
    return good, bad, trial.without_cards(sum(map(cards_of, better + worse)))


def keeps_a_gate(trial: Trial, rivals: Rivals) -> Candidates:
    """Only the worse turn lets the others in. Without the card, they are in either way."""
    if not trial.better.openings(trial.worse):
        for bad in trial.worse.openings(trial.better):
            drawback = Phrase(
                "This frees the {freed} for {who}", freed=run(bad.freed), who=rivals.who
            )
            cause = Cause(_against_opening(trial, bad, rivals), drawback, "gate")
            yield cause, trial.without_cards(bad.card)


def _against_opening(trial: Trial, bad: Opening, rivals: Rivals) -> Phrase:
    better, worse = trial
    card, freed, n = first(bad.card), run(bad.freed), size(bad.foreign)
    if better.only(worse) or better.turn.stops & ~worse.turn.stops:
        return Phrase(
            "The {card} would free the {freed} for {who}; the {other} frees nothing",
            card=card,
            freed=freed,
            who=rivals.who,
            other=last(better.only(worse)) if better.only(worse) else Phrase("S card"),
        )
    if not bad.own:
        return Phrase(
            "The {card} would free the {freed} for {who}, and nothing for you",
            card=card,
            freed=freed,
            who=rivals.who,
        )
    if n < 2 * size(bad.freed):
        return Phrase(
            "The {card} would free the {freed} for {who}, while your own {own} can wait",
            card=card,
            freed=freed,
            who=rivals.who,
            own=first(bad.own),
        )
    seat = rivals.seats[0]
    unseen, held = size(better.position.unseen), better.position.hand_counts[seat]
    if held == unseen:
        return Phrase(
            "While you keep the {card}, {name} is stuck with {n} cards in {colour}",
            card=card,
            name=rivals.names[seat],
            n=n,
            colour=colour(bad.card),
        )
    if (likely := round(n * held / unseen)) > 2:  # then "has one of them" goes without saying
        return Phrase(
            "Keep your {card}: behind it, {name} is probably stuck with about {likely} cards in "
            "{colour}",
            card=card,
            name=rivals.names[seat],
            likely=likely,
            colour=colour(bad.card),
        )
    return Phrase(
        "Your {card} holds back {n} cards. {name} has one of them {often}, and then cannot go out "
        "while you keep it",
        card=card,
        n=n,
        name=rivals.names[seat],
        often=how_often(1 - comb(unseen - n, held) / comb(unseen, held)),
    )


def frees_fewer(trial: Trial, rivals: Rivals) -> Candidates:
    good, bad, without = _compared(trial, lambda opening: opening.freed)
    if size(bad.freed) > size(good.freed) > 0:
        reason = Phrase(
            "The {card} would free {n} cards for {who}, the {other} only {fewer}",
            card=first(bad.card),
            n=size(bad.freed),
            who=rivals.who,
            other=first(good.card),
            fewer=size(good.freed),
        )
        drawback = Phrase("This frees the {freed} for {who}", freed=run(bad.freed), who=rivals.who)
        yield Cause(reason, drawback, "gate"), without


def holds_back_more(trial: Trial, rivals: Rivals) -> Candidates:
    good, bad, without = _compared(trial, lambda opening: opening.foreign)
    n = size(bad.foreign)
    if n > CLEARLY_MORE * size(good.foreign) > 0:
        card = first(bad.card)
        reason = Phrase(
            "Your {card} is the one to keep: it blocks {n} cards for {who}, the {other} only "
            "{fewer}",
            card=card,
            n=n,
            who=rivals.who,
            other=first(good.card),
            fewer=size(good.foreign),
        )
        drawback = Phrase(
            "This gives up the {card}, which blocks {n} cards for {who}",
            card=card,
            n=n,
            who=rivals.who,
        )
        yield Cause(reason, drawback, "gate"), without


def leads_to_own(trial: Trial, rivals: Rivals) -> Candidates:
    good, bad, without = _compared(trial, lambda opening: opening.own)
    if not good.own:
        return
    card, own, n = first(good.card), last(good.own), size(good.own)
    if bad.card and not bad.own:
        reason = Phrase(
            "The {card} opens the way to your {own}; the {other} leads to no card of yours",
            card=card,
            own=own,
            other=first(bad.card),
        )
    elif n > max(size(bad.own), 1) and bad.card:
        reason = Phrase(
            "The {card} opens the way to {n} more of your cards, the {other} to only {fewer}",
            card=card,
            n=n,
            other=first(bad.card),
            fewer=size(bad.own),
        )
    elif size(good.awaited) > size(bad.awaited) > 0:
        reason = Phrase(
            "Get {colour} going first: your {own} waits for {n} cards that are not yours, "
            "your {other} for only {fewer}",
            colour=colour(good.card),
            own=own,
            n=size(good.awaited),
            other=last(bad.own),
            fewer=size(bad.awaited),
        )
    elif not bad.card:
        reason = Phrase(
            "The {card} gets {colour} going: your {own} still waits for {n} card that is not yours",
            "The {card} gets {colour} going: your {own} still waits for {n} cards that are not "
            "yours",
            card=card,
            colour=colour(good.card),
            own=own,
            n=size(good.awaited),
        )
    else:
        return
    drawback = Phrase("This leaves your {own} stuck behind your own {card}", own=own, card=card)
    yield Cause(reason, drawback, "own-way"), without


def _safe_run(opening: Opening) -> int:
    """The mover's next cards in the colour that will free nothing, since the next is theirs too."""
    return runs_from(lowest(opening.own), opening.own) & ~(opening.foreign >> 1)


def leads_to_safe_moves(trial: Trial, rivals: Rivals) -> Candidates:
    good, bad, without = _compared(trial, _safe_run)
    if size(_safe_run(good)) > size(_safe_run(bad)):
        card, own = first(good.card), first(good.own)
        reason = Phrase(
            "The {card} leads to your {own}, where {n} safe move waits: it frees nothing for {who}",
            "The {card} leads to your {own}, where {n} safe moves wait: they free nothing for "
            "{who}",
            card=card,
            own=own,
            n=size(_safe_run(good)),
            who=rivals.who,
        )
        drawback = Phrase("This leaves your {own} stuck behind your own {card}", own=own, card=card)
        yield Cause(reason, drawback, "own-way"), without
