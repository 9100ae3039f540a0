"""One game as its phones take part in it: their requests to the referee, and each seat's sight."""

import secrets
from collections.abc import Callable
from functools import partial

from game.match.computer import Computer
from game.match.narration import move_told
from game.match.news import Jumped, News, RoundBegan
from game.match.rated import at_stake
from game.match.referee import Referee
from game.phones import wire
from game.phones.advice import Advice
from game.phones.sights import Sight
from game.rules.errors import Refusal
from game.rules.phrase import Phrase
from game.rules.places import covered
from game.storage.store import Store


class Sitting:
    def __init__(
        self,
        referee: Referee,
        game_id: str,
        store: Store,
        computer: Computer,
        changed: Callable[[], object],
    ) -> None:
        self.referee = referee
        self.game_id = game_id
        self.at = secrets.randbits(48)
        """Names the position. It only rises, and no other sitting's will match it."""
        self.paused = False
        self.advice = Advice(referee, computer)
        self._match = referee.match
        self._store = store
        self._changed = changed
        self._state = self._match.round.state
        referee.listeners.append(self._hear)

    def close(self) -> None:
        self.referee.listeners.remove(self._hear)

    def _hear(self, news: News) -> None:
        state, jumped = self._match.round.state, isinstance(news, Jumped | RoundBegan)
        if state is not self._state:
            self.at, self._state = self.at + 1, state
            self.advice.position_changed(by_a_move=not jumped)
        self._changed()

    def act(self, seat: int, request: wire.Play | wire.Undo | wire.Hint) -> None:
        """Raises a Refusal."""
        referee = self.referee
        if self.paused:
            raise Refusal(Phrase("The game is paused at the screen"))
        if request.at != self.at:
            raise Refusal(Phrase("The table has changed. Have another look"))
        match request:
            case wire.Play(_, moves):
                referee.play([self._match.rules.parse_move(each) for each in moves], seat)
            case wire.Undo(_, practice):
                if not (practice or self._may_simply_undo(seat)):
                    raise Refusal(Phrase("There is no move to take back"))
                referee.undo(seat)
            case wire.Hint(_, agreed):
                if not self._may_hint(seat) or (referee.at_stake and not agreed):
                    raise Refusal(Phrase("The coach has no hint just now"))
                self.advice.ask()
                self._changed()

    def collect_hint(self) -> Refusal | None:
        """A Refusal is for the phone whose turn it is."""
        job = self.advice.job
        if not (job and job.done):
            return None
        self.advice.job = None
        self._changed()
        if not job.value:
            self._store.log.failure("The coach gave no hint.", job.failure)
            return Refusal(Phrase("The coach has no hint just now"))
        self.advice.take(job.value)
        return None

    def sight(self, seat: int, away: frozenset[int]) -> Sight:
        match, referee, advice = self._match, self.referee, self.advice
        current, acting = match.round, referee.may_move(seat) and not self.paused
        return Sight(
            seat=seat,
            rules=match.rules,
            view=current.view(seat),
            table=covered(match.rules.table(current.state), (seat,)),
            players=tuple(match.players),
            names=match.names,
            scores=match.scores,
            turn=current.turn,
            outcome=current.outcome,
            winners=match.leaders if match.over else (),
            paused=self.paused,
            aids=self._store.people.aids_of(match.players[seat]),
            led=acting and referee.leads,
            at_stake=at_stake(match, seat),
            acting=acting,
            objection_to=partial(referee.objection_to, phone=seat),
            may_undo=self._may_simply_undo(seat) and not self.paused,
            may_take_back=referee.may_take_back(seat) and not self.paused,
            may_hint=self._may_hint(seat) and not self.paused,
            hint_pending=acting and advice.job is not None,
            hint=advice.fresh if acting else None,
            hint_depth=advice.depth if acting else 1,
            advised=advice.advised if acting else (),
            last=move_told(current, -1) if current.steps else None,
            away=away,
        )

    def _may_simply_undo(self, seat: int) -> bool:
        referee = self.referee
        return referee.may_undo(seat) or (
            referee.may_take_back(seat) and self._match.round.practice
        )

    def _may_hint(self, seat: int) -> bool:
        wanted = self._store.people.aids_of(self._match.players[seat]).hints
        return wanted and self.referee.may_hint(seat)
