"""What the characters say."""

from game.rules.phrase import Phrase
from game.ui.occasions import Occasion

_LINES: dict[Occasion, tuple[Phrase, ...]] = {
    "last_card": (Phrase("Just one card left!"),),
    "won": (Phrase("That was fun! Another one?"),),
    "lost": (Phrase("Well played!"),),
}


def lines_for(rung: int, occasion: Occasion) -> tuple[Phrase, ...]:
    return _LINES.get(occasion, ())


def parting_line(rung: int, won: bool, seed: int) -> Phrase:
    """What a character that has won or lost says after the round."""
    lines = lines_for(rung, "won" if won else "lost")
    return lines[seed % len(lines)]
