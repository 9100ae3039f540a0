"""The lessons of Skip-Bo."""

from game.puzzles.skipbo.goals import Block, Guard, KeepWild, Reach
from game.puzzles.skipbo.staged import NextTurn, TwoInARow
from game.puzzles.skipbo.staged import staged as table
from game.rules.phrase import Phrase
from game.ui.games.skipbo.cards import number, wild
from game.ui.table.lesson import Exercise, Lesson

_REACH = Lesson(
    habit="reach",
    wins=1.5,
    title=Phrase("Find the way"),
    caption=Phrase("Count up to your stock card"),
    cards=(wild(6), number(7), number(8)),
    rule=Phrase(
        "Before you discard, count up from the nearest pile to your stock card. Look in your hand "
        "and on your discards. A wild fills a gap."
    ),
    praise=Phrase("You found it! That is one card closer to winning."),
    lapse=None,
    exercises=(
        Exercise(
            Phrase("You have no 6. Can you still play the 8 from your stock?"),
            Reach,
            table("4 9 0 0", "12 8 | 2 5 7 11 *", "12 5 | 3 3 10 12", "4"),
        ),
        Exercise(
            Phrase("After a 12, a pile starts again with a 1. Find the way to your 2"),
            Reach,
            table("10 5 5 7", "10 2 | 4 6 9 11 * | 12 | 3", "12 5 | 3 7 10 10", "4"),
        ),
    ),
    puzzles="reach",
    themes=("reach",),
)

_PEEK = Lesson(
    habit="peek",
    wins=6.2,
    title=Phrase("Look first"),
    caption=Phrase("Your stock card comes first"),
    cards=(number(1), None, number(5)),
    rule=Phrase(
        "Build only what it takes to reach your stock card, and see the next one first. Your other "
        "cards can still be built afterwards."
    ),
    praise=Phrase("Two stock cards in one turn, because you looked first!"),
    lapse=None,
    exercises=(
        Exercise(
            Phrase("Your 5 fits, and so does your 1. Play two cards from your stock"),
            TwoInARow,
            table("4 0 8 8", "5 1 | 3 3 7 11 12 | 10 5", "12 7 | 3 4 10 12", "4"),
        ),
        Exercise(
            Phrase("Your 8, 9 and 10 are tempting. But you want to play two stock cards"),
            TwoInARow,
            table("2 7 0 0", "8 4 | 3 8 9 10 12", "12 7 | 3 5 10 12", "6"),
        ),
    ),
    puzzles="reach",
    themes=("peek",),
)

_GUARD = Lesson(
    habit="guard",
    wins=5.4,
    title=Phrase("Give nothing away"),
    caption=Phrase("Do not help the others"),
    cards=(number(4), None, number(6)),
    rule=Phrase(
        "You need not lay every card that fits. Look at my stock card first, and keep the piles "
        "away from it."
    ),
    praise=Phrase("Well held back! I cannot get to my stock card."),
    lapse=Phrase("Thank you! One card from my hand was all I needed."),
    exercises=(
        Exercise(
            Phrase("Your 4 fits, but my stock card is a 6. End your turn without helping me"),
            Block,
            table("3 8 0 0", "11 | 4 7 7 12 12", "10 6 | 3 5 8 12", "3"),
        ),
        Exercise(
            Phrase("Play your 4. Then stop in time, for my stock card is an 8"),
            Guard,
            table("2 10 0 0", "10 4 | 3 5 6 9 12", "10 8 | 2 7 9 12", "2"),
        ),
        Exercise(
            Phrase("Your stock card is a wild. Lay it where it does not help me, then discard"),
            Guard,
            table("5 5 1 5", "11 * | 4 9 9 12 12", "11 8 | 7 10 10 12", "12"),
        ),
    ),
    puzzles="guard",
    themes=("guard",),
)

_WATCH = Lesson(
    habit="watch",
    wins=2.0,
    title=Phrase("Read their discards"),
    caption=Phrase("See what they could play"),
    cards=(number(7), number(8), number(9)),
    rule=Phrase(
        "My stock card may look far away. But my discards lie open: see whether they fill the gap."
    ),
    praise=Phrase("Sharp eyes! My discards are no use to me now."),
    lapse=Phrase("That was the one card that my discards were waiting for."),
    exercises=(
        Exercise(
            Phrase("Is your 3 harmless? Look at my discards, then end your turn"),
            Block,
            table("2 9 9 0", "12 | 3 8 8 11 11", "12 7 | 2 9 11 11 | 4 | 5 | 6", "2"),
        ),
        Exercise(
            Phrase("Look under my top cards too. End your turn without helping me"),
            Block,
            table("6 1 1 0", "5 | 2 4 7 12 12", "6 11 | 5 5 6 12 | 10 9 8 | 4", "6"),
        ),
        Exercise(
            Phrase("Play your 3, then discard. Keep me from my 8"),
            Guard,
            table("1 10 10 0", "10 3 | 2 4 9 9 12", "10 8 | 3 9 12 12 | 7 6 | 5", "9"),
        ),
    ),
    puzzles="guard",
    themes=("watch",),
)

