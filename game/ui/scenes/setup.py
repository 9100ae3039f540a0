"""Choosing the game, the seats and the options."""

from collections.abc import Callable
from functools import partial
from itertools import count
from typing import Any

from msgspec.structs import replace
from pygame import Event, FRect

from game.match.chance import MAX_DEAL
from game.match.documents import convert
from game.match.match import Match
from game.match.record import Player, is_visible, plain_name
from game.match.wishes import Wishes
from game.rules import GAMES as RULES
from game.rules.phrase import Phrase
from game.rules.protocol import MAX_SEATS, MIN_SEATS
from game.storage.settings import Setup
from game.ui import widgets
from game.ui.app import App
from game.ui.canvas import Canvas
from game.ui.games import GAMES
from game.ui.language import joined
from game.ui.last_table import default_name, last_table
from game.ui.options_form import draw_options, draw_seat_option
from game.ui.scene import Scene
from game.ui.scenes.game import start_match
from game.ui.scenes.house_rules import HouseRules
from game.ui.scenes.rules import GAME_CHOICES
from game.ui.text_field import TextFields
from game.ui.widgets import Button
from game.ui.wording import LEVEL_NAMES, SEAT_KINDS, roster


def last_setup(app: App) -> Setup:
    """The set-up used last, or a gentle first one. Always playable."""
    setup = last_table(app)
    seats = len(setup.players)
    return replace(setup, options=Wishes(RULES[setup.game], setup.options, seats).granted(seats))


def play(app: App, setup: Setup, deal: int | None = None) -> None:
    app.change(last_setup=setup)
    match = Match.new(setup.game, setup.players, setup.options, deal)
    if len(match.people) > 1:
        match.open_hands, match.hints_allowed = setup.open_hands, setup.hints
    start_match(app, match)


