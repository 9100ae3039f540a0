"""Which phone is whose, and whom a new one may become."""

import secrets
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from game.match.match import Match
from game.match.record import Player, is_visible, plain_name, same_name
from game.phones import wire
from game.phones.sights import Choosing
from game.rules.errors import Refusal
from game.rules.phrase import Phrase
from game.rules.protocol import MAX_SEATS
from game.storage.people import People
from game.storage.profile import PEOPLES_FACES, id_in

_LONGEST_NAME = 24


@dataclass(eq=False)
class Phone:
    player: Player
    digest: str = field(repr=False)
    seat: int | None = None
    away: bool = True


def _who(player: Player) -> str:
    return id_in(player) or f"guest {player.name}"


class Roster:
    def __init__(self, people: People) -> None:
        self.phones: list[Phone] = []
        self._people = people
        self._offered: dict[str, tuple[Player, int | None]] = {}
        self._newcomers = False
        self._room = MAX_SEATS

    def offer(self, people: Sequence[Player], newcomers: bool, room: int) -> bool:
        """Before there is a table. Returns whether the offer is new."""
        before = self._offered, self._newcomers, self._room
        self._offered = {_who(each): (each, None) for each in people}
        self._newcomers, self._room = newcomers, room
        return before != (self._offered, newcomers, room)

    def offer_seats(self, match: Match, seats: Sequence[int]) -> None:
        self._offered = {f"seat {seat}": (match.players[seat], seat) for seat in seats}
        self._newcomers, self._room = False, MAX_SEATS

    def seat_at(self, match: Match) -> None:
        """Each phone in its person's seat. One whose person does not play is struck off."""
        free = {seat: self._now(match.players[seat]) for seat in match.people}
        for phone in self.phones:
            own = [seat for seat, who in free.items() if who == self._now(phone.player)]
            if phone.seat not in own:
                phone.seat = next(iter(own), None)
            if phone.seat is not None:
                del free[phone.seat]
        self.phones = [each for each in self.phones if each.seat is not None]

    def await_return(self, match: Match, digests: Mapping[int, str]) -> None:
        for seat, digest in digests.items():
            known = any(each.seat == seat or each.digest == digest for each in self.phones)
            if seat in match.people and not known:
                self.phones.append(Phone(match.players[seat], digest, seat))

    @property
    def digests(self) -> dict[int, str]:
        return {each.seat: each.digest for each in self.phones if each.seat is not None}

    def holding(self, digests: Sequence[str]) -> Phone | None:
        known = {each.digest: each for each in self.phones}
        return next((known[each] for each in digests if each in known), None)

    def choosing(self) -> Choosing:
        if len(self.phones) >= self._room:
            return Choosing({}, ())
        taken, seated = {_who(each.player) for each in self.phones}, self.digests
        free = {
            key: player
            for key, (player, seat) in self._offered.items()
            if key not in taken and seat not in seated
        }
        return Choosing(free, PEOPLES_FACES if self._newcomers else ())

    def sit(self, wish: wire.Sit, digest: str) -> Phone:
        """Raises a Refusal."""
        choosing = self.choosing()
        if wish.person in choosing.people:
            player, seat = self._offered[wish.person]
        elif wish.person or not choosing.faces:
            raise Refusal(Phrase("That seat is not free"))
        else:
            player, seat = self._newcomer(wish), None
        self.phones.append(Phone(player, digest, seat))
        return self.phones[-1]

    def _newcomer(self, wish: wire.Sit) -> Player:
        """They get their profile with their first game, so that joining alone stores nothing."""
        name = wish.name.strip()[:_LONGEST_NAME]
        if not is_visible(name) or wish.face not in PEOPLES_FACES:
            raise Refusal(Phrase("Type a name and pick a face"))
        name = plain_name(name)
        here = [each.player for each in self.phones] + [each for each, _ in self._offered.values()]
        if self._people.called(name) or any(same_name(name, each.name) for each in here):
            raise Refusal(Phrase("Somebody here has that name already."))
        return Player(name, face=wish.face, profile=secrets.token_hex(8))

    def _now(self, player: Player) -> str:
        """Follows a profile that was merged into another."""
        return self._people.who(player) or _who(player)
