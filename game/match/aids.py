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
    TUTOR = auto()
    """It stepped in. While it only watches, nobody learns anything."""


def aids_in(match: Match | Record, played: Round | RoundRecord) -> list[Aid]:
    """Empty for an unaided round. Pictures help only their own side, and are not among them."""
    # A later change of seats must not take back a round that is already lost.
    reseated = bool(match.first_levels) and not any(
        each is played for each in match.rounds[: max(match.rounds_as_seated, 0)]
    )
    levels = [each.level for each in match.players]
    if match.first_levels and not reseated:
        levels = list(match.first_levels)
    present = {
        Aid.KNOWN_CARDS: played.practice,
        Aid.OPEN_HANDS: match.open_hands and any(levels),
        Aid.SEAT_CHANGED: reseated,
        Aid.HINT: played.hints > max(played.tutored, 0),
        Aid.TUTOR: min(played.hints, played.tutored) > 0,
    }
    return [aid for aid, applies in present.items() if applies]
