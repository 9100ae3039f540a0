"""Words that several screens share."""

from collections.abc import Sequence

from game.match.levels import LADDER, rung_of
from game.match.record import Player, plain_name
from game.rules.phrase import Phrase
from game.ui.language import Text, listed

_LONGEST_NAME = 14

LEVEL_NAMES: dict[str, Phrase] = {
    level: Phrase("Level {rung}", rung=rung_of(level)) for level in LADDER
}
SEAT_KINDS: list[tuple[str | None, Text]] = [
    (None, Phrase("Person")),
    *((level, str(rung_of(level))) for level in LADDER),
]
DISCARD_MODES: list[tuple[str, Text]] = [
    ("hover", Phrase("Stacked")),
    ("fanned", Phrase("Fanned")),
    ("top", Phrase("Top card")),
]


def short_name(name: str) -> str:
    """A long name would push the end of its sentence out of view."""
    return name if len(name) <= _LONGEST_NAME else name[: _LONGEST_NAME - 2].rstrip(" -") + "…"


def roster(players: Sequence[Player]) -> Text:
    return listed([plain_name(player.name) for player in players])


def winners_line(names: Sequence[str], winners: Sequence[int], whole_match: bool) -> Phrase:
    who, n = listed([names[seat] for seat in winners]), len(winners)
    if whole_match:
        return Phrase("{who} wins!", "{who} win!", who=who, n=n)
    return Phrase("{who} wins the round", "{who} win the round", who=who, n=n)
