"""Speaks on a thread of its own, which begins with the first word. Only `close` waits for it."""

import threading
import time
from collections import deque
from collections.abc import Callable
from typing import NamedTuple

from game.ui.platform.voices import Voice, voice_for

_MOST_WAITING = 2
"""More would fall behind the game, so the oldest goes."""
_POLL_SECONDS, _LAST_SECONDS, _HUNG_SECONDS = 0.1, 0.5, 20


class _Utterance(NamedTuple):
    text: str
    language: str
    volume: float


class Speech:
    def __init__(self, find: Callable[[str], Voice | None] = voice_for) -> None:
        self._find = find
        self._changed = threading.Condition()
        self._waiting: deque[_Utterance] = deque(maxlen=_MOST_WAITING)
        self._stop = self._closing = False
        self._busy_since: float | None = None
        self._thread: threading.Thread | None = None
        self._voice: Voice | None = None
        self._language = ""
        self._found: dict[str, Voice] = {}
        self.failures: deque[str] = deque(maxlen=1)
        """For the window to take: what went wrong, or "" if there is simply no voice."""

    def say(self, text: str, language: str, volume: float) -> None:
        """After what is being said."""
        if (since := self._busy_since) is not None and time.monotonic() > since + _HUNG_SECONDS:
            self.failures.append("The system's speech does not answer.")
        with self._changed:
            self._waiting.append(_Utterance(text, language, volume))
            self._changed.notify()
        if not self._thread:
            self._thread = threading.Thread(target=self._run, daemon=True)
            self._thread.start()

    def stop(self) -> None:
        with self._changed:
            self._waiting.clear()
            self._stop = True
            self._changed.notify()

    def close(self) -> bool:
        """Silences the voice. Returns False if the thread is still within the system's speech."""
        with self._changed:
            self.stop()
            self._closing = True
        if self._thread:
            self._thread.join(_LAST_SECONDS)
        return not (self._thread and self._thread.is_alive())

    def _run(self) -> None:
        while True:
            self._busy_since = None
            with self._changed:
                if self._closing and not self._stop:
                    return
                self._changed.wait_for(lambda: self._stop or self._waiting)
            self._busy_since = time.monotonic()
            try:
                self._step()
            except Exception as error:  # whatever the system's speech does, the game goes on
                self._give_up(repr(error))

    def _give_up(self, cause: str) -> None:
        with self._changed:
            self._waiting.clear()
        self._voice, self._found = None, {}  # the next words try afresh
        self.failures.append(cause)

    def _step(self) -> None:
        with self._changed:
            stop, self._stop = self._stop, False
            language = self._waiting[0].language if self._waiting else None
        if stop:
            if self._voice:
                self._voice.stop()
        elif self._voice and self._voice.speaking:
            with self._changed:
                self._changed.wait_for(lambda: self._stop, _POLL_SECONDS)
        elif language and (not self._voice or language != self._language):
            # This takes a while, so the words stay where a stop still reaches them.
            if voice := self._found.get(language) or self._find(language):
                self._voice, self._language, self._found[language] = voice, language, voice
            else:
                self._give_up("")
        elif self._voice and (words := self._take()):
            self._voice.speak(words.text, words.volume)

    def _take(self) -> _Utterance | None:
        with self._changed:
            ready = not self._stop and self._waiting and self._waiting[0].language == self._language
            return self._waiting.popleft() if ready else None
