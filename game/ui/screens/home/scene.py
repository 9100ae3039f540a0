"""The home screen."""

from functools import partial

from pygame import FRect

from game import __version__
from game.match.record import StageNote
from game.rules.phrase import Phrase
from game.storage.summary import Summary
from game.ui.kit import tiles, widgets
from game.ui.kit.art import furniture
from game.ui.kit.canvas import BASE_HEIGHT, BASE_WIDTH, Canvas, Point
from game.ui.kit.large_choices import draw_game_choice
from game.ui.kit.widgets import Button
from game.ui.parts.chip import draw_chip
from game.ui.parts.last_table import chosen_game, first_person
from game.ui.parts.traveller import Traveller
from game.ui.screens.home import Needs, choices
from game.ui.screens.home.deleting import delete_button
from game.ui.screens.home.standing import draw_standing
from game.ui.screens.home.unfinished import Unfinished
from game.ui.screens.home.waiting_games import WaitingGames
from game.ui.shell.scene import Scene

_BARE, _WHOLE = 0, 2


class Menu(Scene[Needs]):
    preferred_focus = ("continue", "play")

    def __init__(self, app: Needs) -> None:
        super().__init__(app)
        self._unfinished = WaitingGames(app.store)
        self._traveller = Traveller(app)
        self._dealing = False
        self._shown = False
        self._stage = _BARE
        """Faces and cards take longer than all the rest, so they follow in two more frames."""

    @property
    def _pictures(self) -> bool:
        return self._stage > _BARE

    @property
    def _waiting(self) -> list[Summary]:
        return self._unfinished.now()

    def interrupt(self) -> None:
        self._stage, self._dealing = _WHOLE, False

    def update(self, seconds: float) -> bool:
        self._deal_when_known()
        due = self._stage < _WHOLE
        if due and self._shown:
            self._stage, self._shown = self._stage + 1, False
        return due

    def first_look(self) -> Point | None:
        return None if self._waiting else (0, 0.5)  # the tiles' names are at their feet

    def draw(self, canvas: Canvas) -> None:
        app, area = self.app, canvas.centred(BASE_WIDTH - 88, BASE_HEIGHT)
        head = FRect(area.x, area.y + (26 if self._waiting else 52), area.w, 80)
        _draw_name(canvas, head)
        chip = FRect(head.right - 300, head.y + 6, 300, 68)
        games = FRect(chip.x - 516, head.y + 2, 500, 76)
        draw_game_choice(canvas, games, chosen_game(app), self._choose_game, self._pictures)
        draw_chip(canvas, chip, app, pictures=self._pictures)
        row = FRect(area.x, area.y + 180, area.w, 392)
        if self._waiting:
            self._draw_continue(canvas, FRect(area.x, area.y + 122, area.w, 104))
            row = FRect(area.x, area.y + 248, area.w, 346)
        journey = self._traveller.shown if self._pictures else None
        large = choices.large(app, journey, self._play, self._dealing)
        small = choices.small(app, journey, bool(self._waiting))
        tiles.draw_tiles(canvas, row, large, small, (self._pictures, self._stage == _WHOLE))
        self._draw_icons(canvas, area.centerx, area.y + 642)
        corner = FRect(canvas.area.w - 130, canvas.area.h - 30, 116, 24)
        with canvas.told(f"Twelves {__version__}"):
            canvas.text(__version__, corner, 13, canvas.theme.muted, align="right")
        self._shown = True

    def _choose_game(self, game: str) -> None:
        self.app.change(game=game)

    def _play(self) -> None:
        self._dealing = True
        self._deal_when_known()

    def _deal_when_known(self) -> None:
        """Who is next is not known while the games are being read."""
        if self._dealing and (journey := self._traveller.current):
            self._dealing = False
            from game.ui.parts import stage_deal  # the launch does without it

            if journey.offers_easier or journey.is_complete:  # there is something to choose
                self.app.routes.journey()
            else:
                note = StageNote(*journey.next)
                stage_deal.play(self.app, journey.game, first_person(self.app), note)

    def _draw_continue(self, canvas: Canvas, bar: FRect) -> None:
        app, (newest, *others) = self.app, self._waiting
        canvas.box(bar, canvas.theme.panel, 28, canvas.theme.accent, 2)
        button = FRect(bar.right - (346 if others else 304), bar.centery - 31, 220, 62)
        room = FRect(bar.x + 18, bar.y + 4, button.x - bar.x - 30, 96)
        draw_standing(canvas, room, app.store.people.as_now(newest), app.today, self._pictures)
        resume = partial(app.routes.continue_game, newest.id)
        widgets.button(canvas, button, Button("continue:0", Phrase("Continue"), resume, True), 22)
        if others:
            label = Phrase("{count} more", count=len(others))
            more = Button("unfinished", label, lambda: app.push(Unfinished(app)))
            widgets.icon_button(canvas, (bar.right - 64, bar.centery - 10), more, "list")
        else:
            delete = delete_button(app, newest, 0)
            widgets.icon_button(canvas, (bar.right - 44, bar.centery), delete, "trash", 48, False)

    def _draw_icons(self, canvas: Canvas, middle: float, y: float) -> None:
        app = self.app
        items = {
            "flag": Button("journey", Phrase("Map"), app.routes.journey),
            "book": Button("rules", Phrase("Rules"), app.routes.rules),
            "graph": Button("your-game", Phrase("Your game"), app.routes.your_game),
            "clock": Button("history", Phrase("Past games"), app.routes.history),
            "settings": Button("settings", Phrase("Settings"), app.routes.settings),
            "power": Button("quit", Phrase("Quit"), app.quit),
        }
        for index, (icon, item) in enumerate(items.items()):
            x = middle + 156 * (index - (len(items) - 1) / 2)
            widgets.icon_button(canvas, (x, y), item, icon, 56)

    def back(self) -> None:
        """There is nothing behind the home screen."""


def _draw_name(canvas: Canvas, row: FRect) -> None:
    mark = FRect(row.topleft, (row.h, row.h)).inflate(8, 8)
    canvas.put(furniture.emblem(canvas.px(mark.w)), mark.center)
    with canvas.untold():
        canvas.text("12", mark, 40, "#4a2a00", bold=True, align="centre")
        canvas.text("Twelves", FRect(mark.right + 18, row.y - 4, 260, row.h + 8), 60, bold=True)
