"""The main menu."""

from datetime import date
from functools import partial

from pygame import FRect

from game import __version__
from game.match import rematch
from game.rules import GAMES as RULES
from game.rules.phrase import Phrase
from game.storage.summary import Summary
from game.ui import widgets
from game.ui.app import App
from game.ui.art import shapes
from game.ui.canvas import BASE_HEIGHT, BASE_WIDTH, Canvas
from game.ui.games import GAMES
from game.ui.language import Text, joined
from game.ui.scene import Scene
from game.ui.scenes import setup
from game.ui.scenes.dialog import Dialog, nothing
from game.ui.scenes.file_picker import FilePicker
from game.ui.scenes.game import continue_match, start_match
from game.ui.scenes.history import History
from game.ui.scenes.match_list import match_row
from game.ui.scenes.preferences import Preferences
from game.ui.scenes.rules import RulesBook
from game.ui.scenes.shortcuts import Shortcuts
from game.ui.scenes.statistics import StatisticsScene
from game.ui.scenes.tutorial import TutorialScene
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
                Phrase("Learn {game}", game=RULES[name].title),
                partial(self._learn, name),
                primary=True,
            )
            for name in GAMES
        ]
        title = Phrase("Welcome to Twelves") if first_launch else Phrase("Tutorial")
        text = Phrase("Learn a game by playing one short round, with an arrow to show each move.")
        self.app.push(Dialog(self.app, title, text, buttons))

    def _learn(self, game: str) -> None:
        self.app.push(TutorialScene(self.app, game, self._set_up))

    def _set_up(self, game: str | None = None) -> None:
        self.app.go_home()
        self.app.push(setup.SetupScene(self.app, game))

    def draw(self, canvas: Canvas) -> None:
        area = canvas.centred(BASE_WIDTH, BASE_HEIGHT)
        self._draw_title(canvas, FRect(area.x + 60, area.y + 40, 580, 440))
        self._draw_play(canvas, FRect(area.x + 700, area.y + 48, 520, 624))
        self._draw_more(canvas, FRect(area.x + 60, area.y + 514, 580, 46))
        corner = FRect(canvas.area.w - 130, canvas.area.h - 30, 116, 24)
        canvas.text(__version__, corner, 13, canvas.theme.muted, align="right")

    def _draw_title(self, canvas: Canvas, area: FRect) -> None:
        theme = canvas.theme
        left = area.centerx - (canvas.measure("Twelves", 76, True) + 104) / 2
        mark = FRect(left, area.y + 12, 84, 84)
        canvas.put(
            shapes.dial(canvas.px(mark.w), 12, theme.accent, theme.accent, 0.11), mark.center
        )
        canvas.text("12", mark, 34, theme.accent_text, bold=True, align="centre")
        canvas.text("Twelves", FRect(mark.right + 20, area.y, 400, 104), 76, bold=True)
        games = joined([RULES[name].title for name in GAMES])
        canvas.text(games, FRect(area.x, area.y + 112, area.w, 30), 20, theme.muted, align="centre")
        faces = [face for game in GAMES.values() for face in game.showcase]
        for index, face in enumerate(faces):
            across = index - (len(faces) - 1) / 2
            centre = area.centerx + across * 78, area.y + 282 + across * across * 5.5
            canvas.card(face, centre, 136, round(across * 7))

    def _draw_play(self, canvas: Canvas, area: FRect) -> None:
        app, last = self.app, setup.last_setup(self.app)
        quick = Button(
            "play", Phrase("Play a new game"), partial(setup.play, app, last), not self._waiting
        )
        rect = FRect(area.topleft, (area.w, 92))
        ink = widgets.plate(canvas, rect, quick, 24)
        line = FRect(rect.x + 20, rect.y + 10, rect.w - 40, 42)
        canvas.text(quick.label, line, 28, ink, bold=True, align="centre")
        details = joined([RULES[last.game].title, roster(last.players)])
        canvas.text(details, FRect(line.x, line.bottom, line.w, 28), 16, ink, align="centre")
        new, daily = widgets.columns(FRect(area.x, rect.bottom + 14, area.w, 58), 2, 14)
        widgets.button(canvas, new, Button("new", Phrase("Set up a game"), self._set_up), 19)
        widgets.button(canvas, daily, Button("daily", Phrase("Deal of the day"), self._daily), 19)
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
            resume = partial(continue_match, self.app, summary.id)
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
            (
                "rules",
                Phrase("Rules"),
                lambda: app.push(RulesBook(app, setup.last_setup(app).game)),
            ),
            ("keys", Phrase("Shortcuts"), lambda: app.push(Shortcuts(app))),
            ("history", Phrase("Past games"), lambda: app.push(History(app))),
            ("statistics", Phrase("Statistics"), lambda: app.push(StatisticsScene(app))),
            ("open", Phrase("Open a file"), lambda: app.push(FilePicker(app))),
            ("settings", Phrase("Settings"), lambda: app.push(Preferences(app))),
            ("quit", Phrase("Quit"), app.quit),
        ]
        for line, start in enumerate(range(0, len(items), 3)):
            group = items[start : start + 3]
            cells = widgets.columns(row.move(0, 56 * line), len(group), 10)
            for item, cell in zip(group, cells, strict=True):
                widgets.button(canvas, cell, Button(*item))

    def _daily(self) -> None:
        last = setup.last_setup(self.app)
        person = next((each for each in last.players if each.level is None), last.players[0])
        match = rematch.daily(last.game, person.name, date.today())

        def among(summaries: list[Summary]) -> Summary | None:
            wanted = last.game, match.deal, match.players[0]
            return next((s for s in summaries if (s.game, s.daily, s.players[0]) == wanted), None)

        if begun := among(self._waiting):
            continue_match(self.app, begun.id)
        else:
            match.round.practice = among(self.app.store.history()) is not None
            start_match(self.app, match)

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
