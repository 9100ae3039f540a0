"""A game is known by what it is: copies, older versions and other names lose and double nothing."""

import json
import os
import shutil

import pytest

from game.match import rematch
from game.match.match import Match
from game.match.record import Player
from game.match.referee import Referee
from game.storage.records import export_match
from tests.fixtures.clock import TODAY
from tests.fixtures.folders import contents, copy_over, edit, file_of, standing
from tests.fixtures.games import FIXTURES, RECORDS, play

PIP = Player("Pip", "beginner")


def begun(store, moves=4, **options):
    person = store.people.called("Ada") or store.people.create("Ada")
    match = play(Match.new("skipbo", [person.player(), PIP], {"stock": 5} | options, 1), moves)
    store.save("a", match)
    store.release("a")
    return match


def go_on(store, moves=5000, seed=0, rounds=1):
    (game,) = store.unfinished()
    match = store.resume(game.id)
    for _ in range(rounds):
        if match.round.outcome:
            match.next_round()
        store.save(game.id, play(match, moves, seed))
    store.release(game.id)
    return match


def counted(home):
    family = standing(home)
    rounds = sum(each.rounds for person in family.people for each in person.games.values())
    return family.finished, family.unfinished, rounds


def moves_of(store):
    return sorted(len(store.load_finished(each.id).round.steps) for each in store.unfinished())


def test_an_older_folder_copied_back_leaves_the_finished_match(store, launch, tmp_path):
    begun(store)
    older = copy_over(store.home, tmp_path / "older")
    finished = go_on(store)
    copy_over(older, store.home)
    for each in (store, launch()):
        (game,) = each.history()
        assert not each.unfinished()
        assert each.load_finished(game.id).to_record() == finished.to_record()
    assert counted(store.home) == (1, 0, 1) and not store.take_notices()


@pytest.mark.parametrize("moves", [3, 5000], ids=["moves", "a round"])
def test_nor_does_it_take_anything_from_an_unfinished_one(store, launch, tmp_path, moves):
    begun(store, rounds=3)
    older = copy_over(store.home, tmp_path / "older")
    further = go_on(store, moves)
    copy_over(older, store.home)
    assert moves_of(launch()) == [len(further.round.steps)]
    go_on(launch(), 1)
    assert len(list(store.home.glob("saves/*"))) == 1, "what it continues goes with the next save"


def test_a_copy_that_could_not_save_does_not_replace_a_finished_match(store, launch, fill_disk):
    begun(store, 2)
    fill_disk(True)
    go_on(store, 2)
    fill_disk(False)
    other = launch()
    go_on(other, 2)
    go_on(other)
    store.close()
    assert counted(store.home) == (1, 0, 1)


def test_undo_stands_against_a_longer_copy_from_before_it(store, launch, tmp_path):
    begun(store, 6)
    older = copy_over(store.home, tmp_path / "older")
    match = store.resume("a")
    taken = [match.round.undo().move for _ in range(3)][-1]
    for then in (None, next(each for each in match.round.view().legal if each != taken)):
        if then:
            match.round.play(then)
        store.save("a", match)
        copy_over(older, store.home)
        later = launch()
        assert moves_of(later) == [len(match.round.steps)]
        assert not later.history() and not later.take_notices()


def test_two_that_diverge_are_kept_told_once_and_share_their_first_round(store, launch, tmp_path):
    begun(store, 5000, rounds=2)
    older = copy_over(store.home, tmp_path / "older")
    go_on(store, seed=1)
    shutil.move(store.home, elsewhere := tmp_path / "elsewhere")
    copy_over(older, store.home)
    go_on(launch(), seed=2)
    copy_over(elsewhere, store.home)
    assert counted(store.home) == (2, 0, 3)
    first, second = launch(), launch()
    assert len({each.id for each in first.history()}) == 2
    assert "Both are kept" in str(*first.take_notices())
    assert len(second.history()) == 2 and not second.take_notices()


def test_a_rated_deal_that_was_finished_twice_is_rated_once(store, launch, tmp_path):
    match = begun(store)
    match.round.rated = (0,)
    store.save("a", match)
    store.release("a")
    older = copy_over(store.home, tmp_path / "older")
    go_on(store, seed=1)
    go_on(type(store)(older, store.clock), seed=2)
    copy_over(older, store.home)
    figures = standing(store.home).people[0].games["skipbo"]
    assert (figures.rounds, figures.rated_rounds) == (2, 1)


