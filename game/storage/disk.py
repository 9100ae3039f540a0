"""The user's folder: writes that are whole or not at all, and calm notices when it fails."""

import errno
import itertools
import os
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

T = TypeVar("T")

_DAMAGED = "damaged"
_LOCK_SECONDS = 1.0
_ABANDONED_AFTER_SECONDS = 3600
_RETRY_PAUSES = (0.001, 0.003, 0.01, 0.03, 0.06) if os.name == "nt" else ()


def _patiently(action: Callable[[], T]) -> T:
    """Windows refuses a file for as long as another copy, or a virus scanner, is at it."""
    for pause in _RETRY_PAUSES:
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


def write_atomically(path: Path, *parts: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{os.urandom(6).hex()}.tmp")
    try:
        with draft.open("wb") as file:
            file.writelines(parts)
            file.flush()
            os.fsync(file.fileno())
        move(draft, path)
    except OSError:
        with suppress(OSError):
            draft.unlink()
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
    try:
        path.write_bytes(data)
    except OSError:
        path.unlink()
        raise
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


class Disk:
    def __init__(self, home: Path) -> None:
        self.home = home
        self._notices = Notices(set_aside_in=home / _DAMAGED)

    def notify(self, notice: Phrase, once_for: Path | None = None) -> None:
        self._notices.add(notice, once_for)

    def take_notices(self, about_files: bool = True) -> list[Phrase]:
        return self._notices.take(about_files)

    @contextmanager
    def writing(self) -> Iterator[None]:
        """Leaves the block at the first failure, which the player hears of once."""
        try:
            yield
        except OSError as error:
            notice = Phrase(
                "Twelves cannot save in {folder} ({cause}). You can play on; "
                "your games are kept until you quit.",
                folder=plain_name(str(self.home)),
                cause=cause_of(error),
            )
            self.notify(notice, once_for=self.home)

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
            return parse(read_limited(path))
        except (FileNotFoundError, NotADirectoryError):
            pass
        except OSError as error:
            self._notices.about_file(Trouble.UNREADABLE, path, cause_of(error))
        except NewerFormat:
            self._notices.about_file(Trouble.NEWER, path)
        except Refusal:
            self.set_aside(path)
        return None

    def set_aside(self, path: Path) -> None:
        try:
            place = write_new(self.home / _DAMAGED, path.name, b"")
            try:
                move(path, place)
            except OSError:
                place.unlink()
                raise
        except OSError:
            self._notices.about_file(Trouble.DAMAGED, path)
        else:
            self._notices.about_file(Trouble.SET_ASIDE, path, plain_name(str(place)))
