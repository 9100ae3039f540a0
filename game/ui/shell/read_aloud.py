"""Reads out what is new in the scene on top, for the people who have chosen that."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from weakref import WeakKeyDictionary

from game.rules.phrase import Phrase
from game.storage.settings import Settings
from game.storage.store import Store
from game.ui.kit.language import Text, translate
from game.ui.kit.reading import reading_for
from game.ui.kit.spoken import Hearing
from game.ui.platform.speech import Speech
from game.ui.shell.base_scene import BaseScene

_NO_VOICE = Phrase("Nothing can be read aloud: this computer has no voice for this language.")
_BROKEN = Phrase("Nothing can be read aloud: this computer’s voice does not answer.")


@dataclass
class _Memory:
    """Of texts with their language, since another listener may not have understood them."""

    showing: set[tuple[Text, str]] = field(default_factory=set)
    said: set[tuple[Text, str]] = field(default_factory=set)


class ReadAloud:
    def __init__(
        self,
        store: Store,
        settings: Settings,
        toast: Callable[[Text], None],
        reader_speaks: Callable[[], bool],
    ) -> None:
        self._store, self._settings, self._toast = store, settings, toast
        self._reader_speaks = reader_speaks
        self.speech = Speech()
        self._memories: WeakKeyDictionary[BaseScene, _Memory] = WeakKeyDictionary()
        self._reading: _Memory | None = None
        self._told_of_no_voice = False

    def follow(self, scenes: Sequence[BaseScene], language: str) -> None:
        volume = 0 if self._settings.muted else self._settings.volume / 100
        hearing = self._hearing(scenes) if volume else Hearing.NOTHING
        memory = self._memories.setdefault(scenes[-1], _Memory()) if hearing else None
        if self._reading and self._reading is not memory:
            self.speech.stop()
        self._reading = memory
        if not memory:
            self._told_of_no_voice = False
            self._memories.pop(scenes[-1], None)
            return
        if listener := next(filter(None, (each.listener() for each in reversed(scenes))), None):
            language = reading_for([listener], self._settings).language
        lines = [line for line in scenes[-1].aloud() if line.text and line.needs <= hearing]
        new = [
            line
            for line in lines
            if line.again
            or (line.text, language) not in (memory.said if line.once else memory.showing)
        ]
        memory.showing = {(line.text, language) for line in lines}
        memory.said.update((line.text, language) for line in new)
        if any(line.urgent for line in new):
            self.speech.stop()
        if new and not self._reader_speaks():
            sentences = dict.fromkeys(_sentence(translate(line.text, language)) for line in new)
            self.speech.say(" ".join(sentences), language, volume)

    def report(self) -> bool:
        """Returns whether it has just told the player that there is no voice."""
        cause = self.speech.failures.pop() if self.speech.failures else None
        if cause is None or self._told_of_no_voice:
            return False
        self._told_of_no_voice = True
        if cause:
            self._store.log.failure("Nothing could be read aloud.", cause)
        self._toast(_BROKEN if cause else _NO_VOICE)
        return True

    def _hearing(self, scenes: Sequence[BaseScene]) -> Hearing:
        for scene in reversed(scenes):
            if (hearing := scene.hearing()) is not None:
                return hearing
        person = self._store.people.current
        return Hearing.SECRET if person and person.aids.read_aloud else Hearing.NOTHING


def _sentence(words: str) -> str:
    """A voice pauses only at punctuation, and would call the separator "middle dot"."""
    words = " ".join(words.split()).replace(" ·", ",")
    return words if words.endswith((".", "!", "?", "…")) else f"{words}."
