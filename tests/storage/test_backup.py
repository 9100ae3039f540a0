"""Saving everything, and bringing it in."""

import os
import zipfile

import pytest

from game.match import record
from game.match.match import Match
from game.match.record import Player
from game.phones import keys
from game.rules.errors import Refusal
from game.storage import backup_reader
from game.storage.backup import MANIFEST, save_everything
from game.storage.restore import bring_in
from tests.fixtures.folders import contents, copy_over, standing, started
from tests.fixtures.games import FIXTURES, RECORDS, play

PIP = Player("Pip", "beginner")


@pytest.fixture
def old(tmp_path):
    return started(copy_over(FIXTURES / "home-1.1", tmp_path / "old"))


@pytest.fixture
def new(tmp_path):
    return started(tmp_path / "new")


@pytest.fixture
def file(old, tmp_path):
    save_everything(old, tmp_path / "family.zip")
    return tmp_path / "family.zip"


def repacked(path, change):
    with zipfile.ZipFile(path) as archive:
        files = {name: archive.read(name) for name in archive.namelist()}
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in change(files).items():
            archive.writestr(name, data)


def finish(store, person, deal):
    match = play(Match.new("skipbo", [person.player(), PIP], {"stock": 5}, deal))
    store.save(id := store.games.new_id(), match)
    store.release(id)


def test_moving_house_brings_everything_and_twice_is_harmless(old, new, file):
    arrivals = bring_in(new, file)
    assert ([each.name for each in arrivals.people], arrivals.games) == (
        ["Ada", "Ben", "Lotti"],
        17,
    )
    assert standing(new.home) == standing(old.home)
    assert [each.skill for each in new.results()] == [each.skill for each in old.results()]
    for person in old.people.all():
        assert new.people.get(person.id) == person
        assert new.practice.of(person.id) == old.practice.of(person.id)
    assert new.settings.load() == old.settings.load() and new.people.current == old.people.current
    for store in (new, old):
        before = contents(store.home)
        assert "Nothing is new" in str(*bring_in(store, file).in_words())
        assert contents(store.home) == before


def test_it_holds_no_secret_and_nothing_that_can_be_worked_out_and_replaces_no_file(old, file):
    with zipfile.ZipFile(file) as archive:
        folders = {name.partition("/")[0] for name in archive.namelist()}
        assert not any(
            keys.digest_of("a secret").encode() in archive.read(n) for n in archive.namelist()
        )
    assert not folders & {"phones.json", "daily", "reviews", "locks", "index-5.jsonl"}
    before = contents(file.parent)
    with pytest.raises(Refusal, match="is there already"):
        save_everything(old, file)
    assert contents(file.parent) == before


def test_it_holds_what_the_disk_has_refused(old, new, tmp_path, monkeypatch):
    monkeypatch.setattr(old.disk.writer, "retry", lambda: None)
    finish(old, oma := old.people.create("Oma"), 1)
    save_everything(old, tmp_path / "stick.zip")
    bring_in(new, tmp_path / "stick.zip")
    assert {each.id: each.games["skipbo"].rounds for each in standing(new.home).people}[oma.id] == 1


def test_what_is_here_stays_as_it_is(old, file):
    ada, ben, lotti = old.people.all()
    old.people.change(ada.id, "Adele")
    old.people.merge(lotti.id, into=ben.id)
    settings = old.settings.load()
    settings.volume = 5
    old.settings.save(settings)
    game = old.unfinished()[0]
    old.save(game.id, play(old.resume(game.id)))
    old.release(game.id)
    before = standing(old.home)
    bring_in(old, file)
    assert standing(old.home) == before and old.settings.load().volume == 5


def test_a_deletion_in_the_backup_removes_nothing_and_a_backup_undoes_one(old, new, file, tmp_path):
    bring_in(new, file)
    whole = standing(new.home)
    old.delete(old.history()[0].id)
    old.delete_person(old.people.called("Ben").id)
    save_everything(old, tmp_path / "later.zip")
    bring_in(new, tmp_path / "later.zip")
    assert standing(new.home) == whole
    bring_in(old, file)
    assert standing(old.home) == whole


