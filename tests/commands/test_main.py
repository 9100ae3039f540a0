"""The command line as a whole: help, bad arguments, and real processes with real pipes."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from game import __version__
from game.__main__ import COMMANDS, main
from tests.fixtures.games import RECORDS, document

Captured = pytest.CaptureFixture[str]
TWELVES = [sys.executable, "-m", "game"]
LONG_RECORD = str(RECORDS / "skipbo-match.json")


def exit_status(*words: str) -> object:
    with pytest.raises(SystemExit) as stopped:
        main(words)
    return stopped.value.code


def test_version(capsys: Captured) -> None:
    assert exit_status("--version") == 0
    assert capsys.readouterr().out == f"twelves {__version__}\n"


def test_help_lists_the_public_commands_only(capsys: Captured) -> None:
    assert exit_status("--help") == 0
    text = capsys.readouterr().out
    assert all(f"twelves {command}" in text for command in COMMANDS)
    assert "_computer_server" not in text


@pytest.mark.parametrize("command", COMMANDS)
def test_each_command_has_its_own_help(command: str, capsys: Captured) -> None:
    assert exit_status(command, "--help") == 0
    assert capsys.readouterr().out.startswith(f"usage: twelves {command}")


@pytest.mark.parametrize("words", ["--colour", "replay", "replay a b", "replay a --js"])
def test_a_bad_argument_gives_one_message_and_no_output(words: str, capsys: Captured) -> None:
    assert exit_status(*words.split()) == 2
    out, err = capsys.readouterr()
    assert (out, err.count("\n")) == ("", 1)


@pytest.mark.parametrize("words", [["--version"], ["replay", LONG_RECORD]], ids=lambda w: w[0])
def test_neither_pygame_nor_numpy_is_imported(words: list[str]) -> None:
    timed = [sys.executable, "-X", "importtime", *TWELVES[1:], *words]
    report = subprocess.run(timed, capture_output=True, text=True, check=True).stderr
    imported = {line.split("|")[-1].strip() for line in report.splitlines()}
    assert "game.rules" in imported
    assert not imported & {"pygame", "numpy"}


@pytest.mark.skipif(os.name == "nt", reason="Windows reports a closed pipe in another way")
def test_a_reader_that_leaves_early_causes_no_noise() -> None:
    command = [*TWELVES, "replay", LONG_RECORD, "--json"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        assert process.stdout and process.stderr
        process.stdout.readline()
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == (b"", 0)


def test_a_name_that_the_terminal_cannot_show_does_not_crash(tmp_path: Path) -> None:
    path = tmp_path / "game.json"
    path.write_text(json.dumps(document("skipbo-short") | {"players": [{"name": "Ада"}] * 2}))
    narrow = os.environ | {"PYTHONIOENCODING": "ascii"}
    done = subprocess.run([*TWELVES, "replay", path], env=narrow, capture_output=True, check=True)
    assert done.stdout.startswith(b"Skip-Bo: ???, ???")
