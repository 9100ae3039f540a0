"""Notes that belong to a person. A merged profile's stay, and count for the other."""

from functools import reduce
from typing import Generic, TypeVar

from game.storage.disk import Disk
from game.storage.notes import Kind, Notes
from game.storage.people import People

T = TypeVar("T")


class Personal(Generic[T]):
    """Any thread may ask."""

    def __init__(self, disk: Disk, people: People, kind: Kind[T], nothing: T) -> None:
        self.notes = Notes(disk, kind, self._still_here)
        self._people = people
        self._nothing = nothing
        self._last: tuple[object, T] = None, nothing

    def of(self, person: str | None) -> T:
        self.notes.all()
        key, last = (person, self.notes.revision, self._people.revision), self._last
        if last[0] != key:
            own = (
                value
                for id, value in self.notes.all().items()
                if (owner := self._people.get(id)) and owner.id == person
            )
            last = self._last = key, reduce(self.notes.kind.join, own, self._nothing)
        return last[1]

    def add(self, person: str, news: T) -> None:
        self.notes.add({person: news})

    def _still_here(self, id: str) -> bool:
        self._people.refresh()
        return not self._people.is_deleted(id)
