"""The journey of whoever plays alone, in the chosen game. The home screen needs it too."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from pygame import FRect

from game.storage.summary import Summary
from game.ui.kit.canvas import Canvas
from game.ui.parts.last_table import chosen_game, first_person
from game.ui.shell.background_result import BackgroundResult
from game.ui.shell.services import Family

if TYPE_CHECKING:
    from game.progress.journey import Journey

Whose = tuple[str | None, str]
"""A person and a game."""


class Traveller:
    def __init__(self, app: Family) -> None:
        self._app = app
        self._whose: Whose = None, ""
        self._worked = BackgroundResult(app, self._work_out)

    @property
    def shown(self) -> "Journey | None":
        """It may lag behind the latest game for a moment, but is never somebody else's."""
        self._follow()
        known = self._worked.value
        return known[1] if known and known[0] == self._whose else None

    @property
    def current(self) -> "Journey | None":
        self._follow()
        known = self._worked.current
        return known[1] if known else None

    def draw_progress(self, canvas: Canvas, rect: FRect) -> None:
        self._worked.draw_progress(canvas, rect)

    def _follow(self) -> None:
        whose = self._app.store.people.who(first_person(self._app)), chosen_game(self._app)
        if whose != self._whose:
            self._whose = whose
            self._worked.again()

    def _work_out(self, games: Sequence[Summary]) -> "tuple[Whose, Journey]":
        from game.progress.earned import journey_with_stars  # the launch does without it

        whose = self._whose
        return whose, journey_with_stars(self._app.store, games, *whose)
