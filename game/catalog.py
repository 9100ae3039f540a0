"""The games. This is the only shared code that names one, and it imports none until it is asked."""

from collections.abc import Iterator, Mapping
from importlib import import_module
from typing import NamedTuple, TypeVar

T = TypeVar("T")


class Entry(NamedTuple):
    """A game's package in each layer. docs/developers/adding-a-game.md says what each holds."""

    rules: str
    progress: str
    window: str
    computer: str
    puzzles: str = ""
    """Empty for a game without them."""


def _built_in(name: str) -> Entry:
    layers = ("game.rules", "game.progress", "game.ui.games", "ai", "game.puzzles")
    return Entry(*(f"{layer}.{name}" for layer in layers))


ENTRIES = {"skipbo": _built_in("skipbo"), "stopgo": _built_in("stopgo")}
"""In the order of the menus."""
TITLES = "Skip-Bo and Stop & go +"


class ByGame(Mapping[str, T]):
    """One thing from each game's package in a layer. A game without that package is left out."""

    def __init__(self, layer: str, name: str, module: str = "") -> None:
        self._layer, self._name, self._module = layer, name, module and f".{module}"
        self._loaded: dict[str, T] = {}

    def __getitem__(self, game: str) -> T:
        if not (package := getattr(ENTRIES[game], self._layer)):
            raise KeyError(game)
        if package not in self._loaded:
            # Two threads that came to the rules by different modules would wait for each other.
            import_module(ENTRIES[game].rules)
            self._loaded[package] = getattr(import_module(package + self._module), self._name)
        return self._loaded[package]

    def __contains__(self, game: object) -> bool:
        return game in list(self)

    def __iter__(self) -> Iterator[str]:
        return (game for game, entry in ENTRIES.items() if getattr(entry, self._layer))

    def __len__(self) -> int:
        return sum(1 for _ in self)
