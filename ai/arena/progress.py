"""A progress bar on standard error, for everything that computes for a while."""

import sys

WIDTH = 30
LOGGED_STEPS = 10


class ProgressBar:
    """Redrawn in place on a terminal; anywhere else, one line for each tenth of the work."""

    def __init__(self) -> None:
        self._live = sys.stderr is not None and sys.stderr.isatty()
        self._drawn = ""
        self._logged = 0

    def show(self, share: float, label: str) -> None:
        text = f"[{'#' * int(share * WIDTH):.<{WIDTH}}] {share:4.0%} {label}"
        if self._live:
            self._write(f"\r{text.ljust(len(self._drawn))}")
            self._drawn = text
        elif int(share * LOGGED_STEPS) > self._logged:
            self._logged = int(share * LOGGED_STEPS)
            self._write(f"{text}\n")

    def say(self, message: str) -> None:
        self.close()
        self._write(f"{message}\n")

    def close(self) -> None:
        if self._drawn:
            self._write(f"\r{' ' * len(self._drawn)}\r")
            self._drawn = ""

    def _write(self, text: str) -> None:
        if sys.stderr is not None:
            print(text, end="", file=sys.stderr, flush=True)
