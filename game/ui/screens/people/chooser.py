"""Everybody who plays here. One press chooses a person; the pencil changes them."""

from functools import partial

from pygame import FRect

from game.rules.phrase import Phrase
from game.storage.profile import Profile
from game.ui.kit import widgets
from game.ui.kit.canvas import Canvas
from game.ui.kit.widgets import Button, Callback
from game.ui.parts import person_tiles
from game.ui.parts.last_table import current_person, first_person, is_unnamed
from game.ui.screens.people import Needs
from game.ui.screens.people.editor import Editor
from game.ui.screens.people.new_person import NewPerson
from game.ui.shell.scene import Scene


def open_chooser(app: Needs, closed: Callback | None = None) -> None:
    """While nobody has a name, it begins by asking for one, so that the first games get it."""
    app.push(Chooser(app, closed))
    if all(is_unnamed(each.name) for each in app.store.people.all()):
        app.push(Editor(app, current_person(app)))


class Chooser(Scene[Needs]):
    overlay = True

    def __init__(self, app: Needs, closed: Callback | None = None, opens: str = "") -> None:
        """If it `opens` a page of theirs, a press does not choose the person."""
        super().__init__(app)
        self._closed, self._opens = closed, opens
        people = app.store.people
        people.refresh()
        people.admit([first_person(app)])
        current = current_person(app)
        self._pager = widgets.Pager(2 * person_tiles.PER_ROW - 1)
        self._pager.page = people.all().index(current) // self._pager.per_page
        self.preferred_focus = (f"person:{current.id}", "person:")

    def draw(self, canvas: Canvas) -> None:
        everyone, current = self.app.store.people.all(), current_person(self.app)
        shown, paged = self._pager.visible(everyone), len(everyone) > self._pager.per_page
        places = 2 * person_tiles.PER_ROW if paged else len(shown) + 1
        title = Phrase("Whose aids?") if self._opens else Phrase("Who is playing now?")
        body = widgets.sheet(canvas, 1120, person_tiles.sheet_height(places), title)
        note = Phrase("Everyone has their own journey, badges and aids.")
        canvas.text(note, FRect(body.x, body.y - 12, body.w, 28), 17, canvas.theme.muted)
        *rects, last = person_tiles.grid(FRect(body.x, body.y + 30, body.w, body.h - 94), places)
        for person, rect in zip(shown, rects, strict=False):
            edit = partial(self._edit, person)
            press = edit if self._opens else partial(self._choose, person)
            item = Button(f"person:{person.id}", person.name, press)
            marked = person.id == current.id and not self._opens
            pencil = Button(
                f"edit:{person.id}", Phrase("Name, face and aids"), edit, about=person.name
            )
            person_tiles.draw_tile(canvas, rect, item, person.face, marked=marked, pencil=pencil)
        new = Button("new-person", Phrase("New person"), self._add)
        person_tiles.draw_tile(canvas, last, new, icon="plus")
        self._pager.draw_in_footer(canvas, body)
        widgets.way_out(canvas, body, self.back)

    def scroll(self, pages: int) -> None:
        self._pager.turn(pages)

    def _choose(self, person: Profile) -> None:
        self.app.store.people.choose(person.id)
        self.back()

    def _edit(self, person: Profile) -> None:
        editor = Editor(self.app, person)
        editor.tab = self._opens or editor.tab
        self.app.push(editor)

    def _add(self) -> None:
        self.app.push(NewPerson(self.app, (lambda _: None) if self._opens else self._choose))

    def close(self) -> None:
        if self._closed:
            self._closed()
