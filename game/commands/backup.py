"""`twelves backup`: the family's folder as one zip file."""

import argparse
from pathlib import Path

from game.commands.folder import family_folder
from game.storage.backup import save_everything


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help="a new zip file")


def run(args: argparse.Namespace) -> int:
    with family_folder("backup") as (store, progress):
        words = save_everything(store, args.file, progress)
    print(*words, sep="\n")
    return 1 if store.disk.notices.left_unread else 0
