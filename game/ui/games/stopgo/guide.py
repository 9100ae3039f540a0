"""The illustrated rules and the tutorial of Stop & go +."""

from game.rules.phrase import Phrase
from game.rules.stopgo.model import StopGoMove
from game.ui.games.stopgo.cards import face_of
from game.ui.table.protocol import Figure, RulesPage, Tutorial, TutorialStep


def _figure(cards: str, caption: Phrase) -> Figure:
    return Figure([face_of(card) for card in cards.split()], caption)


RULES = [
    RulesPage(
        Phrase("The aim"),
        [
            _figure("r1 y1 g1 b1", Phrase("A 1 opens its colour’s pile")),
            _figure("g2 g3 g4", Phrase("Count up, and skip nothing")),
            _figure("b11 b12", Phrase("The W12 closes the pile")),
        ],
        [
            Phrase(
                "Everyone starts with eight cards. Get rid of yours first, and you win the round!"
            ),
            Phrase(
                "Each number is there just once in each colour. If you keep the red 5, nobody can "
                "lay the red 6."
            ),
        ],
    ),
    RulesPage(
        Phrase("Your turn"),
        [
            Figure([None], Phrase("1. Draw one card")),
            _figure("r4 r5 r6", Phrase("2. Lay cards of one colour")),
            Figure([None, None], Phrase("Laid nothing? Draw one more")),
        ],
        [
            Phrase(
                "You may lay a whole run, or just the start of it. Take its last card, and the "
                "ones before it come along."
            ),
            Phrase(
                "When the draw pile is empty, you must lay something if you have a number that "
                "fits. With “Must lay: Always” that holds from the first turn, and with “Rarely” "
                "only once everyone has passed."
            ),
        ],
    ),
    RulesPage(
        Phrase("S and +"),
        [
            _figure("y7 S", Phrase("An S stops a pile")),
            _figure("r5 + g1", Phrase("A + changes colour")),
        ],
        [
            Phrase(
                "Put an S on any pile that has begun and is not closed yet. Nobody can lay there "
                "until your next turn."
            ),
            Phrase(
                "After you lay a number, a + lets you go on in another colour. Each change costs "
                "one +. You cannot lay a + on its own, so do not keep it too long!"
            ),
            Phrase(
                "If all the numbers are laid and everyone still has cards, whoever has the fewest "
                "wins."
            ),
        ],
    ),
]


def _moves(text: str) -> tuple[StopGoMove, ...]:
    return tuple(map(StopGoMove.parse, text.split()))


TUTORIAL = Tutorial(
    options={},
    first_cards=[
        *("r1", "y1", "r2", "y2", "r3", "r5", "g1", "y8"),  # the two hands, dealt in turn
        *("g2", "b7", "b1", "g9", "S", "r10", "+", "b4"),
        *("r4", "y11", "g3", "g7", "b2"),
    ],
    steps=[
        TutorialStep(
            _moves("r1"),
            Phrase("Empty your hand to win. A 1 opens a pile: drag the red 1 to its place."),
            Phrase("Empty your hand to win. A 1 opens a pile: put the red 1 in its place."),
        ),
        TutorialStep(
            _moves("r2 r3 r4"),
            Phrase("Piles go up in one colour. Drag the red 4, and the 2 and 3 go with it."),
            Phrase("Piles go up in one colour. Take the red 4, and the 2 and 3 go with it."),
        ),
        TutorialStep(
            _moves("+g1"),
            Phrase(
                "A second colour in one turn costs a +. "
                "Drag the green 1, and your + is spent with it."
            ),
            Phrase(
                "A second colour in one turn costs a +. "
                "Lay the green 1, and your + is spent with it."
            ),
        ),
        TutorialStep(
            _moves("S>r"), Phrase("An S stops a pile until your next turn. Put it on the red pile.")
        ),
        TutorialStep(
            _moves("end"),
            Phrase("Keep the green 2 for now: others may be waiting for it. Press “End turn”."),
        ),
        TutorialStep(_moves("y1 end")),
        TutorialStep(
            _moves("g2 g3"),
            Phrase(
                "Your S came off, and you drew a card, as on every turn. Lay green up to the 3."
            ),
        ),
        TutorialStep(
            _moves("end"),
            Phrase(
                "Blue must wait, so end your turn. Laying nothing at all would cost a penalty card."
            ),
        ),
        TutorialStep(_moves("y2 end")),
        TutorialStep(_moves("b1 b2"), Phrase("Lay your last two cards, and you have won!")),
    ],
    closing=Phrase("That is all there is to it: lay runs, and hold back what the others need."),
)
