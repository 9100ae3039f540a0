"""The one owner of a game in play.

Every move goes through the referee, whether a person or a computer makes it. It alone decides who
may move, who may see which hand, how far undo goes, and whether a round counts as unaided.
Whatever shows or stores the game listens to its news.

What takes `phone` answers for the phone in that seat, and without it for the people at the screen.
"""

from collections.abc import Callable, Iterable, Sequence
from itertools import takewhile
from typing import Any

from game.match.aids import Aid, aids_in
from game.match.computer import Job, Think
from game.match.hands import Hands
from game.match.match import Match
from game.match.news import Changed, ComputerFailed, News, Recap, RoundBegan, RoundEnded
from game.match.rated import at_stake, forfeit
from game.match.record import Player
from game.match.round import Round, Step
from game.match.undo import undo_limit
from game.rules.errors import Refusal
from game.rules.phrase import Phrase
from game.rules.places import Table
from game.rules.protocol import Move, View


class Referee:
    def __init__(
        self,
        match: Match,
        think: Think,
        automatic: Callable[[View], Move | None] = lambda view: None,
        met_before: Callable[[Match], bool] = lambda match: False,
        rated_seats: Callable[[Match], tuple[int, ...]] = lambda match: (),
        has_pictures: Callable[[int], bool] = lambda seat: False,
    ) -> None:
        """`automatic` gives the move of a person's turn that passes by itself. `met_before` says
        whether anyone at the table has had the current round's cards in another game, and
        `rated_seats` who plays it for a rating.
        """
        self.match = match
        self.listeners: list[Callable[[News], object]] = []
        self.halted = False
        """No further move is accepted or made."""
        self._think = think
        self._automatic = automatic
        self._met_before = met_before
        self._rated_seats = rated_seats
        self._has_pictures = has_pictures
        self._hands = Hands(match, self.chooses)
        self._answer: Job[Move] | None = None
        self._failed = self._begun = False
        self._view: tuple[object, Any] = (None, None)
        self._following: list[Step] = []
        """Moves of this round that one gesture made after its first. They are undone with it."""

    @property
    def _round(self) -> Round:
        return self.match.round

    # Beginning

    def deal(self) -> None:
        """Tell the current round from its beginning. It must have no moves yet."""
        match, self._begun = self.match, True
        self._forget_answer()
        self._following.clear()
        self._round.practice |= self._met_before(match)
        self._round.rated = self._rated_seats(match)
        cut = match.cut() if len(match.rounds) == 1 and match.follows_deal(0) else ()
        self._tell([RoundBegan(len(self._round.deck), tuple(cut)), *self._hands.latest()])
        self._tell([Changed()])

    def next_round(self) -> None:
        self.match.next_round()
        self.deal()

    def resume(self, from_file: bool = False) -> None:
        """Tell the round as it stands. A file spells out every card of it."""
        match, current = self.match, self._round
        lost: tuple[int, ...] = ()
        if not current.outcome:
            if from_file:  # a rating is settled in the game that was dealt here
                current.practice, current.rated = True, current.rated and current.forfeited
            elif self._met_before(match):
                forfeit(match, lost := at_stake(match))
                current.practice = True
            if current.rated is None and not current.forfeited:  # dealt before that was a choice
                current.rated = self._rated_seats(match)
        self._begun = True
        self._hands.cover()
        self._jump()
        if lost:
            self._tell([Changed()])

    def reseat(self, players: Sequence[Player]) -> None:
        forfeit(self.match, at_stake(self.match))
        self.match.reseat(players)
        self._hands.phones &= set(self.match.people)
        self._round.undone.clear()
        self._round.new_hand_unseen = False  # the change itself may uncover it
        self._hands.cover()
        self._jump()
        self._tell([Changed()])

    def give_to_phones(self, seats: Iterable[int]) -> None:
        """These people play on phones from now on, and all others at the screen."""
        self._hands.phones = frozenset(seats).intersection(self.match.people)
        if self._begun:
            self._hands.cover()
            self._jump()

    # Who sees what

    @property
    def phones(self) -> frozenset[int]:
        """The seats that the screen neither shows the hand of nor moves for."""
        return self._hands.phones

    @property
    def eyes(self) -> Sequence[int]:
        """The seats whose hands the screen may show."""
        return self._hands.eyes

    @property
    def awaited(self) -> int | None:
        """The seat whose turn must be taken over before its cards are shown."""
        return self._hands.awaited

    @property
    def table(self) -> Table:
        """Where the cards lie, as the screen may show it."""
        return self._hands.table

    def recap(self) -> Recap | None:
        """The others' moves since the last turn of the person who may move."""
        return None if self.mover is None else self._hands.recap()

    def take_over(self) -> None:
        if self.awaited is not None:
            sealing = self._round.new_hand_unseen
            self._tell(self._hands.take_over())
            if sealing:
                self._tell([Changed()])

    def cover(self) -> None:
        """Hide a secret hand until its owner takes over again."""
        if self._hands.secret:
            self._hands.cover()
            self._tell([self._hands.position()])

    # People's moves

    def chooses(self, state: Any) -> bool:
        """Whether a person decides the move in this position."""
        return self.match.players[state.turn].level is None and not self._automatic_move(state)

    @property
    def mover(self) -> int | None:
        """The seat of the person at the screen who may move now."""
        return self._round.turn if self.may_move() else None

    def may_move(self, phone: int | None = None) -> bool:
        waiting = self._stopped or self.awaited is not None
        return (
            not waiting and self._plays(phone, self._round.turn) and self.chooses(self._round.state)
        )

    @property
    def view(self) -> Any:
        """All that the seat to move may know."""
        if self._view[0] is not self._round.state:
            self._view = self._round.state, self._round.view()
        return self._view[1]

    def objection_to(self, move: Move, phone: int | None = None) -> Refusal | None:
        if not self.may_move(phone):
            return Refusal(Phrase("It is not your turn"))
        if move not in self.view.legal:
            try:
                self._round.preview(move)
            except Refusal as refusal:
                return refusal
        return None

    def play(self, moves: Sequence[Move], phone: int | None = None) -> None:
        """A person's moves. Raises a Refusal at the first that is not theirs to make."""
        seat, made = self._round.turn, len(self._round.steps)
        try:
            for count, move in enumerate(moves):
                if self._round.turn != seat:
                    raise Refusal(Phrase("It is not your turn"))
                if refusal := self.objection_to(move, phone):
                    raise refusal
                self.note_pictures()
                self._make(move)
                if count:
                    self._following.append(self._round.steps[-1])
        finally:
            if len(self._round.steps) > made:
                self._tell([Changed()])

    # The computers' moves

    @property
    def computer_is_due(self) -> bool:
        waiting = self._stopped or self._failed or self.awaited is not None
        return not waiting and not self.chooses(self._round.state)

    def ask_computer(self) -> Move | None:
        """Sets it thinking. Returns its move once that is there, and is legal."""
        if not self.computer_is_due:
            return None
        current = self._round
        if current.undone:
            return current.undone[-1].move
        level = self.match.players[current.turn].level
        if level is None:
            return self._automatic_move(current.state)
        job = self._answer = self._answer or self._think(self.view, level, current.turn)
        if not job.done:
            return None
        if job.value in self.view.legal:
            return job.value
        self._failed = True
        cause = job.failure or f"It answered {job.value}, which is not a legal move."
        self._tell([ComputerFailed(current.turn, cause)])
        return None

    def let_computer_move(self) -> None:
        """If it is ready. When to call this is the table's choice, which sets the pace."""
        if move := self.ask_computer():
            self._make(move)
            self._tell([Changed()])

    @property
    def computer_failed(self) -> bool:
        return self._failed

    def retry(self) -> None:
        self._forget_answer()

    # Undo

    @property
    def undo_limit(self) -> int:
        return undo_limit(self._round.steps, self._chosen, self._round.new_hand_unseen)

    def may_undo(self, phone: int | None = None) -> bool:
        steps = self._round.steps
        within = not self._stopped and len(steps) > self.undo_limit
        return within and self._plays(phone, steps[-1].seat)

    def may_take_back(self, phone: int | None = None) -> bool:
        """Past the limit, as practice; only for a person alone against computers."""
        people = self.match.people
        alone = len(people) == 1 and self._plays(phone, people[0]) and not self._stopped
        return alone and any(map(self._chosen, self._round.steps))

    def may_redo(self) -> bool:
        return bool(self._round.undone) and self.mover is not None

    def undo(self, phone: int | None = None) -> None:
        """Back to before a person's last move."""
        if not self.may_undo(phone):
            if not self.may_take_back(phone):
                raise Refusal(Phrase("There is no move to take back"))
            forfeit(self.match, at_stake(self.match))
            self._round.practice = True
        while not self._begins_a_gesture(self._round.undo()):
            pass
        self._round.new_hand_unseen = False
        self._jump()
        self._tell([Changed()])

    def start_over(self, moves: int) -> None:
        """Back to after that many moves, even from a round that is halted or over."""
        while len(self._round.steps) > moves:
            self._round.undo()
        self._round.practice, self._round.new_hand_unseen, self.halted = True, False, False
        self._jump()

    def redo(self) -> None:
        if self.may_redo():
            *rest, first = self._round.undone
            together = takewhile(self._follows, reversed(rest))
            self.play([first.move, *(step.move for step in together)])

    # Help

    @property
    def aids(self) -> list[Aid]:
        """What keeps the current round from counting as unaided."""
        return aids_in(self.match, self._round)

    def may_hint(self, phone: int | None = None) -> bool:
        return self.match.hints_allowed and self.may_move(phone)

    def note_hint(self, by_tutor: bool = False) -> None:
        forfeit(self.match, self.at_stake)
        self._round.hints += 1
        self._round.tutored += by_tutor
        self._tell([Changed()])

    @property
    def leads(self) -> bool:
        """Whether pictures show the seat to move what to do. In a rated round they wait."""
        return self._has_pictures(self._round.turn) and not self.at_stake

    def note_pictures(self) -> None:
        if self.leads and self._round.turn not in self._round.pictures:
            self._round.pictures += (self._round.turn,)

    @property
    def at_stake(self) -> tuple[int, ...]:
        """Whose rated round is lost if the seat to move takes help. They must be asked first."""
        return at_stake(self.match, self._round.turn)

    def give_up_rating(self) -> None:
        """For the seat to move, so that it may have help."""
        forfeit(self.match, self.at_stake)
        self._tell([Changed()])

    @property
    def _stopped(self) -> bool:
        return self.halted or self._round.outcome is not None

    def _plays(self, phone: int | None, seat: int) -> bool:
        return phone == (seat if seat in self.phones else None)

    def _chosen(self, step: Step) -> bool:
        return self.chooses(step.before)

    def _begins_a_gesture(self, step: Step) -> bool:
        return self._chosen(step) and not self._follows(step)

    def _follows(self, step: Step) -> bool:
        return any(step is each for each in self._following)

    def _automatic_move(self, state: Any) -> Move | None:
        if state.outcome:
            return None
        present = state is self._round.state  # asked in every frame
        return self._automatic(self.view if present else self.match.rules.view(state, state.turn))

    def _make(self, move: Move) -> None:
        self._forget_answer()
        self._round.play(move)
        self._tell(self._hands.latest())
        if self._round.outcome:
            self._tell([RoundEnded()])

    def _jump(self) -> None:
        self._forget_answer()
        self._tell([self._hands.position()])
        if self._round.new_hand_unseen and self._round.turn in self.phones:
            self._round.new_hand_unseen = False
            self._tell([Changed()])

    def _forget_answer(self) -> None:
        self._answer, self._failed = None, False

    def _tell(self, news: Iterable[News]) -> None:
        for item in news:
            for listener in self.listeners:
                listener(item)
