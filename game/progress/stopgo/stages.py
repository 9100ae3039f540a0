"""The journey of Stop & go +. `python -m tests.tools.stages` measures how hard each stage is."""

from game.progress.protocol import Route, Stage
from game.progress.stopgo.opponents import OPPONENTS
from game.progress.stopgo.twists import EASIER, TWISTS, helped
from game.rules.phrase import Phrase


def _stage(twist: str, others: tuple[int, ...], tip: Phrase, amount: int = 0) -> Stage:
    return Stage(twist, others, tip, {"always_lay": True, "must_lay": False}, amount)


_BEFORE_THE_DUELS = (
    (
        _stage("run", (1,), Phrase("You may lay a whole run in one turn, but you need not."), 2),
        _stage(
            "heavy", (1,), Phrase("Pip needs your cards to get there. Give them one at a time."), 2
        ),
        _stage(
            "pluses", (1,), Phrase("A + lets you go on in another colour. Pip would waste it."), 3
        ),
        _stage(
            "stops", (1,), Phrase("An S stops a pile for a turn. Put it where Pip wants to go."), 2
        ),
    ),
    (
        _stage("run", (2,), Phrase("Rudi would lay it all at once. Make it last three turns."), 2),
        _stage("ones", (2,), Phrase("Open the colour in which you hold the next cards."), 2),
        _stage(
            "catch-up",
            (1,),
            Phrase("Practise with Pip: help the colour of your 12 along first."),
            2,
        ),
        _stage("heavy", (2,), Phrase("Rudi hurries through every run. Lay those colours last."), 2),
    ),
    (
        _stage("stops", (3,), Phrase("Luna sticks to one colour. That is the one to stop."), 2),
        _stage(
            "heavy", (3,), Phrase("Watch which colour Luna lays, and lay another if you can."), 2
        ),
        _stage(
            "crowd",
            (3, 1),
            Phrase("With three, the piles move without you. Open only your own way."),
            3,
        ),
        _stage(
            "extras", (3,), Phrase("A + can take you out of Luna’s colour, and into your own."), 2
        ),
    ),
    (
        _stage("run", (4,), Phrase("Emil lays one card at a time. Be just as thrifty."), 2),
        _stage("pluses", (4,), Phrase("Keep a + until two colours are ready for you."), 1),
        _stage(
            "catch-up", (2,), Phrase("Practise with Rudi: lay the cards that lead to your own.")
        ),
        _stage(
            "heavy",
            (4,),
            Phrase("Your highest card of a colour is the last gate. Keep it shut."),
            1,
        ),
    ),
    (
        _stage(
            "ones",
            (5,),
            Phrase("Hugo gives nothing away. Open one colour, and keep the rest shut."),
            3,
        ),
        _stage(
            "holding-back",
            (4,),
            Phrase("Practise with Emil what Hugo likes best: keep the cards that others need."),
        ),
        _stage(
            "heavy", (5,), Phrase("A card is harmless if you hold the next one too. Save those."), 2
        ),
        _stage("crowd", (5, 2), Phrase("Rudi will open what Hugo keeps shut. Be patient."), 2),
    ),
    (
        _stage(
            "stops",
            (6,),
            Phrase("Greta has no S this time. Use yours as she would, right after you open a way."),
            2,
        ),
        _stage(
            "their-stops",
            (5,),
            Phrase("Practise with Hugo: keep a second colour ready for when you are stopped."),
        ),
        _stage(
            "pluses",
            (6,),
            Phrase("When Greta stops one colour, a + makes the most of two others."),
            3,
        ),
        _stage(
            "heavy", (6,), Phrase("Greta’s S only buys her one turn. Don’t let it hurry you."), 2
        ),
    ),
    (
        _stage("run", (7,), Phrase("Vito waits for the end. Save your run for then, too."), 3),
        _stage(
            "extras",
            (7,),
            Phrase("Count the S cards. Those that you have not seen may be Vito’s."),
            2,
        ),
        _stage(
            "stops",
            (7,),
            Phrase("Do as Vito does: an S counts most when only a few cards are left."),
            2,
        ),
        _stage("heavy", (7,), Phrase("Don’t let your last cards all be of one colour."), 2),
    ),
    (
        _stage(
            "heavy", (8,), Phrase("You know some of Alma’s cards. Keep the way to them shut."), 2
        ),
        _stage(
            "ones",
            (8,),
            Phrase("Count your harmless cards. Whoever runs out first must open a gate."),
            3,
        ),
        _stage(
            "stops",
            (8,),
            Phrase("Once the draw pile is gone, every card that you can’t see is Alma’s."),
            1,
        ),
        _stage(
            "run", (8,), Phrase("Work the ending out card by card, before you lay the first."), 3
        ),
    ),
)

ROUTE = Route(
    TWISTS,
    [
        (*stages, _stage("", (place,), OPPONENTS[place - 1].advice))
        for place, stages in enumerate(_BEFORE_THE_DUELS, 1)
    ],
    helped,
    EASIER,
)
