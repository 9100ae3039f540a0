"""What the application can do for a screen. Each package names the ones that it needs."""

import threading
from datetime import date
from typing import TYPE_CHECKING, Protocol

from game.match.computer import Computer
from game.storage.settings import Settings
from game.storage.store import Store
from game.ui.kit.canvas import Canvas
from game.ui.kit.controls import Controls
from game.ui.kit.language import Text
from game.ui.kit.reading import Reading
from game.ui.platform.background import Background
from game.ui.platform.sound import Sounds
from game.ui.shell.base_scene import BaseScene
from game.ui.shell.routes import Routes

if TYPE_CHECKING:
    from game.phones.host import Host


class Screens(Protocol):
    routes: Routes
    scenes: list[BaseScene]

    @property
    def scene(self) -> BaseScene: ...
    @property
    def at_a_table(self) -> bool: ...
    def push(self, scene: BaseScene) -> None: ...
    def pop(self) -> None: ...
    def go_home(self) -> None: ...
    def toast(self, text: Text) -> None: ...


class Family(Protocol):
    """Its games, its people and its settings, and the thread on which they are read."""

    store: Store
    settings: Settings
    background: Background
    today: date

    @property
    def reading(self) -> Reading: ...
    def change(self, **settings: object) -> None: ...
    def say(self, text: Text) -> str: ...


class Computing(Protocol):
    computer: Computer
    stale: bool
    """Set when an answer has come, to have the frame drawn again."""


class Input(Protocol):
    controls: Controls
    canvas: Canvas


class Senses(Protocol):
    sounds: Sounds
    clock: float
    """In seconds, for animations."""


class Phones(Protocol):
    phones: "Host | None"
    phones_address: str | None
    woken: threading.Event

    def close_phones(self) -> None: ...


class Exit(Protocol):
    def quit(self) -> None: ...
    def stop(self) -> None: ...
