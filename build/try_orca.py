"""Plays a first round with the real Orca, deciding only from what it says, and prints all of that.

It needs Debian's orca, xdotool, dbus, xvfb and openbox. No sound is made: Orca's log is read.

usage: python3 build/try_orca.py {skipbo,stopgo} EXECUTABLE [ARGUMENT...]
"""

import re
import subprocess
import sys
import time
from itertools import cycle
from pathlib import Path

from reader_desktop import desktop, running
from waiting import wait_for

SILENT_ORCA = """\
from orca import debug, settings
debug.debugFile, debug.debugLevel = open({log!r}, "w", buffering=1), debug.LEVEL_INFO
settings.speechServerFactory, settings.speechFactoryModules = None, []
"""
OVER = r"wins|win!|won\b(?!’)|Place 1|Play again|Try again"
FITS, NO_FIT = r", fits (on|anywhere)", r"[Nn]othing (more )?fits|no card fits"
_QUIET_SECONDS = 0.15
_DISCARD_KEYS = cycle("5678")


class Listener:
    def __init__(self, log: Path) -> None:
        self._log, self._read = log, 0
        self.heard = ""
        """Since it was last emptied."""

    def _new_speech(self) -> str:
        with self._log.open("rb") as file:
            file.seek(self._read)
            lines = b"".join(file.read().rpartition(b"\n")[:2])
        self._read += len(lines)
        return " ".join(re.findall(r"SPEECH OUTPUT: '(.*)' ?(?:voice=\w+)?\{", lines.decode()))

    def listen(self, key: str = "") -> str:
        said = wait_for(self._new_speech, f"Orca is silent after {key or self.heard}")
        time.sleep(_QUIET_SECONDS)
        said = f"{said} {self._new_speech()}".strip()
        print(f"{key:>8}  {said}", flush=True)
        self.heard += f" {said}"
        return said

    def press(self, key: str) -> str:
        subprocess.run(["xdotool", "key", key], check=True)
        return self.listen(key)

    def until(self, pattern: str) -> None:
        while not re.search(pattern, self.heard):
            self.listen()

    def reach(self, pattern: str) -> None:
        if not any(re.search(pattern, self.press("Tab")) for _ in range(40)):
            sys.exit(f"FAILED: Tab never reaches {pattern}")


def move(ear: Listener, game: str) -> bool:
    """Returns whether the turn goes on."""
    # The focus is at a card that fits, unless that would cost something.
    fits = re.search(FITS, ear.heard) or (
        not re.search(NO_FIT, ear.heard) and re.search(FITS, ear.press("f"))
    )
    if game == "stopgo" and not fits:
        ear.heard = ""
        ear.press("e")
        return False
    if not fits and not ear.heard.endswith(", Hand."):
        ear.reach(", Hand")
    ear.press("Return")
    ear.heard = ""
    ear.press("Return" if fits else next(_DISCARD_KEYS))
    return bool(fits)


def main() -> None:
    game, *command = sys.argv[1:]
    with desktop() as scratch:
        (log := scratch / "orca.log").touch()
        (scratch / "orca").mkdir()
        (scratch / "orca" / "orca-customizations.py").write_text(SILENT_ORCA.format(log=str(log)))
        ear = Listener(log)
        with running("orca", "--disable", "braille"), running(*command):
            ear.until("Your journey")
            if game == "stopgo":
                ear.reach("^Game")
                ear.press("Right")
                ear.reach("^Your journey")
            ear.press("Return")
            ear.press("Return")
            ear.until("Your turn")
            while not re.search(OVER, ear.heard):
                if not move(ear, game):
                    ear.until(f"Your turn|{OVER}")
                elif re.search("Stock: empty|Hand: empty", ear.heard):
                    ear.until(OVER)
            ear.until("Place 2")


if __name__ == "__main__":
    main()
