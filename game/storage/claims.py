"""Which running copy of Twelves may change a game. The system frees a dead copy's claims."""

from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from filelock import BaseFileLock


class Claims:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._held: dict[str, BaseFileLock] = {}

    def claim(self, key: str) -> bool:
        """False only if another copy has the game: a folder without locks must not stop play."""
        if key in self._held:
            return True
        from filelock import FileLock, Timeout  # slow to import, and the menu does not need it

        try:
            self._folder.mkdir(parents=True, exist_ok=True)
            lock = FileLock(self._folder / f"{key}.lock", timeout=0, thread_local=False)
            lock.acquire()
        except Timeout:
            return False
        except (OSError, NotImplementedError):
            return True
        self._held[key] = lock
        return True

    def release(self, key: str) -> None:
        if lock := self._held.pop(key, None):
            with suppress(OSError):
                Path(lock.lock_file).unlink()  # while it is held, so never another copy's lock
            with suppress(OSError):
                lock.release()