def test_two_people_with_one_name_stay_two_until_the_family_joins_them(old, new, file, tmp_path):
    finish(new, here := new.people.create("ada"), 1)
    ((theirs, known),) = bring_in(new, file).namesakes
    assert (theirs.name, known) == ("Ada (2)", here)
    assert not bring_in(new, file).namesakes
    new.people.merge(theirs.id, into=here.id)
    save_everything(new, tmp_path / "back.zip")
    assert not bring_in(old, tmp_path / "back.zip").namesakes, "it has been answered"
    figures = [standing(each.home).people[0].games for each in (old, new)]
    assert figures[0] == figures[1] and figures[0]["skipbo"].rounds == 11


def test_a_record_without_a_time_of_its_own_keeps_its_place(old, new, tmp_path):
    (path := old.home / "history/by hand.json").write_bytes(
        (RECORDS / "skipbo-short.json").read_bytes()
    )
    os.utime(path, (1e9, 1e9))
    save_everything(old, tmp_path / "family.zip")
    bring_in(new, tmp_path / "family.zip")
    assert new.results()[0].when.timestamp() == 1e9


def test_one_that_was_unpacked_and_packed_again_is_read(old, new, file):
    clutter = {"__MACOSX/family/._settings.json": b"\0", "family/.DS_Store": b"\0", "family/": b""}
    repacked(file, lambda files: {f"family/{name}": data for name, data in files.items()} | clutter)
    bring_in(new, file)
    assert standing(new.home) == standing(old.home)


def adding(name, data=b"{}"):
    return lambda path: repacked(path, lambda files: files | {name: data})


