"""Which person is on which phone. Nothing else knows, and it outlasts games and restarts.

One person has one phone, and one phone is one person. Seats follow from that: see `seating.py`.
"""

from collections.abc import Iterable

from game.match.record import Player, plain_name
from game.storage.party import Member
from game.storage.profile import id_in
from game.storage.store import Store

MOST_MEMBERS = 24


class Party:
    def __init__(self, store: Store) -> None:
        self._file, self._people = store.party, store.people
        self.members: dict[str, Member] = {}
        """By `key_of` their person, in the order in which they joined."""
        self.follow_the_family()

    def key_of(self, player: Player) -> str:
        """It stays through a new name or face. A guest has only a name."""
        return self._people.who(player) or id_in(player) or f"guest {plain_name(player.name)}"

    def person(self, key: str) -> Player:
        """As they are called today."""
        return self._people.present(self.members[key].player)

    def is_deleted(self, player: Player) -> bool:
        id = id_in(player)
        return bool(id and self._people.is_deleted(id))

    def key_for(self, digests: Iterable[str]) -> str | None:
        known = {each.digest: key for key, each in self.members.items()}
        return next((known[each] for each in digests if each in known), None)

    def join(self, player: Player, digest: str) -> None:
        """In the place of any phone that the person had."""
        self._keep([*self.members.values(), Member(player, digest)])

    def remove(self, key: str) -> None:
        self._keep(each for other, each in self.members.items() if other != key)

    def end(self) -> None:
        self._keep(())

    def follow_the_family(self) -> None:
        """A deleted person leaves. Of two who were merged, the phone that joined last stays."""
        self._keep(self._file.notes.members)

    def _keep(self, members: Iterable[Member]) -> None:
        kept: dict[str, Member] = {}
        for each in members:
            id, key = id_in(each.player), self.key_of(each.player)
            if self.is_deleted(each.player):
                continue
            kept = {k: m for k, m in kept.items() if k != key and m.digest != each.digest}
            has_profile = id and self._people.get(id)
            kept[key] = Member(Player("", profile=id), each.digest) if id and has_profile else each
        self.members = kept
        self._file.change(members=tuple(kept.values()))