class SetupScene(Scene):
    preferred_focus = ("start",)

    def __init__(self, app: App, game: str | None = None) -> None:
        super().__init__(app)
        setup = last_setup(app)
        self._game = game or setup.game
        self._seats = len(setup.players)
        self._wishes_by_game = {
            name: Wishes(rules, setup.options if name == setup.game else {}, self._seats)
            for name, rules in RULES.items()
        }
        self._levels: list[Any] = [player.level for player in setup.players]
        self._levels += [self._levels[-1] or "casual"] * (MAX_SEATS - self._seats)
        self._names = [""] * MAX_SEATS  # empty until one is typed
        for seat, player in enumerate(setup.players):
            if player.name != default_name(app, seat, player.level):
                self._names[seat] = plain_name(player.name)
        self._flags = {"open_hands": setup.open_hands, "hints": setup.hints}
        self._deal = ""
        self._fields = TextFields()

    def draw(self, canvas: Canvas) -> None:
        body = widgets.sheet(canvas, 1232, 688, Phrase("New game"))
        game = GAMES[self._game]
        right = FRect(body.right - 420, body.y - 54, 420, 44)
        choose = partial(setattr, self, "_game")
        widgets.choice(canvas, right, "game", GAME_CHOICES, self._game, choose, 17)
        summary = FRect(right.x, right.bottom + 8, right.w, 52)
        canvas.text(game.summary, summary, 15, canvas.theme.muted, align="centre", wrap=True)
        self._draw_seats(canvas, FRect(body.topleft, (712, body.h)))
        tops = count(body.y + 66, 50)

        def rows() -> FRect:
            return FRect(right.x, next(tops), right.w, 42)

        draw_options(canvas, rows, self._wishes, self._seats)
        self._draw_sides(canvas, rows)
        self._draw_house_rules(canvas, rows())
        if self._levels[: self._seats].count(None) > 1:
            for flag, label in (
                ("open_hands", Phrase("Open hands")),
                ("hints", Phrase("Allow hints")),
            ):
                flip = partial(self._flags.__setitem__, flag, not self._flags[flag])
                widgets.switch(canvas, rows(), flag, label, self._flags[flag], flip)
        self._fields.draw(
            canvas,
            widgets.captioned(canvas, rows(), Phrase("Deal number")),
            "deal",
            self._deal,
            partial(setattr, self, "_deal"),
            placeholder=Phrase("Random"),
            limit=len(str(MAX_DEAL)),
            digits=True,
        )
        buttons = [
            Button("back", Phrase("Back"), self.back),
            Button("start", Phrase("Deal the cards"), self._start, primary=True),
        ]
        widgets.button_row(canvas, widgets.footer(body), buttons, anchor=1)

    def _draw_seats(self, canvas: Canvas, area: FRect) -> None:
        game, muted = GAMES[self._game], canvas.theme.muted
        label = Phrase("{n} players", n=self._seats)
        widgets.stepper(canvas, FRect(area.topleft, (220, 42)), "seats", label, self._change_seats)
        heading = Phrase("A person, or the computer at a level from 1 to 8")
        canvas.text(heading, FRect(area.x + 232, area.y + 30, 350, 24), 14, muted, align="right")
        for seat in range(self._seats):
            y, level = area.y + 60 + 48 * seat, self._levels[seat]
            self._fields.draw(
                canvas,
                FRect(area.x, y, 166, 40),
                f"name-{seat}",
                self._names[seat],
                partial(self._names.__setitem__, seat),
                placeholder=default_name(self.app, seat, level),
            )
            choose = partial(self._levels.__setitem__, seat)
            widgets.choice(
                canvas, FRect(area.x + 174, y, 410, 40), f"kind-{seat}", SEAT_KINDS, level, choose
            )
            draw_seat_option(
                canvas, FRect(area.right - 120, y, 120, 40), self._wishes, self._seats, seat
            )
        if self._seats < MAX_SEATS:
            more = Button("add", Phrase("Add a player"), partial(self._change_seats, 1))
            widgets.button(canvas, FRect(area.x, area.y + 62 + 48 * self._seats, 220, 38), more, 15)
        notes = FRect(area.x, area.bottom - 216, area.w, 216)
        canvas.box(notes, canvas.theme.well, 16)
        for line, (level, description) in enumerate(game.levels.items()):
            row = FRect(notes.x + 20, notes.y + 14 + 30 * line, notes.w - 40, 30)
            canvas.text(LEVEL_NAMES[level], FRect(row.topleft, (120, row.h)), 16, bold=True)
            canvas.text(description, FRect(row.x + 128, row.y, row.w - 128, row.h), 16)
        fair = Phrase(
            "The computer never sees a hidden card. It remembers the cards that lay face up, as an "
            "attentive player could."
        )
        canvas.text(fair, FRect(row.x, row.bottom + 8, row.w, 62), 15, muted, wrap=True)

    def _draw_house_rules(self, canvas: Canvas, row: FRect) -> None:
        wishes, granted = self._wishes, self._wishes.granted(self._seats)
        chosen = [
            each.option.label if each.is_switch else each.option.words(granted[each.name])
            for each in wishes.house_rules(self._seats)
            if granted[each.name] != each.default
        ]
        label = Phrase("House rules")
        if chosen:
            which = chosen[0] if len(chosen) == 1 else Phrase("{count} chosen", count=len(chosen))
            label = Phrase("House rules: {which}", which=which)
        sheet = partial(HouseRules, self.app, wishes, self._seats)
        widgets.button(canvas, row, Button("house", label, lambda: self.app.push(sheet())), 16)

    def _draw_sides(self, canvas: Canvas, rows: Callable[[], FRect]) -> None:
        rules, players = RULES[self._game], self._players()
        sides = rules.sides(
            convert(self._wishes.granted(self._seats), rules.options_type), self._seats
        )
        if len(sides) < self._seats:
            pairs = joined([roster([players[seat] for seat in side]) for side in sides])
            canvas.text(pairs, rows().move(0, -10), 15, canvas.theme.muted, wrap=True)

    def _change_seats(self, by: int) -> None:
        self._seats = min(max(self._seats + by, MIN_SEATS), MAX_SEATS)

    @property
    def _wishes(self) -> Wishes:
        return self._wishes_by_game[self._game]

    def _players(self) -> tuple[Player, ...]:
        return tuple(
            Player(name.strip() if is_visible(name) else default_name(self.app, seat, level), level)
            for seat, name, level in zip(
                range(self._seats), self._names, self._levels, strict=False
            )
        )

    def _start(self) -> None:
        setup = Setup(
            game=self._game,
            players=self._players(),
            options=self._wishes.granted(self._seats),
            **self._flags,
        )
        play(self.app, setup, int(self._deal) if self._deal.isdecimal() else None)

    def capture(self, event: Event) -> bool:
        return self._fields.capture(event)

    def update(self, seconds: float) -> bool:
        return self._fields.update(seconds)

    def close(self) -> None:
        self._fields.finish()
