"""How a game is known by what it is, and whether one record of it continues another.

Digests name files in the user's folder, so the way that they are made must not change.
"""

from collections.abc import Iterator, Sequence
from hashlib import sha256

from msgspec import json
from msgspec.structs import asdict

from game.match.match import Match
from game.match.record import Record, RoundRecord


def digest_of(*parts: object) -> str:
    return sha256(json.encode(parts, order="deterministic")).hexdigest()[:20]


def key_of(record: Record) -> str:
    """All that is settled at the first deal, but for the people, whose names and ids can change."""
    match, first = Match.undealt(record), record.rounds[0]
    declared = match.rules.options
    chosen = asdict(match.options).items()  # type: ignore[arg-type]
    options = {name: value for name, value in chosen if value != declared[name].default}
    seats = len(record.players)
    return digest_of(record.game, record.started, seats, options, first.dealer, first.deck)


def digests(record: Record) -> Iterator[str]:
    """For each round, of the game up to its last move."""
    digest = key_of(record)
    for each in record.rounds:
        yield (digest := digest_of(digest, each.dealer, each.deck, _plain(each.moves)))


def effort(record: Record) -> int:
    """Rises with every move, and with every undo."""
    undone = sum(len(back.moves) for each in record.rounds for back in each.taken_back)
    return sum(len(each.moves) + 1 for each in record.rounds) + 2 * undone


def passed_through(later: RoundRecord, earlier: RoundRecord) -> bool:
    """Whether one round once stood as the other does, even if that was undone since."""
    if later.deck != earlier.deck:
        return False
    wanted, line = _plain(earlier.moves), _plain(later.moves)
    for back in reversed(later.taken_back):
        if line[: len(wanted)] == wanted:
            break
        line = line[: back.after] + _plain(back.moves)
    return line[: len(wanted)] == wanted


def _plain(moves: Sequence[str]) -> list[str]:
    return ["".join(move.split()).lower() for move in moves]
