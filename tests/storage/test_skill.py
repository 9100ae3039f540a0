"""What reviews found is joined seat by seat, and goes where its game goes."""

import json
import shutil

import pytest

from game.match.record import Player
from game.progress.habits import portrait_of
from game.storage.backup import save_everything
from game.storage.restore import bring_in
from game.storage.skill import JUDGE, SKILL
from game.storage.store import Store
from game.storage.summary import RoundSkill, SeatSkill, Slip
from tests.fixtures.clock import Ticking
from tests.fixtures.games import FIXTURES, sample

OWN = SeatSkill(JUDGE, (1.0,) * 8, (Slip(3, "reach", 0.25, ("s>b1",)),))


def test_no_order_of_joining_loses_the_later_judge_or_another_seat():
    released = {0: RoundSkill(0, (0.1, 0.2), (10, 20))}
    one_seat = {0: RoundSkill(0, (0.5, 0.0), (11, 0), (OWN, None))}
    later = SeatSkill(JUDGE + 1, (), ())
    other = {0: RoundSkill(0, (0.7, 0.0), (12, 0), (later, None))}
    both = {0: RoundSkill(0, (0.5, 0.2), (11, 20), (OWN, None))}
    assert SKILL.join(released, one_seat) == SKILL.join(one_seat, released) == both
    assert SKILL.join(other, both) == SKILL.join(both, other) != both
    assert SKILL.decode(SKILL.encode(both)) == both


def noted(store, own=OWN):
    match, ada = sample("skipbo-short"), store.people.create("Ada")
    match.players[:] = [ada.player(), Player("Pip", "beginner")]
    store.save("a", match)
    store.release("a")
    store.note_skill(match, 0, [0.25, 0], [10, 0], [own, None])
    return ada.id


def portrait(store, person):
    return portrait_of(store, store.all_results(), person, "skipbo")


def test_habits_survive_a_restart_and_a_backup_and_go_with_their_person(store, launch, tmp_path):
    ada = noted(store)
    save_everything(store, tmp_path / "backup.zip")
    store.close()
    later, elsewhere = launch(), Store(tmp_path / "elsewhere", Ticking())
    bring_in(elsewhere, tmp_path / "backup.zip")
    for each in (later, elsewhere):
        found = portrait(each, ada)
        assert [habit[:3] for habit in found.habits] == [("reach", 0.25, 1)]
        assert not found.unreviewed
    elsewhere.close()
    later.delete_person(ada)
    assert not list((later.home / "skill").iterdir())


def test_a_game_with_somebody_deleted_still_counts_for_the_other(store):
    match, people = sample("skipbo-short"), [store.people.create(name) for name in ("Ada", "Ben")]
    match.players[:] = [each.player() for each in people]
    store.save("a", match)
    store.release("a")
    store.note_skill(match, 0, [0.25, 0.25], [10, 10], [OWN, OWN])
    store.delete_person(people[1].id)
    assert portrait(store, people[0].id).reviewed == 1


def test_a_habit_costs_at_most_one_win_a_round(store):
    thrown_twice = SeatSkill(JUDGE, (), (Slip(3, "reach", 0.9, ()), Slip(9, "reach", 0.9, ())))
    assert portrait(store, noted(store, thrown_twice)).habits[0].cost == 1


def test_an_earlier_judges_note_is_due_again(store):
    found = portrait(store, noted(store, SeatSkill(JUDGE - 1, OWN.likeness, OWN.slips)))
    assert (found.reviewed, len(found.unreviewed), found.habits) == (0, 1, [])


@pytest.mark.parametrize("folder", ["home", "home-1.1"])
def test_a_released_note_opens_and_is_due_again(tmp_path, folder):
    shutil.copytree(FIXTURES / folder, tmp_path / "home")
    store = Store(tmp_path / "home", Ticking())
    games = store.all_results()
    game = next(each for each in games if each.skill)
    person = next(filter(None, map(store.people.who, game.players)))
    found = portrait_of(store, games, person, game.game)
    assert not found.reviewed and game.id in [each.summary.id for each in found.unreviewed]
    store.close()


def test_an_impossible_slip_is_set_aside(store, launch):
    ada = noted(store)
    (path,) = (store.home / "skill").iterdir()
    note = json.loads(path.read_text())
    note["rounds"][0]["seats"][0]["slips"][0][2] = float("nan")
    path.write_text(json.dumps(note))
    assert len(portrait(launch(), ada).unreviewed) == 1
