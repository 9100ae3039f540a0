"""A game needs only its bots, and the shared code knows no game."""

import sys
from collections.abc import Iterator
from pathlib import Path

import pytest

from ai import coach, registry
from game.__main__ import main
from game.catalog import ENTRIES
from game.rules.errors import Refusal
from tests.fixtures.games import FIXTURES, new_match

BOTS = """
class First:
    def choose(self, view):
        return view.legal[0]

def make_bot(level_number, seed):
    return First()
"""


@pytest.fixture
def only_bots(tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> Iterator[None]:
    """Stop & go +, with nothing else in its computer's package."""
    (tmp_path / "only_bots").mkdir()
    (tmp_path / "only_bots" / "bots.py").write_text(BOTS)
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.setitem(ENTRIES, "stopgo", ENTRIES["stopgo"]._replace(computer="only_bots"))
    yield
    for name in ("only_bots", "only_bots.bots"):
        sys.modules.pop(name, None)


@pytest.mark.usefixtures("only_bots")
def test_bots_are_enough_for_the_arena() -> None:
    assert type(registry.make_bot("stopgo", "expert", 0)).__name__ == "First"
    assert main(["arena", "1", "8", "--game", "stopgo", "--games", "2", "--jobs", "1"]) == 0


@pytest.mark.parametrize("part", ["coach", "miner", "habits", "training"])
def test_a_game_may_lack_any_other_part(part: str, request: pytest.FixtureRequest) -> None:
    assert registry.has("stopgo", part)
    request.getfixturevalue("only_bots")
    assert registry.games_with(part) == ["skipbo"]


@pytest.mark.usefixtures("only_bots")
def test_a_missing_coach_is_refused(capsys: pytest.CaptureFixture[str]) -> None:
    with pytest.raises(Refusal, match="no coach"):
        coach.hint(new_match("stopgo").round.view(), ("Ada", "Robin"))
    assert main(["review", str(FIXTURES / "coach" / "reason-stopgo.json")]) == 2
    assert "This game has no coach" in capsys.readouterr().err
