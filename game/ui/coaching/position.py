"""Any position to play on, and the verdict at its end. Nothing of it is stored as a game."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from pygame import FRect

from game.match.computer import Think
from game.match.levels import LADDER
from game.match.match import Match
from game.match.record import Player
from game.rules import GAMES
from game.rules.protocol import Move, View
from game.ui.kit import widgets
from game.ui.kit.canvas import Canvas
from game.ui.kit.characters import CHARACTERS
from game.ui.kit.language import Text
from game.ui.kit.nodes import ROOT
from game.ui.kit.stars import draw_star
from game.ui.kit.widgets import Button
from game.ui.parts.last_table import first_person
from game.ui.table import Needs
from game.ui.table.in_play import InPlay
from game.ui.table.seats import ALARM

_GOOD = "#1f8a48"


class Verdict(NamedTuple):
    good: bool
    text: Text
    buttons: Sequence[Button]
    star: bool = False


def _match_at(game: str, state: Any, person: Player, level_number: int) -> Match:
    """The character of this level moves next, and those below it fill the other seats."""
    rules = GAMES[game]
    seats = len(rules.view(state, state.turn).players)
    players = [person] * seats
    for step in range(1, seats):
        index = (level_number - step) % len(LADDER)
        players[(state.turn + step) % seats] = Player(CHARACTERS[index].name, LADDER[index])
    options = {name: getattr(state, name) for name in rules.options if hasattr(state, name)}
    match = Match.new(game, players, options, deal=0)
    match.round.start, match.round.deal_events = state, []
    return match


class Position:
    """The person who plays alone is to move."""

    def __init__(
        self,
        app: Needs,
        game: str,
        state: Any,
        level_number: int,
        think: Think | None = None,
        open_hands: bool = False,
        automatic: Callable[[View], Move | None] = lambda view: None,
    ) -> None:
        match = _match_at(game, state, first_person(app), level_number)
        match.open_hands = open_hands
        self._app = app
        self.in_play = InPlay(app, match, think, automatic)
        self.in_play.life.talkative = False
        self.verdict: Verdict | None = None
        """Shown in place of the prompt, as soon as the cards have come to rest."""
        self.told: Verdict | None = None

    @property
    def made(self) -> int:
        return len(self.in_play.match.round.steps)

    def go_back(self, moves: int = 0) -> None:
        in_play = self.in_play
        self.verdict = self.told = None
        in_play.gestures.cancel()
        in_play.messages.clear()
        in_play.referee.start_over(moves)
        in_play.match.round.undone.clear()  # or the rival would repeat its moves unasked
        in_play.advice.give(())

    def update(self) -> bool:
        """Returns whether a verdict has just been told."""
        if not (self.verdict and self.verdict is not self.told and self.in_play.director.idle):
            return False
        self.told, self._app.controls.focus = self.verdict, ""
        self.in_play.messages.clear()
        self._app.sounds.play("win" if self.verdict.good else "refuse")
        return True

    def draw(self, canvas: Canvas) -> None:
        if self.told and (layout := self.in_play.stage.layout):
            _draw_verdict(canvas, layout.status, self.told)


def _draw_verdict(canvas: Canvas, status: FRect, verdict: Verdict) -> None:
    """A bar, so that the cards that prove it stay in view."""
    colour = _GOOD if verdict.good else ALARM
    buttons = sum(max(canvas.measure(b.label, 17, True) + 48, 106) + 12 for b in verdict.buttons)
    length = canvas.measure(verdict.text, 19, True) * canvas.reading.growth_in_place
    widest = status.w + 60
    wanted = length + buttons + 110
    height = max(62 if length < 1.8 * (widest - buttons - 84) else 92, status.h + 4)
    bar = FRect(0, 0, min(wanted, widest), height).move_to(midbottom=status.midbottom)
    bar.move_ip(max(0, bar.w - status.w) / 2, 4)
    canvas.box(bar.move(0, 4), "#00000048", 33)
    canvas.box(bar, canvas.theme.sheet, 33, colour, 3)
    sign = bar.x + 36, bar.centery
    if verdict.star:
        draw_star(canvas, sign, 52, True)
    else:
        canvas.symbol("circle", sign, 50, colour)
        canvas.symbol("tick" if verdict.good else "cross", sign, 24, "#ffffff")
    words = FRect(bar.x + 72, bar.y + 4, bar.w - buttons - 84, bar.h - 8)
    with canvas.told(about=ROOT):
        canvas.text(verdict.text, words, 19, bold=True, wrap=True, grows=True)
    row = FRect(bar.right - buttons - 10, bar.centery - 24, buttons, 48)
    widgets.button_row(canvas, row, verdict.buttons, anchor=1)
