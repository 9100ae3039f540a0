"""Choosing a character to play alone. One press on it deals."""

from msgspec.structs import replace
from pygame import FRect

from game.match.levels import LADDER, Level, rung_of
from game.match.match import Match
from game.match.record import Player, plain_name
from game.match.wishes import Wishes
from game.rules import GAMES
from game.rules.phrase import Phrase
from game.storage.settings import Setup
from game.ui import widgets
from game.ui.app import App
from game.ui.canvas import BASE_HEIGHT, BASE_WIDTH, Canvas
from game.ui.faces import draw_face
from game.ui.home.tiles import draw_ribbon
from game.ui.large_choices import draw_game_choice
from game.ui.last_table import first_person, last_rival, last_table, named
from game.ui.scene import Scene
from game.ui.scenes.game import start_match
from game.ui.scenes.seat_choice import PersonChoice
from game.ui.scenes.setup import SetupScene
from game.ui.setup import length
from game.ui.setup.chairs import as_typed
from game.ui.setup.character_cards import draw_characters
from game.ui.widgets import Button


class Opponents(Scene):
    def __init__(self, app: App, game: str) -> None:
        super().__init__(app)
        self._game = game
        self._rung = last_rival(app)
        self._person = as_typed(app, first_person(app))
        self.preferred_focus = (f"rung:{self._rung}",)

    def draw(self, canvas: Canvas) -> None:
        app, table = self.app, self._table(LADDER[self._rung - 1])
        widgets.page(canvas, Phrase("Pick your opponent"), self.back)
        games = FRect(canvas.area.w - 554, 16, 520, 72)
        draw_game_choice(canvas, games, self._game, self._choose_game)
        area = canvas.centred(BASE_WIDTH - 68, BASE_HEIGHT)
        room = FRect(area.x, area.y + 116, area.w, 476)
        cards = draw_characters(canvas, room, self._game, self._rung, self._play)
        first = self._rung == 1 and not app.settings.rival
        ribbon = Phrase("Start here") if first else Phrase("Last time")
        draw_ribbon(canvas, cards[self._rung - 1], ribbon)
        row = FRect(area.x, room.bottom + 24, area.w, 76)
        self._draw_person(canvas, FRect(row.topleft, (340, row.h)), table.players[0])
        lengths = FRect(row.centerx - 230, row.y, 460, row.h)
        wishes = self._wishes()
        length.draw_length(
            canvas, lengths, self._game, table.players, wishes, lambda to: app.change(length=to)
        )
        more = Button("new", Phrase("More players and rules"), lambda: self._set_up(table))
        widgets.button(canvas, FRect(row.right - 340, row.y + 8, 340, row.h - 16), more)

    def _draw_person(self, canvas: Canvas, rect: FRect, person: Player) -> None:
        sheet = Button(
            "me", "", lambda: self.app.push(PersonChoice(self.app, self._person, self._become))
        )
        ink = widgets.plate(canvas, rect, sheet, rect.h / 2)
        draw_face(canvas, person.face, (rect.x + rect.h / 2, rect.centery), rect.h - 14)
        line = FRect(rect.x + rect.h + 6, rect.y + 9, rect.w - rect.h - 30, 32)
        canvas.text(plain_name(person.name), line, 20, ink, bold=True)
        canvas.text(Phrase("Change name or face"), FRect(line.x, line.bottom, line.w, 24), 15, ink)

    def _wishes(self) -> Wishes:
        wishes = Wishes(GAMES[self._game], {}, 2)
        wishes.choose(wishes.length.name, length.values_of(wishes, 2)[self.app.settings.length])
        return wishes

    def _table(self, level: Level) -> Setup:
        players = named(self.app, [self._person, Player("", level)])
        return Setup(game=self._game, players=players, options=self._wishes().granted(2))

    def _choose_game(self, game: str) -> None:
        self._game = game
        self.app.change(game=game)

    def _become(self, person: Player) -> None:
        """The last table's first person is the one who plays alone, so it is kept there."""
        self._person, last = person, last_table(self.app)
        players = list(last.players)
        seat = next((seat for seat, player in enumerate(players) if not player.level), 0)
        players[seat] = person
        self.app.change(last_setup=replace(last, players=named(self.app, players)))

    def _set_up(self, table: Setup) -> None:
        self.app.push(SetupScene(self.app, self._game, table))

    def _play(self, level: Level) -> None:
        table = self._table(level)
        self.app.change(rival=rung_of(level), game=self._game)
        start_match(self.app, Match.new(table.game, table.players, table.options))
