"""Finished reviews, kept so that they open at once. The folder may be deleted at any time."""

from contextlib import suppress
from functools import cache
from hashlib import sha256
from pathlib import Path
from typing import Any

import msgspec

from assets import asset
from game import __version__
from game.match.analysis import Review
from game.match.documents import to_json
from game.match.record import Record
from game.rules import rules_for
from game.rules.phrase import Phrase
from game.storage.disk import Disk, read_limited, remove, remove_abandoned_drafts, write_atomically

_MOST_KEPT = 100


class _ReviewFile(msgspec.Struct):
    checksum: str
    review: msgspec.Raw


@cache
def coach_edition() -> bytes:
    """Changes with the release and the weights and, outside a package, with the coach's code."""
    code = (Path(__file__).parents[2] / "ai").rglob("*.py")
    digest = sha256(__version__.encode())
    for path in sorted([*asset("weights").iterdir(), *code]):
        digest.update(path.read_bytes())
    return digest.digest()


def _checksum(record: Record, index: int, review: msgspec.Raw) -> str:
    """Reasons hold the players' names, and earlier rounds make the score that is played for."""
    names = [player.name for player in record.players]
    rounds = [(each.dealer, each.deck, each.shuffles, each.moves) for each in record.rounds]
    subject = msgspec.json.encode((record.game, record.options, names, rounds[: index + 1]))
    return sha256(coach_edition() + subject + bytes(review)).hexdigest()


class KeptReviews:
    """Any thread may ask."""

    def __init__(self, disk: Disk) -> None:
        self._folder = disk.home / "reviews"

    def of(self, id: str, record: Record, index: int) -> Review | None:
        """None if it is missing, out of date or damaged: it is then worked out again."""

        def revived(wanted: type, data: Any) -> object:
            parse = Phrase.from_json if wanted is Phrase else rules_for(record.game).parse_move
            return parse(data)

        try:
            kept = msgspec.json.decode(read_limited(self._path(id, index)), type=_ReviewFile)
            if kept.checksum == _checksum(record, index, kept.review):
                return msgspec.json.decode(kept.review, type=Review, dec_hook=revived)
        except (OSError, msgspec.DecodeError, UnicodeError, RecursionError):
            pass
        return None

    def keep(self, id: str, record: Record, index: int, review: Review) -> None:
        body = msgspec.Raw(to_json(review))
        data = msgspec.json.encode(_ReviewFile(_checksum(record, index, body), body)) + b"\n"
        with suppress(OSError):  # it is then worked out again
            write_atomically(self._path(id, index), data)
            by_age = sorted(self._folder.glob("*.json"), key=lambda path: path.stat().st_mtime)
            for path in by_age[:-_MOST_KEPT]:
                path.unlink()
        remove_abandoned_drafts(self._folder)

    def forget(self, id: str | None = None) -> None:
        """Those of one game, or all, since they hold names. For a job of the writer."""
        for path in self._folder.glob("*.json"):
            if id in (None, path.stem.rpartition(".")[0]):
                remove(path)

    def _path(self, id: str, index: int) -> Path:
        return self._folder / f"{id}.{index + 1}.json"
