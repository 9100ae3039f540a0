"""Profiles: the first release's names, changes, damage, kills and two copies at once."""

import json
import shutil
import subprocess
import sys
from collections import Counter
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from game.match.match import Match
from game.match.record import GUEST, Player
from game.storage.profile import Aids, Profile
from game.storage.settings import Settings
from game.storage.store import Store
from tests.fixtures.games import RECORDS, document, play

Launch = Callable[[], Store]
PIP = Player("Pip", "beginner")
RELEASE_GAMES = {"Jörg": 4, "Ada": 2, "Oma": 1, "Ben": 1}

KILLED_IN_A_WRITE = """
import os, pathlib, sys
from game.storage.store import Store
from tests.fixtures.clock import Ticking

rename, left = pathlib.Path.replace, [int(sys.argv[2])]
def die(draft, target):
    if target.parent.name == "people":
        left[0] -= 1
        if not left[0]:
            os._exit(9)
    return rename(draft, target)
pathlib.Path.replace = die
Store(pathlib.Path(sys.argv[1]), Ticking()).all_results()
"""


def install_release(home: Path) -> dict[Path, bytes]:
    """Its folder, with three more of its games. Returns what must not change."""
    shutil.copytree(RECORDS.parent / "home", home)
    for index, names in enumerate([("Ada", "Jörg"), ("Oma", "Ada"), ("Jörg", "Ben")]):
        record = document("skipbo-short") | {"players": [{"name": name} for name in names]}
        (home / "history" / f"old-{index}.json").write_text(json.dumps(record))
    kept = [path for folder in ("history", "saves", "skill") for path in (home / folder).iterdir()]
    return {path: path.read_bytes() for path in kept}


def games_by_name(store: Store) -> dict[str, int]:
    seats = [player for game in store.all_results() for player in game.players]
    return Counter(person.name for person in map(store.people.of, seats) if person)


def names(store: Store) -> list[str]:
    return [each.name for each in store.people.all()]


def known(store: Store, name: str) -> Profile:
    store.all_results()
    person = store.people.called(name)
    assert person
    return person


def begin(store: Store, id: str, *players: Player) -> None:
    store.save(id, play(Match.new("skipbo", players, {}, 1), 4))
    store.release(id)


def test_the_first_releases_names_become_profiles_with_all_their_games(launch: Launch) -> None:
    store = launch()
    before = install_release(store.home)
    assert games_by_name(store) == RELEASE_GAMES
    assert names(store) == ["Ada", "Ben", "Jörg", "Oma"]
    assert len({each.face for each in store.people.all()}) == 4
    assert store.people.current == known(store, "Jörg")
    assert launch().people.all() == store.people.all()
    assert {path: path.read_bytes() for path in before} == before and not store.take_notices()


@pytest.mark.parametrize("write", [1, 3])
def test_a_migration_that_is_killed_is_finished_by_the_next_start(
    launch: Launch, write: int
) -> None:
    store = launch()
    before = install_release(store.home)
    command = [sys.executable, "-c", KILLED_IN_A_WRITE, str(store.home), str(write)]
    assert subprocess.run(command, check=False).returncode == 9
    assert len(list(store.home.glob("people/*.json"))) == write - 1
    assert games_by_name(store) == RELEASE_GAMES and len(names(store)) == 4
    assert {path: path.read_bytes() for path in before} == before and not store.take_notices()


def test_a_new_name_keeps_the_history_even_if_somebody_takes_the_old_one(launch: Launch) -> None:
    store = launch()
    install_release(store.home)
    store.people.change(known(store, "Jörg").id, "Papa", "owl")
    store.people.create("Jörg")
    later = launch()
    assert games_by_name(later) == {"Papa": 4, "Ada": 2, "Oma": 1, "Ben": 1}
    (saved,) = later.unfinished()
    shown = later.people.as_now(saved).players
    assert [(each.name, each.face) for each in shown] == [("Papa", "owl"), ("Mira", "")]


def test_merges_follow_one_another_and_are_not_undone_by_a_restart(launch: Launch) -> None:
    store = launch()
    install_release(store.home)
    ada, ben, oma = (known(store, name).id for name in ("Ada", "Ben", "Oma"))
    store.people.change_aids(ada, help="lead")
    store.people.choose(ben)
    store.people.merge(ben, into=oma)
    store.people.merge(oma, into=ada)
    later = launch()
    assert games_by_name(later) == {"Jörg": 4, "Ada": 4} and names(later) == ["Ada", "Jörg"]
    assert later.people.current == later.people.get(ben) == known(later, "Ada")
    assert known(later, "Ada").aids.help == "lead"


def test_deleting_keeps_the_games_that_others_played_in(launch: Launch) -> None:
    store = launch()
    ada, ben = store.people.create("Ada"), store.people.create("Ben")
    begin(store, "alone", ada.player(), PIP)
    begin(store, "with-ben", ada.player(), ben.player())
    begin(store, "with-guest", ada.player(), Player("Ben", profile=GUEST))
    store.all_results()
    store.delete_person(ada.id)
    store.close()
    later = launch()
    assert games_by_name(later) == {"Ben": 1} and names(later) == ["Ben"]
    assert {each.id for each in later.unfinished()} == {"with-ben", "with-guest"}


