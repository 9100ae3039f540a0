"""The people of this computer. A seat in a record points to an id, so no change rewrites a game.

Any thread may ask. A change holds at once, and is written by the writer.
"""

import os
import threading
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import Any

from msgspec.structs import replace

from game.match.match import Match
from game.match.record import Player, numbered_name, plain_name
from game.storage.disk import Disk
from game.storage.profile import Aids, Profile, id_in, is_id
from game.storage.profile_files import FOLDER, Entry, ProfileFiles
from game.storage.roll import Change, Roll
from game.storage.settings import Settings
from game.storage.summary import Summary


class People:
    def __init__(self, disk: Disk, settings: Callable[[], Settings]) -> None:
        self._disk = disk
        self._files = ProfileFiles(disk)
        self._settings = settings
        self._guard = threading.Lock()
        self._reading = threading.RLock()
        self._stored: Roll | None = None
        self._unsaved: list[Change] = []
        self._now: Roll | None = None
        self._newcomers: list[str] = []
        self.revision = 0
        """Rises with every change."""

    @property
    def roll(self) -> Roll:
        if not self._now:
            self.refresh()
        assert self._now
        return self._now

    def all(self) -> list[Profile]:
        """By name."""
        return list(self.roll.living.values())

    def get(self, id: str) -> Profile | None:
        return self.roll.get(id)

    def of(self, player: Player) -> Profile | None:
        """None for a computer, a guest, or somebody whose profile was deleted."""
        id = id_in(player)
        return self.roll.get(id) if id else None

    def who(self, player: Player) -> str | None:
        profile = self.of(player)
        return profile.id if profile else None

    def end_of(self, id: str) -> str:
        return self.roll.end_of(id)

    def is_deleted(self, id: str) -> bool:
        """Itself, or the profile that it was merged into."""
        return self.roll.is_deleted(id)

    def rating_is_settled(self, id: str) -> bool:
        entry = self.roll.entries.get(self.end_of(id))
        return bool(entry and (entry.rating_settled or entry.deleted))

    def keepers_of(self, game: Summary) -> set[str]:
        """Whom it is kept for: its profiles, or else its deleted ones. Nobody if a guest played."""
        ids = [id_in(each) for each in game.players if not each.level]
        if game.guest_took_over or None in ids:
            return set()
        ends = {self.end_of(id) for id in ids if id}
        return {id for id in ends if not self.is_deleted(id)} or ends

    def goes_with_its_people(self, game: Summary) -> bool:
        """Whether it is about to be erased, since the last of them has been deleted."""
        return bool(self.roll.unerased and self.keepers_of(game) & self.roll.unerased)

    def aids_of(self, player: Player) -> Aids:
        """Their own, and those that the settings give to everyone."""
        profile, settings = self.of(player), self._settings()
        own = profile.aids if profile else Aids()
        return replace(own, large_print=own.large_print or settings.large_print)

    def is_warned(self, player: Player) -> bool:
        """Before a move that a careful player would want to be asked about."""
        return self.aids_of(player).help == "watch" or self._settings().warn_before_discard

    def wait_of(self, player: Player, game: str) -> int:
        entry = self.roll.entries.get(self.who(player) or "")
        return entry.waits.get(game, 0) if entry else 0

    def present(self, player: Player) -> Player:
        """A seat of an old game, under the name and face that its person has now."""
        profile = self.of(player)
        return profile.player() if profile else player

    def as_now(self, game: Summary) -> Summary:
        players = (replace(each, face="") if each.level else each for each in game.players)
        return replace(game, players=tuple(map(self.present, players)))

    def bring_up_to_date(self, match: Match) -> Match:
        """Today's names and faces. Each seat keeps its id, or gets that of its name."""

        def today(first: Player, now: Player) -> Player:
            if not (id := first.profile if is_id(first.profile) else id_in(first)):
                return now
            profile = self.get(id)
            return replace(profile.player() if profile else now, level=now.level, profile=id)

        self.admit(match.first_players)
        match.players = list(map(today, match.first_players, match.players))
        return match

    def awaits(self, player: Player) -> bool:
        """Whether this is somebody who gets a profile as soon as a game of theirs is read."""
        id = id_in(player)
        return bool(id and self.roll.lacks(id))

    def newcomer(self, name: str, beside: Sequence[Player] = ()) -> Player:
        """Somebody who plays first and is named later. The same one, until they are admitted."""
        taken = {*self.roll.entries, *(each.profile for each in beside)}
        if taken.issuperset(self._newcomers):
            self._newcomers.append(_new_id())
        id = next(id for id in self._newcomers if id not in taken)
        return Player(name, face=self.spare_face(beside), profile=id)

    def spare_face(self, beside: Sequence[Player] = ()) -> str:
        return self.roll.spare_face(beside)

    def called(self, name: str) -> Profile | None:
        return self.roll.called(name)

    @property
    def current(self) -> Profile | None:
        """Who was chosen last; before any choice, the first person of the last table."""
        roll, setup = self.roll, self._settings().last_setup
        seated = (self.of(player) for player in (setup.players if setup else ()))
        people = [*filter(None, seated), *roll.living.values()]
        return max(people, key=lambda each: roll.entries[each.id].chosen, default=None)

    # Changes

    def create(self, name: str, face: str = "") -> Profile:
        id, face = _new_id(), face or self.spare_face()
        if (current := self.current) and not self.roll.entries[current.id].chosen:
            self.choose(current.id)  # or a name earlier in the alphabet would take over
        self.add(id, Entry(name=name, face=face, rating_settled=True))
        return self.roll.living[id]

    def add(self, id: str, entry: Entry) -> None:
        """Not in the place of somebody known. A name that is taken gets a number."""

        def added(roll: Roll) -> dict[str, Entry]:
            if roll.get(id) and not roll.entries[id].guessed:
                return {}
            others = Roll(roll.entries | {id: Entry()})
            return {
                id: replace(entry, name=others.free_name(entry.name)) if entry.living else entry
            }

        self._change(added)

    def choose(self, id: str) -> None:
        self._change(lambda roll: roll.chosen(id))

    def change(self, id: str, name: str | None = None, face: str | None = None) -> None:
        def changed(entry: Entry) -> Entry:
            return replace(
                entry, name=plain_name(name or entry.name), face=face or entry.face, guessed=False
            )

        self._change(lambda roll: roll.updated(id, changed))

    def change_outfit(self, id: str, **outfit: Any) -> None:
        """Any of `wears`, `table` and `back`."""
        self._change(lambda roll: roll.updated(id, partial(replace, guessed=False, **outfit)))

    def change_aids(self, id: str, **aids: Any) -> None:
        def changed(entry: Entry) -> Entry:
            settled = entry.rating_settled or "rated" in aids or aids.get("help", "ask") != "ask"
            return replace(
                entry, aids=replace(entry.aids, **aids), rating_settled=settled, guessed=False
            )

        self._change(lambda roll: roll.updated(id, changed))

    def change_wait(self, player: Player, game: str, seconds: int) -> None:
        """It changes with most moves and no figure depends on it, so it is no new revision."""

        def changed(entry: Entry) -> Entry:
            return replace(entry, waits=entry.waits | {game: seconds})

        if (id := self.who(player)) and seconds != self.wait_of(player, game):
            self._change(lambda roll: roll.updated(id, changed), revises=False)

    def settle_rating(self, id: str, rated: bool) -> None:
        """Unless they have chosen meanwhile. Help that they never chose gives way to a rating."""

        def settled(entry: Entry) -> Entry:
            if entry.rating_settled:
                return entry
            aids = replace(entry.aids, rated=rated, help="ask" if rated else entry.aids.help)
            return replace(entry, aids=aids, rating_settled=True)

        self._change(lambda roll: roll.updated(id, settled))

    def merge(self, id: str, into: str) -> None:
        """`into` keeps its name, face and aids, and gains the other's games."""
        if self.get(id) == self.current:
            self.choose(into)
        self._change(lambda roll: roll.merged(id, into))

    def delete(self, id: str) -> None:
        """Only the profile. The rest follows: see `erasing.py`."""
        self._change(lambda roll: {id: Entry(deleted=True)} if id in roll.living else {})

    def deleted_on_disk(self) -> set[str]:
        """Those whose deletion would be finished after a kill, and so may begin."""
        return self.roll.unerased & self._stored.unerased if self._stored else set()

    def note_erased(self, id: str) -> None:
        erased = {id: Entry(deleted=True, erased=True)}
        self._change(lambda roll: erased if id in roll.unerased else {})

    def adopt(self, games: Iterable[Summary]) -> None:
        """Make a profile for everybody in these games who has none and never had one.

        This is the migration from the first release, and it also mends a damaged profile.
        """
        latest: dict[Player, str] = {}
        for game in games:
            for player in game.players:
                latest[player] = max(game.played, latest.get(player, ""))
        # Those with an id first, so that a name finds them.
        self.admit(
            sorted(latest, key=lambda p: (is_id(p.profile), latest[p]), reverse=True), guessed=True
        )

    def adopt_the_rest(self, owners: Iterable[str]) -> None:
        """Whoever has no game to name them, but has puzzles or a part of a profile."""
        partly = (id for id, each in self.roll.entries.items() if each.name or each.face)
        unnamed = [Player(str(numbered_name(0)), profile=id) for id in (*owners, *partly)]
        self.admit(unnamed, guessed=True)

    def admit(self, players: Iterable[Player], guessed: bool = False) -> None:
        for player in filter(self.awaits, players):
            self._change(partial(Roll.admitted, player=player, guessed=guessed))

    # The disk

    def refresh(self) -> None:
        """See what another running copy has changed. A write that is under way does so itself."""
        if self._reading.acquire(blocking=not self._now):
            try:
                self._adopt(self._files.read())
            finally:
                self._reading.release()
            if self._files.salvaged:
                self._disk.writer.do(FOLDER, self._save)

    def _change(self, change: Change, revises: bool = True) -> None:
        roll = self.roll
        with self._guard:
            self._unsaved.append(change)
            self._now = (self._now or roll).after([change])
            self.revision += revises
        self._disk.writer.do(FOLDER, self._save)

    def _save(self) -> None:
        with self._disk.locked(FOLDER), self._reading:
            stored = self._files.read()
            self._adopt(stored)
            for id, entry in list(self._files.salvaged.items()):
                self._files.write(id, entry)
            while self._unsaved:
                for id, entry in self._unsaved[0](Roll(stored)).items():
                    self._files.write(id, entry)
                    stored = stored | {id: entry}
                self._adopt(stored, written=1)

    def _adopt(self, stored: dict[str, Entry], written: int = 0) -> None:
        with self._guard:
            del self._unsaved[:written]
            self._stored = Roll(stored)
            earlier, self._now = self._now, self._stored.after(self._unsaved)
            self.revision += earlier is not None and earlier.entries != self._now.entries


def _new_id() -> str:
    return os.urandom(8).hex()
