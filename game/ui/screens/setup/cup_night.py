"""Setting up a cup night: the same chairs and phones, but only people, and no options."""

from functools import partial
from typing import Any

from msgspec.structs import replace
from pygame import FRect

from game.match import chance
from game.match.record import CupNote, Player
from game.progress import duration
from game.progress.cup_night import ROUNDS, short_options
from game.rules.phrase import Phrase
from game.rules.protocol import MIN_SEATS
from game.storage.profile import id_in
from game.storage.settings import Setup
from game.ui.kit import widgets
from game.ui.kit.canvas import Canvas
from game.ui.kit.large_choices import draw_game_choice
from game.ui.parts import cup_deal, cup_words
from game.ui.parts.head_start import with_head_starts
from game.ui.parts.last_table import chosen_game, last_table, seated_now, spare_name
from game.ui.parts.trophy import draw_trophy
from game.ui.screens.setup import Needs
from game.ui.screens.setup.chairs import Chairs
from game.ui.screens.setup.scene import SetupScene


class CupChairs(Chairs):
    is_a_cup = True

    @property
    def options(self) -> dict[str, Any]:
        short = short_options(self.game, self.seats)
        return with_head_starts(self.game, self._head_starts, short)


class CupSetup(SetupScene):
    doing = Phrase("A cup night is being set up.")
    _chairs_type = CupChairs

    def __init__(self, app: Needs) -> None:
        super().__init__(app, chosen_game(app), _first_table(app))

    def _draw_panel(self, canvas: Canvas, area: FRect) -> None:
        chairs, theme = self._chairs, canvas.theme
        draw_trophy(canvas, (area.x + 76, area.y + 80), 160, night=True)
        title = FRect(area.x + 168, area.y, area.w - 168, 48)
        canvas.text(cup_words.CUP_NIGHT, title, 34, theme.accent_text, bold=True)
        words = Phrase("Three short rounds, each with a twist. The most points win the trophy.")
        canvas.text(words, FRect(title.bottomleft, (title.w, 116)), 17, wrap=True, top=True)
        scoring = FRect(area.x, area.y + 172, area.w, 56)
        canvas.text(cup_words.SCORING, scoring, 16, theme.muted, align="centre", wrap=True)
        choose = partial(setattr, chairs, "game")
        draw_game_choice(canvas, FRect(area.x, area.y + 246, area.w, 138), chairs.game, choose)
        row = FRect(area.x, area.y + 404, area.w, 46)
        hands = Phrase("Hands", context="cards held")
        self._draw_hands(canvas, widgets.captioned(canvas, row, hands, 0.26))
        minutes = len(ROUNDS) * duration.minutes(chairs.game, chairs.players, chairs.options)
        time = Phrase("about {minutes} min", minutes=5 * round(minutes / 5))
        canvas.text(
            time, FRect(area.x, area.bottom - 120, area.w, 30), 16, theme.muted, align="centre"
        )
        self._draw_start(canvas, area)

    def _start(self) -> None:
        chairs, note = self._chairs, CupNote(chance.random_deal(), ROUNDS[0])
        self.app.change(game=chairs.game)
        cup_deal.deal(self.app, chairs.game, chairs.players, note, chairs.open_hands)


def _first_table(app: Needs) -> Setup:
    """The last cup night's people, or the last table's; and others, if those are too few."""
    last, people = last_table(app), app.store.people
    if night := next((each for each in reversed(app.store.results()) if each.cup), None):
        last = replace(last, players=seated_now(app, night.players), open_hands=night.open_hands)
    players: list[Player] = [each for each in last.players if not each.level]
    others = (each.player() for each in people.all() if each.id not in map(id_in, players))
    while len(players) < MIN_SEATS:
        players.append(next(others, None) or people.newcomer(spare_name(app, players), players))
    return replace(last, players=tuple(players), options={})
