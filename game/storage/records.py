"""Records that a player brings or takes away."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from game.match import record
from game.match.match import Match
from game.rules.errors import Refusal
from game.rules.phrase import Phrase
from game.storage.disk import cause_of, read_limited, write_new


def open_match(path: Path) -> Match:
    with blaming(path):
        return Match.from_record(record.decode(read_limited(path)))


@contextmanager
def blaming(path: Path) -> Iterator[None]:
    """Any failure becomes a Refusal that names the file, the place in it and the cause."""
    try:
        yield
        return
    except OSError as error:
        cause = Phrase("It cannot be read ({cause})", cause=cause_of(error))
    except Refusal as refusal:
        cause = refusal.reason
    raise Refusal(Phrase("{file}: {cause}", file=record.plain_name(path.name), cause=cause))


def export_match(match: Match, folder: Path) -> Path:
    """Write a new file, named after the game and its players. Raises a Refusal."""
    day = re.match(r"\d{4}-\d\d-\d\d", match.started or "")
    # Cut by bytes, so that six names in any script fit the 255 bytes of a file name.
    names = (re.sub(r"\W", "", name).encode()[:24].decode(errors="ignore") for name in match.names)
    words = filter(None, ["twelves", match.rules.name, day and day[0], *names])
    try:
        return write_new(folder, "-".join(words) + ".json", record.encode(match.to_record()))
    except OSError as error:
        reason = Phrase(
            "The copy cannot be saved in {folder} ({cause})",
            folder=record.plain_name(str(folder)),
            cause=cause_of(error),
        )
        raise Refusal(reason) from None
