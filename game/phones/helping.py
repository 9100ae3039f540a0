"""Hints, the tutor and *lead me* for the phone whose turn it is. The screen has the same rules."""

import time
from collections.abc import Sequence
from functools import partial

from game.match import tutoring
from game.match.analysis import Decision
from game.match.computer import Computer
from game.match.hinting import Depth, Hinting
from game.match.leading import Leading
from game.match.referee import Referee
from game.match.trail import trail_of
from game.phones import wire
from game.phones.sights import OwnTurn
from game.progress import drills
from game.rules.errors import Refusal
from game.rules.phrase import Phrase
from game.rules.protocol import Move
from game.storage.profile import Aids
from game.storage.store import Store

NOT_NOW = Phrase("That is not possible just now")
_NO_HINT = Phrase("The coach has no hint just now")


class Helping:
    def __init__(self, referee: Referee, store: Store, computer: Computer) -> None:
        self._referee, self._match, self._store = referee, referee.match, store
        self._hinting = Hinting(referee, computer)
        self._tutoring = tutoring.Tutoring(referee, computer, time.monotonic)
        self._leading = Leading(referee, computer, store.people, time.monotonic)
        self._comparing = False
        self._held: Sequence[Move] = ()
        self._objection: Decision | None = None

    @property
    def is_busy(self) -> bool:
        return bool(self._hinting.job) or self._tutoring.holding

    @property
    def _seat(self) -> int:
        return self._match.round.turn

    @property
    def _aids(self) -> Aids:
        return self._store.people.aids_of(self._match.players[self._seat])

    @property
    def _is_tutored(self) -> bool:
        return self._aids.help == "watch" and tutoring.may_watch(self._match, self._seat)

    def position_changed(self, by_a_move: bool) -> None:
        self._tutoring.cancel()
        self._leading.update(led=False)
        self._comparing, self._objection = False, None
        if by_a_move:
            self._hinting.position_changed()
        else:
            self._hinting.drop()

    def play(self, moves: Sequence[Move], warned: bool) -> None:
        """Raises a Refusal."""
        referee, self._objection = self._referee, None
        self._tutoring.cancel()
        if refusal := referee.objection_to(moves[0], self._seat):
            raise refusal
        if self._is_tutored and not warned and self._tutoring.hold(moves[0]):
            self._held = moves
        else:
            referee.play(moves, self._seat)

    def act(self, request: wire.Hint | wire.Follow | wire.Answer) -> None:
        """Raises a Refusal."""
        hinting, objection = self._hinting, self._objection
        match request:
            case wire.Hint(_, agreed):
                if not self._may_hint or (self._referee.at_stake and not agreed):
                    raise Refusal(_NO_HINT)
                self._comparing = hinting.ask() and hinting.depth == Depth.CHOICES
            case wire.Follow(_, rank) if self._comparing and hinting.hint:
                hinting.line = hinting.hint.lines[min(rank, len(hinting.hint.lines) - 1)]
                self._comparing = False
            case wire.Answer(_, "anyway") if objection:
                self._referee.play(self._held, self._seat)
            case wire.Answer(_, choice) if objection:
                self.position_changed(by_a_move=False)
                while self._referee.may_undo(self._seat):
                    self._referee.undo(self._seat)
                if choice == "show":
                    hinting.give(objection.beside_the_best, Depth.CHOICES)
                    self._comparing = True
            case _:
                raise Refusal(NOT_NOW)

    def collect(self) -> bool:
        """Returns whether there is news. A Refusal is for the phone whose turn it is."""
        if hint := self._hinting.collect():
            if not hint.value:
                self._store.log.failure("The coach gave no hint.", hint.failure)
                raise Refusal(_NO_HINT)
            self._comparing = self._hinting.depth == Depth.CHOICES
        elif verdict := self._tutoring.collect():
            self._conclude(verdict.value, verdict.failure)
        else:
            if self._is_tutored and not self._tutoring.holding:
                self._tutoring.think_ahead()
            return self._lead()
        return True

    def _lead(self) -> bool:
        due = self._leading.update(self._referee.leads)
        if (job := self._leading.collect()) and job.failure:
            self._store.log.failure("The coach gave no hint.", job.failure)
        return due

    def _conclude(self, decision: Decision | None, failure: str) -> None:
        if decision and tutoring.is_worth_stopping(decision):
            self._referee.note_hint(by_tutor=True)
            drills.remember(self._store, self._match, len(self._match.rounds) - 1, [decision])
            self._objection = decision
            return
        self._referee.play(self._held, self._seat)
        if decision is None:
            if failure:
                self._store.log.failure("The tutor could not judge a move.", failure)
            raise Refusal(Phrase("The coach could not judge this move."))

    @property
    def _may_hint(self) -> bool:
        return self._referee.may_hint(self._seat) and not self.is_busy

    def own_turn(self) -> OwnTurn:
        referee, given = self._referee, self._hinting.given
        compared = [line.moves for line in given.hint.lines] if given and self._comparing else []
        pointed = self._leading.pointed
        trail = partial(trail_of, self._match.rules, self._match.round.state)
        return OwnTurn(
            view=self._match.round.view(self._seat),
            objection_to=partial(referee.objection_to, phone=self._seat),
            led=referee.leads,
            pointed=pointed,
            may_hint=self._may_hint,
            hint=given,
            trails={moves: trail(moves) for moves in (self._hinting.advised, pointed, *compared)},
            comparing=self._comparing,
            held=self._tutoring.holding,
            objection=self._objection,
        )
