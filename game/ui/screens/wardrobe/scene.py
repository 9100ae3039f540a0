"""The wardrobe: every prize on one page, beside a mirror. One press puts a thing on or off."""

from functools import partial

from pygame import FRect

from game.progress.earned import winnings_kept
from game.progress.prizes import BACKS, PRIZES, TABLES, TO_WEAR, Prize, Winnings
from game.rules.phrase import Phrase
from game.storage.profile import Profile
from game.ui.kit import illustrations, widgets
from game.ui.kit.canvas import BASE_HEIGHT, BASE_WIDTH, Canvas
from game.ui.parts import wearing
from game.ui.parts.prize_pictures import WARDROBE, draw_prize, draw_stamps, title_of
from game.ui.screens.wardrobe import Needs, mirror
from game.ui.shell.background_result import BackgroundResult
from game.ui.shell.scene import Scene

_MIRROR, _GAP, _ACROSS = 330, 10, 8
_SHELF, _BACKS = 88, 88
_RULE = Phrase("Every round earns a stamp, and a win two. Four stamps win the next thing to wear.")


def _id(prize: Prize) -> str:
    return f"prize:{prize.name or f'{prize.kind}-{prize.place}'}"


_BY_ID = {_id(prize): prize for prize in PRIZES}


class Wardrobe(Scene[Needs]):
    preferred_focus = ("prize:",)

    def __init__(self, app: Needs, person: Profile) -> None:
        super().__init__(app)
        self._opened_as = person
        self._winnings = BackgroundResult(
            app, lambda games: winnings_kept(app.store, games, person.id)
        )
        self._pressed: Prize | None = None

    @property
    def _person(self) -> Profile:
        return self.app.store.people.get(self._opened_as.id) or self._opened_as

    def draw(self, canvas: Canvas) -> None:
        area, person = canvas.centred(BASE_WIDTH - 56, BASE_HEIGHT), self._person
        left = FRect(area.x, area.y + 100, _MIRROR, 600)
        right = FRect(left.right + 16, left.y, area.right - left.right - 16, left.h)
        widgets.page(canvas, WARDROBE, self.back)
        rule = FRect(canvas.area.w - 628, 20, 600, 64)
        canvas.text(_RULE, rule, 18, align="right", wrap=True)
        widgets.panel(canvas, left)
        widgets.panel(canvas, right)
        if not (winnings := self._winnings.value):
            self._winnings.draw_progress(canvas, right.inflate(-80, 0))
            return
        attention = canvas.attention
        shown = _BY_ID.get(attention.hovered) or _BY_ID.get(attention.focused) or self._pressed
        missing = next((each for each in PRIZES if not winnings.has(each)), None)
        mirror.draw(canvas, left, person, winnings, shown or missing)
        for prize, cell in _cells(right.inflate(-40, -36)):
            self._draw_prize(canvas, cell, prize, person, winnings)

    def _draw_prize(
        self, canvas: Canvas, cell: FRect, prize: Prize, person: Profile, winnings: Winnings
    ) -> None:
        theme, id, won = canvas.theme, _id(prize), winnings.has(prize)
        on = wearing.is_on(person, prize)
        if on or canvas.attention.hovered == id:
            canvas.box(cell.inflate(8, 8), theme.accent if on else theme.outline, 21)
        if prize.place:
            canvas.box(cell, theme.well, 17)
        draw_prize(canvas, cell.inflate(-10, -10) if prize.place else cell, prize, not won)
        if on:
            illustrations.tick(canvas, (cell.right - 9, cell.y + 9))
        if prize == winnings.next:
            canvas.box(cell, "", 17, theme.accent, 2)
            draw_stamps(canvas, (cell.centerx, cell.bottom - 13), 17, winnings)
        press, state = partial(self._press, prize, won or on), mirror.words(prize, winnings, on)
        canvas.control(id, cell, press, title_of(prize), value=state, chosen=on, radius=17)

    def _press(self, prize: Prize, usable: bool) -> None:
        self._pressed = None if usable else prize
        if usable:
            wearing.toggle(self.app.store.people, self._person.id, prize)


def _cells(room: FRect) -> list[tuple[Prize, FRect]]:
    """The clothes in the order of winning, and below them a column for each place."""
    backs = FRect(room.x, room.y + len(TO_WEAR) // _ACROSS * (_SHELF + _GAP) + 8, room.w, _BACKS)
    tables = FRect(room.x, backs.bottom + _GAP, room.w, room.bottom - backs.bottom - _GAP)
    shelves = (
        FRect(room.x, room.y + n * (_SHELF + _GAP), room.w, _SHELF)
        for n in range(len(TO_WEAR) // _ACROSS)
    )
    cells = (c for row in (*shelves, backs, tables) for c in widgets.columns(row, _ACROSS, _GAP))
    return list(zip((*TO_WEAR, *BACKS, *TABLES), cells, strict=True))
