"""The unfinished games in outline. The home screen needs them at once, so nothing is replayed."""

import time
from contextlib import suppress

from game.rules.errors import Refusal
from game.storage import saved
from game.storage.catalogue import SAVES, Unsaved, oldest_first, stamps_in
from game.storage.disk import Disk
from game.storage.index_file import Stamp
from game.storage.summary import Summary


class Waiting:
    def __init__(self, disk: Disk) -> None:
        self._disk = disk
        self._folder = disk.home / SAVES
        self._known: dict[str, tuple[Stamp, Summary | None]] = {}

    def rewritten(self, id: str) -> None:
        self._known.pop(id, None)

    def newest_first(self, unsaved: Unsaved) -> list[Summary]:
        self._known = {id: self._read(id, stamp) for id, stamp in stamps_in(self._folder)}
        games = {id: summary for id, (_, summary) in self._known.items()}
        for id, (data, folder) in unsaved.items():
            with suppress(Refusal):  # only a game beyond the size limit
                games[id] = saved.outline(id, data, time.time()) if folder == SAVES else None
        return oldest_first(each for each in games.values() if each and not each.winners)[::-1]

    def _read(self, id: str, stamp: Stamp) -> tuple[Stamp, Summary | None]:
        if (known := self._known.get(id)) and known[0] == stamp and known[1]:
            return known
        path, modified = self._folder / f"{id}.json", stamp[0] / 1e9
        return stamp, self._disk.load(path, lambda data: saved.outline(id, data, modified))
