"""One thinking process, as its parent sees it."""

import subprocess
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeVar

import msgspec

from game.commands.computer_server import END_OF_REPLIES, Request, encode
from game.rules import rules_for
from game.rules.phrase import Phrase

T = TypeVar("T")

_FROZEN = getattr(sys, "frozen", False)
COMMAND = [sys.executable, *([] if _FROZEN else ["-m", "game"]), "_computer_server"]


class Process:
    """Started on first use, and again after it dies. It ends when its input is closed."""

    def __init__(self) -> None:
        self.child: subprocess.Popen[bytes] | None = None
        self._stopped = False
        self._lock = threading.Lock()

    def ask(self, request: Request, kind: type[T], receive: Callable[[T], object]) -> str:
        """Blocks until the last reply, or until the process is gone. Returns what went wrong."""

        def revived(wanted: type, data: Any) -> object:
            parse = Phrase.from_json if wanted is Phrase else rules_for(request.game).parse_move
            return parse(data)

        try:
            child = self._running()
            assert child.stdin and child.stdout
            child.stdin.write(encode(request))
            child.stdin.flush()
            for line in child.stdout:
                if line == END_OF_REPLIES:
                    return ""
                receive(msgspec.json.decode(line, type=kind, dec_hook=revived))
            cause = f"{COMMAND[0]} ended, or was ended, before it answered."
        except Exception as error:  # on this thread it would leave the job waiting for ever
            cause = f"{COMMAND[0]} could not be asked: {error!r}"
        last_words = self.discard()
        return "" if self._stopped else f"{cause}\n{last_words}"

    def _running(self) -> "subprocess.Popen[bytes]":
        with self._lock:
            if self._stopped:
                raise OSError("stopped")
            self.child = self.child or subprocess.Popen(
                COMMAND,
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=subprocess.PIPE,
                # `-m` looks in the working folder first, which must not be a stranger's.
                cwd=None if _FROZEN else Path(__file__).parents[2],
                creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
            )
            return self.child

    def kill(self) -> None:
        with self._lock:
            if self.child:
                self.child.kill()

    def stop(self) -> None:
        self._stopped = True
        self.kill()

    def discard(self) -> str:
        """Returns what the process wrote to standard error."""
        self.kill()
        with self._lock:
            child, self.child = self.child, None
        if not child or not child.stderr:
            return ""
        last_words = child.stderr.read().decode(errors="replace")
        with suppress(OSError):  # a request may be stuck in the pipe
            child.__exit__(None, None, None)
        return last_words
