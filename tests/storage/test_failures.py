"""Trouble with the disk is told each time that it is new, and saving stays in order."""

import errno
import json
import os
import threading
from pathlib import Path

import pytest

from game.storage import disk
from game.ui.platform.background import Background
from tests.fixtures.folders import file_of
from tests.fixtures.games import new_match, play, sample
from tests.storage.failing_disk import FailingDisk


def test_every_new_failure_is_told(store, fill_disk):
    match = new_match()
    for full, told in [(True, 1), (True, 0), (False, 0), (True, 1)]:
        fill_disk(full)
        store.save("a", play(match, 1))
        assert (len(store.take_notices()), bool(store.failure)) == (told, full)


def test_deleting_in_a_read_only_folder_is_told_and_caught_up_with(store, launch):
    store.save("a", sample("skipbo-short"))
    store.release("a")
    with FailingDisk().installed() as failing:
        failing.trouble = errno.EROFS
        store.delete("a")
        assert "not allowed" in str(*store.take_notices())
        assert (len(store.history()), len(launch().history())) == (0, 1)
    assert store.finish_saving() and not launch().history()


@pytest.mark.parametrize("folder", ["history", "saves", "people", "puzzles"])
def test_a_folder_that_cannot_be_read_is_told_each_time(store, launch, monkeypatch, folder):
    (store.home / folder).mkdir(parents=True)
    real = os.scandir

    def refuse(path):
        if Path(path).name == folder:
            raise PermissionError(errno.EACCES, "Permission denied")
        return real(path)

    for scandir, told in [(refuse, 1), (refuse, 0), (real, 0), (refuse, 1)]:
        monkeypatch.setattr(os, "scandir", scandir)
        store.refresh()
        store.all_results()
        notices = list(map(str, store.take_notices()))
        assert (
            notices
            == [f"{folder} cannot be read (access is not allowed). It is left as it is."] * told
        )


def test_a_file_that_windows_holds_for_a_while_is_saved(store, monkeypatch):
    store.save("a", match := new_match())
    waited, real = [], os.replace

    def held(source, target):
        if sum(waited) < 1.5:
            raise PermissionError(errno.EACCES, "Used by another process")
        real(source, target)

    monkeypatch.setattr(disk, "_FILES_GET_HELD", True)
    monkeypatch.setattr(disk.time, "sleep", waited.append)
    monkeypatch.setattr(os, "replace", held)
    store.save("a", play(match, 1))
    assert not store.take_notices()
    assert len(json.loads(file_of(store, "a").read_bytes())["rounds"][0]["moves"]) == 1


def test_saving_leaves_the_frame_and_the_last_save_stands(store, launch, monkeypatch):
    threads, go_on = set(), threading.Event()

    def slow(descriptor):
        threads.add(threading.current_thread())
        go_on.wait()

    monkeypatch.setattr(os, "fsync", slow)
    store.work_with(reader := Background(), writer := Background())
    ada, match = store.people.create("Ada"), new_match()
    match.players[0] = ada.player()
    for _ in range(5):
        store.save("a", play(match, 1))
    match.round.undo()
    store.save("a", match)
    assert [each.facts[0].digest for each in store.unfinished()] and not launch().unfinished()
    go_on.set()
    writer.wait()
    reader.wait()
    assert threading.current_thread() not in threads
    assert len(launch().load_finished("a").round.steps) == 4 and launch().people.all() == [ada]


@pytest.mark.parametrize(
    "figures", ["[NaN, 0], [1, 1]", "[1e308, 0], [1, 1]", f"[0, 0], [{'9' * 400}, 1]"]
)
def test_a_skill_note_with_an_impossible_figure_is_set_aside(store, launch, figures):
    store.save("a", match := sample("skipbo-short"))
    store.note_skill(match, 0, [0.1, 0.2], [1, 2])
    (path,) = (store.home / "skill").iterdir()
    given_away, decisions = figures.replace("], [", "]|[").split("|")
    entry = f'{{"round": 0, "given_away": {given_away}, "decisions": {decisions}}}'
    path.write_text(f'{{"format": 1, "rounds": [{entry}]}}')
    later = launch()
    assert [each.skill for each in later.history()] == [()]
    assert "set aside" in str(*later.take_notices())
