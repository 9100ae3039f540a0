"""`twelves replay` against worked examples, whose expected lines come from outside this code."""

import json
import random
import shutil
import tracemalloc
from pathlib import Path
from typing import Any

import pytest

from game.__main__ import main
from game.commands.replay import json_lines, transcript
from tests.fixtures.games import PLAYABLE, RECORDS, document, expected_lines, new_match

Captured = pytest.CaptureFixture[str]
UNORDERED = ("hand", "legal", "completed", "spent")


def comparable(line: dict[str, Any]) -> dict[str, Any]:
    return {key: sorted(value) if key in UNORDERED else value for key, value in line.items()}


def printed_lines(path: Path, capsys: Captured) -> list[dict[str, Any]]:
    assert main(["replay", str(path), "--json"]) == 0
    return [comparable(json.loads(line)) for line in capsys.readouterr().out.splitlines()]


@pytest.mark.parametrize("name", PLAYABLE)
def test_every_position_is_as_expected(name: str, capsys: Captured) -> None:
    printed = printed_lines(RECORDS / f"{name}.json", capsys)
    for got, wanted in zip(printed, expected_lines(name), strict=True):
        assert {key: got[key] for key in wanted} == comparable(wanted)


@pytest.mark.parametrize(
    ("name", "message"),
    [
        ("skipbo-refused-dealer", "Round 2: The deal did not pass to the left"),
        ("skipbo-refused-deck", "Round 1: The deck is not exactly"),
        ("skipbo-refused-pass", "Round 1, move 1 (pass): You may pass only"),
        ("skipbo-refused-shuffle", "Round 1, move 253 (h8>d4): Shuffle 2 is not exactly"),
        ("stopgo-refused-stop", "Round 1, move 1 (S>r): An S goes only"),
        ("missing", "It cannot be read"),
    ],
)
def test_a_bad_file_gives_one_message_and_no_output(
    name: str, message: str, capsys: Captured
) -> None:
    assert main(["replay", str(RECORDS / f"{name}.json"), "--json"]) == 2
    out, err = capsys.readouterr()
    assert (out, err.count("\n")) == ("", 1)
    assert f"{name}.json: {message}" in err


def test_a_folder_is_refused(tmp_path: Path, capsys: Captured) -> None:
    assert main(["replay", str(tmp_path)]) == 2
    assert "cannot be read" in capsys.readouterr().err


def test_an_unfinished_record_ends_on_its_current_position(
    tmp_path: Path, capsys: Captured
) -> None:
    stored = document("skipbo-short")
    del stored["rounds"][0]["moves"][4:]
    (tmp_path / "game.json").write_text(json.dumps(stored))
    printed = printed_lines(tmp_path / "game.json", capsys)
    assert len(printed) == 5
    assert printed[-1]["legal"] == sorted(expected_lines("skipbo-short")[4]["legal"])


@pytest.mark.parametrize("name", ["skipbo-match", "stopgo-match"])
def test_the_transcript_has_every_move_and_the_result(
    name: str, tmp_path: Path, capsys: Captured
) -> None:
    path = shutil.copy(RECORDS / f"{name}.json", tmp_path / "Jörgs schönes Spiel.json")
    assert main(["replay", str(path)]) == 0
    lines = capsys.readouterr().out.splitlines()
    stored = document(name)
    numbered = [line.split()[1] for line in lines if line[:5].strip().isdigit()]
    assert numbered == [move for each in stored["rounds"] for move in each["moves"]]
    scores = expected_lines(name)[-1]["scores"]
    assert lines[-1] == f"Match won by {stored['players'][scores.index(max(scores))]['name']}."


@pytest.mark.parametrize("lines", [json_lines, transcript])
def test_memory_does_not_grow_with_the_output(lines) -> None:
    def peak(stored) -> int:
        list(lines(stored))  # which fills the rules' own caches
        tracemalloc.start()
        try:
            assert sum(1 for _ in lines(stored)) > len(stored.rounds[0].moves)
            return tracemalloc.get_traced_memory()[1]
        finally:
            tracemalloc.stop()

    match, dice = new_match(options={"stock": 30}), random.Random(0)
    peaks = []
    for moves in (200, 2000):
        while len(match.round.steps) < moves:
            legal = [move for move in match.rules.legal(match.round.state) if not move.from_stock]
            match.round.play(dice.choice([move for move in legal if move.is_build] or legal))
        peaks.append(peak(match.to_record()))
    assert peaks[1] - peaks[0] < 200_000, "keeping the moves takes over a megabyte"
