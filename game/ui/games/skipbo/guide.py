"""Skip-Bo's illustrated rules and its tutorial."""

from functools import partial
from itertools import combinations

from game.rules.phrase import Phrase
from game.rules.skipbo.model import PILES, SkipBoMove
from game.rules.skipbo.notation import BUILDS_FROM, DISCARDS_FROM
from game.ui.games.skipbo.cards import number, wild
from game.ui.table.protocol import Figure, RulesPage, Tutorial, TutorialStep

RULES = [
    RulesPage(
        Phrase("The aim"),
        [
            Figure([None, None, number(4)], Phrase("Empty your stock")),
            Figure([number(n) for n in (1, 2, 3, 4)], Phrase("Build upward from 1 to 12")),
            Figure([number(6), wild(7), number(8)], Phrase("A wild is any number")),
        ],
        [
            Phrase(
                "Your stock is your own pile, with its top card face up. Get rid of it first, and "
                "you win!"
            ),
            Phrase(
                "Everyone builds on the four piles in the middle: first a 1, then a 2, and so on. "
                "Colours do not matter."
            ),
            Phrase("A 12 completes a pile. It is put aside, and makes room for a new 1."),
            Phrase("Five or six players take two decks, so that each can have a stock of 30."),
        ],
    ),
    RulesPage(
        Phrase("Your turn"),
        [
            Figure([None] * 5, Phrase("1. Fill your hand to five")),
            Figure([number(n) for n in (5, 6, 7)], Phrase("2. Build as much as you like")),
            Figure([number(n) for n in (12, 11, 10)], Phrase("3. Discard one card")),
        ],
        [
            Phrase(
                "Build with cards from your hand, or with the top card of your stock or of your "
                "four discard piles. Used up your whole hand? Draw five more and play on!"
            ),
            Phrase(
                "To end your turn, put any card from your hand on one of your discard piles. Tip: "
                "small numbers on top of big ones are easier to play later."
            ),
            Phrase("Only cards from your hand may go on a discard pile."),
        ],
    ),
    RulesPage(
        Phrase("Scores and partners"),
        [
            Figure([number(12)], Phrase("25 points for winning")),
            Figure([None, None, number(9)], Phrase("5 for each card left in other stocks")),
        ],
        [
            Phrase("When someone has enough points at the end of a round, the game is over."),
            Phrase("Whoever cuts the highest card deals first. Then it goes round to the left."),
            Phrase(
                "Four or six can play as partners, sitting opposite. You may build from your "
                "partner’s stock and discard piles too. A pair wins when both its stocks are empty."
            ),
        ],
    ),
    RulesPage(
        Phrase("When the cards run out"),
        [
            Figure([number(n) for n in (10, 11, 12)], Phrase("Shuffle the completed piles")),
            Figure([None] * 3, Phrase("They become the new draw pile")),
        ],
        [
            Phrase(
                "No completed piles either? Then nobody draws. Play on with the cards you have, "
                "and pass if your hand is empty."
            ),
            Phrase(
                "If everyone just passes, the piles in the middle are shuffled into a new draw "
                "pile."
            ),
            Phrase(
                "If the middle is empty, or nobody has played a stock card since the last such "
                "shuffle, the round is stuck. The smallest stock wins 25 points."
            ),
        ],
    ),
    RulesPage(
        Phrase("House rules"),
        [
            Figure([number(1)], Phrase("Ones must be played")),
            Figure([None, None, number(5)], Phrase("Stock cards must be played")),
            Figure([wild()], Phrase("Wilds stay in the hand")),
        ],
        [
            Phrase(
                "You can switch these on before a game. They only say when you may end your "
                "turn, and your partner’s cards do not count."
            ),
            Phrase(
                "With the first two, your turn cannot end while a 1 of yours could start a pile, "
                "or while your stock card fits."
            ),
            Phrase("With the third, you may discard a wild only if you hold nothing else."),
            Phrase(
                "You can also agree on a number of rounds. Whoever has the most points then wins."
            ),
        ],
    ),
]


def _moves(text: str) -> tuple[SkipBoMove, ...]:
    return tuple(map(SkipBoMove.parse, text.split()))


def _exchanged(kind: str, pair: tuple[int, int], move: SkipBoMove) -> SkipBoMove:
    """The move, had these two piles of a kind changed places."""
    other = dict(zip(pair, reversed(pair), strict=True))
    source, slot = move.source, move.slot
    if source.kind == kind:
        source = source._replace(slot=other.get(source.slot, source.slot))
    if move.target == kind:
        slot = other.get(slot, slot)
    return (BUILDS_FROM if move.is_build else DISCARDS_FROM)[source][slot]


TUTORIAL = Tutorial(
    options={"stock": 5},
    first_cards=[
        *(12, 6, 9, 2, 8, 7, 4, 11, 1, 3),  # the two stocks, dealt in turn from the bottom up
        *(2, 3, 7, 10, 12),
        *(5, 9, 11, 11, 12),
        *(0, 11, 4),
    ],
    steps=[
        TutorialStep(
            _moves("s>b1"),
            Phrase(
                "Empty your stock to win. Building piles start with a 1: drag yours to the middle."
            ),
            Phrase(
                "Empty your stock to win. Building piles start with a 1: put yours in the middle."
            ),
        ),
        TutorialStep(
            _moves("h2>b1"),
            Phrase(
                "Your next stock card is a 4. Build up to it from your hand, starting with the 2."
            ),
        ),
        TutorialStep(
            _moves("h3>b1"),
            Phrase("Now the 3. You can also click a card, then click its pile."),
            Phrase("Now the 3. One press takes a card, and the next puts it down."),
        ),
        TutorialStep(
            _moves("s>b1"), Phrase("The 4 fits. Every stock card played is a step towards winning.")
        ),
        TutorialStep(
            _moves("h7>d1"),
            Phrase(
                "Nothing else fits. End your turn by putting the 7 on one of your discard piles."
            ),
        ),
        TutorialStep(_moves("h5>b1 h12>d1")),
        TutorialStep(
            _moves("h0>b1"),
            Phrase(
                "You drew back up to five cards, and got a wild. It is any number: play it as a 6."
            ),
        ),
        TutorialStep(
            _moves("d1>b1"), Phrase("The top card of a discard pile can be built too. Play your 7.")
        ),
        TutorialStep(_moves("s>b1"), Phrase("That opens the way for the 8 on your stock.")),
        TutorialStep(_moves("s>b1"), Phrase("And a 9, what luck! Play it too.")),
        TutorialStep(
            _moves("h10>b1"), Phrase("Your last stock card is a 12. Build up to it: first the 10.")
        ),
        TutorialStep(_moves("h11>b1"), Phrase("Then the 11.")),
        TutorialStep(
            _moves("s>b1"),
            Phrase("Play the 12 from your stock. It completes the pile, and you win!"),
        ),
    ],
    closing=Phrase("That is all there is to it: build, reach your stock card, and discard one."),
    variants=[
        partial(_exchanged, kind, pair)
        for kind in ("build", "discard")
        for pair in combinations(range(PILES), 2)
    ],
)
