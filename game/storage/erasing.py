"""What goes with a deleted person. The profile's mark comes first and is closed last, so a
deletion that is killed at any point is finished by the next reading.
"""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from game.storage import index_file
from game.storage.copies import Game
from game.storage.disk import DAMAGED, remove
from game.storage.profile import id_in
from game.storage.profile_files import FOLDER

if TYPE_CHECKING:
    from game.storage.store import Store


def erase(store: "Store", deleted: set[str], games: Sequence[Game]) -> None:
    """A job of the writer. `games` are those in which nobody else played."""
    people, home = store.people, store.home
    if not (deleted := deleted & people.deleted_on_disk()):
        return
    ids = {id for id in people.roll.entries if people.end_of(id) in deleted}
    complete = not store.disk.notices.left_unread
    for game in games:
        if people.keepers_of(game.summary) & deleted:
            for key in {*(each.digest for each in game.summary.facts), game.summary.id}:
                if key in store.skill.all():
                    store.skill.rewrite(key, None)
            complete &= store.games.erase(game)
    for notes in (store.practice.notes, store.earned.notes):
        notes.refresh()
        for id in ids & notes.all().keys():
            notes.rewrite(id, None)
    store.deals.forget(ids.__contains__)
    store.reviews.forget()
    index_file.remove_others(store.disk)
    for id in ids:
        for path in (*home.glob(f"{DAMAGED}/{id}*"), *home.glob(f"{FOLDER}/{id}?*.json")):
            remove(path)
    setup = store.settings.stored().last_setup
    if setup and ids.intersection(map(id_in, setup.players)):
        store.settings.change({"last_setup": None})
    for id in deleted if complete else ():
        people.note_erased(id)
