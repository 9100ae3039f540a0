"""What is noted whenever all games have been read."""

from collections.abc import Sequence

from game.progress.earned import note_earned
from game.progress.parts import events_in
from game.progress.rating import verdicts
from game.storage.store import Store
from game.storage.summary import Summary


class Upkeep:
    """For `Store.after_reading`."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._noted: object = None

    def __call__(self, results: Sequence[Summary]) -> None:
        store = self._store
        self._settle_who_is_rated(results)
        ended = [
            hash((facts, each.players, each.withdrawn))
            for each in results
            for facts in each.facts
            if facts.finished or each.withdrawn
        ]
        state = hash(tuple(ended)), store.people.revision
        if state != self._noted and not store.disk.notices.unreadable:
            note_earned(store, results)
            self._noted = state

    def _settle_who_is_rated(self, results: Sequence[Summary]) -> None:
        """Those who had a rating before it was a choice keep it."""
        people = self._store.people
        unsettled = [each for each in people.all() if not people.rating_is_settled(each.id)]
        if not unsettled:
            return
        rated = {
            people.who(event.summary.players[seat])
            for event in events_in(results)
            for seat in verdicts(event, people.who)
        }
        for person in unsettled:
            keeps = person.aids.rated or person.id in rated
            if keeps or not self._store.disk.notices.left_unread:
                people.settle_rating(person.id, keeps)
