"""Runs a round at the table: whose turn is shown, whose hand is open, and what can be undone.

The match changes at once. Its events queue up here, and reach the stage one by one with all that
the watching eyes may not see removed.
"""

from collections import deque
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from game.match.computer import Job
from game.match.match import Match
from game.match.round import Round
from game.rules.phrase import Phrase
from game.rules.places import (
    DRAW,
    Announced,
    Event,
    Moved,
    Place,
    Swept,
    Table,
    TurnBegan,
    TurnedUp,
    after,
    covered,
    reveals_to,
    seen_by,
)
from game.rules.protocol import Move, View
from game.storage.settings import Settings
from game.ui.games.protocol import GameTable
from game.ui.table import pacing
from game.ui.table.stage import Stage

_MOST_CUTS_SHOWN = 24


def cut_of(seat: int) -> Place:
    return Place("cut", seat)


@dataclass
class Cast:
    """Whom the director works with."""

    think: Callable[[View, str, int], Job[Move]]
    changed: Callable[[], object]
    """The match has changed."""
    announce: Callable[[Phrase], object]
    sound: Callable[[str], object]


class Director:
    def __init__(self, match: Match, game: GameTable, settings: Settings, cast: Cast) -> None:
        self.match = match
        self.game = game
        self.settings = settings
        self.cast = cast
        self.stage = Stage(game.order)
        self.bottom = match.people[0] if match.people else 0
        self.turn: int | None = None
        """The turn that the table shows; None during the deal."""
        self.awaited: int | None = None
        """The person who must take over before play goes on."""
        self.hurried = False
        self.halted = False
        """No further move is made, and no further turn is shown."""
        self.may_pass_by_itself = True
        self._holder: int | None = None  # of several people, the one whose hand is uncovered
        self._table: Table = {}
        self._cues: deque[Event | float] = deque()
        self._pause = 0.0
        self._second_thoughts = 0.0
        self._chain = 0
        self._dealing = 0
        self._answer: Job[Move] | None = None
        self._sealed = 0  # this many moves are past undoing
        self._view: tuple[object, Any] = (None, None)

    @property
    def round(self) -> Round:
        return self.match.round

    @property
    def view(self) -> Any:
        """The view of the seat to move."""
        if self._view[0] is not self.round.state:
            self._view = self.round.state, self.round.view()
        return self._view[1]

    @property
    def eyes(self) -> Sequence[int]:
        if self.match.open_hands:
            return range(len(self.match.players))
        if not self._hands_are_secret:
            return self.match.people
        return () if self._holder is None else (self._holder,)

    @property
    def acting(self) -> bool:
        """Whether a person may move now."""
        return (
            self.turn == self.round.turn
            and self._chooses(self.round.state)
            and self.awaited is None
            and not (self.round.outcome or self.halted)
            and not any(isinstance(cue, TurnBegan) for cue in self._cues)
        )

    @property
    def idle(self) -> bool:
        """Whether the table shows all that has happened."""
        return not self._cues and self._pause <= 0 and self.stage.settled

    def deal(self) -> None:
        """Show the round from its beginning."""
        self._reset()
        self.turn = self.awaited = self._holder = None
        self._sealed = 0
        self._show_table({DRAW: (None,) * len(self.round.deck)})
        self._cues.append(0.35)
        if len(self.match.rounds) == 1 and self.match.follows_deal(0):
            self._queue_cut()
        self._cues += self.round.deal_events
        self._dealing = len(self.round.deal_events)

    def resume(self) -> None:
        """Show the round as it stands."""
        steps = self.round.steps
        self._sealed = len(steps)
        while self._sealed and not self.round.outcome:
            step = steps[self._sealed - 1]
            if step.seat != self.round.turn or reveals_to(step.events, step.seat):
                break
            self._sealed -= 1
        self._settle()

    def reseat(self) -> None:
        """A seat has changed hands."""
        self._sealed, self._holder = len(self.round.steps), None
        self.round.undone.clear()
        self._settle()

    def take_over(self) -> None:
        if self.awaited is not None:
            self._holder, self.awaited = self.awaited, None
            self._seal_if_turn_is_new()
            self._show_table(self._table)

    def play(self, moves: Sequence[Move]) -> None:
        """A person's moves, which must be legal."""
        self.catch_up()
        for move in moves:
            self._make(move)
        if self.round.turn != self.turn:
            self._second_thoughts = pacing.SECOND_THOUGHTS * max(0.5, self._speed)
        self._pause = 0
        self.cast.changed()
        self.update(0)

    def catch_up(self) -> None:
        """Show the rest of a person's last move at once, so that they can make the next."""
        while self._cues and self.acting:
            self._show(self._cues.popleft())

    @property
    def can_undo(self) -> bool:
        return len(self.round.steps) > self._sealed and not (self.round.outcome or self.halted)

    @property
    def can_take_back(self) -> bool:
        """Past a revealed card; only for a person alone against computers."""
        alone = len(self.match.people) == 1 and not (self.round.outcome or self.halted)
        return alone and any(self._chooses(step.before) for step in self.round.steps)

    @property
    def can_redo(self) -> bool:
        return bool(self.round.undone) and self.acting

    def undo(self) -> None:
        if not self.can_undo:
            self.round.practice = True
        while not self._chooses(self.round.undo().before):
            pass
        self._sealed = min(self._sealed, len(self.round.steps))
        self._settle()
        self.cast.changed()

    def redo(self) -> None:
        self.play([self.round.undone[-1].move])

    def update(self, seconds: float) -> bool:
        """Returns whether the table is in motion, or is waiting for a computer."""
        speed = self._speed
        self.stage.glide = 0 if self.settings.reduced_motion else pacing.GLIDE * min(speed, 1.25)
        moved = self.stage.advance(seconds)
        self._second_thoughts -= seconds / (pacing.HURRIED if self.hurried else 1)
        self._pause = max(self._pause - seconds / speed, -0.05) if speed else 0
        while self._cues and self._pause <= 0 and not self._cue_must_wait():
            self._show(self._cues.popleft())
            self._pause *= bool(speed)
            moved = True
        computing = not (self.round.outcome or self.halted or self._chooses(self.round.state))
        if computing:
            self._let_computer_move()
        acting = self.acting
        self.hurried &= not acting
        self.stage.raise_cards(self.game.fitting(self.view) if acting else frozenset())
        return moved or (self.awaited is None and (computing or not self.idle))

    @property
    def _speed(self) -> float:
        speed = pacing.SPEEDS[self.settings.speed]
        return min(speed, pacing.HURRIED) if self.hurried else speed

    @property
    def _hands_are_secret(self) -> bool:
        return len(self.match.people) > 1 and not self.match.open_hands

    def _automatic_move(self, state: Any) -> Move | None:
        if not (self.settings.auto_pass and self.may_pass_by_itself) or state.outcome:
            return None
        return self.game.automatic(self.match.rules.view(state, state.turn))

    def _chooses(self, state: Any) -> bool:
        """Whether a person decides the move in this position."""
        return self.match.players[state.turn].level is None and not self._automatic_move(state)

    def _let_computer_move(self) -> None:
        seat, undone = self.round.turn, self.round.undone
        move = undone[-1].move if undone else self._automatic_move(self.round.state)
        if move is None:
            level = self.match.players[seat].level
            assert level is not None
            self._answer = self._answer or self.cast.think(self.view, level, seat)
            move = self._answer.value
        if move and not self._cues and self._pause <= 0 and self._second_thoughts <= 0:
            self.awaited = None
            self._make(move)
            self._sealed = len(self.round.steps)
            self.cast.changed()

    def _make(self, move: Move) -> None:
        self._answer = None
        step = self.round.play(move)
        for event in step.events:
            if isinstance(event, Swept | TurnBegan):
                self._cues.append(0.25)  # let the card land first
            self._cues.append(event)
        if step.after.outcome:
            self._cues.append(0.9)
        if reveals_to(step.events, step.seat):
            self._sealed = len(self.round.steps)

    def _cue_must_wait(self) -> bool:
        reveals_cards = isinstance(self._cues[0], TurnBegan) and self.match.open_hands
        return self.awaited is not None or (reveals_cards and self._second_thoughts > 0)

    def _show(self, cue: Event | float) -> None:
        if isinstance(cue, float):
            self._pause += cue
            return
        if self.halted and isinstance(cue, TurnBegan):
            self._cues.clear()
            return
        beat = pacing.beat(cue, self._chain, self.turn in self.match.people, self._dealing)
        self._pause += beat.pause
        self._chain += isinstance(cue, Moved) and cue.source != DRAW
        self._table = after(self._table, seen_by(cue, range(len(self.match.players))))
        self.stage.show(seen_by(cue, self.eyes), beat.flight * self._speed)
        if beat.sound:
            self.cast.sound(beat.sound)
        if isinstance(cue, Announced):
            self.cast.announce(cue.text)
        elif isinstance(cue, TurnBegan):
            self._dealing = self._chain = 0
            self._begin_turn(cue.seat)
            if self.match.open_hands:
                self._seal_if_turn_is_new()
            if self._hands_are_secret:
                self._show_table(self._table)
            if self._chooses(self.round.state):
                self.cast.sound("turn")

    def _begin_turn(self, seat: int) -> None:
        self.turn, self.awaited = seat, None
        if seat != self._holder:
            self._holder = None
        if seat == self.round.turn and self._chooses(self.round.state):
            self.bottom = seat
            if self._hands_are_secret and self._holder is None and not self.round.outcome:
                self.awaited = seat

    def _seal_if_turn_is_new(self) -> None:
        steps = self.round.steps
        if not steps or steps[-1].seat != self.round.turn:
            self._sealed = len(steps)

    def _queue_cut(self) -> None:
        cuts = self.match.cut()[-_MOST_CUTS_SHOWN:]
        for seat, card in cuts:
            self._cues += [Moved(None, DRAW, cut_of(seat)), TurnedUp(card, cut_of(seat)), 0.12]
        dealer = self.match.names[self.round.dealer]
        places = tuple(dict.fromkeys(cut_of(seat) for seat, _ in cuts))
        self._cues += [Announced(self.game.cut_result(dealer)), 0.7, Swept(places, DRAW)]

    def _reset(self) -> None:
        self._cues.clear()
        self._answer = None
        self._pause = self._second_thoughts = self._dealing = self._chain = 0

    def _settle(self) -> None:
        self._reset()
        if self.match.people and self.bottom not in self.match.people:
            self.bottom = self.match.people[0]
        self._begin_turn(self.round.turn)
        self._show_table(self.match.rules.table(self.round.state))

    def _show_table(self, table: Table) -> None:
        self._table = table
        self.stage.become(covered(table, self.eyes))
