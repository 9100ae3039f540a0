"""The games to continue, listed again only when they may have changed."""

from game.storage.store import Store
from game.storage.summary import Summary


class WaitingGames:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._listed: object = None
        self._games: list[Summary] = []

    def now(self) -> list[Summary]:
        if (listing := self._store.listing) != self._listed:
            self._listed, self._games = listing, self._store.unfinished()
        return self._games