def flip_a_bit(path):
    data = bytearray(path.read_bytes())
    data[len(data) // 3] ^= 0xFF
    path.write_bytes(data)


BAD = {
    "cut": (lambda path: path.write_bytes(path.read_bytes()[:-200]), "cut short"),
    "empty": (lambda path: path.write_bytes(b""), "not a backup"),
    "missing": (lambda path: path.unlink(), "cannot be read"),
    "flipped": (flip_a_bit, "damaged"),
    "foreign": (lambda path: repacked(path, lambda files: {"cat.jpg": b"0"}), "not a backup"),
    "newer": (adding(MANIFEST, b'{"format": 2}'), "newer release"),
    "outside": (adding("../outside.json"), "no such file"),
    "below": (adding("history/../../outside.json"), "no such file"),
    "program": (adding("history/run.exe"), "no such file"),
    "secrets": (adding("phones.json"), "no such file"),
    "illegal": (
        adding("history/a.json", (RECORDS / "skipbo-refused-pass.json").read_bytes()),
        "move",
    ),
    "huge": (adding("history/a.json", b" " * 6_000_000), "5 MB"),
}


@pytest.mark.parametrize("fault", BAD)
def test_a_bad_file_is_refused_and_changes_nothing(new, file, fault):
    spoil, words = BAD[fault]
    spoil(file)
    before = contents(file.parent)
    with pytest.raises(Refusal, match=f"family.zip: .*{words}"):
        bring_in(new, file)
    assert contents(file.parent) == before and not new.home.exists()


@pytest.mark.parametrize("limit", ["MOST_FILES", "MOST_BYTES"])
def test_so_is_one_beyond_the_limits(new, file, monkeypatch, limit):
    monkeypatch.setattr(
        backup_reader, limit, {"MOST_FILES": 20, "MOST_BYTES": file.stat().st_size}[limit]
    )
    with pytest.raises(Refusal, match="beyond the limit"):
        bring_in(new, file)


def test_a_disk_that_fills_on_the_way_changes_nothing(new, file, fill_disk):
    with pytest.raises(Refusal, match="the disk is full"):
        bring_in(new, file, lambda done, total: fill_disk(total == 19 and done > 5))
    assert not contents(new.home)


def from_release_1_0(home, name, deals):
    (home / "history").mkdir(parents=True)
    for deal in deals:
        match = play(Match.new("skipbo", [Player("Player 1"), PIP], {"stock": 5}, deal))
        (home / f"history/{deal}.json").write_bytes(record.encode(match.to_record()))
    store = started(home)
    store.people.change(store.people.all()[0].id, name)
    return store


def rounds_by_name(store):
    return {each.name: each.games["skipbo"].rounds for each in standing(store.home).people}


@pytest.mark.parametrize(("deals", "wanted"), [((3, 4, 5), {"Oma": 2, "Tim": 3}), ((2, 3), None)])
def test_an_id_that_two_computers_made_of_one_name_is_one_person_only_by_a_shared_game(
    tmp_path, deals, wanted
):
    oma = from_release_1_0(tmp_path / "oma", "Oma", (1, 2))
    tim = from_release_1_0(tmp_path / "tim", "Tim", deals)
    for turn, (source, target) in enumerate([(tim, oma), (oma, tim), (tim, oma), (oma, tim)]):
        save_everything(source, tmp_path / f"{turn}.zip")
        news = bring_in(target, tmp_path / f"{turn}.zip").in_words()
        assert ("Nothing is new" in str(news[0])) == (turn > 1)
        assert rounds_by_name(target) == (wanted or {"Oma" if target is oma else "Tim": 3})


def test_a_profile_that_was_lost_and_guessed_from_the_games_gives_way(old, file):
    whole, people = standing(old.home), old.people.all()
    for id in ("83fc088e5fd991fd", "0d80fd0a441ab19f"):  # Lotti, and the mark of Papa's merge
        (old.home / f"people/{id}.json").write_bytes(b"")
    later = started(old.home)
    assert [each.name for each in later.people.all()] == ["Ada", "Ben", "Lotte", "Papa"]
    assert "put right" in str(*bring_in(later, file).in_words())
    assert later.people.all() == people
    assert [each.games for each in standing(old.home).people] == [e.games for e in whole.people]


def test_one_folder_that_cannot_be_written_changes_nothing_either(new, file):
    new.home.mkdir()
    (new.home / "puzzles").write_text("in the way")
    with pytest.raises(Refusal, match="Nothing can be saved"):
        bring_in(new, file)
    assert list(contents(new.home)) == [new.home / "puzzles"]


def test_how_a_person_reads_comes_along_and_outlasts_a_merge(old, new, tmp_path):
    assert {(e.aids.language, e.aids.text_size, e.aids.read_aloud) for e in old.people.all()} == {
        ("", 0, False)
    }
    old.people.change_aids(
        old.people.called("Ben").id, language="de", text_size=200, read_aloud=True
    )
    save_everything(old, file := tmp_path / "family.zip")
    bring_in(new, file)
    new.people.merge(new.people.called("Lotti").id, into=new.people.called("Ben").id)
    new.finish_saving()
    aids = started(new.home).people.called("Ben").aids
    assert (aids.language, aids.text_size, aids.read_aloud) == ("de", 200, True)


def test_help_comes_along_even_from_a_backup_with_the_four_old_switches(old, new, tmp_path):
    lotti = old.people.called("Lotti")
    old.people.change_wait(lotti.player(), "skipbo", 11)
    save_everything(old, file := tmp_path / "family.zip")
    ben = f"people/{old.people.called('Ben').id}.json"
    repacked(file, lambda files: files | {ben: (FIXTURES / "home-1.1" / ben).read_bytes()})
    bring_in(new, file)
    assert [each.aids.help for each in new.people.all()] == ["ask", "watch", "lead"]
    assert new.people.wait_of(lotti.player(), "skipbo") == 11
