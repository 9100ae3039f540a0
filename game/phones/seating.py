"""Which phone holds which seat of one game: its person's, unless the screen has said otherwise."""

from msgspec.structs import replace

from game.match.match import Match
from game.match.record import GUEST, Player
from game.phones.party import Party
from game.storage.party import SCREEN, Given, PartyFile
from game.storage.profile import id_in


class Seating:
    def __init__(self, party: Party, file: PartyFile, match: Match, game_id: str) -> None:
        self._party, self._file, self._match, self._game_id = party, file, match, game_id
        self.people: dict[int, Player] = {}
        """Whose seat each is, where a person plays it."""
        self.holders: dict[int, str] = {}
        """The key of the member whose phone has it."""
        self.waiting: frozenset[int] = frozenset()
        """For the first phone that wants it."""
        self._is_new = game_id not in file.notes.games and not match.rounds[0].steps
        noted = file.notes.games.get(game_id, ())
        self._given = {each.seat: each.to for each in noted}
        self._name_the_people()
        for each in noted:
            person, is_new = self.people.get(each.seat), not party.key_for([each.digest])
            if each.digest and is_new and person and party.key_of(person) not in party.members:
                party.join(person, each.digest)
        self.settle()

    @property
    def on_phones(self) -> frozenset[int]:
        return self.waiting.union(self.holders)

    def seat_of(self, key: str | None) -> int | None:
        return next((seat for seat, each in self.holders.items() if each == key), None)

    def own_seat(self, key: str) -> int | None:
        """Whoever holds it."""
        seats = (seat for seat, each in self.people.items() if self._party.key_of(each) == key)
        return next(seats, None)

    def give(self, seat: int, to: str = "") -> None:
        """To the SCREEN or a member; or else to its person's phone, or the first that wants it."""
        self._given[seat] = to
        self.settle()

    def carry_on_from(self, last: "Seating") -> None:
        """At the same table again, whoever had a guest's seat on their phone keeps it."""
        key_of = self._party.key_of
        table, last_table = ({*map(key_of, each.people.values())} for each in (self, last))
        if not self._is_new or table != last_table:
            return
        for seat, key in last.holders.items():
            guest = last.people[seat]
            now = self.own_seat(key_of(guest))
            if guest.profile == GUEST and now is not None and now not in self.holders:
                self.give(now, key)

    def settle(self) -> None:
        """After any change in the party, the family or the match's players."""
        self._name_the_people()
        members, keys = self._party.members, map(self._party.key_of, self.people.values())
        self.holders = {
            seat: key
            for seat, key in zip(self.people, keys, strict=True)
            if key in members and self._given.get(seat) != SCREEN
        }
        given = {
            seat: to
            for seat, to in self._given.items()
            if seat in self.people and seat not in self.holders
        }
        for seat, to in list(given.items()):
            if to in members and to not in self.holders.values():
                self.holders[seat] = to
            elif to:
                given[seat] = SCREEN
        self._given, self.waiting = given, frozenset(seat for seat in given if not given[seat])
        if self.on_phones or self._game_id in self._file.notes.games:
            self._file.note_game(self._game_id, tuple(Given(*each) for each in given.items()))

    def _name_the_people(self) -> None:
        """A computer's former seat is a guest's. So is a deleted person's, or anybody's second."""
        match, party, people = self._match, self._party, dict[str, int]()
        joined_as = {id_in(each.player) for each in party.members.values()}
        self.people = {}
        for seat in sorted(match.people, key=lambda s: id_in(match.players[s]) not in joined_as):
            player = match.players[seat]
            is_nobodys = match.first_players[seat].level or party.is_deleted(player)
            if is_nobodys or party.key_of(player) in people:
                player = replace(player, profile=GUEST)
            if party.key_of(player) in people:
                player = replace(player, name=f"{player.name} {seat + 1}")
            people[party.key_of(player)], self.people[seat] = seat, player
