"""What the scene manager asks of a screen or a dialog."""

from collections.abc import Sequence

from pygame import Event, FRect

from game.rules.phrase import Phrase
from game.storage.profile import Aids
from game.ui.kit.canvas import Canvas, Point
from game.ui.kit.decor import Decor
from game.ui.kit.spoken import Hearing, Spoken
from game.ui.platform.actions import Action
from game.ui.shell.commentary import Commentary


class BaseScene:
    overlay = False
    """Drawn over the scene below, which is dimmed and paused."""
    is_a_table = False
    must_finish = False
    """The window is not closed while it is there."""
    asks_the_mover = False
    """Over a table, it is about the move, so only the mover's controller answers."""
    plays_on_phones = False
    """Under any other scene, the phones' game is paused."""
    doing: Phrase | None = None
    """What the phones say of the screen between games."""
    preferred_focus: tuple[str, ...] = ("",)
    """Beginnings of control names, best first. Failing those, the primary button has the focus."""

    @property
    def people(self) -> Sequence[str]:
        """The names of those who play here at the screen."""
        return ()

    @property
    def mover(self) -> str:
        """The one of them whose controller counts just now. Without one, all do."""
        return ""

    @property
    def undoer(self) -> str:
        """The one whose controller may undo."""
        return self.mover

    def decor(self) -> Decor:
        """Overlays take that of the scene below."""
        return Decor()

    def readers(self) -> Sequence[Aids]:
        """Of those whom it is shown to. Without any, it is read like the scene below."""
        return ()

    def first_look(self) -> Point | None:
        """Where a magnified page opens, across and down from 0 to 1, if not at its beginning."""
        return None

    def arrange(self, area: FRect) -> None:
        """Fit to the window, before a frame is drawn."""

    def draw(self, canvas: Canvas) -> None:
        raise NotImplementedError

    def update(self, seconds: float) -> bool:
        """Let time pass. Returns whether the scene is in motion, and so needs further frames."""
        return False

    def aloud(self) -> list[Spoken]:
        """What it shows that is worth reading aloud."""
        return []

    def hearing(self) -> Hearing | None:
        """None leaves it to the scenes below, and at last to the person who plays alone."""
        return None

    def listener(self) -> Aids | None:
        """Of the one who is read to, if the screen may be in another language than theirs."""
        return None

    def capture(self, event: Event) -> bool:
        """First pick of every event, for typing. Returns whether the event is used up."""
        return False

    def act(self, action: Action) -> bool:
        """Returns whether the action is used up."""
        return False

    def commentary(self) -> Commentary:
        """Asked for once, and only if a screen reader is running."""
        return Commentary()

    def back(self) -> None:
        """Esc."""
        raise NotImplementedError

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
