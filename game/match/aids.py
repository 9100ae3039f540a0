"""The one rule for a round that counts: nobody had help, and nobody could know a hidden card.

It reads a match in play and a stored record alike, so that lists need no replay.
"""

from enum import Enum, auto

from game.match.match import Match
from game.match.record import Record, RoundRecord
from game.match.round import Round


class Aid(Enum):
    KNOWN_CARDS = auto()
    """Taken back past a revealed card, or met before. The record calls this practice."""
    OPEN_HANDS = auto()
    """Among people alone that is fair to all, but a computer never looks."""
    SEAT_CHANGED = auto()
    HINT = auto()


def aids_in(match: Match | Record, played: Round | RoundRecord) -> list[Aid]:
    """Empty for an unaided round."""
    present = {
        Aid.KNOWN_CARDS: played.practice,
        Aid.OPEN_HANDS: match.open_hands and any(player.level for player in match.players),
        Aid.SEAT_CHANGED: bool(match.first_levels),
        Aid.HINT: played.hints > 0,
    }
    return [aid for aid, applies in present.items() if applies]
