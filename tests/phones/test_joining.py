"""From the code on the screen to a chair."""

import contextlib
import json
from types import SimpleNamespace

import pytest

from game.match.match import Match
from game.phones import addresses, lookout
from game.phones.keys import digest_of
from game.phones.limits import Guesses
from game.rules.errors import Refusal
from tests.phones.rig import ADA, BEN, CLEO, ROBOT


def wrong(code):
    return f"{(int(code) + 1) % 10**6:06}"


def test_without_the_code_a_phone_learns_no_name_and_gets_no_seat(rig):
    rig.table(phones=["Ben"])
    key, stranger = rig.at_the_door().page["people"]["Ada"], rig.connect()
    stranger.hello(wish={"watching": True, "asking_for": key})
    assert stranger.hello(code=wrong(rig.host.code), wish={"watching": True})["remark"]
    for request in (
        {"type": "sit", "person": key},
        {"type": "sit", "name": "Eve", "face": "fox"},
        {"type": "watch"},
        {"type": "take", "seat": 0},
        {"type": "leave"},
        {"type": "play", "at": 0, "moves": ["h1>b1"]},
    ):
        assert stranger.ask(**request)["remark"]
    assert all((p["stage"], p["page"]) == ("code", {"kind": "code"}) for p in stranger.received)
    assert len(rig.host.party.members) == 1 and not rig.host.asks


def test_a_person_is_picked_once_and_is_free_again_after_leaving(rig):
    rig.host.set_up([ADA, BEN])
    ada, late = rig.join("Ada"), rig.at_the_door()
    assert (ada.stage, late.page["free"]) == ("waiting", ["Ben"])
    assert ada.ask("leave")["stage"] == "who"
    assert late.sit("Ada")["stage"] == "waiting"
    assert rig.come_back(ada).stage == "code"
    assert rig.connect(ada.secret).hello(was_member=True)["page"] == {"kind": "forgotten"}


def test_a_phone_that_picks_again_is_one_person(rig):
    rig.host.set_up([ADA, BEN])
    phone = rig.join("Ada")
    phone.ask("leave")
    phone.sit("Ben")
    party = rig.host.party
    assert [party.person(key).name for key in party.members] == ["Ben"]


def test_a_newcomer_needs_a_visible_name_of_their_own_a_known_face_and_room(rig, monkeypatch):
    monkeypatch.setattr("game.phones.door.MOST_MEMBERS", 1)
    rig.store.people.create("Ada")
    phone = rig.at_the_door()
    for name, face in (" ", "fox"), ("\u200b", "fox"), ("aDA", "fox"), ("Eve", "../fox"):
        assert phone.ask("sit", name=name, face=face)["remark"]
    assert phone.ask("sit", name="<b>Eve\n\u202e</b>", face="owl")["page"]["name"] == "<b>Eve </b>"
    late = rig.at_the_door()
    assert late.page["taken"] == ["owl"]
    assert late.ask("sit", name="Fay", face="fox")["remark"]


def test_each_phone_follows_its_person_through_games_and_the_time_between(rig):
    rig.host.set_up([ADA, BEN, CLEO])
    phones = list(map(rig.join, ("Ada", "Ben", "Cleo")))
    for game, players, seats in (
        ("skipbo", [BEN, ROBOT, ADA], [2, 0, None]),
        ("stopgo", [CLEO, BEN], [None, 1, 0]),
    ):
        rig.deal(Match.new(game, players, {}), game)
        assert [each.look().page["seat"] for each in phones] == seats
        rig.host.detach()
        assert {each.stage for each in phones} == {"waiting"}


def test_phones_follow_a_new_name_a_merge_and_a_deletion(rig):
    people = rig.store.people
    ada, twin, ben = (people.create(name).id for name in ("Ada", "Ada B.", "Ben"))
    old, new, bens = map(rig.join, ("Ada", "Ada B.", "Ben"))
    people.change(ada, name="Adele")
    assert old.look().page["name"] == "Adele"
    people.merge(twin, into=ada)
    people.delete(ben)
    assert (old.stage, new.look().page["name"], bens.stage) == ("gone", "Adele", "gone")
    assert list(rig.at_the_door().page["people"]) == ["Adele"]
    written = (rig.store.home / "phones.json").read_text()
    assert "Ada" not in written and ben not in written


