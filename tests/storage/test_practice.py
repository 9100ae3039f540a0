"""Each person's puzzles and drills on the disk."""

import json
from datetime import date, timedelta

import pytest

from game.match.documents import to_json
from game.match.match import Match
from game.match.record import Player
from game.storage.practice import Drill, Practice
from game.storage.store import Store
from tests.fixtures.clock import Ticking

TODAY = date(2027, 3, 1)


@pytest.fixture
def home(tmp_path):
    return tmp_path / "home"


def drill():
    view = Match.new("stopgo", [Player("A"), Player("B")], {}, 1).round.view()
    return Drill(game="stopgo", view=json.loads(to_json(view)), theme="gate", made=TODAY, due=TODAY)


def ada_with(home, **practice):
    store = Store(home, Ticking())
    ada = store.people.create("Ada").id
    store.practice.add(ada, Practice(**practice))
    return store, ada


def test_everything_comes_back_and_a_star_is_never_lost(home):
    done = {"solved": {"a": True}, "days": {"skipbo": frozenset([TODAY])}, "drills": {"d": drill()}}
    store, ada = ada_with(home, **done)
    store.practice.add(ada, Practice(solved={"a": False}))
    assert Store(home, Ticking()).practice.of(ada) == Practice(**done)
    assert Store(home, Ticking()).practice.of(store.people.create("Ben").id) == Practice()


def test_two_copies_keep_each_others_work(home):
    one, ada = ada_with(home, drills={"d": drill()})
    other = Store(home, Ticking())
    later = other.practice.of(ada).drills["d"].answered(True, TODAY)
    other.practice.add(ada, Practice(solved={"b": False}, drills={"d": later}))
    one.practice.add(ada, Practice(solved={"a": True}))
    one.refresh()
    assert one.practice.of(ada) == Practice(solved={"a": True, "b": False}, drills={"d": later})


def test_it_follows_a_merge_and_goes_with_the_person(home):
    store, ada = ada_with(home, solved={"a": True})
    ben, cy = (store.people.create(name).id for name in ("Ben", "Cy"))
    for person in (ben, cy):
        store.practice.add(person, Practice(solved={person: False}))
    store.people.merge(ada, into=ben)
    assert Store(home, Ticking()).practice.of(ben).solved == store.practice.of(ben).solved
    assert store.practice.of(ben).solved == {"a": True, ben: False}
    unaware = Store(home, Ticking())
    unaware.people.all()
    store.delete_person(ben)
    unaware.practice.add(ben, Practice(solved={"late": True}))
    assert {path.name[:16] for path in (home / "puzzles").iterdir()} == {cy}


@pytest.mark.parametrize("damage", [(b'"solved"', b'"solved'), (b'"extras":2', b'"extras":3')])
def test_a_damaged_file_is_set_aside_with_a_message(home, damage):
    _, ada = ada_with(home, solved={"a": True}, drills={"d": drill()})
    path = home / "puzzles" / f"{ada}.json"
    path.write_bytes(damaged := path.read_bytes().replace(*damage))
    store = Store(home, Ticking())
    assert store.practice.of(ada).solved == {"a": True}, "from the spare copy"
    assert "set aside" in str(*store.take_notices())
    assert (home / "damaged" / path.name).read_bytes() == damaged


def test_a_newer_file_is_left_alone_and_play_goes_on(home):
    store, ada = ada_with(home)
    (path := home / "puzzles" / f"{ada}.json").write_text('{"format": 2}')
    store.practice.add(ada, Practice(solved={"a": True}))
    assert store.practice.of(ada).solved == {"a": True}
    assert path.read_text() == '{"format": 2}'
    assert "newer" in str(*store.take_notices())


def test_a_drill_is_spaced_out_until_it_is_right_three_times_in_a_row():
    current, waits = drill(), []
    for right in (True, False, True, True):
        day, current = current.due, current.answered(right, current.due)
        waits.append((current.due - day).days)
        assert not Practice(drills={"d": current}).due("stopgo", current.due - timedelta(1))
        assert Practice(drills={"d": current}).due("stopgo", current.due)
    assert waits == [2, 1, 2, 7]
    assert not Practice(drills={"d": current.answered(True, current.due)}).waiting("stopgo")


def test_help_and_wrong_tries_join_by_their_latest_day_and_lapse_after_a_week():
    one = Practice(helped={"a": TODAY}, failed={"b": TODAY - timedelta(2)})
    other = Practice(helped={"a": TODAY - timedelta(5)}, solved={"a": False})
    both = one | other
    assert both == other | one
    assert [both.days_to_star(id, TODAY) for id in "abc"] == [7, 5, 0]
    assert [both.has_help("a", TODAY + timedelta(n)) for n in (6, 7)] == [True, False]
    assert one.has_help("a", TODAY + timedelta(300)), "not solved yet"
    assert both.days_to_star("a", TODAY - timedelta(900)) == 0, "noted by a wrong clock"


def test_a_run_of_days_lasts_until_a_day_is_missed():
    practice = Practice(days={"skipbo": frozenset(TODAY - timedelta(n) for n in (0, 1, 2, 4))})
    assert [practice.run_of_days("skipbo", TODAY + timedelta(n)) for n in range(3)] == [3, 3, 0]


def test_an_older_file_or_a_conflict_copy_takes_nothing_away(home):
    store, ada = ada_with(home, solved={"a": False})
    older = (path := home / "puzzles" / f"{ada}.json").read_bytes()
    store.practice.add(ada, Practice(solved={"a": True}))
    path.write_bytes(older)
    path.with_stem(f"{ada} (conflicted copy)").write_bytes(older.replace(b'"a"', b'"b"'))
    assert Store(home, Ticking()).practice.of(ada).solved == {"a": True, "b": False}
