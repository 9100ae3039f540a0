"""The phones, as the window deals with them. All of it runs on the window's thread."""

from collections.abc import Callable, Sequence

from game.match.computer import Computer
from game.match.match import Match
from game.match.record import Player
from game.match.referee import Referee
from game.phones import keys
from game.phones.limits import Limits
from game.phones.reception import Reception
from game.phones.roster import Phone, Roster
from game.phones.server import Server
from game.phones.sights import Presenter
from game.phones.sitting import Sitting
from game.rules.protocol import MAX_SEATS
from game.storage.store import Store

_USUAL_LIMITS = Limits()


class Host:
    def __init__(
        self,
        ip: str,
        presenter: Presenter,
        store: Store,
        computer: Computer,
        wake: Callable[[], object],
        limits: Limits = _USUAL_LIMITS,
    ) -> None:
        """Listens at once, or raises a Refusal. `wake` asks for a `pump`, from any thread."""
        self.ip = ip
        self.revision = 0
        """Rises when `phones` or `away` change."""
        self.visited = False
        """Some phone has got through, so the network is not at fault."""
        self._store, self._computer, self._wake, self._limits = store, computer, wake, limits
        self._files = presenter.files()
        self._roster = Roster(store.people)
        self._reception = Reception(self._roster, presenter)
        self._stale = False
        self._roll: object = None
        self._noted: object = None
        self._server = Server(ip, self._files, wake, limits)

    # Where it listens

    @property
    def short_address(self) -> str:
        return self._server.address

    @property
    def code(self) -> str:
        return self._reception.code

    @property
    def url(self) -> str:
        return f"http://{self.short_address}/?code={self.code}"

    def move_to(self, ip: str) -> None:
        """After a Refusal it still listens where it did."""
        if ip != self.ip:
            old, self._server = self._server, Server(ip, self._files, self._wake, self._limits)
            old.close()
            self.ip, self.visited = ip, False
            if not self._sitting:  # a browser keeps a secret for one address only
                self._roster.phones.clear()
            self.refresh()

    def close(self) -> None:
        self.detach()
        self._server.close()

    # Before a game

    @property
    def phones(self) -> list[Phone]:
        return list(self._roster.phones)

    def offer(self, people: Sequence[Player], newcomers: bool, room: int = MAX_SEATS) -> None:
        """Whom a phone may pick, whether it may type a name, and how many may join."""
        if not self._sitting and self._roster.offer(people, newcomers, room):
            self.refresh()

    def expect(self, match: Match, game_id: str) -> None:
        """Offers this game's people. The phones that they had in it need only come back."""
        self.detach()
        self._roster.seat_at(match)
        self._roster.await_return(match, keys.recall(self._store, game_id))
        self._roster.offer_seats(match, match.people)
        self.refresh()

    def dismiss(self, phone: Phone) -> None:
        """In a game, its seat stays open for another."""
        self._roster.phones = [each for each in self._roster.phones if each is not phone]
        self.refresh()

    # In a game

    @property
    def _sitting(self) -> Sitting | None:
        return self._reception.sitting

    @property
    def _seats(self) -> frozenset[int]:
        return self._sitting.referee.phones if self._sitting else frozenset()

    @property
    def open_seats(self) -> frozenset[int]:
        """Those that any phone with the code may take."""
        return self._seats.difference(self._roster.digests)

    @property
    def away(self) -> frozenset[int]:
        return self._seats.difference(each.seat for each in self._roster.phones if not each.away)

    def attach(self, referee: Referee, game_id: str) -> None:
        """Before the referee deals or resumes, or the screen would show a phone's hand."""
        self.detach()
        self._roster.seat_at(referee.match)
        referee.give_to_phones(self._roster.digests)
        sitting = Sitting(referee, game_id, self._store, self._computer, self.refresh)
        self._reception.sitting = sitting
        self._follow_the_referee()
        self.refresh()

    def detach(self) -> None:
        if self._sitting:
            self._follow_the_referee()
            self._sitting.close()
            self._reception.sitting = None
            self._roster.offer((), newcomers=False, room=MAX_SEATS)
            self.refresh()

    def pause(self, paused: bool) -> None:
        if self._sitting and self._sitting.paused != paused:
            self._sitting.paused = paused
            self.refresh()

    def open_seat(self, seat: int) -> None:
        self._hand_over(seat, self._seats | {seat})

    def to_screen(self, seat: int) -> None:
        self._hand_over(seat, self._seats - {seat})

    def _hand_over(self, seat: int, seats: frozenset[int]) -> None:
        assert self._sitting
        self._roster.phones = [each for each in self._roster.phones if each.seat != seat]
        self._sitting.referee.give_to_phones(seats)
        self._follow_the_referee()

    def _follow_the_referee(self) -> None:
        """A phone holds its seat for only as long as the referee says so."""
        if sitting := self._sitting:
            roster = self._roster
            roster.phones = [each for each in roster.phones if each.seat in self._seats]
            roster.offer_seats(sitting.referee.match, sorted(self._seats))
            if self._noted != (sitting.game_id, roster.digests):
                self._noted = sitting.game_id, roster.digests
                keys.note(self._store, *self._noted)

    # Every frame

    def refresh(self) -> None:
        """The next `pump` works every picture out again: after a change of language, say."""
        if not self._stale:
            self._stale = True
            self._wake()

    def pump(self) -> bool:
        """Acts on what has arrived, and sends what has changed. Returns whether anything did, or
        is about to.
        """
        links, reception, sitting = self._server.links, self._reception, self._sitting
        if links and not self.visited:
            self.visited = self._stale = True
        if self._stale:
            self._follow_the_referee()
        heard = reception.hear(links)
        if sitting and (refusal := sitting.collect_hint()):
            reception.refuse(sitting.referee.match.round.turn, refusal)
        changed = (heard or self._stale) and self._tell()
        if any(link.requests for link in links):
            self._wake()
        return changed or bool(sitting and sitting.advice.job)

    def _tell(self) -> bool:
        """Returns whether anything has changed. If not, only those who asked get a picture."""
        self._follow_the_referee()
        self._reception.call_the_roll()
        roll = [(each, each.seat, each.away) for each in self.phones], self.away
        changed = self._stale or roll != self._roll
        self.revision += roll != self._roll
        self._roll, self._stale = roll, False
        self._reception.tell(self.away, everyone=changed)
        return changed
