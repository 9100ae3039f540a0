"""Saving, continuing, the history and exports, while the disk works."""

import json
from collections.abc import Callable
from datetime import datetime
from pathlib import Path

import pytest
from platformdirs import user_documents_path

from game.match.record import Player
from game.rules.errors import Refusal
from game.storage import index_file, saved
from game.storage.places import default_home, export_folder
from game.storage.records import export_match, open_match
from game.storage.store import Store
from game.storage.summary import Summary
from tests.fixtures.clock import TODAY
from tests.fixtures.folders import file_of
from tests.fixtures.games import RECORDS, new_match, play, sample

Launch = Callable[[], Store]


def ids(summaries: list[Summary]) -> list[str]:
    return [each.id for each in summaries]


def test_a_game_continues_exactly_and_is_a_plain_record(store: Store, launch: Launch) -> None:
    match, id = play(new_match(options={"target": 500}), 40), store.games.new_id()
    match.open_hands, match.hints_allowed = True, False
    store.save(id, match)
    store.close()
    assert launch().games.resume(id).to_record() == match.to_record()
    assert open_match(file_of(store, id)).round.state == match.round.state


def test_the_game_saved_last_is_listed_first(store: Store) -> None:
    games = {id: new_match() for id in "abc"}
    for id in "abca":
        store.save(id, games[id])
    assert ids(store.unfinished()) == ["a", "c", "b"]
    store.delete("c")
    assert ids(store.unfinished()) == ["a", "b"]
    with pytest.raises(Refusal, match="no longer there"):
        store.resume("c")


def test_a_game_moves_to_the_history_and_back(store: Store) -> None:
    match = sample("skipbo-match")
    store.save("a", match)
    (summary,) = store.history()
    assert (summary.scores, summary.winners) == (match.scores, match.leaders)
    assert (summary.rounds, summary.several_rounds) == (len(match.rounds), match.options.target > 1)
    assert datetime.fromisoformat(summary.played).tzinfo
    assert (summary.assisted, store.unfinished()) == (False, [])

    match.round.hints = 1
    store.save("a", match)
    assert [each.assisted for each in store.history()] == [True]

    match.round.undo()
    store.save("a", match)
    assert (store.history(), ids(store.unfinished())) == ([], ["a"])


def test_a_finished_game_among_the_saves_is_in_the_history(store: Store) -> None:
    store.save("a", sample("skipbo-short"))
    store.release("a")
    (store.home / "saves").mkdir()
    file_of(store, "a").rename(store.home / "saves/a.json")
    assert (ids(store.history()), store.unfinished()) == (["a"], [])
    assert store.load_finished("a").over


def test_the_index_spares_reading_the_records(
    store: Store, launch: Launch, monkeypatch: pytest.MonkeyPatch
) -> None:
    store.save("a", sample("stopgo-match"))
    store.release("a")
    listed = store.history()
    monkeypatch.delattr(saved, "summarise")
    assert launch().history() == listed


def test_the_index_is_rebuilt_from_the_records(store: Store, launch: Launch) -> None:
    store.save("a", match := sample("skipbo-short"))
    store.note_skill(match, 0, [0.1, 0.2], [1, 2])
    listed = store.history()
    (store.home / index_file.NAME).unlink()
    assert launch().history() == listed


def test_a_record_copied_into_the_history_is_listed(store: Store) -> None:
    store.save("a", sample("skipbo-short"))
    store.history()
    (store.home / "history/my game.json").write_bytes((RECORDS / "stopgo-match.json").read_bytes())
    listed = {each.id: each.scores for each in store.history()}
    assert listed["my game"] == sample("stopgo-match").scores


def test_an_export_has_a_safe_name_and_never_overwrites(store: Store, tmp_path: Path) -> None:
    match = sample("skipbo-partners-six")
    names = ["../../up", "C:\\<b>{x}", "nul\0\n", "𠀀" * 500, "?", "Jörg"]
    match.players = [Player(name) for name in names]
    store.save("a", match)
    first, second = (export_match(store.games.load("a"), tmp_path / "out") for _ in range(2))
    assert first.name == f"twelves-skipbo-{TODAY}-up-Cbx-nul-{'𠀀' * 6}-Jörg.json"
    assert {first, second} == set((tmp_path / "out").iterdir())
    assert first != second
    assert open_match(second).to_record() == match.to_record()
    assert "saved" not in json.loads(first.read_bytes())
    with pytest.raises(Refusal, match="cannot be saved"):
        export_match(store.games.load("a"), first / "below a file")


def test_the_home_variable_moves_the_folder_and_the_exports(
    store: Store, monkeypatch: pytest.MonkeyPatch
) -> None:
    monkeypatch.setenv("TWELVES_HOME", str(store.home))
    store.save("a", sample("skipbo-short"))
    assert (default_home(), export_folder(store.home)) == (store.home, store.home / "exports")
    monkeypatch.delenv("TWELVES_HOME")
    assert default_home() != store.home
    assert export_folder(store.home) == store.home / "exports"
    assert export_folder(default_home()) == user_documents_path()


def test_crash_logs_do_not_replace_each_other(store: Store) -> None:
    paths = [store.log.write(text) for text in ("first", "second \udc80")]
    assert [path and path.read_text() for path in paths] == ["first", "second \\udc80"]
