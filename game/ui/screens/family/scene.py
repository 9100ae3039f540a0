"""The family table: the cup, who has beaten whom, the records, the badges and statistics."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.rules.phrase import Phrase
from game.storage.profile import Profile
from game.ui.kit import dates, widgets
from game.ui.kit.canvas import BASE_HEIGHT, Canvas
from game.ui.screens.family import Needs, records
from game.ui.screens.family.badges import Badges
from game.ui.screens.family.cup import CupPage
from game.ui.screens.family.figures import Figures, figures_of
from game.ui.screens.family.roster import Roster
from game.ui.screens.family.statistics import StatisticsPage
from game.ui.screens.family.wins import Wins
from game.ui.shell.background_result import BackgroundResult
from game.ui.shell.scene import Scene

_PAGES = [
    ("cup", Phrase("Cup", context="trophy")),
    ("wins", Phrase("Wins", context="noun")),
    ("records", Phrase("Records", context="best achievements")),
    ("badges", Phrase("Badges")),
    ("statistics", Phrase("Statistics")),
]
_ROSTER, _WIDEST = 232, 1400


class FamilyScene(Scene[Needs]):
    doing = Phrase("The screen shows the family table.")
    preferred_focus = ("tab",)

    def __init__(self, app: Needs) -> None:
        super().__init__(app)
        app.background.do(partial(dates.load, app.say))
        self._figures = BackgroundResult(app, lambda games: figures_of(app.store, app.today, games))
        self._page = "cup"
        self._person: str | None = None
        """None for everybody."""
        self._roster = Roster(self._choose_person)
        self._cup = CupPage(app)
        self._wins, self._badges, self._statistics = (
            Wins(),
            Badges(),
            StatisticsPage(app.routes.your_game),
        )

    def _choose_page(self, page: str) -> None:
        self._page = page

    def _choose_person(self, person: str | None) -> None:
        self._person, self._wins.pager.page = person, 0

    def update(self, seconds: float) -> bool:
        return self._cup.update()

    def scroll(self, pages: int) -> None:
        if self._page == "wins":
            self._wins.pager.turn(pages)
        elif self._page == "cup":
            self._cup.pager.turn(pages)

    def draw(self, canvas: Canvas) -> None:
        body = widgets.page(canvas, Phrase("The family table"), self.back)
        tabs = FRect(body.right - 600, 26, 600, 52)
        widgets.choice(
            canvas, tabs, "tab", Phrase("Page"), _PAGES, self._page, self._choose_page, 19
        )
        body.inflate_ip(min(0, _WIDEST - body.w), min(0, BASE_HEIGHT - body.h))
        if not (figures := self._figures.value):
            self._figures.draw_progress(canvas, body)
            return
        if self._page == "cup":
            self._cup.draw(canvas, body, figures)
            return
        people, person = self._on_offer(figures)
        if people:
            self._roster.draw(canvas, FRect(body.topleft, (_ROSTER, body.h)), people, person)
            body = FRect(body.x + _ROSTER + 16, body.y, body.w - _ROSTER - 16, body.h)
        pages: dict[str, Callable[[Canvas, FRect, Figures, str | None], None]] = {
            "wins": self._wins.draw,
            "records": partial(records.draw, self.app),
            "badges": self._badges.draw,
            "statistics": self._statistics.draw,
        }
        pages[self._page](canvas, body, figures, person)

    def _on_offer(self, figures: Figures) -> tuple[list[Profile | None], str | None]:
        """Whom the roster lists, and who is chosen. Statistics are always one person's."""
        people: list[Profile | None] = [*figures.people.values()]
        if len(people) > 1 and self._page != "statistics":
            return [None, *people], self._person
        current = self.app.store.people.current
        return people, self._person or (current.id if current else None)