@pytest.mark.parametrize("folder", ["history", "saves", "history/Sicherung"])
@pytest.mark.parametrize("name", ["{} (conflicted copy).json", "{}.sync-conflict-X.json", None])
def test_a_conflict_copy_or_an_export_counts_once(store, launch, folder, name):
    ada = store.people.create("Ada")
    store.save("a", play(rematch.daily("stopgo", ada.player(), TODAY)))
    store.release("a")
    before, path = standing(store.home), file_of(store, "a")
    store.people.change(ada.id, "Adele")
    before.people[0].name = "Adele"
    copy = export_match(store.games.load("a"), store.home / folder)
    if name:
        copy.unlink()
        shutil.copy(path, copy.with_name(name.format(path.stem)))
    assert standing(store.home) == before
    later = launch()
    assert later.met_before("b", rematch.daily("stopgo", ada.player(), TODAY))
    later.delete(later.history()[0].id)
    assert not launch().history() and not later.take_notices()


def test_the_same_cards_at_another_table_are_another_game(store):
    (store.home / "history").mkdir(parents=True)
    document = json.loads((RECORDS / "skipbo-short.json").read_bytes())
    for name in ("Ada", "Ben"):
        players = {"players": [{"name": name}, {"name": "Pip", "level": 1}]}
        (store.home / f"history/{name}.json").write_text(json.dumps(document | players))
    assert counted(store.home) == (2, 0, 2)


ODD_PLACES = [
    "saves/game.JSON",
    "saves/my\xa0game.json",
    "history/a.json",
    "saves/game.json.bak",
    "history (conflicted copy)/a.json",
]


@pytest.mark.parametrize("place", [*ODD_PLACES, os.fsdecode(b"saves/J\xf6rg.json")])
def test_a_game_is_listed_and_continued_whatever_its_name_and_folder(store, launch, place):
    begun(store)
    (store.home / place).parent.mkdir(exist_ok=True)
    try:
        file_of(store, "a").rename(store.home / place)
    except OSError:
        pytest.skip("this file system has only names that are text")
    later = launch()
    later.all_results()
    go_on(later)
    assert counted(store.home) == (1, 0, 1) and not later.take_notices()
    assert not (store.home / place).exists()


def test_a_save_whose_scores_were_edited_is_listed(store, launch):
    begun(store)
    edit(file_of(store, "a"), lambda document: document["saved"].update(scores=[999, 0]))
    later = launch()
    assert not later.history() and [each.scores for each in later.unfinished()] == [(0, 0)]


def test_a_file_that_is_no_game_is_explained_once_and_left_alone(store, launch):
    begun(store)
    for name in ("saves/notes.txt", "people/Ada.json", "saves/.DS_Store", "saves/desktop.ini"):
        (store.home / name).write_text("hello")
    first, second = launch(), launch()
    first.all_results()
    assert "2 files in Twelves’ folder are not used" in str(*first.take_notices())
    second.all_results()
    assert not second.take_notices() and (store.home / "saves/notes.txt").exists()


def test_an_older_copy_does_not_take_back_giving_up(store, launch, tmp_path):
    match = begun(store, 30)
    match.round.rated = (0,)
    store.save("a", match)
    store.release("a")
    older = copy_over(store.home, tmp_path / "older")
    store.delete("a")
    copy_over(older, store.home)
    family = standing(store.home)
    assert (family.unfinished, family.people[0].games["skipbo"].rated_rounds) == (0, 1)


def test_a_review_s_figures_follow_a_game_from_release_1_1_to_its_new_file(store, launch):
    copy_over(FIXTURES / "home-1.1", store.home)
    (game,) = (each for each in store.all_results() if each.skill and not each.winners)
    match = store.resume(game.id)
    store.save(game.id, play(match, 1))
    store.release(game.id)
    assert [each.skill for each in launch().all_results() if each.id == game.id] == [game.skill]


def test_reading_changes_no_record(store):
    copy_over(FIXTURES / "home-1.1", store.home)
    before = {at: data for at, data in contents(store.home).items() if b'"moves":["' in data}
    assert len(before) == 19
    standing(store.home)
    assert before.items() <= contents(store.home).items()


def test_a_hint_in_one_version_is_not_lost_to_a_longer_one_without(store, tmp_path):
    match = begun(store)
    match.round.rated = (match.round.turn,)
    match.players[1] = store.people.create("Ben").player()
    store.save("a", match)
    store.release("a")
    older = copy_over(store.home, tmp_path / "older")
    Referee(helped := store.resume("a"), None).note_hint()
    store.save("a", helped)
    store.release("a")
    go_on(type(store)(older, store.clock), 3)
    copy_over(older, store.home)
    assert sum(each.games["skipbo"].rated_rounds for each in standing(store.home).people) == 1
