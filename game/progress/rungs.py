"""Each rung's rating, how it plays, and how to beat it. The bots' tests show each habit."""

from typing import NamedTuple

from game.rules.phrase import Phrase


class Rung(NamedTuple):
    rating: int
    """On the scale of `ai.arena.ratings`."""
    habit: Phrase
    advice: Phrase


class Rungs(NamedTuple):
    rungs: tuple[Rung, ...]
    clear_win: int
    """A lead of this many cards earns the third star."""
    rated_stock: int = 0
    """The stock size at which the ratings were fitted, in a game that has stocks."""


_SKIPBO = (
    Rung(
        1000,
        Phrase("Plays every card that fits, without a plan."),
        Phrase("Build towards your stock card, and keep the cards that don’t help."),
    ),
    Rung(
        1109,
        Phrase("Spends wild cards at once."),
        Phrase("Keep your own wilds until they get you to your stock card."),
    ),
    Rung(
        1208,
        Phrase("Never looks at your stock."),
        Phrase("Keep the cards just below your stock card ready. Nobody will block you."),
    ),
    Rung(
        1287,
        Phrase("Keeps the discard piles in order."),
        Phrase("Those piles show what comes next. Don’t build up to their top cards."),
    ),
    Rung(
        1373,
        Phrase("Saves every wild card for the stock."),
        Phrase("A wild can fill a gap, so stop well short of that stock card."),
    ),
    Rung(
        1443,
        Phrase("Blocks the next player’s stock card whenever possible."),
        Phrase("Expect no presents. Collect a run that reaches your stock card from far away."),
    ),
    Rung(
        1535,
        Phrase("Holds cards back and waits for one big turn."),
        Phrase("Watch the discard piles for a run, and build past the place where it starts."),
    ),
    Rung(
        1607,
        Phrase("Counts the cards and plans the whole turn."),
        Phrase("Plan your whole turn before you lay a card. A short game gives luck a chance."),
    ),
)
_STOPGO = (
    Rung(
        1000,
        Phrase("Lays every card that fits."),
        Phrase("Lay just one card at a time, and let the piles come to you."),
    ),
    Rung(
        1146,
        Phrase("Never waits, and lays a whole run at once."),
        Phrase("Hold back the last card of a run. The cards you need will come anyway."),
    ),
    Rung(
        1299,
        Phrase("Always picks the colour with the most cards in hand."),
        Phrase("That colour gives the hand away. Hold your cards of it back."),
    ),
    Rung(
        1462,
        Phrase("Never waits, and lays just one card on a pile."),
        Phrase("Lay cards that lead to your own, and keep the others as long as you may."),
    ),
    Rung(
        1597,
        Phrase("Keeps the cards you need until the draw pile is gone."),
        Phrase("Do the same, and save your harmless cards for when the draw pile is gone."),
    ),
    Rung(
        1736,
        Phrase("Blocks your way with an S whenever it opens up."),
        Phrase("An S lasts only one turn. Keep a card of another colour ready."),
    ),
    Rung(
        1904,
        Phrase("Saves every S for the very end."),
        Phrase("Count the S cards, and don’t let your finish hang on one pile."),
    ),
    Rung(
        1995,
        Phrase("Counts the cards, and knows just when to wait."),
        Phrase("Count too: with two players and no draw pile, you can work out the other hand."),
    ),
)
RUNGS = {
    "skipbo": Rungs(_SKIPBO, clear_win=5, rated_stock=20),
    "stopgo": Rungs(_STOPGO, clear_win=3),
}


def rung_in(game: str, rung: int) -> Rung:
    return RUNGS[game].rungs[rung - 1]


def habit(game: str, rung: int) -> Phrase:
    return rung_in(game, rung).habit


def nearest_rung(game: str, rating: float) -> int:
    gaps = [abs(rung.rating - rating) for rung in RUNGS[game].rungs]
    return gaps.index(min(gaps)) + 1
