"""One person: their name, their face and their aids. A change takes effect at once."""

from functools import partial

from pygame import FRect

from game.rules.phrase import Phrase
from game.storage.profile import MOST_HEAD_START, Aids, Profile
from game.ui import widgets
from game.ui.app import App
from game.ui.canvas import Canvas
from game.ui.language import Text
from game.ui.last_table import is_unnamed
from game.ui.people import naming
from game.ui.people.parting import Deletion, Merge
from game.ui.table.scene import TableScene
from game.ui.widgets import Button

_ROW = 78
_SWITCHES = (
    ("large_print", "eye", Phrase("Extra big numbers"), Phrase("The cards are easier to read.")),
    (
        "warn_before_discard",
        "piles",
        Phrase("Warn before a discard"),
        Phrase("Skip-Bo: if the stock card still fits."),
    ),
    ("hints", "hint", Phrase("Hints"), Phrase("The Hint button suggests a move.")),
    (
        "tutor",
        "book",
        Phrase("Tutor"),
        Phrase("Stops you at a clear mistake. That round then counts as helped."),
    ),
    (
        "helped",
        "sun",
        Phrase("Help with pictures"),
        Phrase("Shows what fits and what to do next. No reading needed."),
    ),
)


class Editor(naming.Naming):
    def __init__(self, app: App, person: Profile) -> None:
        super().__init__(
            app, "" if is_unnamed(person.name) else person.name, person.face, person.id
        )
        self._opened_as = person

    @property
    def _person(self) -> Profile:
        """Another running copy may have deleted them meanwhile."""
        return self.app.store.people.get(self.id) or self._opened_as

    def draw(self, canvas: Canvas) -> None:
        body = widgets.sheet(canvas, 1180, 664, Phrase("Name and face"))
        self.draw_name_and_face(canvas, FRect(body.x, body.y + 20, 480, naming.HEIGHT))
        well = FRect(body.x + 512, body.y - 52, body.w - 504, body.h - 6)
        canvas.box(well, canvas.theme.panel, 22)
        self._draw_aids(canvas, well.inflate(-40, -24))
        footer = widgets.footer(body)
        if not any(isinstance(scene, TableScene) for scene in self.app.scenes):
            buttons = [Button("delete", Phrase("Delete"), self._delete)]
            if len(self.app.store.people.all()) > 1:
                buttons.append(Button("merge", Phrase("Same person as…"), self._merge))
            widgets.button_row(canvas, FRect(footer.topleft, (600, footer.h)), buttons, anchor=0)
        done = Button("close", Phrase("Done"), self.back, primary=True)
        widgets.button_row(canvas, footer, [done], anchor=1)

    def _draw_aids(self, canvas: Canvas, area: FRect) -> None:
        aids, theme = self._person.aids, canvas.theme
        canvas.text(
            Phrase("Aids"), FRect(area.topleft, (area.w, 44)), 26, theme.accent_text, bold=True
        )
        row = FRect(area.x, area.y + 54, area.w, _ROW - 8)
        for name, icon, title, note in _SWITCHES:
            if getattr(canvas.settings, name, False):
                _describe(canvas, row, icon, title, Phrase("On for everyone, in the settings."), 80)
            else:
                on = getattr(aids, name)
                _describe(canvas, row, icon, title, note, 80)
                widgets.switch(canvas, row, name, "", on, partial(self._set, **{name: not on}))
            row = row.move(0, _ROW)
        note = Phrase("Skip-Bo: fewer stock cards than the others.")
        _describe(canvas, row, "crown", Phrase("Head start"), note, 216)
        cards = Phrase("{n} card", "{n} cards", n=aids.head_start)
        stepper = FRect(row.right - 204, row.centery - 23, 204, 46)
        label = cards if aids.head_start else Phrase("None")
        widgets.stepper(canvas, stepper, "head_start", label, partial(self._step, aids))

    def _set(self, **aids: object) -> None:
        self.app.store.people.change_aids(self.id, **aids)

    def _step(self, aids: Aids, by: int) -> None:
        self._set(head_start=min(max(aids.head_start + by, 0), MOST_HEAD_START))

    def pick(self, face: str) -> None:
        super().pick(face)
        self.app.store.people.change(self.id, face=face)

    def entered(self) -> None:
        if not self.namesake:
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


def _describe(canvas: Canvas, row: FRect, icon: str, title: Text, note: Text, spare: float) -> None:
    theme = canvas.theme
    canvas.symbol("circle", (row.x + 24, row.centery), 52, theme.key)
    canvas.icon(icon, (row.x + 24, row.centery), 26, theme.text)
    line = FRect(row.x + 62, row.y + 6, row.w - 62 - spare, 30)
    canvas.text(title, line, 19, bold=True)
    canvas.text(note, FRect(line.x, line.bottom, line.w, 46), 15, theme.muted, wrap=True, top=True)
