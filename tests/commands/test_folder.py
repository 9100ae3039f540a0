"""`backup`, `restore` and `stats`."""

import json

import pytest

from game.__main__ import main
from game.commands import folder
from tests.fixtures.clock import Ticking
from tests.fixtures.folders import contents, copy_over, started
from tests.fixtures.games import FIXTURES


@pytest.fixture
def twelves(tmp_path, monkeypatch, capsys):
    copy_over(FIXTURES / "home-1.1", tmp_path / "old")
    monkeypatch.setattr(folder, "wall_clock", Ticking())
    monkeypatch.chdir(tmp_path)

    def run(home, *words):
        monkeypatch.setenv("TWELVES_HOME", str(tmp_path / home))
        return main(words), *capsys.readouterr()

    return run


def test_stats_prints_each_standing_and_ratings_only_for_those_who_want_one(twelves):
    status, out, err = twelves("old", "stats", "--json")
    family = json.loads(out)
    assert (status, err, family["finished"], family["unfinished"]) == (0, "", 15, 2)
    ada, ben, _ = family["people"]
    assert ada["games"]["skipbo"] == {"rounds": 10, "wins": 8, "rated_rounds": 9, "rating": 1521}
    assert ben["games"]["skipbo"]["rating"] is None and "hat" in ada["badges"]
    assert twelves("old", "stats")[1].count("rating") == 2


def test_stats_of_an_empty_folder_makes_none(twelves, tmp_path):
    assert json.loads(twelves("new", "stats", "--json")[1])["people"] == []
    assert not (tmp_path / "new").exists()


def test_a_backup_is_restored_and_a_namesake_is_named(twelves, tmp_path):
    started(tmp_path / "new").people.create("Ben")
    assert "3 people and 17 games" in twelves("old", "backup", "family.zip")[1]
    status, out, err = twelves("new", "restore", "family.zip")
    assert (status, err) == (0, "") and "17 games" in out and "is now Ben (2)" in out
    assert "Nothing is new" in twelves("new", "restore", "family.zip")[1]


@pytest.mark.parametrize(
    "words", ["backup taken", "backup no/such.zip", "restore taken", "restore old"]
)
def test_an_error_is_one_message_and_changes_nothing(twelves, tmp_path, words):
    (tmp_path / "taken").write_text("a letter")
    before = contents(tmp_path)
    status, out, err = twelves("old", *words.split())
    assert (status, out, err.count("\n")) == (2, "", 1) and contents(tmp_path) == before


def test_a_backup_that_lacks_a_file_says_so(twelves, tmp_path):
    (tmp_path / "old/history/later.json").write_text('{"format": 3}')
    status, out, err = twelves("old", "backup", "family.zip")
    assert status == 1 and "not in it" in out and "later.json" in err


def test_many_files_show_their_progress(twelves, monkeypatch):
    monkeypatch.setattr(folder, "_MANY", 10)
    assert "/19 files" in twelves("old", "backup", "family.zip")[2]
    assert " files" in twelves("new", "restore", "family.zip")[2]
