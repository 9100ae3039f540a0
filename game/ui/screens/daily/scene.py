"""The deal of the day: one person's calendar for one game, and the way to any day's cards."""

from calendar import monthrange
from collections.abc import Sequence
from datetime import date
from functools import partial

from pygame import FRect

from game.match import rematch
from game.match.match import Match
from game.progress.daily import Diary, Streak, diaries
from game.progress.earned import daily_streaks
from game.rules import GAMES
from game.rules.phrase import Phrase
from game.storage.summary import Summary
from game.ui.kit import dates, widgets
from game.ui.kit.canvas import BASE_HEIGHT, BASE_WIDTH, Canvas
from game.ui.kit.dates import month_name
from game.ui.kit.large_choices import draw_plain_game_choice
from game.ui.kit.widgets import Button
from game.ui.kit.wording import CANNOT_BE_OPENED
from game.ui.parts import day_marks
from game.ui.parts.chip import draw_chip
from game.ui.parts.day_words import days_words
from game.ui.parts.last_table import chosen_game, current_person
from game.ui.parts.stand_in import StandIn
from game.ui.screens.daily import Needs
from game.ui.screens.daily.day import FAMILY_ROWS, draw_day
from game.ui.screens.daily.month import Page, draw_month
from game.ui.shell import waiting
from game.ui.shell.background_result import BackgroundResult
from game.ui.shell.scene import Scene

_PANEL = 412


class DailyCalendar(Scene[Needs]):
    preferred_focus = ("play",)

    def __init__(self, app: Needs, day: date | None = None) -> None:
        super().__init__(app)
        app.background.do(partial(dates.load, app.say))
        self._day = day
        """Without one it is today, whichever day that has become."""
        self._diaries = BackgroundResult(app, self._work_out)
        self._pager = widgets.Pager(FAMILY_ROWS)
        self._stand_in: StandIn | None = None
        self._stands_in_for: str | None = None

    def _work_out(self, games: Sequence[Summary]) -> dict[str, dict[str, Diary]]:
        return {game: diaries(games, self.app.store.people.who, game) for game in GAMES}

    @property
    def _page(self) -> Page | None:
        if self._diaries.value is None:
            return None
        people, today = self.app.store.people, self.app.today
        everybody, me = self._diaries.value[chosen_game(self.app)], current_person(self.app).id
        family = [(each, everybody.get(each.id, {})) for each in people.all() if each.id != me]
        return Page(today, self._day or today, everybody.get(me, {}), family)

    def update(self, seconds: float) -> bool:
        if self._stand_in:
            self._stand_in.update()
        return False

    def draw(self, canvas: Canvas) -> None:
        app, page = self.app, self._page
        widgets.page(canvas, Phrase("Deal of the day"), self.back)
        area = canvas.centred(BASE_WIDTH - 56, BASE_HEIGHT - 48)
        panel = FRect(area.right - _PANEL, area.y, _PANEL, area.h)
        leaf = FRect(area.x, area.y + 154, area.w - _PANEL - 20, area.h - 154)
        row = FRect(leaf.x, area.y + 72, leaf.w, 68)
        person, *streaks = widgets.columns(row, 3, 12)
        draw_chip(canvas, person, app)
        if page is None:
            self._diaries.draw_progress(canvas, leaf)
            return
        noted = app.store.earned.of(current_person(app).id)
        _draw_streaks(
            canvas, streaks, *daily_streaks(noted, chosen_game(app), page.diary, page.today)
        )
        widgets.panel(canvas, leaf)
        room = leaf.inflate(-36, -24)
        self._draw_months(canvas, FRect(room.topleft, (room.w, 46)), page)
        draw_month(canvas, FRect(room.x, room.y + 50, room.w, room.h - 50), page, self._choose)
        widgets.panel(canvas, panel)
        self._draw_panel(canvas, panel.inflate(-36, -32), page)

    def _draw_months(self, canvas: Canvas, row: FRect, page: Page) -> None:
        middle = row.inflate(380 - row.w, 0)
        canvas.text(month_name(page.day), middle.inflate(-110, 0), 26, bold=True, align="centre")
        for by, symbol, x in ((-1, "left", middle.x), (1, "right", middle.right - row.h)):
            action = partial(self.scroll, by) if _month_beside(page, by) else None
            name = (
                Phrase("Previous", context="page or value")
                if by < 0
                else Phrase("Next", context="page or value")
            )
            turn = Button(f"month:{symbol}", name, action)
            widgets.symbol_button(canvas, FRect(x, row.y, row.h, row.h), turn, symbol)
        if page.day != page.today:
            today = Button("today", Phrase("Today"), partial(self._choose, page.today))
            widgets.button(canvas, FRect(row.right - 120, row.y, 120, row.h), today)

    def _draw_panel(self, canvas: Canvas, room: FRect, page: Page) -> None:
        app, entry = self.app, page.diary.get(page.day)
        row = FRect(room.topleft, (room.w, 54))
        draw_plain_game_choice(canvas, row, chosen_game(app), self._choose_game, 19)
        self._follow(entry.game if entry and entry.ending else None)
        top = FRect(room.x, room.y + 66, room.w, 494)
        draw_day(canvas, top, page, current_person(self.app).face, self._stand_in, self._pager)
        foot = FRect(room.x, room.bottom - 68, room.w, 66)
        if entry and entry.to_continue:
            label, action = (
                Phrase("Continue"),
                partial(self.app.routes.continue_game, entry.to_continue),
            )
        else:
            label = Phrase("Try it again") if entry else Phrase("Deal the cards")
            action = partial(self._deal, page)
        play = Button("play", label, action, primary=not entry or not entry.ending)
        if entry and entry.ending and not entry.game.withdrawn:
            foot, beside = widgets.columns(foot, 2, 10)
            review = Button("review", Phrase("Review"), partial(self._review, entry.game.id))
            widgets.button(canvas, beside, review, 19)
        if rematch.can_be_dealt(page.day, page.today) or (entry and entry.to_continue):
            widgets.button(canvas, foot, play, 26 if play.primary else 19)

    def _follow(self, finished: Summary | None) -> None:
        """The expert plays the seat of the game that is shown."""
        if (finished and finished.id) != self._stands_in_for:
            self.close()
            self._stand_in, self._stands_in_for = None, None
            if game := finished:
                match = Match.new(game.game, game.players, game.options, game.deal)
                self._stand_in, self._stands_in_for = StandIn(self.app, match), game.id

    def _choose_game(self, game: str) -> None:
        self.app.change(game=game)

    def _choose(self, day: date) -> None:
        self._day, self._pager.page = None if day == self.app.today else day, 0

    def scroll(self, pages: int) -> None:
        if (page := self._page) and (day := _month_beside(page, pages)):
            self._choose(day)

    def _deal(self, page: Page) -> None:
        match = rematch.daily(chosen_game(self.app), current_person(self.app).player(), page.day)
        match.round.practice = page.day in page.diary
        self.app.routes.deal(match)

    def _review(self, game_id: str) -> None:
        app, load = self.app, partial(self.app.store.load_finished, game_id)
        waiting.after(app, load, lambda match: app.routes.review(match, game_id), CANNOT_BE_OPENED)

    def close(self) -> None:
        if self._stand_in:
            self._stand_in.cancel()


