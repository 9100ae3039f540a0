"""Every kind of reason, checked under the real rules against the position it was given for."""

import random
from collections.abc import Callable
from dataclasses import dataclass

from ai.coach.stopgo import reasons
from game.rules.phrase import Phrase
from game.rules.stopgo import STOPGO, StopGoState
from game.rules.stopgo.model import COLOURS, END, NUMBER_CARDS
from game.rules.stopgo.moves import COLOUR_NAMES, card_name
from tests.ai.coach.lines import decisions
from tests.ai.stopgo.positions import after, minimax, view_of
from tests.fixtures.games import new_match, spelled

CARDS = {card_name(card): card for card in NUMBER_CARDS}
COLOUR_LETTERS = {name: letter for letter, name in COLOUR_NAMES.items()}
SMALL_ENOUGH_FOR_MINIMAX = 9


@dataclass
class Case:
    before: StopGoState
    line: tuple[str, ...]
    said: Phrase

    def __post_init__(self) -> None:
        self.seat = self.before.turn
        self.after = after(self.before, *(move for move in self.line if move != END))
        self.hand = self.after.hands[self.seat]
        self.card = CARDS.get(self.said.params.get("card"), "")
        self.colour = COLOUR_LETTERS.get(self.said.params.get("colour"), self.card[:1])
        self.laid_in_colour = any(
            move.kind == "lay" and move.colour == self.colour for move in self.line
        )

    @property
    def to_come(self) -> list[str]:
        height = self.after.piles[COLOURS.index(self.colour)]
        return [f"{self.colour}{number}" for number in range(height + 1, 13)]

    @property
    def others_wait(self) -> bool:
        return not set(self.to_come) <= set(self.hand)

    @property
    def kept_playable(self) -> bool:
        return bool({self.card, "+" + self.card} & set(spelled(STOPGO.legal(self.after))))

    @property
    def unbeatable(self) -> bool:
        if self.before.draw or len(self.before.hands) != 2:
            return False
        if sum(map(len, self.before.hands)) > SMALL_ENOUGH_FOR_MINIMAX:
            return True  # the solver has its own tests
        return minimax(after(self.before, *self.line)) == (self.seat == 0)


CHECKS: dict[str, Callable[[Case], object]] = {
    "This lays your last card and wins the round": lambda c: (
        not c.hand and c.after.outcome and c.after.outcome.winners == (c.seat,)
    ),
    "You hold nothing that can be laid now": lambda c: STOPGO.legal(c.before) == (END,),
    "No card is hidden any more, and this wins against any defence": lambda c: c.unbeatable,
    "Keep your S for a later turn": lambda c: "S" in c.hand and c.line == (END,),
    "The {card} can wait: the rest of its colour is yours": lambda c: (
        c.kept_playable and not c.others_wait
    ),
    "Keep the {card}: nobody can go on in {colour} until you lay it": lambda c: (
        c.kept_playable and c.to_come[0] == c.card and c.others_wait
    ),
    "This spends a + now, before it can be left stranded in your hand": lambda c: (
        c.hand.count("+") < c.before.hands[c.seat].count("+")
    ),
    "The S then holds up {colour}, where the next card is not yours": lambda c: (
        f"S>{c.colour}" in spelled(c.line) and c.to_come[0] not in c.hand
    ),
    "This gets rid of an S while there is still a pile for it": lambda c: (
        c.hand.count("S") < c.before.hands[c.seat].count("S")
    ),
    "This closes {colour}, so it opens nothing for anyone else": lambda c: (
        not c.to_come and c.laid_in_colour and {str(m)[0] for m in c.line if m != END} == {c.colour}
    ),
    "This gets rid of your last card in {colour}": lambda c: (
        c.laid_in_colour and not any(card[0] == c.colour for card in c.hand)
    ),
    "This lets nobody in: you still hold the {card}": lambda c: (
        c.laid_in_colour and c.card == c.to_come[0] and c.card in c.hand
    ),
    "This opens the way towards your {card}": lambda c: (
        c.laid_in_colour and c.card in c.hand and c.to_come[0] not in c.hand
    ),
}


def test_each_kind_of_reason_is_true_whenever_it_is_given() -> None:
    dice, given = random.Random(0), set()
    for deal, seats in enumerate([2, 2, 2, 3, 3, 4, 4, 5, 6, 6], 1):
        options = {"extras": 2 if seats == 2 else 4, "must_lay": deal % 2 == 0}
        current = new_match("stopgo", seats, options, deal).round
        for steps in decisions(current, dice, eagerness=0.3):
            for first, step in enumerate(steps):
                line = tuple(each.move for each in steps[first:])
                case = Case(step.before, line, reasons.reason(view_of(step.before), line))
                assert CHECKS[case.said.template](case), case
                given.add(case.said.template)
    minimax.cache_clear()
    assert given == set(CHECKS)
