"""`twelves review`."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from game.__main__ import main
from game.commands import rolling
from game.commands.review_text import percent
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


@pytest.mark.usefixtures("quick_coach")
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


@pytest.mark.usefixtures("quick_coach")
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


def deep(capsys: Captured, *words: str) -> dict:
    assert main(["review", *words, "--json"]) == 0
    return json.loads(capsys.readouterr().out)


def test_a_deep_look_gives_the_same_answer_on_any_number_of_cores(
    capsys: Captured, monkeypatch: pytest.MonkeyPatch
) -> None:
    words = str(RECORDS.parent / "coach" / "sure-loss.json"), "--move", "61", "--rollouts", "34"
    found = deep(capsys, *words)
    best, *_, worst = found["lines"]
    assert found["rollouts"] == 34 and found["step"] <= 60
    assert best["chance"] > best["error"] > 0 and not best["played"]
    assert (worst["chance"], worst["error"]) == (0, 0)
    assert [each["chance"] for each in found["lines"] if each["played"]] == [0]
    monkeypatch.setattr(rolling, "available_cores", lambda: 1)
    assert deep(capsys, *words) == found


@pytest.mark.skipif(sys.platform == "win32", reason="uses POSIX signals")
def test_no_process_outlives_a_deep_look_that_is_terminated() -> None:
    words = "review", str(RECORDS.parent / "coach" / "one-and-s.json"), "--move", "7"
    command = [sys.executable, "-m", "game", *words, "--rollouts", "320"]
    with subprocess.Popen(command, stderr=subprocess.PIPE, start_new_session=True) as process:
        assert process.stderr and b"rollouts" in process.stderr.readline()
        process.terminate()
        assert b"Traceback" not in process.communicate(timeout=60)[1]
    with pytest.raises(ProcessLookupError):
        os.killpg(process.pid, 0)


def test_a_solved_ending_needs_no_rollouts(capsys: Captured) -> None:
    assert main(["review", str(RECORDS.parent / "coach" / "wasted-s.json"), "--move", "30"]) == 0
    assert capsys.readouterr().out.startswith("Move 30, Mid: worked out exactly\n  100.0% certain")


def test_only_a_certainty_is_printed_as_none_or_all() -> None:
    assert list(map(percent, (0, 0.001, 0.5, 0.999, 1))) == ["0%", "1%", "50%", "99%", "100%"]
    assert percent(0.9999, 1) == "99.9%"


def test_one_past_the_last_move_is_the_position_now(tmp_path: Path, capsys: Captured) -> None:
    found = deep(capsys, saved(tmp_path, "skipbo", moves=6), "--move", "7", "--rollouts", "1")
    assert found["step"] == 6 and not any(each["played"] for each in found["lines"])


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["--move", "8"], "no move 8; the last is 7"),
        (["--move", "1", "--round", "2"], "no round 2"),
    ],
)
def test_a_move_that_was_not_made_is_refused(
    words: list[str], cause: str, tmp_path: Path, capsys: Captured
) -> None:
    assert main(["review", saved(tmp_path, "stopgo", moves=6), *words]) == 2
    assert cause in capsys.readouterr().err


@pytest.mark.parametrize("words", [["--move", "0"], ["--seed", "0"], ["--move=1", "--rollouts=x"]])
def test_bad_arguments_for_a_deep_look_are_refused(words: list[str]) -> None:
    with pytest.raises(SystemExit, match="2"):
        main(["review", "game.json", *words])
