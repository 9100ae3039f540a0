"""One game as its phones take part in it: their requests to the referee, and each one's sight."""

import secrets
from collections.abc import Callable

from game.match import narration
from game.match.computer import Computer
from game.match.news import Jumped, News, RoundBegan
from game.match.rated import at_stake
from game.match.referee import Referee
from game.phones import wire
from game.phones.helping import Helping
from game.phones.party import Party
from game.phones.seating import Seating
from game.phones.sights import Sight
from game.rules.errors import Refusal
from game.rules.phrase import Phrase
from game.rules.places import covered
from game.storage.store import Store

_LAPS_TOLD = 3


class Sitting:
    def __init__(
        self,
        referee: Referee,
        game_id: str,
        party: Party,
        store: Store,
        computer: Computer,
        changed: Callable[[], object],
    ) -> None:
        self.referee = referee
        self.seating = Seating(party, store.party, referee.match, game_id)
        self.at = secrets.randbits(48)
        """Names the position. It only rises, and no other sitting's will match it."""
        self.paused = False
        self.helping = Helping(referee, store, computer)
        self._match, self._party, self._people = referee.match, party, store.people
        self._changed = changed
        self._state = self._match.round.state
        referee.listeners.append(self._hear)

    def close(self) -> None:
        self.referee.listeners.remove(self._hear)

    def _hear(self, news: News) -> None:
        state, jumped = self._match.round.state, isinstance(news, Jumped | RoundBegan)
        if state is not self._state or jumped:
            self.helping.position_changed(by_a_move=not jumped)
        if state is not self._state:
            self.at, self._state = self.at + 1, state
        self._changed()

    def settle(self) -> None:
        """Tells the referee which seats are on phones now."""
        self.seating.settle()
        if self.seating.on_phones != self.referee.phones:
            self.referee.give_to_phones(self.seating.on_phones)

    @property
    def mover(self) -> int | None:
        """The seat whose phone may move now."""
        turn = self._match.round.turn
        return turn if self.referee.may_move(turn) and not self.paused else None

    def act(self, seat: int, request: wire.Deed) -> None:
        """Raises a Refusal."""
        if self.paused:
            raise Refusal(Phrase("The game is paused at the screen"))
        if request.at != self.at:
            raise Refusal(Phrase("The table has changed. Have another look"))
        if isinstance(request, wire.Undo):
            if not (request.practice or self._may_simply_undo(seat)):
                raise Refusal(Phrase("There is no move to take back"))
            self.referee.undo(seat)
        elif seat != self.mover:
            raise Refusal(Phrase("It is not your turn"))
        elif isinstance(request, wire.Play):
            moves = [self._match.rules.parse_move(each) for each in request.moves]
            self.helping.play(moves, request.warned)
        else:
            self.helping.act(request)
        self._changed()

    def sight(self, key: str | None, away: frozenset[int]) -> Sight:
        """For the member with that key, or for a visitor who watches."""
        match, current, seat = self._match, self._match.round, self.seating.seat_of(key)
        person = self._party.person(key) if key else None
        own_seat = self.seating.own_seat(key) if key else None
        free = person and seat is None and own_seat is None
        may_act = seat is not None and not self.paused
        # For somebody who watches, what is new is the turn that is under way, or has just ended.
        since = seat if seat is not None else (current.turn - 2) % len(match.players)
        first = narration.start_of_turns(current, seat or 0, _LAPS_TOLD)
        first_new = max(narration.start_of_turns(current, since, 1), first)
        return Sight(
            person=person,
            seat=seat,
            own_seat=own_seat,
            rules=match.rules,
            table=covered(match.rules.table(current.state), () if seat is None else (seat,)),
            players=tuple(match.players),
            sides=match.sides,
            scores=match.scores,
            round_number=len(match.rounds) if match.has_several_rounds else None,
            turn=current.turn,
            outcome=current.outcome,
            winners=match.leaders if match.over else (),
            paused=self.paused,
            computer_failed=self.referee.computer_failed,
            offers_hints=seat is not None and match.hints_allowed,
            warns=seat is not None and self._people.is_warned(match.players[seat]),
            at_stake=() if seat is None else at_stake(match, seat),
            own_turn=self.helping.own_turn() if may_act and seat == self.mover else None,
            may_undo=may_act and self._may_simply_undo(seat),
            may_take_back=may_act and self.referee.may_take_back(seat),
            turns=narration.turns_from(current, first),
            new_turns=len(narration.turns_from(current, first_new)),
            touched=narration.touched_by_others(current, since),
            drawn=() if seat is None else narration.newly_drawn(current, seat),
            away=away,
            free_seats=sorted(self.seating.waiting) if free else (),
        )

    def _may_simply_undo(self, seat: int | None) -> bool:
        referee = self.referee
        return referee.may_undo(seat) or (
            referee.may_take_back(seat) and self._match.round.practice
        )
