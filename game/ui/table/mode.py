"""What a table is for: a match, a tutorial, a puzzle, a lesson, a drill, or a try in a review."""

from collections.abc import Callable, Sequence

from game.match.news import Changed, News
from game.rules.errors import Refusal
from game.rules.phrase import Phrase
from game.storage.profile import Aids
from game.ui.kit.canvas import Canvas
from game.ui.kit.decor import Decor
from game.ui.kit.language import Text
from game.ui.kit.widgets import Button, Callback
from game.ui.platform.actions import Action
from game.ui.table import Needs
from game.ui.table.furniture import IconButton
from game.ui.table.in_play import InPlay
from game.ui.table.protocol import Play, Wish
from game.ui.table.seats import SeatLook


class Mode:
    """The table asks it all of this. Each answer here is that of a bare table."""

    fanned = False
    """Discard piles that nobody has watched grow are fanned, whatever the settings say."""
    offers_recap = False
    plays_on_phones = False

    def __init__(self, app: Needs, in_play: InPlay) -> None:
        self.app, self.in_play = app, in_play
        self.match, self.referee, self.director = in_play.match, in_play.referee, in_play.director
        in_play.referee.listeners.append(self.hear)

    # Play

    def hear(self, news: News) -> None:
        if isinstance(news, Changed):
            self.changed()

    def changed(self) -> None:
        """A move was made or taken back."""

    def objection_to(self, play: Play) -> Refusal | None:
        """To a play that the rules allow."""
        return None

    def no_fit(self) -> Phrase:
        return Phrase("This card fits nowhere just now")

    def submit(self, play: Play, make: Callback) -> None:
        make()

    @property
    def holding(self) -> bool:
        """A move is being looked at before it is made. Its card stays where it was dropped."""
        return False

    def update(self, advance: Callable[[], bool]) -> bool:
        """`advance` lets the table's time pass. Both return whether anything is in motion."""
        return advance()

    def act(self, action: Action) -> bool:
        return False

    def leave(self) -> None:
        """Esc with no card in the hand."""
        self.app.pop()

    def save(self) -> None:
        """Store whatever must not be lost."""

    def close(self) -> None:
        """The table is left for good."""

    # What is shown

    def readers(self) -> Sequence[Aids]:
        """Whose language and size the table has, if not those of the person on the home screen."""
        return ()

    def decor(self) -> Decor:
        return Decor()

    def prompt(self) -> Text | None:
        """In place of the table's own."""
        return None

    def task(self) -> Phrase | None:
        """In place of "Your turn"."""
        return None

    def verdict(self) -> Text:
        """What `draw` says of the ending, to be read aloud."""
        return ""

    def wishes(self) -> Sequence[Wish]:
        """The task in pictures, beside its words."""
        return ()

    def corner(self) -> list[Text]:
        """A few short lines for the top right corner."""
        return []

    def menu_button(self) -> IconButton:
        return IconButton(Button("back", Phrase("Back"), self.leave), "back")

    def seat_buttons(self) -> list[IconButton]:
        """At most two."""
        return []

    def seat_looks(self, looks: list[SeatLook]) -> list[SeatLook]:
        return looks

    def prompt_button(self) -> Button | None:
        """A button that play is waiting for, over the hand."""
        return None

    def draw(self, canvas: Canvas) -> None:
        """Over the table."""