def test_a_seat_that_the_computer_took_over_is_renamed_too(store: Store) -> None:
    ada = store.people.create("Ada", "cat")
    match = Match.new("skipbo", [ada.player(), PIP], {}, 1)
    match.reseat([Player("Ada", "expert", "cat", ada.id), Player("Pip")])
    store.people.change(ada.id, "Adele")
    store.people.bring_up_to_date(match)
    assert match.players == [Player("Adele", "expert", "cat", ada.id), Player("Pip")]


def test_the_settings_give_an_aid_to_everyone_and_a_profile_to_one(store: Store) -> None:
    oma, guest = store.people.create("Oma"), Player("Oma", profile=GUEST)
    store.people.change_aids(oma.id, large_print=True)
    store.settings.save(Settings(warn_before_discard=True))
    assert store.people.aids_of(oma.player()) == Aids(large_print=True)
    assert store.people.aids_of(guest) == Aids() and store.people.is_warned(guest)


def test_two_copies_keep_each_others_changes_to_one_person(launch: Launch) -> None:
    first, second = launch().people, launch().people
    id = first.create("Ada").id

    def rename() -> None:
        for number in range(1, 11):
            first.change(id, f"Ada {number}")
            assert launch().people.all()[0].name == f"Ada {number}"

    def step() -> None:
        for number in range(1, 11):
            second.change_aids(id, head_start=number)
            assert launch().people.all()[0].aids.head_start == number

    with ThreadPoolExecutor() as pool:
        for each in [pool.submit(rename), pool.submit(step)]:
            each.result()
    assert launch().people.all() == [Profile(id, "Ada 10", "fox", Aids(head_start=10))]


def test_a_copy_that_is_behind_neither_revives_a_person_nor_merges_in_a_circle(
    launch: Launch,
) -> None:
    first, second = launch(), launch()
    ada, ben, oma = (first.people.create(name).id for name in ("Ada", "Ben", "Oma"))
    assert len(names(second)) == 3
    first.people.delete(oma)
    second.people.change(oma, "Omi")
    first.people.merge(ada, into=ben)
    second.people.merge(ben, into=ada)
    assert names(launch()) == ["Ben"]


@pytest.mark.parametrize(
    "damage",
    [
        b"",
        b'{"format": 1, "name": "Ad',
        b'{"format": 1, "face": "owl"}',
        b'{"format": 1, "name": "Ada", "face": "dodo"}',
        b'{"format": 1, "merged_into": "../x"}',
    ],
)
def test_a_damaged_profile_is_set_aside_and_comes_back_with_its_games(
    launch: Launch, damage: bytes
) -> None:
    store = launch()
    ada = store.people.create("Ada", "owl")
    begin(store, "one", ada.player(), PIP)
    store.close()
    (store.home / "people" / f"{ada.id}.json").write_bytes(damage)
    later = launch()
    assert games_by_name(later) == {"Ada": 1} and later.people.all() == [ada]
    assert (store.home / "damaged" / f"{ada.id}.json").read_bytes() == damage
    reassurance, where = map(str, later.take_notices())
    assert "No game is lost" in reassurance and "set aside" in where


def test_a_profile_that_cannot_be_used_for_now_is_never_replaced(launch: Launch) -> None:
    store = launch()
    ada = store.people.create("Ada")
    begin(store, "one", ada.player(), PIP)
    store.people.change(ada.id, "Adele")
    path = store.home / "people" / f"{ada.id}.json"
    whole = path.read_bytes()
    path.write_bytes(b'{"format": 2}')
    later = launch()
    assert games_by_name(later) == {"Ada": 1} and path.read_bytes() == b'{"format": 2}'
    path.write_bytes(whole)
    later.people.create("Ben")
    assert names(later) == names(launch()) == ["Adele", "Ben"]


def test_a_full_disk_keeps_a_person_until_there_is_room(
    launch: Launch, fill_disk: Callable[[bool], None]
) -> None:
    store = launch()
    fill_disk(True)
    store.people.create("Ada")
    assert names(store) == ["Ada"] and "disk is full" in str(store.take_notices()[0])
    fill_disk(False)
    store.close()
    assert names(launch()) == ["Ada"]


def test_an_id_in_a_record_cannot_name_a_file_elsewhere(store: Store) -> None:
    store.people.admit([Player("Eve", face="no such face", profile="../../outside")])
    (eve,) = store.people.all()
    assert eve.face == "fox" and list(store.home.parent.rglob("*.json")) == [
        store.home / "people" / f"{eve.id}.json"
    ]


def test_a_bad_value_in_a_profile_is_named(launch: Launch) -> None:
    store = launch()
    ada = store.people.create("Ada", "owl")
    store.close()
    path = store.home / "people" / f"{ada.id}.json"
    path.write_text('{"format": 1, "name": "Ada", "face": "owl", "aids": {"text_size": "big"}}')
    later = launch()
    assert later.people.all() == [ada]
    assert "no usable value for 'text_size'" in str(later.take_notices()[-1])
