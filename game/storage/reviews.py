"""Finished reviews, kept so that they open at once. The folder may be deleted at any time."""

import gzip
import zlib
from contextlib import suppress
from functools import cache
from hashlib import sha256
from pathlib import Path
from typing import Any

import msgspec

from assets import asset
from game import __version__
from game.match.analysis import Review
from game.match.documents import MAX_BYTES, to_json
from game.match.record import Record
from game.rules import rules_for
from game.rules.errors import Refusal
from game.rules.phrase import Phrase
from game.storage.disk import Disk, remove_abandoned_drafts, write_atomically

MOST_KEPT = 200


@cache
def coach_edition() -> bytes:
    """Changes with the release and the weights and, outside a package, with the coach's code."""
    code = (Path(__file__).parents[2] / "ai").rglob("*.py")
    digest = sha256(__version__.encode())
    for path in sorted([*asset("weights").iterdir(), *code]):
        digest.update(path.read_bytes())
    return digest.digest()


def _key(record: Record, index: int) -> bytes:
    """Reasons hold the players' names, and earlier rounds make the score that is played for."""
    names = [player.name for player in record.players]
    rounds = [(each.dealer, each.deck, each.shuffles, each.moves) for each in record.rounds]
    subject = msgspec.json.encode((record.game, record.options, names, rounds[: index + 1]))
    return sha256(coach_edition() + subject).hexdigest().encode()


class KeptReviews:
    """Any thread may ask."""

    def __init__(self, disk: Disk) -> None:
        self._disk = disk
        self._folder = disk.home / "reviews"

    def of(self, id: str, record: Record, index: int) -> Review | None:
        """None if it is missing, out of date or damaged: it is then worked out again."""

        def revived(wanted: type, data: Any) -> object:
            parse = Phrase.from_json if wanted is Phrase else rules_for(record.game).parse_move
            return parse(data)

        try:
            with gzip.open(self._path(id, index)) as file:
                key, _, body = file.read(MAX_BYTES).partition(b"\n")
            if key == _key(record, index):
                return msgspec.json.decode(body, type=Review, dec_hook=revived)
        except (OSError, EOFError, zlib.error, msgspec.DecodeError, Refusal):
            pass
        return None

    def keep(self, id: str, record: Record, index: int, review: Review) -> None:
        data = gzip.compress(_key(record, index) + b"\n" + to_json(review))
        with self._disk.writing():
            write_atomically(self._path(id, index), data)
            with suppress(FileNotFoundError):  # another running copy is tidying too
                by_age = sorted(self._folder.glob("*.gz"), key=lambda path: path.stat().st_mtime)
                for path in by_age[:-MOST_KEPT]:
                    path.unlink()
        remove_abandoned_drafts(self._folder)

    def forget(self, ids: set[str]) -> None:
        with self._disk.writing():
            for path in self._folder.glob("*.gz"):
                if path.stem.rpartition(".")[0] in ids:
                    path.unlink(missing_ok=True)

    def _path(self, id: str, index: int) -> Path:
        return self._folder / f"{id}.{index + 1}.gz"
