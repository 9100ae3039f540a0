"""A new person: type a name, press Enter. A face is already picked, and aids are optional."""

from collections.abc import Callable, Sequence
from typing import Any

from msgspec.structs import asdict, replace

from game.match.record import GUEST, Player
from game.rules.phrase import Phrase
from game.storage.profile import Aids, Profile
from game.ui.kit import widgets
from game.ui.kit.canvas import Canvas
from game.ui.kit.widgets import Button
from game.ui.parts.last_table import spare_name
from game.ui.screens.people import Needs, naming


class NewPerson(naming.Naming):
    def __init__(
        self,
        app: Needs,
        made: Callable[[Profile], object],
        as_guest: Callable[[Player], object] | None = None,
        beside: Sequence[Player] = (),
    ) -> None:
        """With `as_guest`, they may also sit down under their name without a profile."""
        super().__init__(app, "", app.store.people.spare_face(beside))
        self._made, self._as_guest, self._beside = made, as_guest, beside
        self._aids = Aids()

    def draw(self, canvas: Canvas) -> None:
        footer = self.draw_sheet(canvas, Phrase("New person"), self._aids, self._set)
        buttons = [
            Button("cancel", Phrase("Cancel"), self.back),
            Button("close", Phrase("Done"), None if self.namesake else self.entered, True),
        ]
        if self._as_guest:
            visit = self._visit if self._aids == Aids() else None  # a guest has no aids
            buttons.insert(1, Button("only-guest", Phrase("Only a guest"), visit))
        widgets.button_row(canvas, footer, buttons, anchor=1)

    def _set(self, **aids: Any) -> None:
        self._aids = replace(self._aids, **aids)

    def entered(self) -> None:
        people = self.app.store.people
        person = people.create(self.name or spare_name(self.app, self._beside), self.face)
        if self._aids != person.aids:
            people.change_aids(person.id, **asdict(self._aids))
        self.back()
        self._made(replace(person, aids=self._aids))

    def _visit(self) -> None:
        assert self._as_guest
        self.back()
        self._as_guest(Player(self.name, face=self.face, profile=GUEST))
