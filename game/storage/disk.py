"""The user's folder: writes that are whole or not at all, and calm notices when it fails."""

import errno
import itertools
import os
import re
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import TypeVar

from game.match.documents import MAX_BYTES, NewerFormat
from game.match.record import plain_name
from game.rules.errors import Refusal
from game.rules.phrase import Phrase
from game.storage.notices import Notices, Trouble
from game.storage.worker import paced
from game.storage.writer import Writer

T = TypeVar("T")

DAMAGED = "damaged"
_LOCK_SECONDS = 1.0
_ABANDONED_AFTER_SECONDS = 3600
_PAUSES = (0.001, 0.003, 0.01, 0.03, 0.06, *[0.1] * 19)
"""Two seconds in all."""
_FILES_GET_HELD = os.name == "nt"
_CLUTTER = re.compile(r"\._.*|\..*(?<!\.json)|desktop\.ini|thumbs\.db|icon\r", re.I | re.S)
"""What systems and syncing programs leave in any folder, and our own drafts."""

Stamp = tuple[int, int]
"""A file's time of change in nanoseconds, and its size."""


def _patiently(action: Callable[[], T]) -> T:
    """Windows refuses a file for as long as another copy, or a virus scanner, is at it."""
    for pause in _PAUSES if _FILES_GET_HELD else ():
        with suppress(PermissionError):
            return action()
        time.sleep(pause)
    return action()


def read_limited(path: Path) -> bytes:
    """Just enough for the reader to see that a file is too large."""
    with _patiently(lambda: path.open("rb")) as file:
        return file.read(MAX_BYTES + 1)


def move(source: Path, target: Path) -> None:
    target.parent.mkdir(parents=True, exist_ok=True)
    _patiently(lambda: source.replace(target))


def remove(path: Path) -> None:
    if os.path.lexists(path):
        _patiently(lambda: path.unlink(missing_ok=True))


def stamp_of(path: Path) -> Stamp | None:
    try:
        status = path.stat()
    except (FileNotFoundError, NotADirectoryError):
        return None
    return status.st_mtime_ns, status.st_size


def is_clutter(name: str) -> bool:
    return bool(_CLUTTER.fullmatch(name))


def draft_in(folder: Path) -> Path:
    return folder / f".{os.urandom(6).hex()}.tmp"


def write_draft(folder: Path, *parts: bytes) -> Path:
    """A whole file under a hidden name, for `move` to put in its place."""
    folder.mkdir(parents=True, exist_ok=True)
    draft = draft_in(folder)
    with removed_on_failure(draft), draft.open("wb") as file:
        file.writelines(parts)
        file.flush()
        os.fsync(file.fileno())
    return draft


def write_atomically(path: Path, *parts: bytes) -> None:
    with removed_on_failure(draft := write_draft(path.parent, *parts)):
        move(draft, path)


@contextmanager
def removed_on_failure(path: Path) -> Iterator[None]:
    try:
        yield
    except BaseException:
        with suppress(OSError):
            path.unlink()
        raise


def write_new(folder: Path, name: str, data: bytes) -> Path:
    """Write under `name`, or under `name (2)` and so on if that is taken."""
    folder.mkdir(parents=True, exist_ok=True)
    wanted = folder / name
    numbered = (wanted.with_stem(f"{wanted.stem} ({number})") for number in itertools.count(2))
    for path in itertools.chain([wanted], numbered):
        with suppress(FileExistsError):
            path.touch(exist_ok=False)
            break
    with removed_on_failure(path):
        path.write_bytes(data)
    return path


def remove_abandoned_drafts(folder: Path) -> None:
    """A killed process can leave a draft. A recent one may be another copy's work in hand."""
    with suppress(OSError):
        for draft in folder.glob(".*.tmp"):
            if time.time() - draft.stat().st_mtime > _ABANDONED_AFTER_SECONDS:
                draft.unlink()


