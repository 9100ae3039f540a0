"""What the family has been told already, and need not hear at every start."""

from msgspec import Struct, json

from game.match.documents import convert, parse_document
from game.storage.disk import Disk
from game.storage.notes import Kind, Notes
from game.storage.versions import digest_of

FORMAT = 1
_KEY = "family"


class _File(Struct):
    format: int
    about: frozenset[str]


TOLD = Kind[frozenset[str]](
    "told",
    _KEY,
    lambda data: convert(parse_document(data, FORMAT), _File).about,
    lambda about: json.encode(_File(FORMAT, about), order="deterministic") + b"\n",
    frozenset.union,
)


class Told:
    def __init__(self, disk: Disk) -> None:
        self.notes = Notes(disk, TOLD)
        self._here: frozenset[str] = frozenset()

    def is_news(self, subject: str) -> bool:
        """True once. Only a digest is kept, since a subject may hold a name."""
        digest = digest_of(ascii(subject))
        if digest in self._here or digest in self.notes.all().get(_KEY, ()):
            return False
        self._here |= {digest}
        return True

    def remember(self) -> None:
        """Once the news has been shown."""
        if self._here:
            self.notes.add({_KEY: self._here})