@pytest.mark.parametrize("where", ["another phone", "the screen"])
def test_a_hand_that_somebody_has_is_asked_for_and_one_press_allows_it(rig, where):
    old, *_ = rig.table(phones=["Ada", "Ben"] if where == "another phone" else ["Ben"])
    phone = rig.at_the_door()
    assert phone.page["free"] == []
    assert phone.sit("Ada")["stage"] == "asking"
    rig.host.refuse(*rig.host.asks)
    assert (phone.hello()["remark"], phone.stage) == ("The screen has said no", "who")
    number = phone.sit("Ada")["page"]["number"]
    phone.close()
    assert not rig.host.asks
    again = rig.connect(phone.secret)
    again.hello(code=rig.host.code, wish=phone.picture["wish"])
    (ask,) = rig.host.asks
    assert (ask.player.name, ask.visitor.number_to_compare) == ("Ada", number)
    rig.host.allow(ask)
    assert again.look().page["open"] == [0] and not rig.referee.eyes
    assert old.stage == ("gone" if where == "another phone" else "playing")
    assert "remark" not in again.play(rig.discard())


def test_an_ask_that_was_withdrawn_is_not_allowed(rig):
    ada, _ = rig.table()
    phone = rig.at_the_door()
    phone.sit("Ada")
    (ask,) = rig.host.asks
    phone.ask("leave")
    rig.host.allow(ask)
    assert (phone.stage, ada.look().page["seat"]) == ("who", 0)


def test_after_a_restart_the_phones_find_the_same_address_and_their_people(rigs):
    first = rigs()
    first.host.set_up([ADA])
    ada, address = first.join("Ada"), first.host.short_address
    first.close()
    rig = rigs()
    assert rig.host.short_address == address and not rig.host.has_company
    assert rig.come_back(ada).page == {"name": "Ada"}
    assert rig.host.has_company


def test_a_phone_of_release_1_1_joins_the_party_with_its_game(rigs, tmp_path):
    secret = "s" * 43
    noted = {"format": 1, "games": {"old": [{"seat": 1, "digest": digest_of(secret)}]}}
    (tmp_path / "phones.json").write_text(json.dumps(noted))
    rig = rigs()
    phone = rig.connect()
    assert phone.hello(secrets=["t" * 43, secret])["stage"] == "code"
    rig.deal(Match.new("skipbo", [ADA, BEN], {}), "old")
    assert phone.ask("take", seat=0)["page"]["seat"] == 1
    rig.host.to_another_phone(1)
    rig.deal(Match.new("skipbo", [ADA, BEN], {}), "old")
    assert rig.connect(secret).stage == "code"


def test_it_follows_its_adapter_to_a_new_address(rigs, monkeypatch):
    own = [addresses.Address("127.0.0.2", "wlan0"), addresses.Address("127.0.0.4", "vpn")]
    monkeypatch.setattr(addresses, "candidates", lambda: own)
    monkeypatch.setattr(lookout, "SECONDS", 0.001)
    rig = rigs(ip="127.0.0.2")
    rig.table()
    own[0] = addresses.Address("127.0.0.3", "wlan0")
    rig.until(lambda: rig.host.ip == "127.0.0.3")
    assert "new address" in str(rig.host.notice) and rig.host.away == {0, 1}
    assert list(rig.at_the_door().page["people"]) == ["Ada", "Ben"]


def test_after_five_wrong_codes_even_the_right_one_waits_but_a_secret_does_not(rig):
    ada, _ = rig.table()
    for _ in range(5):
        assert "not the code" in rig.connect().hello(code=wrong(rig.host.code))["remark"]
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


def test_the_address_used_last_comes_first_while_phones_can_reach_it(adapters):
    assert addresses.usual(("10.0.0.7", 1212)) == "10.0.0.7"
    for last in None, ("10.0.0.8", 1212), ("127.0.0.1", 1212):
        assert addresses.usual(last) == "192.168.178.23"


@pytest.mark.parametrize("text", ["0.0.0.0", "", "::", "10.0.0.8", "my-laptop", "10.0.0.7:80"])
def test_only_one_address_of_this_computer_is_accepted(adapters, text):
    with pytest.raises(Refusal, match=r"which has 192\.168\.178\.23"):
        addresses.checked(text)
