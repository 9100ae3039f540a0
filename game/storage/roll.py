"""Everybody's profile at one moment, and the changes that can be made to them.

A change says which entries it writes, given the roll. It is worked out again on the files as they
are when it is written, so it keeps what another running copy has done.
"""

from collections.abc import Callable, Iterable, Sequence
from itertools import chain, count

from msgspec.structs import replace

from game.match.record import GUEST, Player, plain_name, same_name
from game.storage.profile import PEOPLES_FACES, Profile, animal_of, dressed, id_in, is_id
from game.storage.profile_files import Entry

Entries = dict[str, Entry]
Change = Callable[["Roll"], Entries]


class Roll:
    """It never changes, so reading needs no lock."""

    def __init__(self, entries: Entries) -> None:
        self.entries = entries
        self.living = {
            id: Profile(
                id, each.name, dressed(each.face, each.wears), each.aids, each.table, each.back
            )
            for id, each in sorted(entries.items(), key=lambda item: item[1].name.casefold())
            if each.living
        }
        self._ends = {id: self._follow(id) for id in entries}
        self.unerased = {id for id, each in entries.items() if each.deleted and not each.erased}

    def _follow(self, id: str) -> str:
        passed: list[str] = []
        while id in self.entries and self.entries[id].merged_into:
            if id in passed:  # two folders that merged opposite ways were copied together
                return min(passed[passed.index(id) :])
            passed.append(id)
            id = self.entries[id].merged_into
        return id

    def end_of(self, id: str) -> str:
        """Where its merges lead."""
        return self._ends.get(id, id)

    def get(self, id: str) -> Profile | None:
        return self.living.get(self.end_of(id))

    def owner_of(self, player: Player) -> str:
        """Whose seat it is, whoever stands in and whatever they are called."""
        id = player.profile if is_id(player.profile) else id_in(player)
        return self.end_of(id) if id else player.profile or player.level or GUEST

    def is_deleted(self, id: str) -> bool:
        entry = self.entries.get(self.end_of(id))
        return bool(entry and entry.deleted)

    def lacks(self, id: str) -> bool:
        return not (self.get(id) or self.is_deleted(id))

    def called(self, name: str) -> Profile | None:
        return next((each for each in self.living.values() if same_name(each.name, name)), None)

    def free_name(self, name: str) -> str:
        name = plain_name(name)
        names = chain([name], (f"{name[:190]} ({number})" for number in count(2)))
        return next(each for each in names if not self.called(each))

    def spare_face(self, beside: Sequence[Player] = ()) -> str:
        worn = [animal_of(each.face) for some in (self.living.values(), beside) for each in some]
        return min(PEOPLES_FACES, key=worn.count)

    def after(self, changes: Iterable[Change]) -> "Roll":
        roll = self
        for change in changes:
            roll = Roll(roll.entries | change(roll))
        return roll

    # Changes

    def updated(self, id: str, update: Callable[[Entry], Entry]) -> Entries:
        profile = self.get(id)
        return {profile.id: update(self.entries[profile.id])} if profile else {}

    def chosen(self, id: str) -> Entries:
        latest = max((each.chosen for each in self.entries.values()), default=0)
        return self.updated(id, lambda entry: replace(entry, chosen=latest + 1))

    def merged(self, id: str, into: str) -> Entries:
        going, staying = self.get(id), self.get(into)
        if not (going and staying) or going == staying:
            return {}
        return {going.id: Entry(merged_into=staying.id)}

    def admitted(self, player: Player, guessed: bool) -> Entries:
        """Only a seat without an id is taken for somebody who has its name."""
        if not ((id := id_in(player)) and self.lacks(id)):
            return {}
        by_name = player.profile != id and id not in self.entries
        if by_name and (namesake := self.called(player.name)):
            return {id: Entry(merged_into=namesake.id)}
        id = self.end_of(id)
        left = self.entries.get(id, Entry())
        animal = animal_of(player.face)
        face = left.face or (animal if animal in PEOPLES_FACES else self.spare_face())
        name = self.free_name(left.name or player.name)
        return {
            id: replace(left, name=name, face=face, merged_into="", mending=False, guessed=guessed)
        }
