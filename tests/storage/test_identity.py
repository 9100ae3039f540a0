"""A person is known by their id, and a deleted one leaves nothing behind."""

import json
import unicodedata

import pytest
from msgspec.structs import replace

from game.match import rematch
from game.match.match import Match
from game.match.record import Player, same_name
from game.storage import index_file
from game.storage.practice import Practice
from game.storage.profile import Aids, Profile
from game.storage.settings import Settings, Setup
from tests.fixtures.clock import TODAY
from tests.fixtures.folders import contents, copy_over, edit, standing, started
from tests.fixtures.games import FIXTURES, document, play
from tests.storage.failing_disk import FailingDisk, Killed

PIP = Player("Pip", "beginner")


def finish(store, *players, id=None, deal=1):
    store.save(
        id := id or store.games.new_id(), play(Match.new("skipbo", players, {"stock": 5}, deal))
    )
    store.release(id)


def rounds_by_id(home):
    return {each.id: each.games["skipbo"].rounds for each in standing(home).people}


@pytest.mark.parametrize("damage", [b"", None], ids=["emptied", "removed"])
def test_somebody_whose_file_is_lost_is_not_taken_for_a_namesake(store, damage):
    first = store.people.create("Player 1")
    finish(store, first.player(), PIP)
    store.people.change(first.id, "Ada")
    second = store.people.create("Player 1")
    path = store.home / "people" / f"{first.id}.json"
    path.unlink() if damage is None else path.write_bytes(damage)
    assert rounds_by_id(store.home) == {first.id: 1, second.id: 0}
    assert [each.name for each in standing(store.home).people] == ["Player 1", "Player 1 (2)"]


@pytest.mark.parametrize("bad", [{"head_start": 30}, {"large_print": "perhaps"}])
def test_one_bad_value_in_a_profile_loses_only_that_value(store, launch, bad):
    ada = store.people.create("Ada", "owl")
    store.people.change_aids(ada.id, help="watch", rated=True)
    edit(store.home / "people" / f"{ada.id}.json", lambda entry: entry["aids"].update(bad))
    for told in (2, 0):
        later = launch()
        assert later.people.all() == [Profile(ada.id, "Ada", "owl", Aids(help="watch", rated=True))]
        assert len(later.take_notices()) == told


def test_somebody_with_only_puzzles_comes_back_too(store, launch):
    ada = store.people.create("Ada")
    store.practice.add(ada.id, Practice(solved={"a": True}))
    (store.home / "people" / f"{ada.id}.json").write_bytes(b"")
    later = started(store.home)
    assert later.people.get(ada.id) and later.practice.of(ada.id).solved == {"a": True}


@pytest.mark.parametrize(
    ("players", "counts"),
    [
        ([{"name": "ada"}, {"name": "Pip", "level": 1}], 1),
        ([{"name": "Ada", "profile": "f" * 16}, {"name": "Pip", "level": 1}], 0),
        ([{"name": "Ada"}, {"name": "Ben", "profile": "f" * 16}], 0),
    ],
    ids=["no ids", "another id", "beside an id"],
)
def test_a_name_finds_a_person_only_in_a_record_without_ids(store, players, counts):
    ada = store.people.create("Ada")
    (store.home / "history").mkdir()
    record = document("skipbo-short") | {"players": players}
    (store.home / "history/copied.json").write_text(json.dumps(record))
    assert rounds_by_id(store.home)[ada.id] == counts


@pytest.mark.parametrize("earlier", ["renamed", "deleted", "guest"])
def test_a_namesake_s_first_try_at_a_deal_is_a_first_try(store, earlier):
    first = store.people.create("Player 1")
    seated = replace(first.player(), profile="guest") if earlier == "guest" else first.player()
    match = rematch.daily("stopgo", seated, TODAY)
    store.take_in(match)
    store.save("a", play(match))
    store.release("a")
    store.delete_person(first.id) if earlier == "deleted" else store.people.change(first.id, "Ada")
    second = store.people.create("Player 1")
    assert not store.met_before("b", rematch.daily("stopgo", second.player(), TODAY))


