"""Causes that lie in an S, a + or a pass."""

from statistics import median

from ai.coach.evaluator import Cause
from ai.stopgo import odds
from ai.stopgo.bits import (
    LANE_OF,
    NUMBERS,
    ONE_PLUS,
    STOPS,
    cards_after,
    colours_in,
    each_bit,
    lowest,
    pluses_in,
    size,
    stops_in,
)
from ai.stopgo.coach.trial import Candidates, Trial, Way
from ai.stopgo.coach.words import Rivals, colour, first, last, run
from game.rules.phrase import Phrase
from game.rules.stopgo.moves import card_name

PLUSES = -ONE_PLUS


def _draws(way: Way) -> dict[int, float]:
    """What each number card that a pass might draw would do to the mover's log-odds."""
    passed = odds.outlook_after(*way)._replace(penalty=False)
    cards = each_bit(way.position.unseen & NUMBERS)
    drawn = [
        passed._replace(hand=passed.hand + card, draw_count=passed.draw_count - 1) for card in cards
    ]
    without, *with_card = odds.log_odds([passed, *drawn])
    return {card: each - without for card, each in zip(cards, with_card, strict=True)}


def _use_of(card: int, way: Way, rivals: Rivals) -> Phrase:
    if not way.safe(card):
        return Phrase(
            "The {card}, say, would block {n} card for {who}",
            "The {card}, say, would block {n} cards for {who}",
            card=first(card),
            n=size(way.position.unseen & LANE_OF[card] & -(card << 1)),
            who=rivals.who,
        )
    if own := cards_after(card):
        return Phrase(
            "The {card}, say, would be a safe move that leads to your {own}",
            card=first(card),
            own=first(own),
        )
    return Phrase("The {card}, say, would be one more safe move", card=first(card))


def and_the_card(reason: Phrase, trial: Trial) -> Phrase:
    """After the case for a penalty card, what is wrong with the card laid in its place."""
    better, worse = trial
    if opened := worse.openings(better):
        return Phrase(
            "{reason}. And the {card} would free the {freed}",
            reason=reason,
            card=first(opened[0].card),
            freed=run(opened[0].freed),
        )
    card = first(worse.only(better))
    return Phrase("{reason}. And you keep the {card} as a safe move", reason=reason, card=card)


def penalty(trial: Trial, rivals: Rivals) -> Candidates:
    better, worse = trial
    if better.draws_penalty and (draws := _draws(better)):
        best = max(draws, key=draws.__getitem__)
        reason = Phrase(
            "Take the penalty card: most numbers would strengthen your hand. {use}",
            use=_use_of(best, better, rivals),
        )
        drawback = Phrase(
            "This misses the chance to draw a useful card like the {card}", card=first(best)
        )
        if median(draws.values()) > 0 and worse.only(better):
            # The habit to learn lies in the card that was laid.
            theme = "gate" if worse.openings(better) else "hoard"
            yield Cause(reason, drawback, theme), trial.without_passing()
    if worse.draws_penalty and (draws := _draws(worse)):
        card = first(min(draws, key=draws.__getitem__))
        reason = Phrase(
            "This saves you a penalty card: {n} of the {unseen} numbers that you cannot see would "
            "be a burden, above all the {card}",
            n=sum(gain < 0 for gain in draws.values()),
            unseen=len(draws),
            card=card,
        )
        drawback = Phrase("The penalty card may be a burden, like the {card}", card=card)
        if median(draws.values()) < 0:
            yield Cause(reason, drawback, "penalty"), trial.without_passing()


def duty(trial: Trial, rivals: Rivals) -> Candidates:
    """Without `must_lay`, it takes a whole round of passes to make anybody lay."""
    better, worse = trial
    position = better.position
    if position.must_lay or position.draw_count:
        return
    if better.passes and 0 < position.silent < position.seats:
        name = rivals.names[(position.seat - position.silent) % position.seats]
        reason = Phrase("If you all keep passing, {name} is the first who has to lay", name=name)
        drawback = Phrase("This lets {name} pass again, who would soon have had to lay", name=name)
        yield Cause(reason, drawback, "finish"), trial.without_passing()
    if worse.passes and not position.silent:
        reason = Phrase("If you pass and the others follow, you are the first who has to lay")
        yield Cause(reason, reason, "finish"), trial.without_passing()


