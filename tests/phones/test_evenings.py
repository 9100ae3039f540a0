"""Evenings at random. A model of who ought to be whom is kept beside the real thing."""

import random
from itertools import count

import pytest
from msgspec.structs import replace

from game.match.match import Match
from game.match.record import GUEST, Player
from game.storage.profile import id_in
from tests.phones.rig import ROBOT

STEPS = 250


class Evening:
    def __init__(self, rigs, seed):
        self.rigs, self.dice, self.numbers = rigs, random.Random(seed), count()
        self.rig = rigs()
        self.phones = {}
        """The pages that are open, each with the id of its person."""
        self.games = {}
        self.lent = {}
        """By game and seat, the id of the person whose phone took it."""
        self.game_id = None
        for _ in range(3):
            self.new_profile()

    @property
    def people(self):
        return self.rig.store.people

    def somebody(self):
        return self.dice.choice(self.people.all())

    def some_phone(self):
        return self.dice.choice(list(self.phones)) if self.phones else None

    def name(self):
        return f"Name {next(self.numbers)}"

    def is_now(self, phone, id):
        """Any other phone of that person is out."""
        self.phones = {each: who for each, who in self.phones.items() if who != id} | {phone: id}

    # Steps

    def new_profile(self):
        self.people.create(self.name())

    def join(self, person=None):
        """Whatever has happened, the code and at most one press lead back in."""
        person, phone = person or self.somebody(), self.rig.at_the_door()
        if phone.ask("sit", person=person.id)["stage"] == "asking":
            assert "open" not in phone.page
            self.rig.host.allow(self.rig.host.asks[-1])
            if (seat := self.seat_of(person.id)) is not None:
                assert phone.look().page["seat"] == seat
        self.is_now(phone, person.id)

    def ask_in_vain(self):
        if old := self.some_phone():
            phone = self.rig.at_the_door()
            assert phone.ask("sit", person=self.phones[old])["stage"] == "asking"
            self.rig.host.refuse(self.rig.host.asks[-1])
            assert phone.stage == "who"
            phone.close()

    def leave(self):
        if phone := self.some_phone():
            phone.ask("leave")
            del self.phones[phone]

    def forget(self):
        if phone := self.some_phone():
            self.rig.host.remove(self.phones.pop(phone))
            assert phone.stage == "gone"

    def reload(self):
        if phone := self.some_phone():
            phone.close()
            self.phones = {
                self.rig.come_back(each) if each is phone else each: who
                for each, who in self.phones.items()
            }

    def rename(self):
        self.people.change(self.somebody().id, name=self.name())

    def merge(self):
        one, into = self.somebody().id, self.somebody().id
        if one != into:
            self.people.merge(one, into)
            self.new_profile()
            both = [each for each, who in self.phones.items() if who in (one, into)]
            staying = [each for each in both if each.stage != "gone"]
            assert len(staying) <= 1
            self.phones = {each: who for each, who in self.phones.items() if each not in both}
            self.phones |= dict.fromkeys(staying, into)

    def new_game(self):
        people = self.dice.sample(self.people.all(), self.dice.randint(1, 3))
        players = [*(each.player() for each in people), ROBOT, Player("Guest", profile=GUEST)]
        self.dice.shuffle(players)
        game = self.dice.choice(["skipbo", "stopgo"])
        self.game_id = f"game {len(self.games)}"
        self.games[self.game_id] = Match.new(game, players, {}, self.dice.randrange(99))
        self.rig.deal(self.games[self.game_id], self.game_id)
        for phone, who in self.phones.items():
            assert phone.look().page["seat"] == self.seat_of(who)

    def to_the_menu(self):
        self.rig.host.detach()
        self.game_id = None

    def continue_game(self):
        if self.games:
            self.game_id = self.dice.choice(list(self.games))
            self.rig.deal(self.games[self.game_id], self.game_id)

    def reseat(self):
        if self.game_id:
            players = list(self.rig.match.players)
            seat = self.dice.randrange(len(players))
            players[seat] = replace(players[seat], level=None if players[seat].level else "4")
            self.rig.referee.reseat(players)

    def give_a_seat(self):
        if self.game_id and (seats := self.rig.match.people):
            self.rig.host.pump()
            give = self.dice.choice([self.rig.host.to_phone, self.rig.host.to_screen])
            give(self.dice.choice(seats))

    def take_a_seat(self):
        for phone, who in self.phones.items() if self.game_id else ():
            for seat in phone.look().page["free_seats"][:1]:
                phone.ask("take", seat=seat)
                self.lent[self.game_id, seat] = who

    def restart(self):
        ip = self.rig.host.ip
        self.rig.close()
        self.rig, self.game_id = self.rigs(ip=ip), None
        self.phones = {self.rig.come_back(each): who for each, who in self.phones.items()}

    def change_address(self):
        """A browser keeps its secret for one address, so every phone is a stranger again."""
        self.rig.host.move_to("127.0.0.2" if self.rig.host.ip == "127.0.0.1" else "127.0.0.1")
        self.rig.host.pump()
        were_here, self.phones = self.phones.values(), {}
        for who in were_here:
            self.join(self.people.get(who))

    # What must hold

    def seats_of(self, who):
        match = self.rig.match
        owners = ((seat, id_in(match.first_players[seat])) for seat in match.people)
        return [seat for seat, id in owners if id and self.people.end_of(id) == who]

    def seat_of(self, who):
        """None also where two merged people sit at one table."""
        seats = self.seats_of(who) if self.game_id else ()
        return seats[0] if len(seats) == 1 else None

    def check(self):
        held = []
        for phone, who in self.phones.items():
            page = phone.look().page
            assert page["name"] == self.people.get(who).name
            assert phone.picture["stage"] == ("playing" if self.game_id else "waiting")
            if self.game_id:
                seat = page["seat"]
                assert set(page["open"]) <= {seat}
                if seat is not None:
                    lent_to = self.lent.get((self.game_id, seat))
                    assert seat in self.seats_of(who) or self.people.end_of(lent_to) == who
                    assert seat in self.rig.referee.phones and seat not in self.rig.referee.eyes
                    held.append(seat)
        assert len(held) == len(set(held))
        assert self.rig.host.here == set(self.phones.values()) or not self.phones
        return len(held)


STEPS_TAKEN = [
    *[Evening.join, Evening.new_game, Evening.give_a_seat, Evening.take_a_seat] * 3,
    *[Evening.ask_in_vain, Evening.leave, Evening.forget, Evening.reload, Evening.rename],
    *[Evening.merge, Evening.to_the_menu, Evening.continue_game, Evening.reseat],
    *[Evening.continue_game, Evening.reseat, Evening.restart, Evening.change_address],
]


@pytest.mark.parametrize("seed", range(3))
def test_nobody_holds_two_seats_or_anothers_hand_and_all_find_their_way_back(rigs, seed):
    evening, seats_checked = Evening(rigs, seed), 0
    for _ in range(STEPS):
        evening.dice.choice(STEPS_TAKEN)(evening)
        seats_checked += evening.check()
    assert seats_checked > STEPS / 5
