"""A user's folder from release 1.0, which every later release must read. Never regenerate it."""

import json
import shutil
import tempfile
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.progress.statistics import Row, statistics
from game.rules.errors import Refusal
from game.storage.store import Store
from tests.fixtures.clock import Ticking
from tests.fixtures.games import FIXTURES
from tests.fixtures.mutations import FUZZ, damaged

HOME = FIXTURES / "home"
UNFINISHED, FINISHED = "20261224-180000-0000000a", "20261224-170000-0000000b"


def test_the_folder_of_the_first_release_is_read(store: Store) -> None:
    shutil.copytree(HOME, store.home)
    settings = store.load_settings()
    assert (settings.theme, settings.volume, settings.window_size) == ("light", 35, (1280, 720))
    assert settings.last_setup and settings.last_setup.players[0].name == "Jörg"
    assert [each.id for each in store.unfinished()] == [UNFINISHED]
    match = store.resume(UNFINISHED)
    assert (len(match.round.steps), match.open_hands, match.round.hints) == (12, True, 1)
    assert store.load_finished(FINISHED).scores == store.history()[0].scores
    figures = statistics(store.all_results(), store.people.who)[
        store.people.called("Jörg").id, "stopgo"
    ]
    assert figures.rows == [Row("strong", assisted=False, played=1)]
    assert figures.skill == [0.25 / 10]
    assert store.take_notices() == []


@pytest.mark.parametrize(
    "name",
    ["settings.json", f"history/{FINISHED}.json", f"skill/{FINISHED}.json"],
)
@FUZZ
@given(data=st.data())
def test_whatever_a_file_holds_the_store_works_and_keeps_it(name: str, data: st.DataObject) -> None:
    with tempfile.TemporaryDirectory() as folder:
        store = Store(shutil.copytree(HOME, Path(folder) / "home"), Ticking())
        content = data.draw(damaged(json.loads((store.home / name).read_bytes())))
        (store.home / name).write_bytes(content)
        settings, history = store.load_settings(), store.history()
        statistics(history, store.people.who)
        with suppress(Refusal):
            store.export(FINISHED, Path(folder))
        kept = [path.read_bytes() for path in store.home.rglob("*.json")]
        assert content in kept
        settings.muted = True
        store.save_settings(settings)
        assert store.load_settings().muted
        assert all(str(notice).encode() for notice in store.take_notices())
