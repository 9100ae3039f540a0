"""The command line as a whole: help, bad arguments, and real processes with real pipes."""

import json
import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

from game import __version__
from game.__main__ import COMMANDS, main
from game.match.documents import to_json
from game.match.match import Match
from game.match.record import Player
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


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs a full device")
@pytest.mark.parametrize(
    "words",
    [
        ["replay", LONG_RECORD, "--json"],  # fails as it prints
        ["arena", "beginner", "beginner", "--games", "2", "--stock", "5"],  # in the last flush
        ["bot", "--level", "beginner"],
        ["--help"],
    ],
    ids=lambda words: words[0],
)
def test_a_full_device_gives_one_line(words: list[str]) -> None:
    view = to_json(Match.new("skipbo", [Player("A"), Player("B")], {}).round.view())
    buffered = os.environ | {"PYTHONUNBUFFERED": ""}
    with Path("/dev/full").open("wb") as full:
        done = subprocess.run(
            [*TWELVES, *words], input=view, stdout=full, stderr=subprocess.PIPE, env=buffered
        )
    (line,) = (line for line in done.stderr.splitlines() if not line.startswith(b"[#"))
    assert done.returncode == 1
    assert line.startswith(b"twelves") and line.endswith(b": No space left on device")


@pytest.mark.skipif(sys.platform != "linux", reason="finds the workers in /proc")
@pytest.mark.parametrize("delay", [0, 0.02, 0.1])
def test_ctrl_c_while_the_workers_start_is_silent(delay: float) -> None:
    command = [*TWELVES, "arena", "expert", "expert", "--jobs", "2", "--games", "100000"]
    with subprocess.Popen(
        command,
        stderr=subprocess.PIPE,
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),  # as in a terminal
    ) as arena:
        children = Path(f"/proc/{arena.pid}/task/{arena.pid}/children")
        while arena.poll() is None and not children.read_text():
            time.sleep(0.001)
        time.sleep(delay)
        os.killpg(arena.pid, signal.SIGINT)
        # The workers hold this pipe too, so it ends only when they have.
        assert (arena.communicate(timeout=60)[1], arena.returncode) == (b"", 130)


def test_ctrl_c_that_breaks_an_import_is_silent() -> None:
    source = """
import signal, game.__main__ as twelves
def interrupted_import(name):
    try:
        signal.raise_signal(signal.SIGINT)
    except KeyboardInterrupt:
        raise ImportError("as NumPy does")
signal.signal(signal.SIGINT, signal.default_int_handler)
twelves.import_module = interrupted_import
twelves.main(["review"])
"""
    done = subprocess.run([sys.executable, "-c", source], capture_output=True)
    assert (done.returncode, done.stderr) == (1, b"")


def test_a_worker_whose_arena_has_gone_says_nothing() -> None:
    done = subprocess.run([*TWELVES, "_arena_worker"], input=b"", capture_output=True)
    assert (done.returncode, done.stdout, done.stderr) == (0, b"", b"")


def test_ctrl_c_during_the_very_first_imports_is_silent() -> None:
    source = """
import sys
def interrupt(event, args):
    if event == "import" and args[0] == "argparse":
        raise KeyboardInterrupt
sys.addaudithook(interrupt)
import game.__main__
"""
    done = subprocess.run([sys.executable, "-c", source], capture_output=True)
    assert done.stderr == b"" and done.returncode in (130, -signal.SIGINT)
