"""Saving everything, bringing it in, and the question on quitting with something unsaved."""

import os
from collections.abc import Callable, Sequence
from functools import partial
from itertools import chain, count
from pathlib import Path
from typing import Generic, TypeVar

from game.rules.errors import Refusal
from game.rules.phrase import Phrase
from game.storage import backup, restore
from game.storage.profile import Profile
from game.ui.kit.language import Text, joined
from game.ui.kit.widgets import Button
from game.ui.screens.files import Needs
from game.ui.screens.files.picker import FilePicker
from game.ui.shell.dialog import Dialog, nothing
from game.ui.shell.waiting import Waiting

T = TypeVar("T")

SAVE_EVERYTHING, BRING_IN = Phrase("Save everything"), Phrase("Bring in")


class _Cancelled(Exception):
    pass


class _Work(Waiting, Generic[T]):
    """It can be cancelled for as long as it reports progress, until which nothing is changed."""

    must_finish = True

    def __init__(
        self,
        app: Needs,
        title: Text,
        work: Callable[[backup.Progress], T],
        then: Callable[[T], object],
    ) -> None:
        self._outcome: Callable[[], object] | None = None
        super().__init__(app, title, lambda: bool(self._outcome), self._conclude)
        self._files: tuple[int, int] | None = None
        self._cancelled = False

        def run() -> None:
            try:
                self._outcome = partial(then, work(self._report))
            except Refusal as refusal:
                self._outcome = partial(app.push, Dialog.notice(app, refusal.reason, title))
            except _Cancelled:
                self._outcome = nothing

        app.background.do(run)

    def _report(self, done: int, total: int) -> None:
        self._files = done, total
        if self._cancelled:
            raise _Cancelled

    def _conclude(self) -> None:
        assert self._outcome
        self._outcome()

    def progress(self) -> tuple[Text, tuple[int, int]] | None:
        if not (files := self._files):
            return super().progress()
        return Phrase("{done} of {total} files", done=files[0], total=files[1]), files

    def back(self) -> None:
        self._cancelled = True


def save_everything(app: Needs, then: Sequence[Button] = ()) -> None:
    """`then` are the buttons under the report, if not just OK."""

    def report(words: list[Phrase]) -> None:
        app.pop()  # the picker, which stays after a failure so that another place can be tried
        how = Phrase("“Bring in”, in the settings, adds it to Twelves on any computer.")
        buttons = then or [Button("ok", Phrase("OK"), nothing, primary=True)]
        app.push(Dialog(app, SAVE_EVERYTHING, joined([*words, how], "\n\n"), buttons, sign="!"))

    def save(place: Path) -> None:
        path = _new_file_in(place, f"twelves-{app.today}") if os.path.isdir(place) else place  # noqa: PTH112
        app.push(
            _Work(app, SAVE_EVERYTHING, partial(backup.save_everything, app.store, path), report)
        )

    app.push(FilePicker(app, SAVE_EVERYTHING, ".zip", save, saving=True))


def _new_file_in(folder: Path, stem: str) -> Path:
    stems = chain([stem], (f"{stem} ({number})" for number in count(2)))
    return next(path for each in stems if not os.path.lexists(path := folder / f"{each}.zip"))


def bring_in(app: Needs) -> None:
    def report(arrivals: restore.Arrivals) -> None:
        app.go_home()
        stored = app.store.settings.stored()
        app.change(**{name: getattr(stored, name) for name in arrivals.settings})
        okay = Button("ok", Phrase("OK"), partial(_ask_about, app, arrivals.namesakes), True)
        app.push(Dialog(app, BRING_IN, joined(arrivals.in_words(), "\n"), [okay], sign="!"))

    def take(path: Path) -> None:
        app.push(_Work(app, BRING_IN, partial(restore.bring_in, app.store, path), report))

    app.push(FilePicker(app, BRING_IN, ".zip", take))


def _ask_about(app: Needs, namesakes: Sequence[tuple[Profile, Profile]]) -> None:
    if not namesakes:
        return
    (new, known), *others = namesakes
    go_on = partial(_ask_about, app, others)

    def join() -> None:
        app.store.people.merge(new.id, into=known.id)
        go_on()

    text = Phrase(
        "Is {name} in the backup the {name} who plays here? Then the games of both are joined, "
        "which cannot be undone. Otherwise the new one is called {other}.",
        name=known.name,
        other=new.name,
    )
    buttons = [
        Button("apart", Phrase("Two people"), go_on, primary=True),
        Button("same", Phrase("The same person"), join),
    ]
    app.push(Dialog(app, Phrase("The same {name}?", name=known.name), text, buttons, new.face))


class _Quitting(Dialog):
    pass


def ask_to_quit(app: Needs) -> None:
    if isinstance(app.scene, _Quitting):
        return
    stay = Button("cancel", Phrase("Cancel"), nothing)
    afterwards = [stay, Button("quit", Phrase("Quit"), app.stop, primary=True)]
    buttons = [
        stay,
        Button("quit-anyway", Phrase("Quit anyway"), app.stop),
        Button(
            "elsewhere", Phrase("Save elsewhere"), partial(save_everything, app, afterwards), True
        ),
    ]
    text = Phrase(
        "If you quit now, the latest games and changes are lost. You can save everything in "
        "another place, such as a memory stick, and bring it in later."
    )
    app.push(_Quitting(app, Phrase("Not everything is saved"), text, buttons, sign="!"))
