"""The lessons of Stop & go +. Each exercise is a short ending with one winning first turn."""

from game.puzzles.stopgo.staged import OpenEnding, staged
from game.rules.phrase import Phrase
from game.ui.games.stopgo.cards import face_of
from game.ui.table.lesson import Exercise, Lesson

_ONCE_MORE = Phrase("Now by yourself: win this round")


def _win(task: Phrase, learner: str, teacher: str, draw: str = "") -> Exercise:
    """It is the teacher's cards that show why a turn is good."""
    return Exercise(task, OpenEnding, staged(learner, teacher, draw), open_hands=True)


_SPARE = Lesson(
    habit="spare",
    wins=15.2,
    title=Phrase("One at a time"),
    caption=Phrase("Make a run last"),
    cards=(face_of("r9"), face_of("r10"), face_of("r11")),
    rule=Phrase(
        "Lay only the first card of a run. Nobody else can go on there, so the rest are safe "
        "moves for later."
    ),
    praise=Phrase("One safe move after another, and I had to let you in."),
    lapse=Phrase("Not like that. Lay one card of the run, and keep the next."),
    exercises=(
        _win(
            Phrase("Two red cards fit. How many should you lay to win?"),
            "r9 r10 g11 g12",
            "r11 r12 g10",
        ),
        _win(
            Phrase("I am waiting for your red 10. Make your other cards last"),
            "r10 y11 y12 b12",
            "r11 r12 b10 b11",
        ),
        _win(_ONCE_MORE, "g8 b9 b10 b12", "r12 g9 g10 g11 g12 b11"),
    ),
    puzzles="spare",
    themes=("spare",),
)

_PENALTY = Lesson(
    habit="penalty",
    wins=20.0,
    title=Phrase("Keep the door shut"),
    caption=Phrase("Hold back what others need"),
    cards=(face_of("b8"), face_of("b9"), None),
    rule=Phrase(
        "Is the next number not yours? Then your card opens the door for me. Keep it as long as "
        "you can, even for a penalty card."
    ),
    praise=Phrase("You kept the door shut, and I had to open mine first."),
    lapse=Phrase("You laid too soon. A penalty card keeps the door shut."),
    exercises=(
        _win(
            Phrase("Your blue 9 fits, but I hold the 10. What else can you do?"),
            "y10 y12 b9 b11",
            "y9 b10 b12",
            "y11",
        ),
        _win(
            Phrase("Two of your cards fit. Must you lay one?"),
            "r9 b9 b12",
            "r10 r11 r12 b11",
            "b10 g12",
        ),
        _win(_ONCE_MORE, "r12 y10 b10 b11 b12", "y11 y12 g12", "b9"),
    ),
    puzzles="gate",
    themes=("gate",),
)

_HOARD = Lesson(
    habit="hoard",
    wins=13.0,
    title=Phrase("Save safe cards"),
    caption=Phrase("You will need them later"),
    cards=(None, face_of("g12"), None),
    rule=Phrase(
        "Once the draw pile is gone, you must lay. Save your harmless cards for then, and take "
        "penalty cards now."
    ),
    praise=Phrase("You still had a safe card when you needed one."),
    lapse=Phrase("You laid too soon, and had no safe card later. Draw while you can."),
    exercises=(
        _win(
            Phrase("Your red 12 helps nobody. Is now the time for it?"),
            "r12 g12 b11",
            "g10 b12",
            "g11 g9",
        ),
        _win(
            Phrase("Your yellow 9 is safe, since you hold the 10. Now, or later?"),
            "r12 y9 y10 b11",
            "r10 y11 y12 b12",
            "r11",
        ),
        _win(_ONCE_MORE, "r10 r11 y10 b12", "r12 y11", "b11 y12"),
    ),
    puzzles="penalty",
    themes=("hoard",),
)

_KEEP_STOP = Lesson(
    habit="keep_stop",
    wins=17.0,
    title=Phrase("The S can wait"),
    caption=Phrase("Stop them just before the end"),
    cards=(None, face_of("S"), None),
    rule=Phrase(
        "Keep your S until the draw pile is gone. Then it is a safe move, or it holds me up just "
        "before I am out."
    ),
    praise=Phrase("Your S came at just the right moment."),
    lapse=Phrase("Too soon. Take the penalty card, and keep your S for the finish."),
    exercises=(
        _win(
            Phrase("You could stop my blue 9 now. But will you need the S later?"),
            "y11 y12 b10 S",
            "b9 b11",
            "y10 b12",
        ),
        _win(
            Phrase("One card is left to draw. Use your S when it counts"),
            "r12 y10 y11 S",
            "r10 y12 g12",
            "r11",
        ),
        _win(_ONCE_MORE, "r9 y11 b12 S", "r10 r11 r12 b10 b11", "y12"),
    ),
    puzzles="stop",
    themes=("stop",),
)

_PLUS = Lesson(
    habit="plus",
    wins=13.5,
    title=Phrase("A + for the finish"),
    caption=Phrase("Go out with two colours"),
    cards=(face_of("y12"), face_of("+"), face_of("g9")),
    rule=Phrase(
        "Do not spend a + just because you can. Keep it, and two colours for it: then you go out "
        "with both in one turn."
    ),
    praise=Phrase("Two colours in one turn: I never saw it coming."),
    lapse=Phrase("Lay the card that helps you, and keep the + for your last turn."),
    exercises=(
        _win(
            Phrase("Your + could lay two colours now. Can you use it better?"),
            "r12 y12 g9 +",
            "y11 g10 g11 g12",
        ),
        _win(
            Phrase("Get me to lay the red 11. Then go out in one turn"),
            "r10 r12 y8 +",
            "r11 y9 y10 y11 y12",
        ),
        _win(_ONCE_MORE, "r10 y12 b11 b12 +", "r11 r12 b10"),
    ),
    puzzles="plus",
    themes=("plus",),
)

_COUNT = Lesson(
    habit="count",
    wins=22.1,
    title=Phrase("Count the ending"),
    caption=Phrase("Work out who holds what"),
    cards=(face_of("b10"), face_of("b11"), face_of("b12")),
    rule=Phrase(
        "With the draw pile gone, every card that you lack is mine. Work out what I must lay "
        "next, and what you lay last."
    ),
    praise=Phrase("Well counted: you held me up to the very end."),
    lapse=Phrase("That card set me free. Find the one that you must keep for last."),
    exercises=(
        _win(
            Phrase("Which of your cards am I waiting for? Lay it last"),
            "r12 y12 b9",
            "r11 b10 b11 b12",
        ),
        _win(
            Phrase("Both cards that fit let me in. Which one leads to your own?"),
            "r9 r11 r12 g10",
            "r10 g11 g12",
        ),
        _win(_ONCE_MORE, "r12 g9 b11 b12", "g10 g11 g12 b10"),
    ),
    puzzles="count",
    themes=("count",),
)

LESSONS = (_SPARE, _PENALTY, _HOARD, _KEEP_STOP, _PLUS, _COUNT)
