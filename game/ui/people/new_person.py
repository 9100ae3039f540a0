"""A new person: type a name, press Enter. A face is already picked."""

from collections.abc import Callable, Sequence

from pygame import FRect

from game.match.record import GUEST, Player
from game.rules.phrase import Phrase
from game.storage.profile import Profile
from game.ui import widgets
from game.ui.app import App
from game.ui.canvas import Canvas
from game.ui.last_table import spare_name
from game.ui.people import naming
from game.ui.widgets import Button


class NewPerson(naming.Naming):
    def __init__(
        self,
        app: App,
        made: Callable[[Profile], object],
        as_guest: Callable[[Player], object] | None = None,
        beside: Sequence[Player] = (),
    ) -> None:
        """With `as_guest`, they may also sit down under their name without a profile."""
        super().__init__(app, "", app.store.people.spare_face(beside))
        self._made, self._as_guest, self._beside = made, as_guest, beside

    def draw(self, canvas: Canvas) -> None:
        body = widgets.sheet(canvas, 640, naming.HEIGHT + 164, Phrase("New person"))
        self.draw_name_and_face(canvas, FRect(body.topleft, (body.w, naming.HEIGHT)))
        buttons = [
            Button("cancel", Phrase("Cancel"), self.back),
            Button("close", Phrase("Done"), None if self.namesake else self.entered, True),
        ]
        if self._as_guest:
            buttons.insert(1, Button("only-guest", Phrase("Only a guest"), self._visit))
        widgets.button_row(canvas, widgets.footer(body), buttons, anchor=1)

    def entered(self) -> None:
        if not self.namesake:
            name = self.name or spare_name(self.app, self._beside)
            person = self.app.store.people.create(name, self.face)
            self.back()
            self._made(person)

    def _visit(self) -> None:
        assert self._as_guest
        self.back()
        self._as_guest(Player(self.name, face=self.face, profile=GUEST))