def stops_a_pile(trial: Trial, rivals: Rivals) -> Candidates:
    better, worse = trial
    unseen = better.position.unseen
    if held_up := better.need & better.turn.stops & ~worse.turn.stops & unseen:
        card = first(held_up)
        reason = Phrase(
            "The S on {colour} blocks the {card} for {who}, who must find another move or wait",
            colour=colour(held_up),
            card=card,
            who=rivals.who,
        )
        drawback = Phrase("This leaves the {card} free for {who}", card=card, who=rivals.who)
        yield Cause(reason, drawback, "stop"), trial.without_stops()
    elif held_up := lowest(worse.need & worse.turn.stops & ~better.turn.stops & unseen):
        card, own = first(held_up), worse.hand & LANE_OF[held_up]
        if own:
            reason = Phrase(
                "An S on {colour} would hold up the {card}, which your own {own} is waiting for",
                colour=colour(held_up),
                card=card,
                own=first(own),
            )
            yield Cause(reason, reason, "stop"), trial.without_stops()


def only_difference(part: Trial, whole: Trial, rivals: Rivals) -> Cause | None:
    """If a part's worse turn lays the same numbers, and spends an S or a + on top."""
    better, worse = part
    if not part.same_numbers:
        return None
    if stops_in(better.hand) > stops_in(worse.hand):
        return _wasted_stop(whole, rivals)
    if pluses_in(better.hand) > pluses_in(worse.hand) and better.turn.stops == worse.turn.stops:
        return _wasted_plus(whole.better)
    return None


def _wasted_stop(trial: Trial, rivals: Rivals) -> Cause:
    better, worse = trial
    needed = lowest(worse.need & worse.turn.stops & ~better.turn.stops)
    if needed & worse.position.unseen:
        little = Phrase("The S would hold up the {card} for just one turn", card=first(needed))
    else:
        little = Phrase("The S would stop nobody, since the {card} is yours", card=first(needed))
    reason = Phrase(
        "{reason}. Save it for later, when it spares you opening a colour for {who}",
        reason=little,
        who=rivals.who,
    )
    return Cause(reason, Phrase("This uses up an S, a safe move for when you have to lay"), "stop")


def _wasted_plus(better: Way) -> Cause:
    if colours_in(better.hand) > 1:
        reason = Phrase(
            "Save the + for the finish: there it lets you lay two colours in one turn, before "
            "anybody can answer"
        )
    else:
        reason = Phrase("Save the + for later: a second colour now only uses up your cards faster")
    return Cause(reason, Phrase("This spends a + that could save you a turn at the finish"), "plus")


def keeps_a_stop(trial: Trial, rivals: Rivals) -> Candidates:
    better, worse = trial
    more = stops_in(better.hand) - stops_in(worse.hand)
    if more > 0:
        yield _wasted_stop(trial, rivals), trial.without_extras(STOPS)
    elif more:
        reason = Phrase(
            "The S has to go too before you can go out, and {colour} is open for it now",
            colour=colour(better.turn.stops),
        )
        drawback = Phrase("This keeps an S, which may find no open pile later")
        yield Cause(reason, drawback, "stop"), trial.without_extras(STOPS)


def spends_a_plus(trial: Trial, rivals: Rivals) -> Candidates:
    better, worse = trial
    more = pluses_in(better.hand) - pluses_in(worse.hand)
    if more < 0:
        card = next(move.card for move in reversed(better.turn.lays) if move.with_plus)
        reason = Phrase(
            "The {card} takes your + with it. A + needs two colours in one turn, and you cannot "
            "go out with it left over",
            card=card_name(card),
        )
        drawback = Phrase("This keeps a +, which may be left over at the end")
        yield Cause(reason, drawback, "plus"), trial.without_extras(PLUSES)
    elif more:
        yield _wasted_plus(better), trial.without_extras(PLUSES)


def strands_a_plus(trial: Trial, rivals: Rivals) -> Candidates:
    better, worse = trial
    one_colour = colours_in(worse.hand) == 1 < colours_in(better.hand)
    if one_colour and pluses_in(worse.hand) and not worse.position.draw_count:
        reason = Phrase(
            "Without the {card} you would hold only {colour}. Your + needs two colours, so you "
            "could never go out",
            card=last(worse.only(better) & ~LANE_OF[lowest(worse.hand)]),
            colour=colour(worse.hand),
        )
        drawback = Phrase("This leaves no second colour for your +")
        yield Cause(reason, drawback, "plus"), trial.without_extras(PLUSES, kept_too=True)
