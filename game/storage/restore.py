"""Bringing a backup in. It only adds, so a second time changes nothing."""

import os
from collections.abc import Iterator, Sequence
from contextlib import ExitStack
from pathlib import Path
from typing import Any, NamedTuple

from msgspec.structs import replace

from game.match import record
from game.match.record import Record, plain_name
from game.rules.errors import Refusal
from game.rules.phrase import Phrase
from game.storage.backup import Progress, folder_for
from game.storage.backup_reader import Contents, read_backup
from game.storage.copies import Copy, games_in
from game.storage.disk import cause_of, move, remove, removed_on_failure, stamp_of, write_draft
from game.storage.profile import Profile, is_id
from game.storage.profile_files import FOLDER as PEOPLE
from game.storage.profile_files import Entry
from game.storage.roll import Roll
from game.storage.same_ids import ids_here, with_ids
from game.storage.settings import Settings
from game.storage.settings_file import fields_of
from game.storage.store import Store
from game.storage.worker import paced

_OF_THIS_COMPUTER = ("format", "window_size", "window_position", "maximised", "full_screen")


class Arrivals(NamedTuple):
    people: list[Profile]
    games: int
    """New ones, and those that had been played further."""
    results: bool
    """Of any games, deleted ones too."""
    mended: list[Profile]
    puzzles: bool
    settings: dict[str, Any]
    namesakes: list[tuple[Profile, Profile]]
    """Somebody new, and who has their name here. They stay two people until the family says so."""

    def in_words(self) -> list[Phrase]:
        names = ", ".join(each.name for each in self.people)
        mended = ", ".join(each.name for each in self.mended)
        lines = {
            Phrase("New here: {names}", names=names): self.people,
            Phrase("{n} game was added.", "{n} games were added.", n=self.games): self.games,
            Phrase("Profiles put right: {names}", names=mended): self.mended,
            Phrase("Puzzles and lessons were added."): self.puzzles,
            Phrase("Settings that you had not changed here were taken over."): self.settings,
        }
        news = [line for line, applies in lines.items() if applies]
        if self.results and not self.games:
            news.append(Phrase("Results of deleted games were added."))
        return news or [Phrase("Nothing is new: all of it was here already.")]


def bring_in(store: Store, path: Path, progress: Progress = lambda *_: None) -> Arrivals:
    """Raises a Refusal. Whatever can fail is done before the folder is changed."""
    kinds = [each.kind for each in store.notes]
    with read_backup(path, kinds, progress) as contents, ExitStack() as on_failure:
        store.people.refresh()
        store.catch_up()  # which notes what has been earned, before other games come between
        try:
            ours = [each.summary for each in store.games.latest]
            contents.give_ids(ids_here([each.summary for each in contents.games], ours))
            for folder in ("", PEOPLE, *filter(contents.notes.get, contents.notes)):
                remove(write_draft(store.home / folder, b"\n"))
            drafts = []
            for done, copy in enumerate(paced(new := _new_games(store, contents))):
                progress(done, len(new))
                data = with_ids(contents.data_of(copy.path), copy.summary, contents.ids)
                draft = write_draft(store.home / folder_for(copy), data)
                on_failure.enter_context(removed_on_failure(draft))
                drafts.append((draft, contents.seated_here(copy)))
            arrivals = _add_all_but_games(store, contents)
            if not store.finish_saving() and store.failure:
                raise store.failure
            store.games.catalogue.expect(_put_in_place(store, *each) for each in paced(drafts))
        except OSError as error:
            folder, cause = plain_name(str(store.home)), cause_of(error)
            reason = Phrase(
                "Nothing can be saved in {folder} ({cause})", folder=folder, cause=cause
            )
            raise Refusal(reason) from None
    store.catch_up()
    store.changed()
    return arrivals._replace(
        games=sum(not each.summary.withdrawn for each in new), results=bool(new)
    )


def _new_games(store: Store, contents: Contents) -> list[Copy]:
    """Those that no game here continues. Equal ones are left to the game that is here."""
    here = [copy for game in paced(store.games.latest) for copy in game.copies]
    # No file has this name, and it comes last among equals.
    theirs = {f"~/{each.path}": each for each in contents.games}
    roll = Roll(contents.people | store.people.roll.entries)

    def read(copy: Copy) -> Record | None:
        if copy.path in theirs:
            return record.decode(contents.data_of(theirs[copy.path].path))
        return store.games.catalogue.record_of(copy)

    arriving = [replace(contents.seated_here(each), path=path) for path, each in theirs.items()]
    games = games_in(here + arriving, roll.owner_of, read)
    return [
        theirs[game.copies[0].path]
        for game in paced(games)
        if game.copies[0].path in theirs and not _is_here(game.copies, theirs)
    ]


def _is_here(copies: Sequence[Copy], theirs: dict[str, Copy]) -> bool:
    """Whether the one that stands differs from a copy here only in the time of its save."""

    def state(copy: Copy) -> object:
        last = copy.summary.facts[-1]
        return last.digest, last.forfeited, last.unaided, copy.summary.withdrawn

    return any(state(each) == state(copies[0]) for each in copies if each.path not in theirs)


def _put_in_place(store: Store, draft: Path, copy: Copy) -> Copy:
    path = f"{folder_for(copy)}/{copy.summary.id}~{os.urandom(4).hex()}.json"
    move(draft, store.home / path)
    return Copy(path, stamp_of(store.home / path) or (0, 0), copy.summary)


def _add_all_but_games(store: Store, contents: Contents) -> Arrivals:
    people, before = store.people, store.people.roll
    namesakes = list(_add_people(store, contents))
    grown = {}
    for notes in store.notes:
        notes.refresh()
        theirs = contents.notes[notes.kind.folder].items()
        news = {key: each for key, each in theirs if not (is_id(key) and people.is_deleted(key))}
        grown[notes] = notes.add(news)
    usual, here = fields_of(Settings()), fields_of(store.settings.stored())
    settings = {
        key: value
        for key, value in contents.settings.items()
        if key in usual and key not in _OF_THIS_COMPUTER and value != here[key] == usual[key]
    }
    store.settings.change(settings)
    new = [each for each in people.all() if each.id not in before.living]
    mended = [now for id, was in before.living.items() if (now := people.get(id)) and now != was]
    return Arrivals(new, 0, False, mended, bool(grown[store.practice.notes]), settings, namesakes)


def _add_people(store: Store, contents: Contents) -> Iterator[tuple[Profile, Profile]]:
    people, before, theirs = store.people, store.people.roll, Roll(contents.people)
    for id, entry in theirs.entries.items():
        known = before.entries.get(id)
        if known and not (before.lacks(id) or _gives_way(known, entry, theirs.get(id))):
            continue
        # The family has said on the other computer that these two are one.
        joined = (each for each in before.living if theirs.end_of(each) == id != each)
        if entry.living and (same := next(joined, None)):
            people.add(id, Entry(merged_into=same))
        elif entry != known:
            people.add(id, replace(entry, chosen=0) if before.living else entry)
            namesake, new = entry.living and before.called(entry.name), people.get(id)
            if namesake and new and namesake.id != id:
                yield new, namesake


def _gives_way(here: Entry, theirs: Entry, person: Profile | None) -> bool:
    """Whoever is here stays as they are, unless they were deleted or only guessed from games."""
    return bool(person) and (here.deleted or (here.guessed and not theirs.guessed))
