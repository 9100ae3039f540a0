"""How each grade of puzzles looks, and who hosts it."""

from typing import NamedTuple

from game.rules.phrase import Phrase
from game.ui.kit import tiles
from game.ui.kit.tiles import Paint


class Grade(NamedTuple):
    name: Phrase
    level_number: int
    """Of the character who sits opposite, and whom the jigsaw hides."""
    paint: Paint
    sky: tuple[str, str]
    badges: tuple[str, ...]


GRADES = {
    1: Grade(
        Phrase("First steps"),
        1,
        tiles.GREEN,
        ("#8fd4ff", "#b9e6ff"),
        ("sprout", "snail", "butterfly", "bee"),
    ),
    2: Grade(
        Phrase("Easy", context="grade of puzzles"),
        3,
        tiles.TEAL,
        ("#ffc2da", "#ffdbe9"),
        ("kite", "whale", "balloon", "sun"),
    ),
    3: Grade(
        Phrase("Tricky"),
        5,
        tiles.BLUE,
        ("#ffd36b", "#ffe49c"),
        ("acorn", "cherries", "cake", "mouse"),
    ),
    4: Grade(
        Phrase("Hard", context="grade of puzzles"),
        7,
        tiles.PURPLE,
        ("#ff9d6b", "#ffb98f"),
        ("hat", "train", "house", "mountain"),
    ),
    5: Grade(
        Phrase("Master", context="grade of puzzles"),
        8,
        tiles.RED,
        ("#35348f", "#4847ad"),
        ("rocket", "cup", "light", "fireworks"),
    ),
}
