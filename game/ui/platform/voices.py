"""The system's own voices, through Prism. Any call may block, and all belong on one thread."""

import sys
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Any

# Not Prism's "best", which may be a screen reader: that has one voice, and its own things to say.
_ENGINES = {"win32": ("ONE_CORE", "SAPI"), "darwin": ("AV_SPEECH",)}
_ELSEWHERE = ("SPEECH_DISPATCHER",)
_REGIONS = {"en": ("en-gb", "en-us"), "de": ("de-de",)}
_LETTERS_A_SECOND = 12
"""Slower than a usual voice, for an engine that cannot tell when it has finished."""


class Voice:
    def __init__(self, engine: Any, context: object = None) -> None:
        self._engine, self._context = engine, context  # kept for as long as its engine
        self._until = 0.0

    @property
    def speaking(self) -> bool:
        try:
            return bool(self._engine.speaking)
        except NotImplementedError:
            return time.monotonic() < self._until

    def speak(self, text: str, volume: float) -> None:
        self._engine.volume = volume
        # Never into Speech Dispatcher's own queue, which a stop does not empty.
        self._engine.speak(text, interrupt=self._until > 0)
        self._until = time.monotonic() + 0.5 + len(text) / _LETTERS_A_SECOND

    def stop(self) -> None:
        import prism

        self._until = 0
        with suppress(prism.PrismError):  # it was silent already
            self._engine.stop()


def best_of(
    tags: Sequence[str], name_of: Callable[[int], str], usual: int | None, language: str
) -> int | None:
    """Of voices with these language tags. The system's `usual` one wins if it has the language."""
    tags = [tag.lower().replace("_", "-") for tag in tags]
    fitting = [index for index, tag in enumerate(tags) if tag.partition("-")[0] == language]
    if usual in fitting:
        return usual
    standard = (language, *_REGIONS.get(language, ()))
    # eSpeak lists every voice again in a hundred disguises, each with a + in its name.
    return min(fitting, key=lambda i: ("+" in name_of(i), tags[i] not in standard), default=None)


def voice_for(language: str) -> Voice | None:
    import prism

    context = prism.Context()
    for name in _ENGINES.get(sys.platform, _ELSEWHERE):
        with suppress(prism.PrismError, ValueError):  # this system lacks the engine
            engine, usual = context.create(prism.BackendId[name]), None
            tags = list(map(engine.get_voice_language, range(engine.voices_count)))
            with suppress(prism.PrismError):
                usual = engine.voice
            if (best := best_of(tags, engine.get_voice_name, usual, language)) is not None:
                engine.voice = best
                return Voice(engine, context)
    return None
