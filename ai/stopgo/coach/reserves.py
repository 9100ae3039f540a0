"""Causes that lie in cards which free nothing: they are moves in reserve, and yet have to go."""

from ai.coach.evaluator import Cause
from ai.stopgo.bits import LANE_OF, LANES, colours_in, lowest, size
from ai.stopgo.coach.trial import Candidates, Trial
from ai.stopgo.coach.words import Rivals, colour, first, last
from game.rules.phrase import Phrase


def keeps_safe_moves(trial: Trial, rivals: Rivals) -> Candidates:
    better, worse = trial
    if better.safe_moves <= worse.safe_moves:
        return
    wasted = worse.safe(worse.only(better))
    card, kept = first(wasted), better.safe_moves
    if not worse.safe_moves and kept == 1:
        reason = Phrase(
            "The {card} is your last number that frees nothing for {who}: save it for when you "
            "have to lay",
            card=card,
            who=rivals.who,
        )
    elif better.turn.spent & LANE_OF[lowest(wasted)]:
        reason = Phrase(
            "Lay {colour} a card at a time: each is a turn that frees nothing for {who}. You keep "
            "{kept} such turns instead of {fewer}",
            colour=colour(wasted),
            who=rivals.who,
            kept=kept,
            fewer=worse.safe_moves,
        )
    else:
        reason = Phrase(
            "The {card} frees nothing for {who}, so save it for when you have to lay. You keep "
            "{kept} such cards instead of {fewer}",
            card=card,
            who=rivals.who,
            kept=kept,
            fewer=worse.safe_moves,
        )
    drawback = Phrase(
        "This uses up the {card}, a safe move for when you have to lay",
        "This uses up {n} safe moves, which you need when you have to lay",
        card=card,
        n=kept - worse.safe_moves,
    )
    without = trial.without_cards(wasted + better.safe(better.only(worse)))
    yield Cause(reason, drawback, "spare"), without


def sheds_cards(trial: Trial, rivals: Rivals) -> Candidates:
    better, worse = trial
    shed = better.only(worse)
    for lane in LANES:
        if (
            shed & lane
            and not better.hand & lane
            and colours_in(better.hand) < colours_in(worse.hand)
        ):
            card, name = last(shed & lane), colour(lane)
            reason = Phrase(
                "With the {card} you are rid of {colour}: one colour less to lay before you can go "
                "out",
                card=card,
                colour=name,
            )
            drawback = Phrase("This leaves the {card} to take a turn of its own", card=card)
            yield Cause(reason, drawback, "finish"), trial.without_cards(shed & lane)
    if better.safe(shed) and size(better.hand) < size(worse.hand) and not worse.draws_penalty:
        reason = Phrase(
            "Speed counts here: with the {card} gone you hold {n} card instead of {more}",
            "Speed counts here: with the {card} gone you hold {n} cards instead of {more}",
            card=last(shed),
            n=size(better.hand),
            more=size(worse.hand),
        )
        drawback = Phrase("This is slower: the {card} stays in your hand", card=last(shed))
        yield Cause(reason, drawback, "finish"), trial.without_cards(better.safe(shed))
