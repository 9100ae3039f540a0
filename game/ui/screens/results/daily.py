"""The deal of the day on the podium: the expert's result beside yours, and the calendar."""

from collections.abc import Sequence

from pygame import FRect

from game.match import rematch
from game.match.facts import facts_of
from game.match.match import Match
from game.progress.daily import days_in_a_row, diaries
from game.rules.phrase import Phrase
from game.storage.stand_ins import Ending
from game.storage.summary import Summary
from game.ui.kit import widgets
from game.ui.kit.canvas import Canvas
from game.ui.kit.characters import faces_of
from game.ui.kit.faces import Mood, draw_face
from game.ui.kit.language import Text
from game.ui.parts import day_marks
from game.ui.parts.day_words import days_words, ending_words, mood_of
from game.ui.parts.stand_in import EXPERT, StandIn
from game.ui.screens.results import Needs
from game.ui.shell.background_result import BackgroundResult


class Comparison:
    def __init__(self, app: Needs, match: Match) -> None:
        self._app = app
        self._match = match
        self._player = match.first_players[0]
        self._ending = Ending.of(facts_of(match, match.round))
        self._stand_in = StandIn(app, match)
        self._days = BackgroundResult(app, self._days_in_a_row)

    def _days_in_a_row(self, games: Sequence[Summary]) -> int:
        who = self._app.store.people.who
        diary = diaries(games, who, self._match.rules.name).get(who(self._player) or "", {})
        return days_in_a_row(diary, self._app.today).now

    def update(self) -> None:
        self._stand_in.update()

    def cancel(self) -> None:
        self._stand_in.cancel()

    def draw(self, canvas: Canvas, rect: FRect) -> None:
        """The whole of it is a button that opens the calendar."""
        ink = widgets.plate(canvas, rect, widgets.Button("calendar", "", self._open_calendar), 16)
        row = FRect(rect.x + 10, rect.y + 4, rect.w - 22, (rect.h - 12) / 3)
        face, ending = faces_of([self._player])[0], self._ending
        _draw_result(canvas, row, face, mood_of(ending), Phrase("You"), ending_words(ending))
        row.y += row.h
        seat, expert = Phrase("{name} in your seat", name=EXPERT.name), self._stand_in
        _draw_result(canvas, row, EXPERT.face, expert.mood, seat, expert.words)
        row.y += row.h
        left, right = widgets.columns(FRect(row.x + 38, row.y, row.w - 38, row.h), 2, 4)
        if days := self._days.value:
            day_marks.flame(canvas, (row.x + 16, row.centery), 26)
            canvas.text(days_words(days), left, 15, ink)
        canvas.symbol("right", (right.right - 6, right.centery), 14, ink)
        right.w -= 18
        canvas.text(Phrase("Calendar"), right, 15, ink, bold=True, align="right")

    def _open_calendar(self) -> None:
        app = self._app
        if person := app.store.people.who(self._player):
            app.store.people.choose(person)
        app.change(game=self._match.rules.name)
        day = rematch.day_of(self._match.deal)
        app.routes.daily(None if day == app.today else day)


def _draw_result(
    canvas: Canvas, row: FRect, face: str, mood: Mood, name: Text, result: Text
) -> None:
    draw_face(canvas, face, (row.x + 16, row.centery), row.h - 3, mood)
    left, right = widgets.columns(FRect(row.x + 38, row.y, row.w - 38, row.h), 2, 4)
    canvas.text(name, left, 15)
    canvas.text(result, right, 16, bold=True, align="right")
