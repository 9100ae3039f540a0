"""Who has met the cards of a deal number, so that playing them again counts as practice.

A note is kept where the stored games alone would not tell: for a number that was chosen.
"""

from collections.abc import Iterable
from pathlib import Path

import msgspec
from msgspec import Struct

from game.match.documents import convert, parse_document
from game.match.match import Match
from game.match.record import Player, plain_name
from game.storage.disk import Disk, write_atomically
from game.storage.people import People
from game.storage.profile import id_in
from game.storage.summary import Summary

FORMAT = 1


class _Meeting(Struct, frozen=True):
    people: tuple[str, ...]
    rounds: int


class _DealFile(Struct):
    format: int
    games: dict[str, _Meeting]


def _decode(data: bytes) -> dict[str, _Meeting]:
    return convert(parse_document(data, FORMAT), _DealFile).games


def _people(players: Iterable[Player]) -> tuple[str, ...]:
    """Names and ids, so that a new name does not make a known deal new."""
    people = [each for each in players if each.level is None]
    names = {plain_name(each.name) for each in people}
    return tuple(sorted(names.union(filter(None, map(id_in, people)))))


def _meeting(match: Match) -> _Meeting:
    return _Meeting(_people([*match.first_players, *match.players]), len(match.rounds))


class DealNotes:
    def __init__(self, disk: Disk, people: People) -> None:
        self._people = people
        self._disk = disk
        self._unsaved: dict[Path, dict[str, _Meeting]] = {}

    def note(self, id: str, match: Match, stored: Iterable[Summary] = ()) -> None:
        """Also notes those of the `stored` games that have the same deal."""
        games = {
            each.id: _Meeting(_people(each.players), each.rounds)
            for each in stored
            if (each.game, each.deal) == (match.rules.name, match.deal)
        }
        path = self._path(match)
        self._unsaved[path] = games | self._read(path) | {id: _meeting(match)}
        self.flush()

    def met_before(self, id: str, match: Match) -> bool:
        """Whether one of its people has had the current round in another game."""
        games, now = self._read(self._path(match)), _meeting(match)
        if games.pop(id, now) != now:
            self.note(id, match)
        return any(
            each.rounds >= now.rounds and self._who(each) & self._who(now)
            for each in games.values()
        )

    def _who(self, meeting: _Meeting) -> set[str]:
        """With the profiles into which its people have been merged."""
        return {
            *meeting.people,
            *(each.id for each in map(self._people.get, meeting.people) if each),
        }

    def flush(self) -> None:
        with self._disk.writing():
            for path, games in list(self._unsaved.items()):
                if self._disk.load(path, _decode) is not None or not path.exists():
                    write_atomically(path, msgspec.json.encode(_DealFile(FORMAT, games)) + b"\n")
                    del self._unsaved[path]

    def _read(self, path: Path) -> dict[str, _Meeting]:
        return (self._disk.load(path, _decode) or {}) | self._unsaved.get(path, {})

    def _path(self, match: Match) -> Path:
        return self._disk.home / "dealt" / f"{match.rules.name}-{match.deal}.json"
