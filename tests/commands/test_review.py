"""`twelves review`."""

import json
from pathlib import Path

import pytest

from game.__main__ import main
from game.match import record
from game.match.match import Match
from game.match.record import Player
from tests.fixtures.games import RECORDS, play

Captured = pytest.CaptureFixture[str]


def saved(folder: Path, game: str, moves: int) -> str:
    match = play(Match.new(game, [Player("Ada"), Player("{Mira}\x1b")], {}, deal=1), moves)
    path = folder / "game.json"
    path.write_bytes(record.encode(match.to_record()))
    return str(path)


@pytest.mark.parametrize("game", ["skipbo", "stopgo"])
def test_json_goes_to_standard_output_and_progress_does_not(
    game: str, tmp_path: Path, capsys: Captured
) -> None:
    assert main(["review", saved(tmp_path, game, moves=6), "--json"]) == 0
    printed = capsys.readouterr()
    (reviewed,) = json.loads(printed.out)["rounds"]
    assert reviewed["winners"] is None and len(reviewed["chances"]) == 7
    assert [seat["name"] for seat in reviewed["seats"]] == ["Ada", "{Mira}"]
    assert reviewed["decisions"] and all(1 <= len(d["lines"]) <= 3 for d in reviewed["decisions"])
    assert "100% round 1/1" in printed.err


def test_the_decisions_are_the_moves_and_their_costs_add_up(
    tmp_path: Path, capsys: Captured
) -> None:
    path = saved(tmp_path, "stopgo", moves=40)
    assert main(["review", path, "--json"]) == 0
    (reviewed,) = json.loads(capsys.readouterr().out)["rounds"]
    moves, decisions = (
        json.loads(Path(path).read_text())["rounds"][0]["moves"],
        reviewed["decisions"],
    )
    assert all(moves[d["step"] :][: len(d["played"])] == d["played"] for d in decisions)
    for number, seat in enumerate(reviewed["seats"]):
        costs = [each["cost"] for each in decisions if each["seat"] == number]
        assert len(costs) == seat["decisions"]
        assert 0 < sum(costs) == pytest.approx(seat["given_away"], abs=1e-9)
    assert set(reviewed["mistakes"][0]) == {"step", "seat", "played", "better", "reason", "cost"}


def test_people_get_the_winner_verdicts_and_better_lines(tmp_path: Path, capsys: Captured) -> None:
    assert main(["review", saved(tmp_path, "stopgo", moves=500)]) == 0
    text = capsys.readouterr().out
    assert text.index("accuracy") < text.index("turning point") < text.index("given away")
    for part in ("Round 1, won by ", "\nAda: ", "\n{Mira}: ", "  luck ", " cost ", "better: "):
        assert part in text


@pytest.mark.parametrize("name", ["stopgo-refused-stop.json", "missing.json"])
def test_a_bad_file_is_refused(name: str, capsys: Captured) -> None:
    assert main(["review", str(RECORDS / name)]) == 2
    printed = capsys.readouterr()
    assert printed.out == "" and printed.err.startswith(f"twelves review: {name}: ")
