"""*Lead me*, for the screen and the phones alike: after a wait, the hint's move is pointed at."""

from collections.abc import Callable
from typing import Protocol

from game.match.analysis import Hint
from game.match.computer import Computer, Job
from game.match.record import Player
from game.match.referee import Referee
from game.match.round import Step
from game.match.trail import trail_of
from game.match.tutoring import CLEAR_MISTAKE
from game.rules.protocol import Move, View

SHORTEST_WAIT, LONGEST_WAIT = 4, 20
"""In seconds. A good move of one's own adds one, unless a guess would most likely have been good
too. Any other move takes one off."""
_LONGEST_STEP = 1.0
"""A longer time between two looks was spent in a menu."""


class Waits(Protocol):
    def wait_of(self, player: Player, game: str) -> int: ...
    def change_wait(self, player: Player, game: str, seconds: int) -> None: ...


class Leading:
    def __init__(
        self, referee: Referee, computer: Computer, waits: Waits, clock: Callable[[], float]
    ) -> None:
        self._referee, self._computer, self._waits, self._clock = referee, computer, waits, clock
        self._match = referee.match
        self._view: View | None = None
        self._state: object = None
        self._hint: Hint | None = None
        self._made = self._hints = 0
        self._looked = self._waited = 0.0
        self._pointing = False
        self.job: Job[Hint] | None = None

    @property
    def pointed(self) -> tuple[Move, ...]:
        current = self._pointing and self._view is self._referee.view
        return self._hint.moves[:1] if current and self._hint else ()

    def update(self, led: bool, ready: bool = True) -> bool:
        """The wait runs while the table is `ready` to be looked at. Returns whether it is over."""
        now, referee = self._clock(), self._referee
        passed, self._looked = min(now - self._looked, _LONGEST_STEP), now
        if not led or referee.view is not self._view:
            self._begin(referee.view if led else None)
        elif ready and not self._pointing:
            self._waited += passed
            wait = self._wait(self._match.round.turn)
            self._pointing = self._hint is not None and self._waited >= wait
            return self._pointing
        return False

    def collect(self) -> Job[Hint] | None:
        """The coach's answer, once."""
        job = self.job
        if not (job and job.done):
            return None
        self.job, self._hint = None, job.value
        return job

    def _wait(self, seat: int) -> int:
        match = self._match
        return _within_bounds(self._waits.wait_of(match.players[seat], match.rules.name))

    def _begin(self, view: View | None) -> None:
        played = self._match.round
        if self._hint and self._view and len(played.steps) > self._made:
            self._judge(played.steps[self._made], self._view, self._hint)
        self._view, self._state = view, played.state
        self._made, self._hints = len(played.steps), played.hints
        self._hint, self._waited, self._pointing = None, 0, False
        self.job = self._computer.hint(view, self._match.names) if view else None

    def _judge(self, step: Step, view: View, hint: Hint) -> None:
        match = self._match
        if len(view.legal) == 1 or step.before is not self._state:
            return

        def gist(move: Move) -> object:
            """Which of several piles of a kind is too fine a point for a beginner."""
            laid = trail_of(match.rules, step.before, [move])[:1]
            return tuple((each.card, each.source.kind, each.target.kind) for each in laid)

        best = hint.lines[0].chance
        good = {gist(line.moves[0]) for line in hint.lines if best - line.chance < CLEAR_MISTAKE}
        alone = not self._pointing and match.round.hints == self._hints
        right = alone and gist(step.move) in good
        if right and 2 * len(good) > len(set(map(gist, view.legal))):
            return
        wait = _within_bounds(self._wait(step.seat) + (1 if right else -1))
        self._waits.change_wait(match.players[step.seat], match.rules.name, wait)


def _within_bounds(wait: int) -> int:
    return min(max(wait, SHORTEST_WAIT), LONGEST_WAIT)
