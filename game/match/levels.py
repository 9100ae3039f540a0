"""How well a computer plays: the levels of the ladder, from 1 to 8."""

from typing import Literal, get_args

from game.rules.errors import Refusal
from game.rules.phrase import Phrase

Level = Literal["beginner", "2", "3", "casual", "5", "strong", "7", "expert"]
"""A level goes by its name if it has one."""

LADDER: tuple[Level, ...] = get_args(Level)
LEVELS: tuple[Level, ...] = tuple(level for level in LADDER if not level.isdigit())
"""The levels that have names."""
SPELLINGS = f"1 to {len(LADDER)}, {', '.join(LEVELS)}"


def number_of(level: object) -> int:
    """For a level as anybody wrote it. Raises a Refusal."""
    for level_number, name in enumerate(LADDER, 1):
        if str(level).strip().lower() in (name, str(level_number)):
            return level_number
    raise Refusal(
        Phrase(
            "Unknown level {name}; the levels are 1 to {top}, {known}",
            name=ascii(level)[:26],
            top=len(LADDER),
            known=", ".join(LEVELS),
        )
    )


def read_level(level: object) -> Level:
    return LADDER[number_of(level) - 1]
