import json
from collections.abc import Callable

import pytest

from game.match.record import Player
from game.storage.settings import Settings, Setup
from game.storage.store import Store

Launch = Callable[[], Store]


def write(store: Store, data: bytes) -> None:
    store.home.mkdir(parents=True)
    (store.home / "settings.json").write_bytes(data)


def test_settings_survive_a_restart(store: Store, launch: Launch) -> None:
    assert store.settings.load() == Settings()
    setup = Setup(players=(Player("Jörg"), Player("Mira", "expert")), options={"stock": [5, 9]})
    chosen = Settings(theme="light", window_size=(1280, 720), last_setup=setup)
    store.settings.save(chosen)
    assert launch().settings.load() == chosen
    store.settings.save(Settings())
    assert launch().settings.load() == Settings()


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_from_an_editor_is_read_and_keeps_unknown_keys(store: Store, encoding: str) -> None:
    write(store, '{"volume": 5,\r\n"format": 1, "confetti": true}'.encode(encoding))
    settings = store.settings.load()
    assert (settings, store.take_notices()) == (Settings(volume=5), [])
    settings.muted = True
    store.settings.save(settings)
    assert json.loads((store.home / "settings.json").read_bytes())["confetti"] is True


def test_one_bad_value_does_not_cost_the_others(store: Store, launch: Launch) -> None:
    write(store, b'{"format": 1, "volume": 500, "theme": "light"}')
    assert store.settings.load() == Settings(theme="light")
    assert "no usable value for 'volume'. It has been set aside" in str(*store.take_notices())
    assert launch().settings.load() == Settings(theme="light")


def test_two_copies_keep_each_others_changes(store: Store, launch: Launch) -> None:
    other = launch()
    here, there = store.settings.load(), other.settings.load()
    here.volume, there.theme = 5, "light"
    store.settings.save(here)
    other.settings.save(there)
    assert launch().settings.load() == Settings(volume=5, theme="light")


def test_letter_case_does_not_matter(store: Store) -> None:
    setup = '{"Game": "Stop & go +", "Players": [{"Name": "Mira", "Level": "EXPERT"}]}'
    store.home.mkdir(parents=True, exist_ok=True)
    (store.home / "settings.json").write_text(
        f'{{"Format": 1, "Theme": "Light", "LAST_SETUP": {setup}}}'
    )
    wanted = Setup(game="stopgo", players=(Player("Mira", "expert"),))
    assert store.settings.load() == Settings(theme="light", last_setup=wanted)


def test_a_level_is_stored_as_it_is_and_the_rung_of_release_1_1_is_read(store: Store) -> None:
    players = [{"name": "Ada"}, {"name": "Mira", "level": "casual", "rung": 3}]
    write(store, json.dumps({"format": 1, "last_setup": {"players": players}}).encode())
    settings = store.settings.load()
    assert settings.last_setup == Setup(players=(Player("Ada"), Player("Mira", "3")))
    settings.volume = 5
    store.settings.save(settings)
    stored = json.loads((store.home / "settings.json").read_bytes())
    assert stored["last_setup"]["players"][1] == {"name": "Mira", "level": "3"}
