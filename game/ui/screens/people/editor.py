"""One person: their name, their face and their aids. A change takes effect at once."""

from pygame import FRect

from game.rules.phrase import Phrase
from game.storage.profile import Profile
from game.ui.kit import widgets
from game.ui.kit.canvas import Canvas
from game.ui.kit.widgets import Button
from game.ui.parts.last_table import is_unnamed
from game.ui.parts.prize_pictures import WARDROBE
from game.ui.screens.people import Needs, naming
from game.ui.screens.people.parting import Deletion, Merge


class Editor(naming.Naming):
    def __init__(self, app: Needs, person: Profile) -> None:
        super().__init__(
            app, "" if is_unnamed(person.name) else person.name, person.face, person.id
        )
        self._opened_as = person

    @property
    def _person(self) -> Profile:
        """Another running copy may have deleted them meanwhile."""
        return self.app.store.people.get(self.id) or self._opened_as

    def draw(self, canvas: Canvas) -> None:
        footer = self.draw_sheet(canvas, Phrase("Name and face"), self._person.aids, self._set)
        if not self.app.at_a_table:
            buttons = [Button("delete", Phrase("Delete"), self._delete)]
            if len(self.app.store.people.all()) > 1:
                buttons.append(Button("merge", Phrase("Same person as…"), self._merge))
            widgets.button_row(canvas, FRect(footer.topleft, (600, footer.h)), buttons, anchor=0)
        buttons = [Button("close", Phrase("Done"), self.back, primary=True)]
        if not self.app.at_a_table:
            buttons.insert(0, Button("wardrobe", WARDROBE, self._wardrobe))
        widgets.button_row(canvas, footer, buttons, anchor=1)

    def portrait(self) -> str:
        return self._person.face

    def _wardrobe(self) -> None:
        self.save()
        self.app.routes.wardrobe(self._person)

    def _set(self, **aids: object) -> None:
        self.app.store.people.change_aids(self.id, **aids)

    def pick(self, face: str) -> None:
        super().pick(face)
        self.app.store.people.change(self.id, face=face)

    def entered(self) -> None:
        self.back()

    def save(self) -> None:
        """The name is written when the sheet is left, so that no half-typed one is seen."""
        if self.name not in ("", self._opened_as.name) and not self.namesake:
            self.app.store.people.change(self.id, name=self.name)
            self._opened_as = self._person

    def close(self) -> None:
        super().close()
        self.save()

    def back(self) -> None:
        if self.namesake:
            self.app.toast(Phrase("That name is taken, so the old one stays."))
        super().back()

    def _delete(self) -> None:
        self.save()
        self.app.push(Deletion(self.app, self._person, self._leave))

    def _merge(self) -> None:
        self.save()
        self.app.push(Merge(self.app, self._person, self._leave))

    def _leave(self) -> None:
        self.typed = ""  # after a merge, this id leads to the other person
        self.back()
