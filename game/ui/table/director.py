"""Paces what the referee tells: news queues up here, and reaches the stage as it can be watched."""

from collections import deque
from typing import Protocol

from game.match.news import HandsTurned, Jumped, News, Recap, RoundBegan, RoundEnded
from game.match.referee import Referee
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
)
from game.storage.settings import Settings
from game.ui.table import pacing
from game.ui.table.protocol import GameTable
from game.ui.table.stage import Stage

_MOST_CUTS_SHOWN = 24

Cue = Event | HandsTurned | float
"""A number is a pause, in seconds."""


def cut_of(seat: int) -> Place:
    return Place("cut", seat)


class Audience(Protocol):
    """Follows the table as it is shown, which is later than it happens."""

    def jumped(self, table: Table, new_round: bool) -> None: ...

    def shown(self, event: Event, beat: pacing.Beat, chain: int) -> None:
        """`chain` counts the cards laid in this turn before it."""


class Director:
    def __init__(
        self,
        referee: Referee,
        game: GameTable,
        settings: Settings,
        audience: Audience,
    ) -> None:
        self._referee = referee
        self._match = referee.match
        self._game = game
        self._settings = settings
        self._audience = audience
        self.stage = Stage(game.order)
        self.bottom = self._match.people[0] if self._match.people else 0
        self.turn: int | None = None
        """The turn that the table shows; None during the deal."""
        self.hurried = False
        self.recapping = False
        self._cues: deque[Cue] = deque()
        self._pause = 0.0
        self._second_thoughts = 0.0
        self._chain = 0
        self._dealing = 0
        referee.listeners.append(self._hear)

    @property
    def acting(self) -> bool:
        """Whether a person may move, and the table shows their turn."""
        return self._referee.mover is not None and self._shows_present_turn

    @property
    def awaited(self) -> int | None:
        """The person whom the table is asking to take over."""
        asking = self._shows_present_turn and not self._match.open_hands
        return self._referee.awaited if asking else None

    @property
    def idle(self) -> bool:
        """Whether the table shows all that has happened."""
        return not self._cues and self._pause <= 0 and self.stage.settled

    def catch_up(self) -> None:
        """Show the rest of a person's last move at once, so that they can make the next."""
        while self._cues and self.acting:
            self._show(self._cues.popleft())
        self.recapping &= bool(self._cues)

    def show_again(self, recap: Recap) -> None:
        self._reset()
        self.recapping = True
        self.stage.become(recap.table)
        self._cues.append(0.5)
        for event in recap.events:
            self._hear(event)

    def answer_at_once(self) -> None:
        """A person has just moved, and no earlier pause may hold their card back."""
        if self._match.round.turn != self.turn:
            self._second_thoughts = pacing.SECOND_THOUGHTS * max(0.5, self._speed)
        self._pause = 0
        self.update(0)

    def update(self, seconds: float) -> bool:
        """Returns whether the table is in motion, or is waiting for a computer."""
        referee, speed = self._referee, self._speed
        self.stage.glide = 0 if self._settings.reduced_motion else pacing.GLIDE * min(speed, 1.25)
        moved = self.stage.advance(seconds)
        self._second_thoughts -= seconds / (pacing.HURRIED if self.hurried else 1)
        self._pause = max(self._pause - seconds / speed, -0.05) if speed else 0
        while self._cues and self._pause <= 0 and not self._cue_must_wait():
            self._show(self._cues.popleft())
            self._pause *= bool(speed)
            moved = True
        self.recapping &= bool(self._cues)
        if self._match.open_hands and self._shows_present_turn:
            referee.take_over()
        computing = referee.computer_is_due
        ready = referee.ask_computer()
        if ready and not self._cues and self._pause <= 0 and self._second_thoughts <= 0:
            referee.let_computer_move()
        acting = self.acting
        self.hurried &= not acting
        self.stage.raise_cards(self._game.fitting(referee.view) if acting else frozenset())
        return moved or computing or not self.idle

    @property
    def _speed(self) -> float:
        speed = pacing.SPEEDS[self._settings.speed]
        return min(speed, pacing.HURRIED) if self.hurried else speed

    @property
    def _shows_present_turn(self) -> bool:
        return self.turn == self._match.round.turn and not any(
            isinstance(cue, TurnBegan) for cue in self._cues
        )

    def _hear(self, news: News) -> None:
        match news:
            case RoundBegan(cards, cut):
                self._reset()
                self.turn, self._dealing = None, len(self._match.round.deal_events)
                self.stage.become({DRAW: (None,) * cards})
                self._audience.jumped(self.stage.table(), new_round=True)
                self._cues.append(0.35)
                if cut:
                    self._queue_cut(news)
            case Jumped(table, turn):
                self._reset()
                if self._match.people and self.bottom not in self._match.people:
                    self.bottom = self._match.people[0]
                self._begin_turn(turn)
                self.stage.become(table)
                self._audience.jumped(table, new_round=False)
            case Swept() | TurnBegan():
                self._cues += [0.25, news]  # let the card land first
            case Moved() | TurnedUp() | Announced() | HandsTurned():
                self._cues.append(news)
            case RoundEnded():
                self._cues.append(0.9)

    def _cue_must_wait(self) -> bool:
        reveals_cards = isinstance(self._cues[0], TurnBegan) and self._match.open_hands
        return reveals_cards and self._second_thoughts > 0

    def _show(self, cue: Cue) -> None:
        if isinstance(cue, float):
            self._pause += cue
        elif isinstance(cue, HandsTurned):
            self.stage.become(cue.table)
        elif isinstance(cue, TurnBegan) and self._referee.halted:
            self._cues.clear()
        else:
            self._show_event(cue)

    def _show_event(self, event: Event) -> None:
        beat = pacing.beat(event, self._chain, self.turn in self._match.people, self._dealing)
        self._pause += beat.pause
        beat, chain = beat._replace(flight=beat.flight * self._speed), self._chain
        self._chain += isinstance(event, Moved) and event.source != DRAW
        self.stage.show(event, beat.flight)
        if isinstance(event, TurnBegan):
            self._dealing = self._chain = 0
            # The last hand is covered in the very frame in which the next person is called.
            if self._cues and isinstance(self._cues[0], HandsTurned):
                self._show(self._cues.popleft())
            if self._begin_turn(event.seat):
                beat = beat._replace(sound="turn")
        self._audience.shown(event, beat, chain)

    def _begin_turn(self, seat: int) -> bool:
        """Returns whether it is for a person to play, who then sits at the bottom."""
        self.turn, current = seat, self._match.round
        for_person = seat == current.turn and self._referee.chooses(current.state)
        if for_person:
            self.bottom = seat
        return for_person

    def _queue_cut(self, began: RoundBegan) -> None:
        cuts = began.cut[-_MOST_CUTS_SHOWN:]
        for seat, card in cuts:
            self._cues += [Moved(None, DRAW, cut_of(seat)), TurnedUp(card, cut_of(seat)), 0.12]
        dealer = self._match.names[self._match.round.dealer]
        places = tuple(dict.fromkeys(cut_of(seat) for seat, _ in cuts))
        self._cues += [Announced(self._game.cut_result(dealer)), 0.7, Swept(places, DRAW)]

    def _reset(self) -> None:
        self._cues.clear()
        self.recapping = False
        self._pause = self._second_thoughts = self._dealing = self._chain = 0
