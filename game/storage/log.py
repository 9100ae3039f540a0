"""Reports of what went wrong, for whoever wants to pass them on."""

import sys
from contextlib import suppress
from pathlib import Path

from game import __version__
from game.clock import Clock
from game.storage.disk import write_new


class Log:
    def __init__(self, home: Path, clock: Clock) -> None:
        self._home, self._clock = home, clock

    def failure(self, what: str, cause: str) -> Path | None:
        return self.write(f"Twelves {__version__} on {sys.platform}\n{what}\n{cause}\n")

    def write(self, text: str) -> Path | None:
        """Returns where: in the user's folder, or else in the temporary one."""
        import tempfile

        name = f"twelves-crash-{self._clock():%Y%m%d-%H%M%S}.log"
        data = text.encode(errors="backslashreplace")
        with suppress(OSError):
            return write_new(self._home / "logs", name, data)
        with suppress(OSError):
            return write_new(Path(tempfile.gettempdir()), name, data)
        return None
