"""A slip as a card: the table as it stood, what was played, and what was better."""

from collections.abc import Sequence
from datetime import datetime
from functools import partial
from itertools import takewhile
from typing import Any, NamedTuple

from pygame import FRect

from game.match.match import Match
from game.match.undo import ends_decision
from game.progress import drills
from game.progress.habits import Example
from game.rules.errors import Refusal
from game.rules.phrase import Phrase
from game.rules.places import covered
from game.storage.settings import Settings
from game.storage.store import Store
from game.ui.coaching.board import Board
from game.ui.coaching.lines import Piece, draw_pieces, pieces_of
from game.ui.kit import dates, widgets
from game.ui.kit.canvas import Canvas
from game.ui.kit.language import joined
from game.ui.kit.widgets import Button, Callback
from game.ui.screens.habits import Needs
from game.ui.screens.habits.stored import match_of
from game.ui.table.seats import ALARM

_ROW = 44
_MOST_KEPT = 12


class Position(NamedTuple):
    example: Example
    match: Match
    view: Any
    drill: str
    played: Sequence[Piece]
    better: Sequence[Piece]

    @property
    def state(self) -> Any:
        return self.match.rounds[self.example.part.round].steps[self.example.slip.step].before


def position_of(store: Store, example: Example) -> Position | None:
    """None if the game is gone, or the note does not fit it."""
    part, slip = example
    if not (match := match_of(store, part)):
        return None
    rules, played = match.rules, match.rounds[part.round]
    steps = played.steps[slip.step :]
    if not steps or steps[0].seat != part.seat:
        return None
    try:
        better = pieces_of(rules, steps[0].before, list(map(rules.parse_move, slip.better)))
    except Refusal:
        return None
    length = len(list(takewhile(lambda step: not ends_decision(step), steps))) + 1
    own = pieces_of(rules, steps[0].before, [step.move for step in steps[:length]])
    view = played.view_at(slip.step)
    return Position(example, match, view, drills.id_of(view), own, better)


class PositionCard:
    def __init__(self, position: Position, settings: Settings) -> None:
        self.position, match, seat = position, position.match, position.example.part.seat
        self._board = Board(match, match.first_players, settings)
        self._board.bottom = seat
        self._board.show(covered(match.rules.table(position.state), [seat]), seat)

    def draw(self, canvas: Canvas, rect: FRect, id: str, open: Callback) -> None:
        theme, (part, slip) = canvas.theme, self.position.example
        day = dates.day_name(datetime.fromtimestamp(part.facts.ended).date())
        title = joined([day, Phrase("Move {number}", number=slip.step + 1)])
        ink = widgets.plate(canvas, rect, Button(id, title, open), 20)
        head = FRect(rect.x + 14, rect.y + 6, rect.w - 24, 30)
        canvas.text(title, FRect(head.topleft, (head.w - 72, head.h)), 15, ink, bold=True)
        pill = FRect(head.right - 66, head.y + 2, 66, 26)
        canvas.box(pill, ALARM, 13)
        cost = Phrase("{value}%", value=f"−{max(round(100 * slip.cost), 1)}")
        canvas.text(cost, pill.inflate(-8, 0), 14, "#ffffff", bold=True, align="centre")
        table = FRect(rect.x + 8, head.bottom + 2, rect.w - 16, rect.h - 2 * _ROW - 52)
        canvas.box(table, theme.well, 12)
        self._draw_table(canvas, table)
        row = FRect(head.x, table.bottom + 4, head.w, _ROW)
        for label, pieces in (
            (Phrase("Played", context="the move that was made"), self.position.played),
            (Phrase("Better", context="the move that should have been made"), self.position.better),
        ):
            canvas.text(label, FRect(row.topleft, (68, row.h)), 14, ink, bold=True)
            draw_pieces(canvas, FRect(row.x + 74, row.y + 3, row.w - 74, row.h - 6), pieces)
            row = row.move(0, _ROW)

    def _draw_table(self, canvas: Canvas, rect: FRect) -> None:
        """Only a picture: nothing in it can be reached or read out."""
        nodes = list(canvas.nodes)
        self._board.draw_table(canvas.inset(rect.inflate(-6, -6)))
        canvas.nodes[:] = nodes


class PositionCards:
    """Each game is opened beside the frames, and its card appears when that is done."""

    def __init__(self, app: Needs) -> None:
        self._app = app
        self._cards: dict[tuple[str, int], PositionCard | None] = {}

    def of(self, examples: Sequence[Example]) -> list[PositionCard]:
        keys = [(part.facts.digest, slip.step) for part, slip in examples]
        for key, example in zip(keys, examples, strict=True):
            if key not in self._cards:
                self._app.background.ask(partial(self._open, key, example))
            self._cards[key] = self._cards.pop(key, None)  # the last used is the last to go
        self._cards = dict(list(self._cards.items())[-_MOST_KEPT:])
        return list(filter(None, map(self._cards.get, keys)))

    def _open(self, key: tuple[str, int], example: Example) -> Callback:
        position = position_of(self._app.store, example)

        def show() -> None:
            self._cards[key] = position and PositionCard(position, self._app.settings)
            self._app.stale = True

        return show