_BLOCK = Lesson(
    habit="block",
    wins=0.6,
    title=Phrase("Build past them"),
    caption=Phrase("Take their number away"),
    cards=(number(5), wild(6), number(7)),
    rule=Phrase(
        "Is a pile ready for my stock card? Then lay that number yourself. That is even worth a "
        "wild."
    ),
    praise=Phrase("Blocked! Now I have a long way round."),
    lapse=Phrase("The pile was still ready for me. Build past my number."),
    exercises=(
        Exercise(
            Phrase("My 6 fits as soon as it is my turn. Stop me!"),
            Block,
            table("5 7 9 9", "4 | 2 6 8 12 12", "4 6 | 3 3 12 12", "2"),
        ),
        Exercise(
            Phrase("My discard leads to my 9. How far must you build to stop me?"),
            Block,
            table("7 1 1 10", "6 | 3 3 5 8 9", "6 9 | 4 4 6 12 | 8", "5"),
        ),
        Exercise(
            Phrase("You have no 4 this time. Can you still stop me?"),
            Block,
            table("3 8 8 5", "2 | 2 2 11 11 *", "12 4 | 2 8 12 12", "8"),
        ),
    ),
    puzzles="block",
    themes=("block",),
)

_PILES_FIRST = Lesson(
    habit="piles_first",
    wins=2.1,
    title=Phrase("Discards first"),
    caption=Phrase("Free the card below"),
    cards=(number(4), number(4), number(5)),
    rule=Phrase(
        "On the way to your stock card, take a number from a discard pile rather than from your "
        "hand. That frees the card below."
    ),
    praise=Phrase("That freed the card below, and your stock is one shorter."),
    lapse=None,
    exercises=(
        Exercise(
            Phrase("You have two 4s. Which one gets you to your 6?"),
            Reach,
            table("3 8 0 0", "12 6 | 2 4 8 11 12 | 5 4 | 11", "12 | 2 2 5 10", "5"),
        ),
        Exercise(
            Phrase("Find the way to your 11"),
            Reach,
            table("6 2 0 0", "5 11 | 2 5 7 8 12 | 9 7 | 4 | 10 8", "5 | 2 2 4 10", "4"),
        ),
        Exercise(
            Phrase("The 5 that you need is covered. Dig it out, and play your 6"),
            Reach,
            table("3 8 1 1", "12 6 | 4 9 11 12 12 | 5 9 | 8", "12 | 3 3 5 7", "5"),
        ),
    ),
    puzzles="discards",
    themes=("clear",),
)

_UNCOVERED = Lesson(
    habit="uncovered",
    wins=0.8,
    title=Phrase("Bury nothing"),
    caption=Phrase("Keep what you need on top"),
    cards=(number(3), number(2), number(1)),
    rule=Phrase(
        "See which discards lead to your stock card, and do not cover those, unless you have the "
        "number twice."
    ),
    praise=Phrase("Everything was at hand when you needed it."),
    lapse=Phrase("Your first discard covered a card on the way to your stock card."),
    exercises=(
        Exercise(
            Phrase("Discard with care, and you may reach your 8 in your next turn"),
            NextTurn,
            table("3 8 8 8", "3 8 | 2 2 10 12 12 | 5 | 11 | 6 | 7", "2 | 3 3 11 12", "11 4"),
        ),
        Exercise(
            Phrase("Every pile leads to your 12. Which number do you have twice?"),
            NextTurn,
            table("6 0 0 0", "4 12 | 2 2 3 4 10 | 11 | 9 | 10 | 8", "5 | 3 4 9 11", "4 7"),
        ),
    ),
    puzzles="discards",
    themes=("discards",),
)

_PREPARE = Lesson(
    habit="prepare",
    wins=3.7,
    title=Phrase("All in one go"),
    caption=Phrase("Wait for the missing card"),
    cards=(number(10), None, number(12)),
    rule=Phrase(
        "Is a card missing on the way to your stock card? Then keep the others until you can go "
        "the whole way."
    ),
    praise=Phrase("Patience pays: the pile waited for you."),
    lapse=None,
    exercises=(
        Exercise(
            Phrase("You lack the 5 for your 7. End your turn so that you can play the 7 next time"),
            NextTurn,
            table("3 10 10 0", "10 7 | 4 6 9 9 12", "3 | 2 5 6 7", "2 5 9 10 10"),
        ),
        Exercise(
            Phrase("You lack the 9 for your 11. Be ready for it in your next turn"),
            NextTurn,
            table("6 1 1 0", "6 11 | 3 3 5 7 8 | 10", "6 | 8 9 10 11", "5 9 4 4 5"),
        ),
    ),
    puzzles="prepare",
    themes=("prepare",),
)

_WILDS = Lesson(
    habit="wilds",
    wins=1.5,
    title=Phrase("Wilds are precious"),
    caption=Phrase("Save them for a gap"),
    cards=(number(3), wild(), number(5)),
    rule=Phrase(
        "Do not spend a wild just to be rid of cards. Keep it for a gap on the way to your "
        "stock card."
    ),
    praise=Phrase("You did not waste your wild."),
    lapse=None,
    exercises=(
        Exercise(
            Phrase("A wild as a 9 would let you lay a lot. But you want to reach your 7 next turn"),
            NextTurn,
            table("3 8 8 8", "3 7 | 2 6 10 11 *", "2 | 3 5 6 7", "3 5 2 2 8 8"),
        ),
        Exercise(
            Phrase("Play your 7. Can you do it without the wild?"),
            KeepWild,
            table("4 8 0 0", "12 7 | 2 5 11 12 * | 6 9", "12 | 3 3 4 10", "4"),
        ),
    ),
    puzzles="wilds",
    themes=("wilds",),
)

LESSONS = (_REACH, _PEEK, _GUARD, _WATCH, _BLOCK, _PILES_FIRST, _UNCOVERED, _PREPARE, _WILDS)
