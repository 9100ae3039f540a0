"""What the stored games say, whatever is deleted, rebuilt or cut short."""

import threading
from collections.abc import Callable

import pytest

from game.match.match import Match
from game.match.record import GUEST, Player
from game.rules.errors import Refusal
from game.storage import index_file, saved
from game.storage.store import Store
from game.ui.platform.background import Background
from tests.fixtures.clock import START
from tests.fixtures.games import play

Launch = Callable[[], Store]
PIP = Player("Pip", "beginner")


def game(*players: Player, moves: int = 5000) -> Match:
    return play(Match.new("stopgo", players or [Player("Ada"), PIP], {}, 1), moves)


def test_a_deleted_game_leaves_the_lists_but_keeps_its_result(store: Store, launch: Launch) -> None:
    store.save("gone", game())
    (before,) = store.history()
    store.delete("gone")
    (store.home / index_file.NAME).unlink()
    later = launch()
    (after,) = later.results()
    assert (later.history(), after.withdrawn, after.facts) == ([], True, before.facts)
    assert after.gave_up_game == ()
    with pytest.raises(Refusal, match="no longer there"):
        later.load_finished("gone")


def test_only_deleting_gives_a_game_up_and_only_for_those_not_ahead(store: Store) -> None:
    match = game(Player("Ada"), Player("Ben"), moves=12)
    left = match.round.to_go(match.round.state)
    assert left[0] != left[1]
    store.save("begun", match)
    store.save("dealt", game(moves=0))
    assert [each.gave_up_round for each in store.results()] == [(), ()]
    store.delete("begun")
    store.delete("dealt")
    assert [each.gave_up_round for each in store.results()] == [(left.index(max(left)),), ()]
    assert store.unfinished() == []


def test_a_persons_own_games_go_with_them_and_shared_ones_stay(store: Store) -> None:
    ada, ben = store.people.create("Ada"), store.people.create("Ben")
    store.save("alone", game(ada.player(), PIP))
    store.save("begun", game(ada.player(), PIP, moves=3))
    store.save("shared", game(ada.player(), ben.player()))
    store.save("guest", game(ada.player(), Player("Eve", profile=GUEST)))
    store.save("bens", game(ben.player(), PIP))
    store.delete_person(ada.id)
    assert {each.id for each in store.results()} == {"shared", "guest", "bens"}
    assert store.people.all() == [ben]


def test_another_copys_games_are_seen(store: Store, launch: Launch) -> None:
    other = launch()
    store.save("a", game())
    assert len(store.history()) == len(other.history()) == 1
    other.save("b", game())
    store.delete("a")
    for each in (store, other, launch()):
        assert [one.id for one in each.history()] == ["b"]


def test_an_index_with_one_wrong_number_is_not_believed(store: Store, launch: Launch) -> None:
    store.save("a", game())
    listed, path = store.history(), store.home / index_file.NAME
    path.write_bytes(path.read_bytes().replace(b'"rounds":1', b'"rounds":2'))
    assert launch().history() == listed


def test_a_rebuild_shows_its_progress_and_goes_on_where_it_was_stopped(
    store: Store, launch: Launch, monkeypatch: pytest.MonkeyPatch
) -> None:
    (store.home / "history").mkdir(parents=True)
    match = game()
    for number in range(30):
        match.started = f"2026-01-01T10:{number:02}:00+00:00"
        (store.home / f"history/{number}.json").write_bytes(saved.encode(match, START))
    read, real = [], saved.summarise
    reached, go_on = threading.Event(), threading.Event()

    def summarise(*given):
        read.append(given)
        if len(read) == 25:
            reached.set()
            go_on.wait()
        return real(*given)

    monkeypatch.setattr(saved, "summarise", summarise)
    store.work_with(background := Background(), Background())
    store.refresh()
    reached.wait()
    seen = store.indexing, len(store.results()), [each.name for each in store.people.all()]
    store.games.catalogue.stopped = True
    go_on.set()
    background.wait()
    assert seen == ((24, 30), 20, ["Ada"])
    assert len(read) == 25
    assert len(launch().history()) == len(read) == 30


def test_a_new_name_or_a_merge_does_not_make_a_known_deal_new(store: Store) -> None:
    ada = store.people.create("Ada")
    store.save("a", game(ada.player(), PIP, moves=3))
    store.delete("a")
    again = game(Player("Adele", profile=ada.id), PIP, moves=0)
    assert store.met_before("b", again)
    ben = store.people.create("Ben")
    bens = game(ben.player(), PIP, moves=0)
    assert not store.met_before("c", bens)
    store.people.merge(ada.id, ben.id)
    assert store.met_before("c", bens)
