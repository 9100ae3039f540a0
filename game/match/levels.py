"""How well a computer plays."""

from typing import Literal, get_args

from game.rules.errors import Refusal
from game.rules.phrase import Phrase

Level = Literal["beginner", "casual", "strong", "expert"]
LEVELS: tuple[Level, ...] = get_args(Level)


def read_level(given: object) -> Level:
    """A level as somebody wrote it. Raises a Refusal."""
    for level in LEVELS:
        if str(given).strip().lower() == level:
            return level
    raise Refusal(
        Phrase(
            "Unknown level {name}; the levels are {known}",
            name=ascii(given)[:26],
            known=", ".join(LEVELS),
        )
    )
