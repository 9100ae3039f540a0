import pytest

from game.match.match import Match
from game.match.record import Player
from game.progress.statistics import Row, Statistics, statistics
from game.storage.store import Store
from tests.fixtures.clock import Ticking
from tests.fixtures.games import play, sample

ADA, BEN = Player("Ada"), Player("Ben")
CASUAL, EXPERT = Player("Mira", "casual"), Player("Ada", "expert")


@pytest.fixture
def store(tmp_path):
    store = Store(tmp_path, Ticking())
    yield store
    store.close()


def of(store: Store, name: str, game: str) -> Statistics:
    figures = statistics(store.all_results(), lambda player: None if player.level else player.name)
    return figures.get((name, game), Statistics())


def finish(store: Store, won: bool, opponent: Player, hints: int = 0) -> int:
    """Store a match of Ada's, and return her points."""
    match = sample("skipbo-short")
    match.players = [ADA if (seat in match.leaders) == won else opponent for seat in range(2)]
    match.round.hints = hints
    store.save(store.games.new_id(), match)
    return match.scores[match.players.index(ADA)]


def test_rows_are_kept_apart_by_opponent_and_help(store: Store) -> None:
    points = finish(store, True, EXPERT, hints=1)
    for won in (True, True, True, False, True):
        finish(store, won, CASUAL)
    finish(store, False, BEN)
    assert of(store, "Ada", "skipbo").rows == [
        Row(None, False, played=1),
        Row("casual", False, played=5, wins=4, streak=1, best_streak=3, points=4 * points),
        Row("expert", True, played=1, wins=1, streak=1, best_streak=1, points=points),
    ]
    assert of(store, "Ada", "stopgo").rows == []
    assert of(store, "Mira", "skipbo").rows == []


def test_a_partner_is_not_an_opponent(store: Store) -> None:
    match = sample("skipbo-partners")
    match.players = [ADA, BEN, EXPERT, CASUAL]
    store.save("a", match)
    assert [row.level for row in of(store, "Ada", "skipbo").rows] == [None, "casual"]


def test_a_game_with_people_and_a_computer_counts_against_both(store: Store) -> None:
    match = sample("skipbo-partners")
    match.players = [ADA, CASUAL, BEN, CASUAL]
    store.save("partners", match)
    assert [row.level for row in of(store, "Ada", "skipbo").rows] == ["casual"]
    players = [ADA, BEN, Player("Cleo"), Player("Greta", "strong")]
    store.save("four", play(Match.new("stopgo", players, {"must_lay": True}, 1)))
    for name in ("Ada", "Ben", "Cleo"):
        rows = of(store, name, "stopgo").rows
        assert [(row.level, row.played) for row in rows] == [(None, 1), ("strong", 1)]


def test_skill_counts_each_reviewed_unassisted_round_once(store: Store) -> None:
    match = sample("stopgo-match")
    seats = len(match.players)
    match.players = [ADA, *[BEN] * (seats - 1)]
    match.rounds[1].practice = True
    store.save("a", match)
    for index, given_away in [(2, 0.8), (0, 0.9), (1, 0.5), (0, 0.2)]:
        store.note_skill(match, index, [given_away] * seats, [4, *[0] * (seats - 1)])
    assert of(store, "Ada", "stopgo").skill == pytest.approx([0.05, 0.2])
    assert of(store, "Ben", "stopgo").skill == []


def test_every_level_has_a_row_in_its_order(store: Store) -> None:
    for level in ("7", "casual", "2"):
        finish(store, True, Player("Mira", level))
    rows = of(store, "Ada", "skipbo").rows
    assert [row.level for row in rows] == ["2", "casual", "7"]
