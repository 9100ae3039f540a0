"""The phones, as the window deals with them while they are on. All of it runs on its thread."""

from collections.abc import Callable, Sequence

from game.match.computer import Computer
from game.match.record import Player
from game.match.referee import Referee
from game.phones import wire
from game.phones.limits import Limits
from game.phones.lookout import Lookout
from game.phones.party import Party
from game.phones.reception import Ask, Reception
from game.phones.seating import Seating
from game.phones.server import Server
from game.phones.sights import Presenter
from game.phones.sitting import Sitting
from game.rules.errors import Refusal
from game.rules.phrase import Phrase
from game.storage.party import SCREEN
from game.storage.store import Store

LIMITS = Limits()


class Host:
    def __init__(
        self,
        ip: str,
        presenter: Presenter,
        store: Store,
        computer: Computer,
        wake: Callable[[], object],
    ) -> None:
        """Listens at once, or raises a Refusal. `wake` asks for a `pump`, from any thread."""
        self.party = Party(store)
        self.visited = False
        """Some phone has got through, so the network is not at fault."""
        self.here: frozenset[str] = frozenset()
        """The members whose page is open."""
        self.asks: Sequence[Ask] = ()
        self.notice: Phrase | None = None
        """For the screen to tell, and to clear."""
        self._store, self._computer, self._wake = store, computer, wake
        self._presenter = presenter
        self._reception = Reception(self.party, store.people, presenter)
        self._came: set[str] = set()
        self._arrivals: list[str] = []
        self._last_seating: Seating | None = None
        self._stale = False
        self._roll: object = None
        self._family = store.people.revision
        self._listen(ip)

    # Where it listens

    @property
    def ip(self) -> str:
        return self._server.ip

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
            server, lookout = self._server, self._lookout
            self._listen(ip)
            server.close()
            lookout.close()
            self.visited = False
            self.refresh()

    def _listen(self, ip: str) -> None:
        last_ip, port = self._store.party.notes.address or ("", 0)
        port = port if last_ip == ip else 0
        self._server = Server(ip, port, self._presenter.files(), self._wake, LIMITS)
        self._lookout = Lookout(ip, self._wake)
        self._store.party.change(address=(ip, self._server.port))

    def close(self) -> None:
        """Every hand goes to the screen. The party is kept."""
        if sitting := self.sitting:
            self.detach()
            sitting.referee.give_to_phones(())
        self._server.close()
        self._lookout.close()

    # The party

    @property
    def has_company(self) -> bool:
        """Whether somebody in the party has been here since the phones were switched on."""
        return not self._came.isdisjoint(self.party.members)

    @property
    def arrivals(self) -> list[str]:
        """The members who have come and have not played yet. Each set-up gives them a chair."""
        return [key for key in dict.fromkeys(self._arrivals) if key in self.party.members]

    def leave_standing(self, key: str) -> None:
        """The screen has taken their chair away, so the next set-up gives them none."""
        self._arrivals = [each for each in self._arrivals if each != key]

    def allow(self, ask: Ask) -> None:
        """The phone becomes that person, and has their seat."""
        if ask in self._reception.asks:
            self.party.join(ask.player, ask.visitor.digests[0])
            seating = self.sitting and self.sitting.seating
            if seating and (seat := seating.own_seat(self.party.key_of(ask.player))) is not None:
                seating.give(seat)
            self._settle()

    def refuse(self, ask: Ask) -> None:
        ask.visitor.wish = wire.Wish()
        self._reception.remark(ask.visitor, Phrase("The screen has said no"))
        self._settle()

    def remove(self, key: str) -> None:
        self.party.remove(key)
        self._settle()

    def set_up(self, players: Sequence[Player]) -> None:
        """Those who have a chair for the next game."""
        if players != self._reception.on_chairs:
            self._reception.on_chairs = players
            self.refresh()

    def follow_the_screen(self, doing: Phrase, at_the_table: bool) -> None:
        sitting = self.sitting
        if doing != self._reception.doing or (sitting and sitting.paused == at_the_table):
            self._reception.doing = doing
            if sitting:
                sitting.paused = not at_the_table
            self.refresh()

    # In a game

    @property
    def sitting(self) -> Sitting | None:
        return self._reception.sitting

    @property
    def away(self) -> frozenset[int]:
        """The seats whose phone is out of reach, or is still to come."""
        if not self.sitting:
            return frozenset()
        seating = self.sitting.seating
        return seating.waiting | {s for s, key in seating.holders.items() if key not in self.here}

    def attach(self, referee: Referee, game_id: str, inviting: bool = False) -> None:
        """Before the referee deals or resumes, or the screen would show a phone's hand.

        With `inviting`, if no seat has a phone, every person's waits for one.
        """
        self.detach()
        sitting = Sitting(referee, game_id, self.party, self._store, self._computer, self.refresh)
        self._reception.sitting, seating = sitting, sitting.seating
        if self._last_seating:
            seating.carry_on_from(self._last_seating)
        if inviting and not seating.on_phones:
            for seat in list(seating.people):
                seating.give(seat)
        self._settle()

    def detach(self) -> None:
        if self.sitting:
            self._last_seating = self.sitting.seating
            seated = self.sitting.seating.own_seat
            self._arrivals = [key for key in self._arrivals if seated(key) is None]
            self.sitting.close()
            self._reception.sitting = None
            self.refresh()

    def to_phone(self, seat: int) -> None:
        """To its person's, or else the first that wants it."""
        assert self.sitting
        self.sitting.seating.give(seat)
        self._settle()

    def to_another_phone(self, seat: int) -> None:
        """The phone that has it is forgotten."""
        assert self.sitting
        self.party.remove(self.sitting.seating.holders[seat])
        self.to_phone(seat)

    def to_screen(self, seat: int) -> None:
        assert self.sitting
        self.sitting.seating.give(seat, SCREEN)
        self._settle()

    def _settle(self) -> None:
        self._call_the_roll()
        self.refresh()

    # Every frame

    def refresh(self) -> None:
        """The next `pump` works every picture out again."""
        if not self._stale:
            self._stale = True
            self._wake()

    def restyle(self) -> None:
        """After a change of language, theme or clothes."""
        self._server.site.files = self._presenter.files()
        self.refresh()

    def pump(self) -> bool:
        """Acts on what has arrived, and sends what has changed. Returns whether anything did, or
        is about to.
        """
        self._follow_the_address()
        links, sitting = self._server.site.links.values(), self.sitting
        if self._family != self._store.people.revision:
            self._family, self._stale = self._store.people.revision, True
            self.restyle()
            self.party.follow_the_family()
        if links and not self.visited:
            self.visited = self._stale = True
        heard = self._reception.hear(links)
        if sitting and sitting.mover is not None:
            self._collect_help(sitting, sitting.seating.holders.get(sitting.mover))
        changed = (heard or self._stale) and self._tell()
        if any(link.requests for link in links):
            self._wake()
        return changed or bool(sitting and sitting.helping.is_busy and not sitting.paused)

    def _follow_the_address(self) -> None:
        if ip := self._lookout.successor:
            self._lookout.successor = None
            try:
                self.move_to(ip)
                self.notice = Phrase("This computer has a new address. Phones must scan again.")
            except Refusal as refusal:
                self.notice = refusal.reason

    def _collect_help(self, sitting: Sitting, key: str | None) -> None:
        try:
            self._stale |= sitting.helping.collect()
        except Refusal as refusal:
            self._stale = True
            for visitor in self._reception.present:
                if key and visitor.key == key:
                    self._reception.remark(visitor, refusal.reason)

    def _call_the_roll(self) -> None:
        self._reception.call_the_roll()
        here = [each.key for each in self._reception.present if each.key]
        self._arrivals += [key for key in here if key not in self._came]
        self._came = {*self._came, *here} & self.party.members.keys()
        self.here, self.asks = frozenset(here), self._reception.asks

    def _tell(self) -> bool:
        """Returns whether anything has changed. If not, only those who asked get a picture."""
        self._call_the_roll()
        holders = self.sitting and self.sitting.seating.holders
        pages = [each.link for each in self._reception.present if each.key]
        roll = self.party.members, pages, self.asks, self.away, holders
        changed, self._roll, self._stale = self._stale or roll != self._roll, roll, False
        self._reception.tell(self.away, everyone=changed)
        return changed
