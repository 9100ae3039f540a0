"""Causes that lie in cards which free nothing: they are moves in reserve, and yet have to go."""

from ai.coach.evaluator import Cause
from ai.stopgo.bits import LANE_OF, LANES, colours_in, lowest, size
from ai.stopgo.coach.trial import Candidates, Trial, Way
from ai.stopgo.coach.words import Rivals, colour, first, last, run, until
from ai.stopgo.turns import Turn
from game.rules.phrase import Phrase


def keeps_safe_moves(trial: Trial, rivals: Rivals) -> Candidates:
    better, worse = trial
    if better.safe_moves <= worse.safe_moves:
        return
    wasted = worse.safe(worse.only(better))
    lane, position = LANE_OF[lowest(wasted)], better.position
    cards, n = run(wasted & lane), size(wasted & lane)
    if better.turn.spent & lane:
        theme = "spare"
        reason = Phrase(
            "Lay {colour} a card at a time: the {cards} is one more turn that frees nothing for "
            "{who}",
            "Lay {colour} a card at a time: the {cards} are {n} more turns that free nothing for "
            "{who}",
            colour=colour(wasted),
            cards=cards,
            n=n,
            who=rivals.who,
        )
    elif Way(position, Turn(0, 0, ())).safe_moves == 1:
        theme = "hoard"
        reason = Phrase(
            "Of the numbers that fit, only the {card} frees nothing for {who}: save it {until}",
            card=cards,
            who=rivals.who,
            until=until(position),
        )
    else:
        theme = "hoard"
        reason = Phrase(
            "The {cards} frees nothing for {who}: save this safe move {until}",
            "The {cards} free nothing for {who}: save these {n} safe moves {until}",
            cards=cards,
            n=n,
            who=rivals.who,
            until=until(position),
        )
    drawback = Phrase(
        "This uses up the {card}, a safe move for when you have to lay",
        "This uses up {n} safe moves, which you need when you have to lay",
        card=first(wasted),
        n=size(wasted),
    )
    without = trial.without_cards(wasted + better.safe(better.only(worse)))
    yield Cause(reason, drawback, theme), without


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
