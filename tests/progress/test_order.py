"""Rounds count in the order in which they ended, and what was earned stays."""

import pytest

from game.match import rematch
from game.match.match import Match
from game.match.record import Player
from game.progress.daily import diaries
from game.progress.earned import journey_with_stars, statistics_with_runs
from game.progress.journey import journey_of
from game.progress.records import records_of
from game.storage.backup import save_everything
from game.storage.restore import bring_in
from tests.fixtures.clock import TODAY
from tests.fixtures.folders import copy_over, standing, started
from tests.fixtures.games import FIXTURES, play, sample

PIP = Player("Pip", "beginner")


def duel(store, person, won, pictures=False):
    match = sample("skipbo-short")
    match.players = [
        person.player() if (seat in match.leaders) == won else PIP for seat in range(2)
    ]
    match.round.pictures = (match.people[0],) * pictures
    store.save(id := store.games.new_id(), match)
    store.release(id)


def ratings(store):
    (ada,) = store.people.all()
    return journey_of(store.all_results(), store.people.who, ada.id, "skipbo").rating.history


@pytest.mark.parametrize("moves", [1, 5000])
def test_continuing_an_old_match_moves_none_of_its_finished_rounds(tmp_path, moves):
    store = started(home := copy_over(FIXTURES / "trust/lost-badge", tmp_path / "home"))
    before, (game,) = ratings(store), store.unfinished()
    store.save(game.id, play(store.resume(game.id), moves))
    store.close()
    for path in home.glob("earned/*"):
        path.unlink()  # so that it is the order that keeps the badge
    assert "hat" in standing(home).people[0].badges
    assert ratings(started(home))[: len(before)] == before and len(before) == 4


def test_a_round_lost_after_a_hint_in_release_1_1_is_a_loss(tmp_path):
    (folder := tmp_path / "history").mkdir()
    (folder / "a.json").write_bytes((FIXTURES / "trust/hint-voids-loss.json").read_bytes())
    figures = standing(tmp_path).people[0].games["skipbo"]
    assert (figures.wins, figures.rated_rounds) == (0, 1)


@pytest.mark.parametrize("joined_by", ["merge", "backup"])
def test_a_loss_that_comes_between_three_wins_later_takes_nothing_away(tmp_path, joined_by):
    here = started(tmp_path / "here")
    ada, twin = here.people.create("Ada"), here.people.create("Twin")
    there = here if joined_by == "merge" else started(copy_over(here.home, tmp_path / "there"))
    duel(here, ada, True)
    duel(there, twin if joined_by == "merge" else ada, False)
    duel(here, ada, True)
    duel(here, ada, True)
    if joined_by == "merge":
        here.catch_up()
        here.people.merge(ada.id, into=twin.id)
    else:
        save_everything(there, tmp_path / "there.zip")
        bring_in(here, tmp_path / "there.zip")
    later, person = started(here.home), standing(here.home).people[0]
    (row,) = statistics_with_runs(later, later.results(), later.people.who)[
        person.id, "skipbo"
    ].rows
    assert (row.played, row.streak, row.best_streak) == (4, 2, 3) and "hat" in person.badges


def test_a_star_outlasts_its_game(tmp_path):
    store = started(tmp_path)
    duel(store, ada := store.people.create("Ada"), True)
    store.catch_up()
    next(tmp_path.glob("history/*")).unlink()
    assert journey_with_stars(store, store.all_results(), ada.id, "skipbo").tallies[1].stars[0]


@pytest.mark.parametrize("pictures", [False, True])
def test_pictures_are_help_for_stars_crowns_and_records(tmp_path, pictures):
    store = started(tmp_path)
    ada, who = store.people.create("Ada"), store.people.who
    for _ in range(3):
        duel(store, ada, True, pictures)
    daily = play(rematch.daily("stopgo", ada.player(), TODAY))
    daily.round.pictures = (0,) * pictures
    store.save("daily", daily)
    games = store.all_results()
    assert journey_of(games, who, ada.id, "skipbo").tallies[1].stars[:2] == (True, not pictures)
    assert diaries(games, who, "stopgo")[ada.id][TODAY].unaided != pictures
    assert any(records_of(games, who).values()) != pictures


def test_a_child_s_pictures_are_no_help_to_the_parent(tmp_path):
    store = started(tmp_path)
    child, parent = store.people.create("Lotte"), store.people.create("Papa")
    match = play(Match.new("skipbo", [child.player(), parent.player()], {"stock": 10}, 1))
    match.round.pictures = (0,)
    store.save("a", match)
    bests = records_of(store.all_results(), store.people.who)["skipbo", "longest_run"]
    assert [each.part.person for each in bests] == [parent.id]
