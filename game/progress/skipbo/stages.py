"""Skip-Bo's journey. `python -m tests.tools.stages` measures how hard each stage is."""

from game.progress.protocol import Route, Stage
from game.progress.skipbo.opponents import OPPONENTS
from game.progress.skipbo.twists import EASIER, TWISTS, helped
from game.rules.phrase import Phrase


def _stage(
    twist: str, others: tuple[int, ...], stock: int | tuple[int, ...], tip: Phrase, amount: int = 0
) -> Stage:
    return Stage(twist, others, tip, {"stock": stock}, amount)


_BEFORE_THE_DUELS = (
    (
        _stage(
            "stairs", (1,), 8, Phrase("Build up to your stock card, and the next ones follow."), 3
        ),
        _stage(
            "head-start",
            (1,),
            (6, 8),
            Phrase("Only the stock counts. Look at it first in every turn."),
        ),
        _stage(
            "wilds",
            (1,),
            (7, 8),
            Phrase("A wild can be any number. Use it to reach your stock card."),
            3,
        ),
        _stage("piles", (1,), 12, Phrase("Pip builds the piles up for you. Keep your 12s ready.")),
    ),
    (
        _stage(
            "wilds",
            (2,),
            8,
            Phrase("Rudi would spend these at once. Wait until they bring you a stock card."),
            3,
        ),
        _stage(
            "partners",
            (2, 1, 3),
            (5, 8, 5, 8),
            Phrase("Rudi’s wilds push the piles up. See if they reach Pip’s card, too."),
        ),
        _stage(
            "no-wilds",
            (2,),
            8,
            Phrase("Without wilds, your discard piles must fill the gaps."),
        ),
        _stage(
            "catch-up",
            (1,),
            (10, 9),
            Phrase("Practise with Pip: one saved wild can bring two stock cards."),
        ),
    ),
    (
        _stage(
            "twelves",
            (3,),
            (7, 8),
            Phrase("Luna won’t notice what you need. Collect 10s and 11s in peace."),
        ),
        _stage(
            "twins",
            (3,),
            (8, 10),
            Phrase("Luna builds right up to your card. Be ready to get there first."),
        ),
        _stage(
            "partners",
            (3, 2, 1),
            6,
            Phrase("Luna watches neither of you. Keep cards for both stocks."),
        ),
        _stage(
            "crowd",
            (3, 1),
            (6, 8, 8),
            Phrase("The piles move fast. Keep the card just below your stock card."),
        ),
    ),
    (
        _stage(
            "ones",
            (4,),
            (8, 9),
            Phrase("Emil’s discards show his next moves. Read them before you build."),
        ),
        _stage(
            "no-wilds",
            (4,),
            (7, 8),
            Phrase("Be as tidy as Emil: discard a card on one that is just higher."),
        ),
        _stage(
            "partners",
            (4, 3, 2),
            6,
            Phrase("Don’t leave a pile just below the top of Emil’s discards."),
        ),
        _stage(
            "piles",
            (4,),
            14,
            Phrase("Look for 11s and 12s among Emil’s discards, and stop short of them."),
        ),
    ),
    (
        _stage(
            "keep-wilds",
            (5,),
            (8, 9),
            Phrase("Hugo nearly always has a wild. One missing card won’t stop him."),
        ),
        _stage("wilds", (5,), 9, Phrase("Do as Hugo does: no wild without a stock card."), 3),
        _stage(
            "partners",
            (5, 4, 3),
            6,
            Phrase("Leave at least two numbers open below Hugo’s stock card."),
        ),
        _stage(
            "catch-up",
            (3,),
            (10, 9),
            Phrase("Practise with Luna: save your wilds for one big turn."),
        ),
    ),
    (
        _stage(
            "no-waiting",
            (6,),
            (8, 9),
            Phrase("Greta builds past your card. Take it as soon as you can."),
        ),
        _stage(
            "stairs",
            (6,),
            9,
            Phrase("Greta leaves no pile ready. Collect the whole way yourself."),
            3,
        ),
        _stage(
            "partners",
            (6, 5, 4),
            6,
            Phrase("Greta guards only the next player. Your other card may be free."),
        ),
        _stage(
            "crowd",
            (6, 2),
            (6, 8, 8),
            Phrase("Rudi plays just before you, and undoes Greta’s guarding."),
        ),
    ),
    (
        _stage(
            "sprint",
            (7,),
            (5, 6),
            Phrase("Vito likes to wait. In a sprint, don’t give him the time."),
        ),
        _stage("twins", (7,), (9, 10), Phrase("Vito is collecting the same way as you. Go first.")),
        _stage(
            "partners",
            (7, 6, 5),
            6,
            Phrase("Find the start of Vito’s run, and build past it."),
        ),
        _stage(
            "twelves",
            (7,),
            (8, 9),
            Phrase("Every card you build brings Vito nearer too. Wait for the whole way."),
        ),
    ),
    (
        _stage("head-start", (8,), (8, 10), Phrase("When you are ahead, give nothing away.")),
        _stage(
            "partners",
            (8, 7, 6),
            6,
            Phrase("Plan with all eight discard piles before you lay a card."),
        ),
        _stage(
            "no-wilds",
            (8,),
            (7, 9),
            Phrase("Alma counts the cards. Count too: which numbers are gone?"),
        ),
        _stage(
            "crowd",
            (8, 4, 1),
            (5, 9, 9, 9),
            Phrase("Alma plays right after you. Leave the piles far from her card."),
        ),
    ),
)

ROUTE = Route(
    TWISTS,
    [
        (*stages, _stage("", (place,), 10, OPPONENTS[place - 1].advice))
        for place, stages in enumerate(_BEFORE_THE_DUELS, 1)
    ],
    helped,
    EASIER,
)
