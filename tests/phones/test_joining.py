"""From the code on the screen to a chair."""

import contextlib
from types import SimpleNamespace

import pytest

from game.match.match import Match
from game.match.referee import Referee
from game.phones import addresses
from game.phones.limits import Guesses
from game.rules.errors import Refusal
from tests.phones.rig import ADA, BEN, CLEO, ROBOT


def wrong(code):
    return f"{(int(code) + 1) % 10**6:06}"


def test_without_the_code_a_phone_learns_no_name_and_gets_no_seat(rig):
    rig.host.offer([ADA], newcomers=True)
    key, stranger = rig.at_the_door().page["people"]["Ada"], rig.connect()
    stranger.ask("hello")
    for request in (
        {"type": "hello", "code": wrong(rig.host.code), "secrets": ["made up", ""]},
        {"type": "sit", "person": key},
        {"type": "sit", "name": "Eve", "face": "fox"},
        {"type": "leave"},
        {"type": "play", "at": 0, "moves": ["h1>b1"]},
    ):
        assert stranger.ask(**request)["refusal"]
    assert {(each["stage"], str(each["page"])) for each in stranger.received} == {("code", "{}")}
    assert not rig.host.phones


def test_a_person_is_picked_once_and_is_free_again_after_leaving(rig):
    rig.host.offer([ADA, BEN], newcomers=False)
    late = rig.at_the_door()
    key = late.page["people"]["Ada"]
    ada = rig.join("Ada")
    assert ada.picture["stage"] == "waiting"
    assert late.ask("sit", person=key)["refusal"] == "That seat is not free"
    assert late.ask("sit", name="Eve", face="fox")["refusal"]
    assert list(late.page["people"]) == ["Ben"]
    assert ada.ask("leave")["stage"] == "who"
    assert late.ask("sit", person=key)["stage"] == "waiting"
    assert rig.come_back(ada).picture["stage"] == "code"


def test_a_newcomer_needs_a_visible_name_of_their_own_a_known_face_and_room(rig):
    rig.store.people.create("Ada")
    rig.host.offer([], newcomers=True, room=1)
    phone = rig.at_the_door()
    for name, face in (" ", "fox"), ("\u200b", "fox"), ("aDA", "fox"), ("Eve", "../fox"):
        assert phone.ask("sit", name=name, face=face)["refusal"]
    phone.ask("sit", name="<b>Eve\n\u202e</b>", face="owl")
    (eve,) = rig.host.phones
    assert (eve.player.name, eve.player.face) == ("<b>Eve </b>", "owl")
    assert rig.at_the_door().ask("sit", name="Fay", face="fox")["refusal"]


def test_each_phone_follows_its_person_to_their_seat(rig):
    rig.host.offer([ADA, BEN, CLEO], newcomers=False)
    ada, ben, cleo = map(rig.join, ("Ada", "Ben", "Cleo"))
    for players, seats in ([BEN, ROBOT, ADA], (2, 0)), ([ADA, BEN], (0, 1)):
        referee = Referee(Match.new("skipbo", players, {}), rig.computer.move)
        rig.host.attach(referee, rig.store.games.new_id())
        referee.deal()
        assert (ada.look().page["seat"], ben.look().page["seat"]) == seats
    assert cleo.read_to_the_end()[-1]["stage"] == "gone"
    rig.host.detach()
    assert ada.look().picture["stage"] == "waiting"


def test_after_five_wrong_codes_even_the_right_one_waits_but_a_secret_does_not(rig):
    ada, _ = rig.table()
    for _ in range(5):
        assert "not the code" in rig.connect().ask("hello", code=wrong(rig.host.code))["refusal"]
    assert rig.at_the_door().picture["stage"] == "code"
    assert rig.come_back(ada).picture["stage"] == "playing"


def test_guessers_are_slowed_and_lock_nobody_out():
    now = 0
    guesses, tried = Guesses(lambda: now), 0
    for guesser in [*map(str, range(100))] * 10:
        if guesses.may_try(guesser):
            guesses.note_wrong(guesser)
            tried += 1
    assert tried == 100
    assert guesses.may_try("the family")
    guesses.note_wrong("the family")
    now = 59
    assert not guesses.may_try("the family")
    now = 60
    assert guesses.may_try("the family")


@pytest.fixture
def adapters(monkeypatch):
    listed = {
        "lo": "127.0.0.1",
        "docker0": "172.17.0.1",
        "VirtualBox Host-Only Ethernet Adapter": "192.168.56.7",
        "en5": "169.254.3.4",
        "eth0": "10.0.0.7",
        "wlan0": "192.168.178.23",
        "wlan1": ("fe80::1", 0, 2),
    }
    found = [
        SimpleNamespace(nice_name=name, ips=[SimpleNamespace(ip=ip)]) for name, ip in listed.items()
    ]
    monkeypatch.setattr(addresses.ifaddr, "get_adapters", lambda: found)
    unplugged = set()

    class Probe(contextlib.AbstractContextManager):
        def __exit__(self, *error):
            return None

        def bind(self, address):
            if address[0] in unplugged:
                raise OSError("The requested address is not valid in its context")

    monkeypatch.setattr(addresses, "socket", SimpleNamespace(socket=Probe))
    return unplugged


def test_an_unplugged_adapter_is_not_offered(adapters):
    likeliest, second, *_ = addresses.candidates()
    adapters.add(likeliest.ip)
    assert addresses.candidates()[0] == second


def test_the_home_network_is_the_likeliest_address(adapters):
    order = [each.adapter[:7] for each in addresses.candidates()]
    assert order == ["wlan0", "eth0", "Virtual", "docker0", "en5", "lo"]
    assert addresses.checked("10.0.0.7") == "10.0.0.7"


@pytest.mark.parametrize("text", ["0.0.0.0", "", "::", "10.0.0.8", "my-laptop", "10.0.0.7:80"])
def test_only_one_address_of_this_computer_is_accepted(adapters, text):
    with pytest.raises(Refusal, match=r"which has 192\.168\.178\.23"):
        addresses.checked(text)
