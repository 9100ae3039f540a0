"""Failing disks, damaged and newer files, kills, and two copies at once."""

import json
import os
import subprocess
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path

import pytest

from game.rules.errors import Refusal
from game.storage import index_file
from game.storage.settings import Settings
from game.storage.store import Store
from tests.fixtures.clock import Ticking
from tests.fixtures.folders import file_of
from tests.fixtures.games import new_match, play, sample

Launch = Callable[[], Store]
STORED = ["settings.json", "saves/*", "history/*", "skill/*"]


def use_everything(store: Store, begun=None) -> None:
    store.save("open", play(begun or new_match(), 10))
    store.save("done", match := sample("skipbo-short"))
    store.note_skill(match, 0, [0.1, 0.2], [1, 2])
    store.settings.save(Settings(volume=7))
    store.release("open")
    store.release("done")
    store.history()


def assert_all_is_there(store: Store) -> None:
    assert [each.id for each in store.unfinished()] == ["open"]
    assert [(each.id, len(each.skill)) for each in store.history()] == [("done", 1)]
    assert len(store.resume("open").round.steps) == 10
    assert store.load_finished("done").over
    assert store.settings.load().volume == 7


def notices_after_reading(store: Store) -> list[str]:
    for _ in range(2):
        store.settings.load()
        store.unfinished()
        store.history()
    return [str(notice) for notice in store.take_notices()]


def test_a_full_disk_gives_one_notice_and_is_caught_up_with(
    store: Store, launch: Launch, fill_disk: Callable[[bool], None]
) -> None:
    store.save("open", begun := new_match())
    before = file_of(store, "open").read_bytes()
    fill_disk(True)
    use_everything(store, begun)
    assert_all_is_there(store)
    (notice,) = store.take_notices()
    assert "the disk is full" in str(notice)
    assert [path.read_bytes() for path in (store.home / "saves").iterdir()] == [before]
    fill_disk(False)
    store.close()
    assert_all_is_there(launch())


def test_play_goes_on_in_a_folder_that_cannot_be_made(
    tmp_path: Path, monkeypatch: pytest.MonkeyPatch
) -> None:
    (tmp_path / "file").touch()
    store = Store(tmp_path / "file" / "twelves", Ticking())
    use_everything(store)
    assert_all_is_there(store)
    store.delete("open")
    store.close()
    assert (store.unfinished(), len(store.take_notices())) == ([], 1)
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    assert store.log.write("text") in tmp_path.iterdir()


@pytest.mark.parametrize("name", [*STORED, index_file.NAME])
def test_a_damaged_file_is_set_aside_with_a_message(
    store: Store, launch: Launch, name: str
) -> None:
    use_everything(store)
    store.close()
    (path,) = store.home.glob(name)
    for content in (b'{"format": 1, "ga', b"\0" * 9):
        path.write_bytes(content)
        (notice,) = notices_after_reading(launch())
        assert Path(notice.split("set aside as ")[1]).read_bytes() == content
    assert len(list((store.home / "damaged").iterdir())) == 2


def test_a_save_with_an_illegal_move_is_set_aside_when_it_is_resumed(store: Store) -> None:
    store.save("a", new_match())
    store.release("a")
    path = file_of(store, "a")
    path.write_text(path.read_text().replace('"moves":[]', '"moves":["pass"]'))
    with pytest.raises(Refusal, match="Round 1, move 1"):
        store.resume("a")
    assert (store.unfinished(), len(store.take_notices())) == ([], 1)
    assert (store.home / "damaged" / path.name).exists()


@pytest.mark.parametrize("name", STORED)
def test_a_newer_file_is_left_alone(store: Store, launch: Launch, name: str) -> None:
    use_everything(store)
    done = store.load_finished("done")
    store.close()
    (path,) = store.home.glob(name)
    next_format = 3 if name.startswith(("saves", "history")) else 2
    path.write_text(newer := json.dumps({"format": next_format, "new": True}))
    later = launch()
    (notice,) = notices_after_reading(later)
    assert "newer release" in notice
    later.settings.save(Settings(volume=9))
    later.note_skill(done, 0, [0.3, 0.4], [1, 2])
    assert later.settings.load().volume == 9
    later.close()
    assert (path.read_text(), later.take_notices()) == (newer, [])


def test_a_game_open_in_one_copy_is_safe_from_another(store: Store, launch: Launch) -> None:
    other = launch()
    store.save("a", new_match())
    with pytest.raises(Refusal, match="another Twelves window"):
        other.resume("a")
    other.delete("a")
    assert (len(other.unfinished()), len(other.take_notices())) == (1, 1)
    store.release("a")
    assert other.resume("a").deal == 1


def test_saving_a_game_that_another_copy_took_over_keeps_both(store: Store, launch: Launch) -> None:
    other, match = launch(), new_match()
    store.save("a", match)
    store.release("a")
    other.save("a", play(other.resume("a"), 1, seed=5))
    for _ in range(2):
        store.save("a", play(match, 2))
    lengths = {len(other.load_finished(each.id).round.steps) for each in other.unfinished()}
    assert (lengths, len(other.unfinished())) == ({1, 4}, 2)


WRITER = """
import os, sys
from pathlib import Path
from game.storage.store import Store
from tests.fixtures.clock import Ticking
from tests.fixtures.games import sample
store = Store(Path(sys.argv[1]), Ticking())
print(flush=True)
sys.stdin.read()
for number in range(25):
    match = sample("skipbo-short")
    match.started = f"{os.getpid()} {number}"
    store.save(store.games.new_id(), match)
    settings = store.settings.load()
    settings.volume = number
    store.settings.save(settings)
    store.history()
sys.exit(" ".join(map(str, store.take_notices())) or 0)
"""


def test_two_processes_at_once_keep_each_others_history(store: Store) -> None:
    command = [sys.executable, "-c", WRITER, str(store.home)]
    pipe = subprocess.PIPE
    with (
        subprocess.Popen(command, stdin=pipe, stdout=pipe) as first,
        subprocess.Popen(command, stdin=pipe, stdout=pipe) as second,
    ):
        for writer in (first, second):
            assert writer.stdout and writer.stdout.readline()
        for writer in (first, second):
            assert writer.stdin
            writer.stdin.close()
        assert (first.wait(), second.wait()) == (0, 0)
    assert (len(store.history()), store.settings.load().volume) == (50, 24)
    assert store.take_notices() == []


def test_a_killed_process_loses_nothing() -> None:
    script = Path(__file__).parents[2] / "build" / "kills.py"
    subprocess.run([sys.executable, script, "--kills", "4"], check=True)


def test_only_old_drafts_are_cleared_away(store: Store) -> None:
    store.save("a", new_match())
    old, recent = store.home / "saves/.old.tmp", store.home / "saves/.recent.tmp"
    old.touch()
    recent.touch()
    os.utime(old, (1e9, 1e9))
    store.close()
    assert (old.exists(), recent.exists()) == (False, True)
