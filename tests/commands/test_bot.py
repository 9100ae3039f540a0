"""`twelves bot`: every line gets a legal move or a clean refusal."""

import contextlib
import io
import json
import subprocess
import sys
from typing import Any
from unittest import mock

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.__main__ import main
from game.match.levels import LEVELS
from tests.fixtures.games import expected_lines
from tests.fixtures.mutations import FUZZ, damaged


def views(name: str) -> list[dict[str, Any]]:
    return [line for line in expected_lines(name) if "legal" in line]


SKIPBO = views("skipbo-partners")[40]
STOPGO = next(view for view in views("stopgo-defaults")[10:] if len(view["legal"]) > 2)


def as_lines(*documents: Any) -> bytes:
    return b"".join(json.dumps(document).encode() + b"\n" for document in documents)


def run_bot(data: bytes, level: str = "casual") -> tuple[int, list[str], str]:
    out, err = io.StringIO(), io.StringIO()
    with (
        mock.patch.object(sys, "stdin", io.TextIOWrapper(io.BytesIO(data))),
        contextlib.redirect_stdout(out),
        contextlib.redirect_stderr(err),
    ):
        status = main(["bot", "--level", level, "--seed", "3"])
    return (
        status,
        [json.loads(line)["move"] for line in out.getvalue().splitlines()],
        err.getvalue(),
    )


@pytest.mark.parametrize("level", LEVELS)
def test_views_of_different_games_are_answered_and_a_seed_repeats_them(level: str) -> None:
    asked = [SKIPBO, STOPGO, *views("skipbo-dry-deck")[::150], {**STOPGO, "new key": 1}]
    status, moves, errors = run_bot(b"\n" + as_lines(*asked), level)
    assert (status, errors) == (0, "")
    assert all(move in view["legal"] for move, view in zip(moves, asked, strict=True))
    assert run_bot(as_lines(*asked), level)[1] == moves


def test_each_answer_is_flushed_and_the_end_of_input_ends_the_process() -> None:
    command = [sys.executable, "-m", "game", "bot", "--level", "beginner"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as bot:
        assert bot.stdin and bot.stdout
        for view in (STOPGO, SKIPBO):
            bot.stdin.write(as_lines(view))
            bot.stdin.flush()
            assert json.loads(bot.stdout.readline())["move"] in view["legal"]
    assert bot.returncode == 0


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        (b"hello\n", "not valid JSON"),
        (b"[]\n", "not a JSON object"),
        (b"{}\n", "“game” is missing"),
        (b'{"game": "whist"}\n', "Unknown game"),
        (b'{"game": "stopgo"}\n', "missing required field"),
        (as_lines({**STOPGO, "legal": []}), "“legal” does not fit"),
        (as_lines({**SKIPBO, "seat": 9}), "“seat” does not fit"),
        pytest.param(b"x" * 6_000_000, "larger than the limit", id="endless"),
    ],
)
def test_a_bad_line_is_refused_by_number(line: bytes, cause: str) -> None:
    status, moves, errors = run_bot(as_lines(STOPGO) + line)
    assert (status, len(moves)) == (2, 1)
    assert errors.startswith("twelves bot: View 2: ") and cause in errors
    assert errors.count("\n") == 1


@FUZZ
@given(
    damaged({**SKIPBO, "history": ["h1>b1", "h9>d1"]}) | damaged({**STOPGO, "history": ["end"]}),
    st.sampled_from(LEVELS),
)
def test_a_damaged_view_gets_a_legal_move_or_a_refusal(data: bytes, level: str) -> None:
    status, moves, errors = run_bot(data, level)
    if status:
        assert status == 2 and errors.count("\n") == 1
    elif data.strip():
        assert moves[0] in json.loads(data)["legal"]
    else:
        assert not (moves or errors)