@pytest.mark.parametrize(
    "other",
    [unicodedata.normalize("NFD", "Zoë"), "Zo\u200bë", "ZOË", "Zo\xadë\ufe0f", "Ｚｏë", "Ζоё"],
)
def test_names_that_look_the_same_are_the_same(store, other):
    assert store.people.create("Zoë") == store.people.called(other)


@pytest.mark.parametrize(("one", "other"), [("Zoë", "Zoe"), ("Ann", "An n"), ("Нина", "Nina")])
def test_names_that_look_different_are_not(one, other):
    assert not same_name(one, other)


@pytest.mark.parametrize("handed_back", [False, True])
def test_a_game_stays_if_somebody_took_the_computer_s_seat(store, handed_back):
    ada = store.people.create("Ada")
    match = play(Match.new("skipbo", [ada.player(), PIP], {"stock": 5}, 1), 4)
    match.reseat([ada.player(), Player("Pip")])
    if handed_back:
        match.reseat([ada.player(), PIP])
    store.save("a", play(match))
    store.release("a")
    store.delete_person(ada.id)
    assert standing(store.home).finished == 1


def test_a_seat_that_release_1_1_left_to_a_stand_in_is_its_person_s(store):
    ada = store.people.create("Ada")
    record = document("skipbo-short")
    record["players"] = [{"name": "Ada", "profile": ada.id}, {"name": "Pip", "level": 1}]
    (store.home / "history").mkdir()
    (store.home / "history/a.json").write_text(json.dumps(record | {"first_levels": [4, 1]}))
    assert rounds_by_id(store.home) == {ada.id: 1}


def traces_of(name, home):
    return [path for path, data in contents(home).items() if name.encode() in data]


def test_a_deletion_that_is_killed_at_any_write_is_finished_by_the_next_start(tmp_path):
    with FailingDisk().installed() as disk:
        store = started(original := tmp_path / "original")
        oma, ben = store.people.create("Großmama"), store.people.create("Ben")
        for deal, person in enumerate((oma, oma, oma, ben)):
            finish(store, person.player(), PIP, id=f"game-{deal}", deal=deal)
        store.delete("game-0")
        store.take_in(match := rematch.daily("stopgo", oma.player(), TODAY))
        store.save("open", match)
        store.practice.add(oma.id, Practice(solved={"a": True}))
        store.settings.save(Settings(last_setup=Setup(players=(oma.player(), PIP))))
        store.catch_up()
        store.close()
        for writes in range(1, 100):
            store = started(home := copy_over(original, tmp_path / str(writes)))
            disk.writes_to_live = writes + 1  # the mark itself takes two
            try:
                store.delete_person(oma.id)
            except Killed:
                for key in list(store.games._claims._held):
                    store.games._claims.release(key)
            killed, disk.writes_to_live = disk.writes_to_live < 0, None
            family = standing(home)
            assert (family.finished, family.unfinished, len(family.people)) == (1, 0, 1)
            assert not traces_of("Großmama", home)
            assert traces_of(oma.id, home) == [] and len(list(home.rglob(f"{oma.id}*"))) == 1
            if not killed:
                break
    assert 10 < writes < 99


def test_a_deletion_that_release_1_1_left_half_done_is_finished(tmp_path):
    home = copy_over(FIXTURES / "home-1.1", tmp_path / "home")
    for person in standing(copy_over(home, tmp_path / "look")).people:
        (home / "people" / f"{person.id}.json").write_text('{"format": 1, "deleted": true}')
    assert standing(home).finished == 1, "the game with a guest"
    assert sorted(path.name for path in traces_of("Ada", home)) == [
        "20261229-153238-2da86c57.json",
        index_file.NAME,
    ]
