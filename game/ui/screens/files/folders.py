"""What the file picker shows of the disk."""

import ctypes
import os
import sys
from contextlib import suppress
from pathlib import Path
from string import ascii_uppercase
from typing import NamedTuple
from urllib.parse import unquote


class Entry(NamedTuple):
    name: str
    path: Path
    is_folder: bool


def entries_of(folder: Path, suffix: str = ".json") -> list[Entry]:
    """Files of that kind first, then folders. Raises OSError."""
    with os.scandir(folder) as found:
        # The entry's own `is_dir` would raise over one link that cannot be followed.
        entries = [Entry(each.name, Path(each), os.path.isdir(each)) for each in found]  # noqa: PTH112
    wanted = (
        each
        for each in entries
        if each.name[0] != "." and (each.is_folder or each.name.lower().endswith(suffix))
    )
    return sorted(wanted, key=lambda each: (each.is_folder, each.name.casefold()))


def drives() -> list[Entry]:
    """The system's disk, and sticks, cards and shares where the system puts them."""
    if sys.platform == "win32":
        present = ctypes.windll.kernel32.GetLogicalDrives()
        letters = (letter for bit, letter in enumerate(ascii_uppercase) if present >> bit & 1)
        return [Entry(f"{letter}:", Path(f"{letter}:/"), True) for letter in letters]
    found = [Entry("/", Path("/"), True)]
    for folder in _mount_folders():
        with suppress(OSError):  # each system has only some of them
            found += [each for each in entries_of(folder) if each.is_folder]
    return [each for each in found if each.path not in _mount_folders()]


def _mount_folders() -> list[Path]:
    user = os.environ.get("USER", "")
    places = ("/Volumes", f"/media/{user}", f"/run/media/{user}", "/media", "/mnt")
    return list(dict.fromkeys(map(Path, places)))


def typed_path(text: str, within: Path) -> Path:
    """A path as people type it, or as file managers copy it: in quotes, or as a file: address."""
    text = text.strip().strip("\"'")
    if text.startswith("file://"):
        text = unquote(text.removeprefix("file://").removeprefix("localhost"))
        text = text.removeprefix("/") if os.name == "nt" else text  # file:///C:/…
    return Path(os.path.normpath(within / os.path.expanduser(text)))  # noqa: PTH111 (pathlib's can raise)
