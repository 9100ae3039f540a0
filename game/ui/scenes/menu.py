"""The main menu. It reaches other screens only through `routes`, which keeps the launch quick."""

from functools import partial

from pygame import FRect

from game import __version__
from game.rules import GAMES
from game.rules.phrase import Phrase
from game.storage.summary import Summary
from game.ui import routes, widgets
from game.ui.app import App
from game.ui.canvas import BASE_HEIGHT, BASE_WIDTH, Canvas
from game.ui.language import Text, joined
from game.ui.last_table import last_table
from game.ui.scene import Scene
from game.ui.scenes.dialog import Dialog, nothing
from game.ui.scenes.match_list import match_row
from game.ui.scenes.title import draw_title
from game.ui.widgets import Action, Button
from game.ui.wording import roster


class Menu(Scene):
    preferred_focus = ("continue", "play")

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._unfinished: list[Summary] | None = None
        self._pager = widgets.Pager(4)

    @property
    def _waiting(self) -> list[Summary]:
        if self._unfinished is None:
            self._unfinished = self.app.store.unfinished()
        return self._unfinished

    def interrupt(self) -> None:
        self._unfinished = None  # whatever comes next may change the list

    def offer_tutorial(self, first_launch: bool = False) -> None:
        buttons = [Button("no", Phrase("Not now"), nothing)]
        buttons += [
            Button(
                f"learn:{name}",
                Phrase("Learn {game}", game=GAMES[name].title),
                partial(routes.tutorial, self.app, name),
                primary=True,
            )
            for name in GAMES
        ]
        title = Phrase("Welcome to Twelves") if first_launch else Phrase("Tutorial")
        text = Phrase("Learn a game by playing one short round, with an arrow to show each move.")
        self.app.push(Dialog(self.app, title, text, buttons))

    def draw(self, canvas: Canvas) -> None:
        area = canvas.centred(BASE_WIDTH, BASE_HEIGHT)
        draw_title(canvas, FRect(area.x + 60, area.y + 40, 580, 440))
        self._draw_play(canvas, FRect(area.x + 700, area.y + 48, 520, 624))
        self._draw_more(canvas, FRect(area.x + 60, area.y + 514, 580, 46))
        corner = FRect(canvas.area.w - 130, canvas.area.h - 30, 116, 24)
        canvas.text(__version__, corner, 13, canvas.theme.muted, align="right")

    def _draw_play(self, canvas: Canvas, area: FRect) -> None:
        app, last = self.app, last_table(self.app)
        quick = Button(
            "play", Phrase("Play a new game"), partial(routes.quick_game, app), not self._waiting
        )
        rect = FRect(area.topleft, (area.w, 92))
        ink = widgets.plate(canvas, rect, quick, 24)
        line = FRect(rect.x + 20, rect.y + 10, rect.w - 40, 42)
        canvas.text(quick.label, line, 28, ink, bold=True, align="centre")
        details = joined([GAMES[last.game].title, roster(last.players)])
        canvas.text(details, FRect(line.x, line.bottom, line.w, 28), 16, ink, align="centre")
        new, daily = widgets.columns(FRect(area.x, rect.bottom + 14, area.w, 58), 2, 14)
        set_up = Button("new", Phrase("Set up a game"), partial(routes.set_up, app))
        widgets.button(canvas, new, set_up, 19)
        todays = Button("daily", Phrase("Deal of the day"), partial(routes.daily_deal, app))
        widgets.button(canvas, daily, todays, 19)
        self._draw_continue(
            canvas, FRect(area.x, new.bottom + 24, area.w, area.bottom - new.bottom - 24)
        )

    def _draw_continue(self, canvas: Canvas, panel: FRect) -> None:
        canvas.box(panel, canvas.theme.panel, 24)
        canvas.text(Phrase("Continue"), FRect(panel.x + 24, panel.y + 16, 240, 40), 22, bold=True)
        if not self._waiting:
            note = Phrase(
                "Games are saved after every move. Any that you leave unfinished wait here."
            )
            canvas.text(
                note, panel.inflate(-140, -140), 17, canvas.theme.muted, align="centre", wrap=True
            )
        for index, summary in enumerate(self._pager.visible(self._waiting)):
            row = FRect(panel.x + 18, panel.y + 72 + 88 * index, panel.w - 88, 76)
            resume = partial(routes.saved_game, self.app, summary.id)
            match_row(
                canvas,
                row,
                summary,
                Button(f"continue:{index}", "", resume, summary is self._waiting[0]),
            )
            remove = Button(f"abandon:{index}", "", partial(self._abandon, summary))
            widgets.symbol_button(
                canvas, FRect(row.right + 10, row.centery - 21, 42, 42), remove, "cross"
            )
        self._pager.draw(canvas, FRect(panel.right - 208, panel.y + 18, 190, 36))

    def _draw_more(self, canvas: Canvas, row: FRect) -> None:
        app = self.app
        items: list[tuple[str, Text, Action]] = [
            ("tutorial", Phrase("Tutorial"), self.offer_tutorial),
            ("rules", Phrase("Rules"), partial(routes.rules, app)),
            ("keys", Phrase("Shortcuts"), partial(routes.shortcuts, app)),
            ("history", Phrase("Past games"), partial(routes.history, app)),
            ("statistics", Phrase("Statistics"), partial(routes.statistics, app)),
            ("open", Phrase("Open a file"), partial(routes.file_picker, app)),
            ("settings", Phrase("Settings"), partial(routes.settings, app)),
            ("quit", Phrase("Quit"), app.quit),
        ]
        for line, start in enumerate(range(0, len(items), 3)):
            group = items[start : start + 3]
            cells = widgets.columns(row.move(0, 56 * line), len(group), 10)
            for item, cell in zip(group, cells, strict=True):
                widgets.button(canvas, cell, Button(*item))

    def _abandon(self, summary: Summary) -> None:
        text = Phrase(
            "The unfinished game of {who} will be gone for good.", who=roster(summary.players)
        )
        remove = partial(self._remove, summary.id)
        title = Phrase("Delete this game?")
        self.app.push(Dialog.confirm(self.app, title, text, Phrase("Delete"), remove))

    def _remove(self, game_id: str) -> None:
        self.app.store.abandon(game_id)
        self._unfinished = None

    def scroll(self, pages: int) -> None:
        self._pager.turn(pages)

    def back(self) -> None:
        """There is nothing behind the menu."""
