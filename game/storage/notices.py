"""What the player must hear about their files. Many files with one trouble make one notice."""

import threading
from enum import Enum, auto
from os.path import lexists
from pathlib import Path

from game.match.record import plain_name
from game.rules.phrase import Phrase

_MOST_NAMED = 2


class Trouble(Enum):
    SET_ASIDE = auto()
    DAMAGED = auto()
    NEWER = auto()
    UNREADABLE = auto()
    STRAY = auto()


class Notices:
    def __init__(self, set_aside_in: Path) -> None:
        self._set_aside_in = set_aside_in
        self._lock = threading.Lock()
        self._waiting: list[Phrase] = []
        self._files: dict[Trouble, list[tuple[str, Phrase | str]]] = {}
        self._mentioned: dict[Path, Trouble] = {}

    def add(self, notice: Phrase) -> None:
        with self._lock:
            if notice not in self._waiting:
                self._waiting.append(notice)

    def recovered(self, path: Path) -> None:
        """Its next trouble is news again."""
        self._mentioned.pop(path, None)

    @property
    def unreadable(self) -> bool:
        """Whether a file or folder is there that cannot be read just now."""
        return self._has(Trouble.UNREADABLE)

    @property
    def left_unread(self) -> bool:
        return self.unreadable or self._has(Trouble.NEWER)

    def _has(self, trouble: Trouble) -> bool:
        return any(why is trouble and lexists(at) for at, why in self._mentioned.copy().items())

    def about_file(self, trouble: Trouble, path: Path, detail: Phrase | str = "") -> None:
        """`detail` is why and where the file went, or why it cannot be read."""
        with self._lock:
            if trouble is not Trouble.SET_ASIDE:  # the file stays, and will be met again
                if path in self._mentioned:
                    return
                self._mentioned[path] = trouble
            self._files.setdefault(trouble, []).append((plain_name(path.name), detail))

    def take(self, about_files: bool = True) -> list[Phrase]:
        with self._lock:
            notices, self._waiting = self._waiting, []
            if not about_files:
                return notices
            troubles, self._files = self._files, {}
        return notices + [
            _about_one(trouble, *files[0]) if len(files) == 1 else self._about_many(trouble, files)
            for trouble, files in troubles.items()
        ]

    def _about_many(self, trouble: Trouble, files: list[tuple[str, Phrase | str]]) -> Phrase:
        n, names = len(files), sorted(name for name, _ in files)
        some = ", ".join(names[:_MOST_NAMED] + ["…"] * (n > _MOST_NAMED))
        match trouble:
            case Trouble.SET_ASIDE:
                return Phrase(
                    "{n} files are damaged. They have been set aside in {folder}",
                    n=n,
                    folder=plain_name(str(self._set_aside_in)),
                )
            case Trouble.DAMAGED:
                return Phrase(
                    "{n} files are damaged ({files}). They are left as they are.", n=n, files=some
                )
            case Trouble.NEWER:
                return Phrase(
                    "{n} files are from a newer release of Twelves ({files}). "
                    "They are left as they are.",
                    n=n,
                    files=some,
                )
            case Trouble.STRAY:
                return Phrase(
                    "{n} files in Twelves’ folder are not used ({files}). "
                    "They are left as they are.",
                    n=n,
                    files=some,
                )
            case Trouble.UNREADABLE:
                return Phrase(
                    "{n} files cannot be read, among them {file} ({cause}). "
                    "They are left as they are.",
                    n=n,
                    file=files[0][0],
                    cause=files[0][1],
                )


def _about_one(trouble: Trouble, file: str, detail: Phrase | str) -> Phrase:
    match trouble:
        case Trouble.SET_ASIDE:
            return Phrase("{file}: {cause}", file=file, cause=detail)
        case Trouble.DAMAGED:
            return Phrase("{file} is damaged. It is left as it is.", file=file)
        case Trouble.NEWER:
            return Phrase(
                "{file} is from a newer release of Twelves. It is left as it is.", file=file
            )
        case Trouble.STRAY:
            return Phrase("{file} in Twelves’ folder is not used. It is left as it is.", file=file)
        case Trouble.UNREADABLE:
            return Phrase(
                "{file} cannot be read ({cause}). It is left as it is.", file=file, cause=detail
            )
