"""The two ways in which a profile ends: merged into another, or deleted. Both ask first."""

from collections.abc import Sequence
from functools import partial

from pygame import FRect

from game.rules.phrase import Phrase
from game.storage.profile import Profile
from game.storage.summary import Summary
from game.ui.kit import widgets
from game.ui.kit.canvas import Canvas
from game.ui.kit.language import Text, joined
from game.ui.kit.widgets import Button, Callback
from game.ui.parts import person_tiles
from game.ui.screens.people import Needs
from game.ui.shell.background_result import BackgroundResult
from game.ui.shell.dialog import Dialog, nothing
from game.ui.shell.scene import Scene


class Deletion(Dialog):
    """It offers to delete only once it can say how many games would go."""

    def __init__(self, app: Needs, person: Profile, done: Callback) -> None:
        store = app.store

        def delete() -> None:
            store.delete_person(person.id)
            done()

        self._cancel = Button("cancel", Phrase("Cancel"), nothing, primary=True)
        self._confirm = Button("confirm", Phrase("Delete"), delete)
        self._alone = BackgroundResult(
            app, lambda _: sum(not game.withdrawn for game in store.played_alone(person.id))
        )
        title = Phrase("Delete {name}?", name=person.name)
        super().__init__(app, title, "", [self._cancel], person.face)

    def draw(self, canvas: Canvas) -> None:
        alone = self._alone.value
        self.text = Phrase("Counting the games…") if alone is None else _what_goes(alone)
        self.buttons = [self._cancel] if alone is None else [self._cancel, self._confirm]
        super().draw(canvas)


def _what_goes(alone: int) -> Text:
    lines = [Phrase("Their journey, badges and aids will be gone for good.")]
    if alone:
        lines.append(
            Phrase(
                "So will {n} game that nobody else played in.",
                "So will {n} games that nobody else played in.",
                n=alone,
            )
        )
    return joined([*lines, Phrase("Games with other people stay.")], " ")


class Merge(Scene[Needs]):
    overlay = True
    preferred_focus = ("back",)

    def __init__(self, app: Needs, person: Profile, done: Callback) -> None:
        super().__init__(app)
        self._person, self._done = person, done
        self._pager = widgets.Pager(2 * person_tiles.PER_ROW)

    def draw(self, canvas: Canvas) -> None:
        others = [each for each in self.app.store.people.all() if each.id != self._person.id]
        places = min(len(others), self._pager.per_page)
        title = Phrase("Who is the same person as {name}?", name=self._person.name)
        body = widgets.sheet(canvas, 1120, person_tiles.sheet_height(places), title)
        note = Phrase("The one you pick stays, and gets the games of both.")
        canvas.text(note, FRect(body.x, body.y - 12, body.w, 28), 17, canvas.theme.muted)
        rects = person_tiles.grid(FRect(body.x, body.y + 30, body.w, body.h - 94), places)
        for other, rect in zip(self._pager.visible(others), rects, strict=False):
            item = Button(f"person:{other.id}", other.name, partial(self._ask, other))
            person_tiles.draw_tile(canvas, rect, item, other.face)
        self._pager.draw_in_footer(canvas, body)
        widgets.way_out(canvas, body, self.back, back=True)

    def scroll(self, pages: int) -> None:
        self._pager.turn(pages)

    def _ask(self, other: Profile) -> None:
        def merge() -> None:
            self.app.store.people.merge(self._person.id, into=other.id)
            self.back()
            self._done()

        self.app.push(_Joining(self.app, self._person, other, merge))


class _Joining(Dialog):
    """Two who have sat at one table are hardly one person, so it looks for that first."""

    def __init__(self, app: Needs, going: Profile, staying: Profile, merge: Callback) -> None:
        store = app.store

        def met(games: Sequence[Summary]) -> bool:
            tables = {game.players for game in games}
            return any(
                {going.id, staying.id} <= set(map(store.people.who, each)) for each in tables
            )

        self._met = BackgroundResult(app, met)
        self._cancel = Button("cancel", Phrase("Cancel"), nothing, primary=True)
        self._confirm = Button("confirm", Phrase("Join them"), merge)
        self._what = Phrase(
            "All games of {going} will belong to {staying}, who keeps their name, face and aids. "
            "This cannot be undone.",
            going=going.name,
            staying=staying.name,
        )
        super().__init__(app, Phrase("Make one person of two?"), "", [self._cancel], staying.face)

    def draw(self, canvas: Canvas) -> None:
        met = self._met.value
        warning = Phrase("Careful: these two have played at the same table.")
        self.text = joined([warning, self._what], " ") if met else self._what
        self.buttons = [self._cancel] if met is None else [self._cancel, self._confirm]
        super().draw(canvas)
