"""What the scene manager asks of a screen or a dialog."""

from typing import TYPE_CHECKING

from pygame import Event

from game.ui.canvas import Canvas, Point

if TYPE_CHECKING:
    from game.ui.app import App


class Scene:
    overlay = False
    """Drawn over the scene below, which is dimmed and paused."""
    preferred_focus: tuple[str, ...] = ("",)
    """Beginnings of control names, best first."""

    def __init__(self, app: "App") -> None:
        self.app = app

    def draw(self, canvas: Canvas) -> None:
        raise NotImplementedError

    def update(self, seconds: float) -> bool:
        """Let time pass. Returns whether the scene is in motion, and so needs further frames."""
        return False

    def capture(self, event: Event) -> bool:
        """First pick of every event, for typing. Returns whether the event is used up."""
        return False

    def key(self, event: Event) -> bool:
        """A shortcut. Returns whether the key is used up."""
        return False

    def back(self) -> None:
        """Esc."""
        self.app.pop()

    def press(self, point: Point) -> None:
        """The pointer went down beside every control."""

    def point(self, point: Point) -> None:
        """The pointer moved."""

    def release(self, point: Point) -> None:
        """The pointer went up."""

    def scroll(self, pages: int) -> None:
        """The wheel, or Page Up and Page Down."""

    def interrupt(self) -> None:
        """Any gesture in progress is off: the window lost focus, or another scene came on top."""

    def save(self) -> None:
        """Store whatever must not be lost."""

    def close(self) -> None:
        """The scene leaves for good."""
