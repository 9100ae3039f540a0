"""The phones' file: whose phone is whose, and where they found this computer.

Of a phone's secret only the digest is kept, here and nowhere else.
"""

from functools import cached_property, partial

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from game.match.documents import convert, parse_document
from game.match.record import Player
from game.storage.disk import Disk, write_atomically

FORMAT = 1
SCREEN = "screen"
_GAMES_NOTED = 200


class Member(Struct, frozen=True):
    player: Player
    """With a name and a face only while no profile has them."""
    digest: str


class Given(Struct, frozen=True, omit_defaults=True):
    """A seat that does not simply go with its person's phone."""

    seat: int
    to: str = ""
    """SCREEN, or another person; or nothing, while it waits for a phone."""
    digest: str = ""
    """Release 1.1 knew a phone only by its seat in one game. It joins the party from here."""


class PartyNotes(Struct, frozen=True, kw_only=True):
    format: int
    address: tuple[str, int] | None = None
    members: tuple[Member, ...] = ()
    games: dict[str, tuple[Given, ...]]
    """Those that were played with phones, the latest last."""


class PartyFile:
    def __init__(self, disk: Disk) -> None:
        self._disk, self._path = disk, disk.home / "phones.json"
        self._left_alone = False

    @cached_property
    def notes(self) -> PartyNotes:
        found = self._disk.load(
            self._path, lambda data: convert(parse_document(data, FORMAT), PartyNotes)
        )
        # Unreadable or newer, and the player has been told.
        self._left_alone = found is None and self._path.exists()
        return found or PartyNotes(format=FORMAT, games={})

    def change(self, **fields: object) -> None:
        before, self.notes = self.notes, replace(self.notes, **fields)
        if self.notes != before and not self._left_alone:
            data = msgspec.json.encode(self.notes) + b"\n"
            self._disk.writer.do(self._path, partial(write_atomically, self._path, data))

    def note_game(self, game_id: str, seats: tuple[Given, ...]) -> None:
        others = [each for each in self.notes.games.items() if each[0] != game_id]
        self.change(games=dict([*others, (game_id, seats)][-_GAMES_NOTED:]))