def cause_of(error: OSError) -> Phrase | str:
    if error.errno in (errno.ENOSPC, errno.EDQUOT):
        return Phrase("the disk is full")
    if error.errno in (errno.EROFS, errno.EACCES, errno.EPERM):
        return Phrase("access is not allowed")
    return error.strerror or str(error)


def _hides_files(folder: Path, error: OSError) -> bool:
    if isinstance(error, FileNotFoundError):
        return folder.is_symlink()  # to a disk that is not there
    return not isinstance(error, NotADirectoryError) or os.path.lexists(folder)


class Disk:
    def __init__(self, home: Path) -> None:
        self.home = home
        self.notices = Notices(set_aside_in=home / DAMAGED)
        self.writer = Writer(self._cannot_save)
        self.strays: set[Path] = set()
        """Files that are none of ours, among those that are."""

    def _cannot_save(self, error: OSError) -> None:
        folder = plain_name(str(self.home))
        notice = Phrase(
            "Twelves cannot save in {folder} ({cause}).", folder=folder, cause=cause_of(error)
        )
        if self.writer.worker:
            notice = Phrase(
                "{failure} It keeps trying, and loses nothing until you quit.", failure=notice
            )
        self.notices.add(notice)

    def files_in(self, folder: Path) -> dict[str, Stamp | None]:
        """Those in its folders too. One that went while it was listed has no stamp."""
        try:
            with os.scandir(folder) as listing:
                entries = [each for each in paced(listing) if not is_clutter(each.name)]
        except OSError as error:
            if _hides_files(folder, error):
                self.notices.about_file(Trouble.UNREADABLE, folder, cause_of(error))
            return {}
        self.notices.recovered(folder)
        files: dict[str, Stamp | None] = {}
        for entry in paced(entries):
            name = entry.name
            try:
                if entry.is_dir(follow_symlinks=False) and not name.endswith(".json"):
                    files |= {f"{name}/{at}": s for at, s in self.files_in(folder / name).items()}
                elif entry.is_file() or entry.is_dir(follow_symlinks=False):
                    files[name] = (status := entry.stat()).st_mtime_ns, status.st_size
                else:
                    self.strays.add(folder / name)
            except FileNotFoundError:
                files[name] = None
            except OSError as error:
                self.notices.about_file(Trouble.UNREADABLE, folder / name, cause_of(error))
        return files

    @contextmanager
    def locked(self, name: str) -> Iterator[None]:
        """A folder without locks, or a copy that hangs, must not stop play: files stay whole."""
        from filelock import FileLock  # slow to import, and the menu does not need it

        with ExitStack() as stack:
            with suppress(OSError, NotImplementedError):
                path = self.home / "locks" / f"{name}.lock"
                path.parent.mkdir(parents=True, exist_ok=True)
                stack.enter_context(FileLock(path).acquire(_LOCK_SECONDS, poll_interval=0.002))
            yield

    def load(self, path: Path, parse: Callable[[bytes], T]) -> T | None:
        """None if the file is missing or of no use. One that is still there must be left alone."""
        try:
            found = parse(read_limited(path))
        except (FileNotFoundError, NotADirectoryError):
            pass
        except OSError as error:
            self.notices.about_file(Trouble.UNREADABLE, path, cause_of(error))
        except NewerFormat:
            self.notices.about_file(Trouble.NEWER, path)
        except Refusal as refusal:
            if path.suffix.lower() == ".json":
                self.set_aside(path, refusal.reason)
            else:
                self.strays.add(path)
        else:
            self.notices.recovered(path)
            return found
        return None

    def set_aside(self, path: Path, cause: Phrase) -> None:
        try:
            place = write_new(self.home / DAMAGED, path.name, b"")
            with removed_on_failure(place):
                move(path, place)
        except OSError:
            self.notices.about_file(Trouble.DAMAGED, path)
        else:
            told = Phrase(
                "{cause}. It has been set aside as {place}",
                cause=cause,
                place=plain_name(str(place)),
            )
            self.notices.about_file(Trouble.SET_ASIDE, path, told)
