"""A table within a screen. It is looked at, and not played on."""

from collections import deque
from collections.abc import Iterable, Sequence

from pygame import FRect

from game.match.match import Match
from game.match.record import Player
from game.rules.places import Event, Moved, Table
from game.storage.settings import Settings
from game.ui.kit import widgets
from game.ui.kit.canvas import Canvas
from game.ui.kit.language import Text
from game.ui.table import ghosts, pacing
from game.ui.table.emphasis import Emphasis
from game.ui.table.nodes import add_nodes
from game.ui.table.painter import Painter
from game.ui.table.protocol import GAMES
from game.ui.table.seating import Arranger
from game.ui.table.stage import Stage

_FLIGHT, _BETWEEN_CARDS = 0.3, 0.55


class Board:
    def __init__(self, match: Match, players: Sequence[Player], settings: Settings) -> None:
        self.game = GAMES[match.rules.name].table
        self._narration = GAMES[match.rules.name].narration
        self.stage = Stage(self.game.order)
        self.bottom = 0
        self.open_hands = False
        self.ghosts: Sequence[Moved] = ()
        self._players = players
        self._settings = settings
        self._arranger = Arranger(self.stage, self.game, match)
        self._turn: int | None = None
        self._events: deque[Event] = deque()
        self._pause = 0.0

    def show(self, table: Table, turn: int | None) -> None:
        self._turn, self.ghosts = turn, ()
        self._events.clear()
        self.stage.become(table)

    def play(self, events: Iterable[Event]) -> None:
        """One after the other, once there has been time to see where they start from."""
        self._events, self._pause = deque(events), _BETWEEN_CARDS

    def update(self, seconds: float) -> bool:
        self.stage.glide = 0 if self._settings.reduced_motion else pacing.GLIDE * 0.7
        playing = bool(self._events)
        self._pause -= seconds
        if playing and self._pause <= 0:
            self.stage.show(self._events.popleft(), _FLIGHT)
            self._pause = _BETWEEN_CARDS
        return self.stage.advance(seconds) or playing

    def draw(self, canvas: Canvas, frame: FRect, caption: Text, imagined: bool = False) -> None:
        """`imagined` marks play that did not happen."""
        theme, rect = canvas.theme, frame.inflate(-14, -12)
        canvas.box(frame, "", 28, theme.wood[2], 8)
        canvas.box(frame, "", 28, theme.hint if imagined else theme.wood[1], 6)
        painter = self.draw_table(table := canvas.inset(rect))
        if caption:
            status = canvas.from_pixel(table.to_pixels(painter.layout.status).center)
            room = FRect(0, 0, rect.w - 30, 30).move_to(center=status).move(0, 3)
            ink, fill = (theme.sheet, theme.hint) if imagined else ("", "")
            widgets.pill(canvas, room, caption, ink, fill, 15)

    def draw_table(self, table: Canvas) -> Painter:
        self._arranger.fit(table.area, self.bottom, table.settings, self.open_hands)
        assert self.stage.layout is not None
        emphasis = Emphasis(self._turn, silent=self.stage.layout.spots)
        painter = Painter(table, self.stage, self.game, emphasis)
        painter.table(looks := self._arranger.looks(self._players, None))
        add_nodes(table, self.stage, self._narration, looks, {})
        painter.moving_cards()
        if self.stage.settled:
            ghosts.draw_ghosts(table, self.stage, self.game, self.ghosts, 30)
        return painter
