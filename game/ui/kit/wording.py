"""Words that several screens share."""

from collections.abc import Sequence

from game.match.levels import LADDER, number_of
from game.match.record import Player, plain_name
from game.rules.phrase import Phrase
from game.ui.kit.characters import character_of
from game.ui.kit.language import Text, joined, listed

_LONGEST_NAME = 14

LEVEL_NAMES: dict[str, Phrase] = {
    level: Phrase("Level {level_number}", level_number=number_of(level)) for level in LADDER
}
CANNOT_BE_OPENED = Phrase("This game cannot be opened")
ON_A_PHONE, AT_THE_SCREEN, AWAY = (
    Phrase("On a phone"),
    Phrase("At the screen"),
    Phrase("Away", context="a phone is out of reach"),
)
DISCARD_MODES: list[tuple[str, Text]] = [
    ("hover", Phrase("Stacked")),
    ("fanned", Phrase("Fanned")),
    ("top", Phrase("Top card")),
]


def short_name(name: str) -> str:
    """A long name would push the end of its sentence out of view."""
    return name if len(name) <= _LONGEST_NAME else name[: _LONGEST_NAME - 2].rstrip(" -") + "…"


def roster(players: Sequence[Player]) -> Text:
    return listed([player_name(player) for player in players])


def names_of(players: Sequence[Player]) -> list[str]:
    return [plain_name(player.name) for player in players]


def player_name(player: Player) -> str:
    """A stand-in that has had the seat all along goes by its own."""
    if player.level and player.profile:
        return character_of(player.level).name
    return plain_name(player.name)


def winners_line(names: Sequence[str], winners: Sequence[int], whole_match: bool) -> Phrase:
    who, n = listed([names[seat] for seat in winners]), len(winners)
    if whole_match:
        return Phrase("{who} wins!", "{who} win!", who=who, n=n)
    return Phrase("{who} wins the round", "{who} win the round", who=who, n=n)


def rating_lost(players: Sequence[Player], seats: Sequence[int]) -> Phrase:
    who = roster([players[seat] for seat in seats])
    return Phrase("This round is rated, so that would be a loss for {who}.", who=who)


def giving_up(players: Sequence[Player], at_stake: Sequence[int]) -> Text:
    """What it costs to give an unfinished game up, or to delete it."""
    gone = Phrase("The game of {who} cannot be continued then.", who=roster(players))
    lost = Phrase("It counts as lost for anyone who is not ahead.")
    if at_stake:
        lost = rating_lost(players, at_stake)
    return joined([gone, lost, Phrase("Keeping it for later costs nothing.")], " ")
