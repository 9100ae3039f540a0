"""Why the chances jumped: a choice, a draw, or a card that the mover could not see.

A choice's cost and a draw's luck are known, and the rest of a swing lay in the other hands. The
largest of the three is named. Its card is the one that takes most of the swing with it when other
cards stand in for it.
"""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from ai.coach.evaluator import Names, evaluator_for
from game.match.analysis import Decision, Swing
from game.match.round import Round, Step
from game.rules.phrase import Phrase
from game.rules.places import DRAW, Card, Moved, Place, TurnedUp

LARGE = 0.15
_TELLING = 1 / 3
"""A card is named only if this share of the swing hangs on it."""

Lying = tuple[Place, Card]


class Change(NamedTuple):
    """What one decision, and the cards that it brought to light, did to each side's chance."""

    first: int
    end: int
    total: Sequence[float]
    luck: Sequence[float]
    decision: Decision | None

    @property
    def size(self) -> float:
        return max(map(abs, self.total))

    @property
    def gainer(self) -> int:
        return self.total.index(max(self.total))


def named(round: Round, change: Change, names: Names) -> Swing:
    last, where = round.steps[change.end - 1], (change.first, change.end, change.gainer)
    sides = round.rules.sides(round.options, round.seats)
    movers = next(side for side, seats in enumerate(sides) if last.seat in seats)
    chosen = min(change.decision.cost, -change.total[movers]) if change.decision else 0.0
    drawn = change.luck[change.gainer]
    hidden = change.total[change.gainer] - max(chosen, 0.0) - drawn
    decision = change.decision
    if decision and chosen > 0 and (_loses_for_certain(decision) or chosen >= max(drawn, hidden)):
        text = _choice(round, decision, names)
        return Swing(*where, "choice", text, text)
    if last.after.outcome:
        text = Phrase("The round ended before anybody could turn it round")
        return Swing(*where, "draw", text, text)
    if drawn > hidden and _revealed(last):
        return Swing(*where, "draw", *_draw(round, change, names))
    return Swing(*where, "hidden", *_hidden(round, change, names))


def _loses_for_certain(decision: Decision) -> bool:
    """Then no hidden card had a part in it, whatever the graph said before."""
    return decision.mistake and not decision.chance and not decision.error


def _choice(round: Round, decision: Decision, names: Names) -> Phrase:
    steps = round.steps[decision.step :][: len(decision.played)]
    step = next((each for each in steps if each.move not in decision.best.moves), steps[-1])
    move = round.rules.describe(step.before, step.move)
    name = names[decision.seat]
    if _loses_for_certain(decision):
        return Phrase("A blunder, as the open cards show: {name} {move}", name=name, move=move)
    return Phrase("A costly choice: {name} {move}", name=name, move=move)


def _draw(round: Round, change: Change, names: Names) -> tuple[Phrase, Phrase]:
    revealed = _revealed(round.steps[change.end - 1])
    found = _most_telling(round, change, revealed)
    place, card = found or revealed[-1]
    assert place.seat is not None
    name, words = names[place.seat], evaluator_for(round.rules.name).card_words(card)
    if place.kind != "hand":
        text = Phrase("{name} turned up {card} on the stock", name=name, card=words)
        return text, text
    if place.seat in round.rules.sides(round.options, round.seats)[change.gainer]:
        veiled = Phrase("{name} had a lucky draw", name=name)
    else:
        veiled = Phrase("{name} had an unlucky draw", name=name)
    if found or len(revealed) == 1:
        return Phrase("{draw}: {card}", draw=veiled, card=words), veiled
    return veiled, veiled


def _hidden(round: Round, change: Change, names: Names) -> tuple[Phrase, Phrase]:
    last = round.steps[change.end - 1]
    held = Counter(
        (place, card)
        for place, pile in round.rules.table(last.after).items()
        if place.kind == "hand" and place.seat != last.seat
        for card in pile
        if card is not None
    )
    name = names[last.seat]
    found = _most_telling(round, change, held - Counter(_revealed(last)))
    if not found:
        text = Phrase("It came down to several cards that {name} could not see", name=name)
        return text, text
    place, card = found
    assert place.seat is not None
    holder, words = names[place.seat], evaluator_for(round.rules.name).card_words(card)
    veiled = Phrase(
        "It came down to a card of {holder} that {name} could not see", name=name, holder=holder
    )
    if change.decision:
        text = Phrase(
            "{name} could not see that {holder} held {card}", name=name, holder=holder, card=words
        )
    else:
        text = Phrase(
            "{name} had no choice, and it counted that {holder} held {card}",
            name=name,
            holder=holder,
            card=words,
        )
    return text, veiled


def _revealed(step: Step) -> list[Lying]:
    return [
        (event.place, event.card) if isinstance(event, TurnedUp) else (event.target, event.card)
        for event in step.events
        if isinstance(event, TurnedUp) or (isinstance(event, Moved) and event.source == DRAW)
        if event.card is not None
    ]


def _most_telling(round: Round, change: Change, cards: Iterable[Lying]) -> Lying | None:
    evaluator, side = evaluator_for(round.rules.name), change.gainer
    before, after = round.steps[change.first].before, round.steps[change.end - 1].after
    history = tuple(step.move for step in round.steps[: change.end])
    left = {}
    for place, card in dict.fromkeys(cards):
        if pairs := evaluator.stand_ins(before, after, place, card):
            befores, afters = zip(*pairs, strict=True)
            start = evaluator.chances(befores, history[: change.first])[side]
            left[place, card] = evaluator.chances(afters, history)[side] - start
    found = min(left, key=left.__getitem__, default=None)
    return found if found and left[found] <= (1 - _TELLING) * change.total[side] else None
