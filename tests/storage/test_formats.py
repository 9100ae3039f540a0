"""Folders from earlier releases, which every later one must read. Never regenerate them."""

import json
import shutil
import tempfile
from contextlib import suppress
from datetime import date
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import astuple

from game.match.record import Player
from game.progress.daily import diaries
from game.progress.earned import daily_streaks, journey_with_stars
from game.progress.statistics import Row, Statistics, statistics
from game.rules.errors import Refusal
from game.storage.records import export_match
from game.storage.store import Store
from game.ui.screens.family.figures import figures_of
from tests.fixtures.clock import Ticking
from tests.fixtures.folders import copy_over, started
from tests.fixtures.games import FIXTURES
from tests.fixtures.mutations import FUZZ, damaged

HOME = FIXTURES / "home"
UNFINISHED, FINISHED = "20261224-180000-0000000a", "20261224-170000-0000000b"


def test_the_folder_of_the_first_release_is_read(store: Store) -> None:
    shutil.copytree(HOME, store.home)
    settings = store.settings.load()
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
        settings, history = store.settings.load(), store.history()
        statistics(history, store.people.who)
        with suppress(Refusal):
            export_match(store.games.load(FINISHED), Path(folder))
        kept = [path.read_bytes() for path in store.home.rglob("*.json")]
        assert content in kept
        settings.muted = True
        store.settings.save(settings)
        assert store.settings.load().muted
        assert all(str(notice).encode() for notice in store.take_notices())


def test_the_folder_of_release_1_1_shows_the_figures_that_it_showed(tmp_path: Path) -> None:
    then = json.loads((FIXTURES / "home-1.1.figures.json").read_bytes())
    store, day = started(copy_over(FIXTURES / "home-1.1", tmp_path / "home")), date(2026, 12, 29)
    games, people = store.all_results(), store.people
    family = figures_of(store, day, games)

    def name(id):
        return people.get(id).name if people.get(id) else id

    def in_game(person, game):
        journey = journey_with_stars(store, games, person.id, game)
        diary = diaries(games, people.who, game).get(person.id, {})
        days, wins = daily_streaks(store.earned.of(person.id), game, diary, day)
        own = family.statistics.get((person.id, game), Statistics())
        ratings = [round(each.value) for each in journey.rating.history]
        figures = {
            "stars": journey.stars,
            "next": journey.next[0],
            "ratings": ratings,
            "days": days,
        }
        return figures | {"wins": wins, "rows": list(map(astuple, own.rows)), "skill": own.skill}

    def of(person):
        practice = store.practice.of(person.id)
        return {game: in_game(person, game) for game in ("skipbo", "stopgo")} | {
            "id": person.id,
            "badges": [badge for badge, owners in family.badges.items() if person.id in owners],
            "solved": practice.solved,
            "drills": sorted(practice.drills),
            "lessons": sorted(practice.lessons),
            "puzzle_days": practice.run_of_days("skipbo", day),
        }

    now = {
        "finished": [each.id for each in store.history()],
        "unfinished": [each.id for each in store.unfinished()],
        "people": {person.name: of(person) for person in people.all()},
        "rivalries": [
            [name(each.person), name(each.rival), each.ever] for each in family.rivalries
        ],
        "records": {
            "/".join(key): [[name(each.part.person), each.amount] for each in bests]
            for key, bests in family.records.items()
        },
    }
    assert json.loads(json.dumps(now)) == then
    assert [each.aids.rated for each in people.all()] == [True, False, False], "Ben has the tutor"
    assert [each.aids.help for each in people.all()] == ["ask", "watch", "lead"]
    assert store.settings.load().last_setup.players[1] == Player("Luna", "3")
    assert store.party.notes.games[then["unfinished"][1]] and not store.take_notices()
    assert not any(store.met_before(id, store.resume(id)) for id in then["unfinished"])
