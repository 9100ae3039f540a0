"""Somebody's program as a player, spoken to in the bot protocol and never trusted."""

import contextlib
import os
import queue
import shlex
import shutil
import signal
import subprocess
import sys
import threading
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from game.match.documents import parse_object, to_json
from game.rules.errors import Refusal
from game.rules.phrase import Phrase

MAX_ANSWER_BYTES = 65_536
EXIT_GRACE = 0.5
"""Seconds that a program gets to finish by itself once its input has ended."""
OWN_GROUP: dict[str, Any] = {
    "start_new_session": True,
    "creationflags": getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
}
"""Keeps Ctrl+C from a child process, even while it starts. Its parent ends it instead."""

_running: set["subprocess.Popen[bytes]"] = set()


class Forfeit(Exception):
    """The player loses this game. The message completes a sentence that begins with "it"."""


def parse_command(line: str) -> tuple[str, ...]:
    """The words of a command line, with the program's full path first. Raises a Refusal."""
    try:
        if sys.platform == "win32":  # backslashes are part of paths there
            words = [word.strip('"') for word in shlex.split(line, posix=False)]
        else:
            words = shlex.split(line)
    except ValueError as error:
        raise Refusal(Phrase("The command cannot be read ({cause})", cause=str(error))) from None
    if not words:
        raise Refusal(Phrase("“cmd:” needs a command after it"))
    found = shutil.which(words[0])
    if found is None:
        raise Refusal(Phrase("There is no program {name} to run", name=repr(words[0][:200])))
    return (str(Path(found).absolute()), *words[1:])


def kill_all() -> None:
    """End every program that this process started. Safe to call from any thread."""
    for process in list(_running):
        _kill(process)


def exit_cleanly_when_terminated() -> None:
    """Turn a request to terminate into an exception, so that programs are still ended."""
    for name in ("SIGTERM", "SIGHUP"):
        if hasattr(signal, name) and signal.getsignal(getattr(signal, name)) == signal.SIG_DFL:
            signal.signal(getattr(signal, name), lambda number, _: sys.exit(128 + number))


def _kill(process: "subprocess.Popen[bytes]") -> None:
    """End the process and its children: a bot is often a script that starts the real one."""
    with contextlib.suppress(OSError):
        if sys.platform != "win32":
            os.killpg(process.pid, signal.SIGKILL)
        elif process.poll() is None:
            subprocess.run(["taskkill", "/F", "/T", "/PID", str(process.pid)], capture_output=True)
    process.kill()
    process.wait()
    _running.discard(process)


class Program:
    """Started by the first question, and again after it has been closed."""

    def __init__(self, command: Sequence[str], timeout: float, folder: str | None = None) -> None:
        self._command = command
        self._timeout = timeout
        self._folder = folder
        self._process: subprocess.Popen[bytes] | None = None

    @property
    def started(self) -> bool:
        return self._process is not None

    def choose(self, view: Any, /) -> str:
        """The program's answer, not yet checked against the rules. Raises a Forfeit."""
        process = self._process or self._start()
        self._questions.put(to_json(view) + b"\n")
        try:
            line = self._answers.get(timeout=self._timeout)
        except queue.Empty:
            raise Forfeit(f"gave no answer within {self._timeout:g} s") from None
        if not line:
            try:
                status = process.wait(EXIT_GRACE)
            except subprocess.TimeoutExpired:
                raise Forfeit("closed its input or output without answering") from None
            raise Forfeit(f"exited with status {status} without answering")
        with contextlib.suppress(Refusal):
            if isinstance(move := parse_object(line).get("move"), str):
                return move
        shown = line.decode(errors="replace").strip()[:60]
        raise Forfeit(f'answered {shown!r}, which is not of the form {{"move": "..."}}')

    def close(self, grace: float = 0.0) -> None:
        process, self._process = self._process, None
        if process:
            self._questions.put(None)
            try:
                with contextlib.suppress(subprocess.TimeoutExpired):
                    process.wait(grace)
            finally:
                _kill(process)

    def _start(self) -> "subprocess.Popen[bytes]":
        try:
            self._process = process = subprocess.Popen(
                self._command,
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                cwd=self._folder,
                **OWN_GROUP,
            )
        except OSError as error:
            raise Forfeit(f"could not be started ({error.strerror})") from None
        _running.add(process)
        self._questions: queue.SimpleQueue[bytes | None] = queue.SimpleQueue()
        self._answers: queue.SimpleQueue[bytes] = queue.SimpleQueue()
        threading.Thread(
            target=_converse, args=(process, self._questions, self._answers), daemon=True
        ).start()
        return process


def _converse(
    process: "subprocess.Popen[bytes]",
    questions: "queue.SimpleQueue[bytes | None]",
    answers: "queue.SimpleQueue[bytes]",
) -> None:
    """Runs in a thread, because writing can block as well as reading."""
    assert process.stdin and process.stdout
    with contextlib.suppress(OSError), process.stdin:
        while question := questions.get():
            process.stdin.write(question)
            process.stdin.flush()
            answers.put(process.stdout.readline(MAX_ANSWER_BYTES))
    answers.put(b"")
    process.wait()  # a last word from the program must not meet a closed pipe
    process.stdout.close()
