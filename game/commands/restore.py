"""`twelves restore`: add a backup to the family's folder."""

import argparse
import sys
from pathlib import Path

from game.commands.folder import family_folder
from game.storage.profile import Profile
from game.storage.restore import bring_in
from game.storage.same_ids import were_one
from game.storage.store import Store


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help="a file from `twelves backup`")


def run(args: argparse.Namespace) -> int:
    with family_folder("restore") as (store, progress):
        arrivals = bring_in(store, args.file, progress)
    print(*arrivals.in_words(), sep="\n")
    for new, known in arrivals.namesakes:
        _ask_about(store, new, known)
    return 0


def _ask_about(store: Store, new: Profile, known: Profile) -> None:
    if all(stream and stream.isatty() for stream in (sys.stdin, sys.stdout)):
        print(f"Is {known.name} in the backup the same person as here? [y/N] ", end="", flush=True)
        same = sys.stdin.readline().strip().lower() in ("y", "yes")
    else:  # with nobody to ask, records that have only the name go by it
        same = were_one(new.id, known.id)
    if same:
        store.people.merge(new.id, into=known.id)
        if not store.finish_saving() and store.failure:
            raise store.failure
        print(f"{known.name} in the backup is taken to be {known.name} here.")
        return
    print(
        f"Two people are called {known.name}. The one from the backup is now {new.name}. "
        "If they are one, join them in the window with “Same person as…”."
    )
