"""Opening a record that a player brings."""

from pathlib import Path

from game.match import record
from game.match.documents import MAX_BYTES
from game.match.match import Match
from game.rules.errors import Refusal
from game.rules.phrase import Phrase


def open_match(path: Path) -> Match:
    """Raises a Refusal that names the file, the place in it and the cause."""
    try:
        with path.open("rb") as file:
            return Match.from_record(record.decode(file.read(MAX_BYTES + 1)))
    except OSError as error:
        cause = Phrase("It cannot be read ({cause})", cause=error.strerror or str(error))
    except Refusal as refusal:
        cause = refusal.reason
    raise Refusal(Phrase("{file}: {cause}", file=record.plain_name(path.name), cause=cause))