def _month_beside(page: Page, by: int) -> date | None:
    """The day to show in the month before or after: its last that can be chosen.

    Outside the days that can be played, that is the next month with a game. A wrong clock can
    leave one years away.
    """
    shown = page.day.year, page.day.month
    days = [*page.diary, page.today]
    year, month = divmod(page.day.year * 12 + page.day.month - 1 + by, 12)
    if rematch.FIRST_DAY.year <= year <= page.today.year:
        days.append(min(date(year, month + 1, monthrange(year, month + 1)[1]), page.today))
    months = [(day.year, day.month) for day in days]
    if by > 0:
        nearest = min((each for each in months if each > shown), default=None)
    else:
        nearest = max((each for each in months if each < shown), default=None)
    return max((day for day in days if (day.year, day.month) == nearest), default=None)


def _draw_streaks(canvas: Canvas, rects: Sequence[FRect], days: Streak, wins: Streak) -> None:
    streaks = (
        (day_marks.flame, days_words(days.now), days.best),
        (day_marks.won, Phrase("{n} win in a row", "{n} wins in a row", n=wins.now), wins.best),
    )
    for rect, (mark, words, best) in zip(rects, streaks, strict=True):
        canvas.box(rect, canvas.theme.sheet, rect.h / 2, canvas.theme.sheet_edge, 1.5)
        mark(canvas, (rect.x + rect.h / 2 + 2, rect.centery), 46)
        line = FRect(rect.x + rect.h, rect.y + 7, rect.w - rect.h - 14, 30)
        canvas.text(words, line, 20, bold=True)
        record = Phrase("Your best: {n}", n=best)
        canvas.text(record, FRect(line.x, line.bottom - 2, line.w, 24), 15, canvas.theme.muted)
