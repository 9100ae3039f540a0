"""What the characters say: a module for each voice, with its lines by occasion.

A line is kind, fits a bubble (40 characters), is true in either game, and hints at no hidden card.
"""

from game.rules.phrase import Phrase
from game.ui.table.lines import alma, emil, greta, hugo, luna, pip, rudi, vito
from game.ui.table.occasions import Occasion

_BY_LEVEL = (pip, rudi, luna, emil, hugo, greta, vito, alma)


def lines_for(level_number: int, occasion: Occasion) -> tuple[Phrase, ...]:
    lines: tuple[Phrase, ...] = _BY_LEVEL[level_number - 1].LINES.get(occasion, ())
    return lines


def parting_line(level_number: int, won: bool, seed: int) -> Phrase:
    """What a character that has won or lost says after the round."""
    lines = lines_for(level_number, "won" if won else "lost")
    return lines[seed % len(lines)]
