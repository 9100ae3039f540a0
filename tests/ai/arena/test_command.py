"""`twelves arena` from the outside, with levels and with programs good and bad."""

import json
import os
import re
import shlex
import signal
import subprocess
import sys
from pathlib import Path
from typing import Any

import pytest

from game.__main__ import main

Captured = pytest.CaptureFixture[str]
MANUAL = Path(__file__).parents[3] / "docs" / "developers" / "arena.md"

READS = "import json, os, sys, time\nfor line in sys.stdin:\n    view = json.loads(line)\n    "


def program(folder: Path, source: str) -> str:
    script = folder / "a bot.py"
    script.write_text(source, encoding="utf-8")
    return f'cmd:"{sys.executable}" -S "{script}"'


def arena(capsys: Captured, *players: str, options: str) -> tuple[dict[str, Any], str]:
    assert main(["arena", *players, "--json", *shlex.split(options)]) == 0
    printed = capsys.readouterr()
    return json.loads(printed.out), printed.err


def without_times(report: dict[str, Any]) -> dict[str, Any]:
    players = [{**each, "decision": None, "turn": None} for each in report["players"]]
    return {**report, "players": players}


def test_the_seed_decides_the_result_and_the_jobs_do_not(capsys: Captured, tmp_path: Path) -> None:
    remembering = "import random; random.seed(1)\n" + READS
    remembering += "print(json.dumps({'move': random.choice(view['legal'])}), flush=True)"
    players = ("beginner", "beginner", program(tmp_path, remembering))
    alone, shared, other = (
        without_times(arena(capsys, *players, options=f"--game stopgo --games 11 {each}")[0])
        for each in ("--jobs 1", "--jobs 3", "--jobs 1 --seed 5")
    )
    assert alone == shared
    assert alone["players"] != other["players"]
    assert (alone["deals"], alone["games"]) == (4, 12)
    assert sum(each["wins"] for each in alone["players"]) == pytest.approx(12)


def test_each_deal_is_played_from_every_seat(capsys: Captured) -> None:
    report, progress = arena(capsys, *["casual"] * 3, options="--game stopgo --games 9 --jobs 1")
    assert [each["wins"] for each in report["players"]] == [3, 3, 3]  # casual uses no chance
    assert "100% 9/9 games" in progress


def test_the_better_player_has_the_wins_and_the_margin(capsys: Captured) -> None:
    report, _ = arena(capsys, "beginner", "strong", options="--game stopgo --games 10 --jobs 1")
    weak, strong = report["players"]
    assert strong["interval"][0] > 0.5 > weak["interval"][1]
    assert strong["mean_margin"] == -weak["mean_margin"] > 0
    assert strong["decision"]["count"] and strong["turn"]["count"]


def test_partners_win_together(capsys: Captured) -> None:
    players = ["casual", "beginner"] * 2
    report, _ = arena(capsys, *players, options="--teams --stock 5 --games 4 --jobs 1")
    wins = [each["wins"] for each in report["players"]]
    assert wins[:2] == wins[2:] and sum(wins) == 8


@pytest.mark.parametrize("game", ["skipbo --stock 5", "stopgo"])
def test_the_manuals_example_bot_plays(game: str, capsys: Captured, tmp_path: Path) -> None:
    (source,) = re.findall(r"```python\n(.*?)```", MANUAL.read_text(encoding="utf-8"), re.DOTALL)
    assert len(source.splitlines()) <= 15
    options = f"--game {game} --games 2 --jobs 1"
    report, _ = arena(capsys, program(tmp_path, source), "beginner", options=options)
    assert (report["players"][0]["forfeits"], report["cut_off"]) == (0, 0)


@pytest.mark.parametrize(
    ("source", "timeout", "message"),
    [
        (READS + "time.sleep(60)", 0.2, "gave no answer within 0.2 s"),
        (READS + "sys.exit(3)", 30, "exited with status 3"),
        (READS + "print('hello', flush=True)", 30, "answered 'hello', which is not of the form"),
        (READS + "print('{\"move\": 7}', flush=True)", 30, "which is not of the form"),
        (READS + 'print(\'{"move": "+r12"}\', flush=True)', 30, "illegal move '+r12'"),
        ("while True: print('x' * 999, end='')", 30, "answered 'xxx"),
    ],
    ids=["hangs", "dies", "chats", "mistypes", "cheats", "floods"],
)
def test_a_bad_program_forfeits(
    source: str, timeout: float, message: str, capsys: Captured, tmp_path: Path
) -> None:
    options = f"--game stopgo --games 2 --timeout {timeout}"
    report, errors = arena(capsys, program(tmp_path, source), "beginner", options=options)
    bad, good = report["players"]
    assert (bad["forfeits"], bad["wins"], good["wins"]) == (2, 0, 2)
    assert message in bad["first_forfeit"] and message in errors


def test_an_option_can_make_each_game_a_whole_match(capsys: Captured) -> None:
    options = "--game stopgo --games 2 --jobs 1 --option must_lay=true"
    one, _ = arena(capsys, "1", "1", options=options)
    five, _ = arena(capsys, "1", "1", options=f"{options} --option rounds=5")
    assert five["options"] == {"extras": 2, "target": 1, "must_lay": True, "rounds": 5}
    assert five["players"][0]["turn"]["count"] > 3 * one["players"][0]["turn"]["count"]
    assert sum(each["wins"] for each in five["players"]) == 2


def test_an_endless_game_is_cut_off(capsys: Captured, tmp_path: Path) -> None:
    idler = program(tmp_path, READS + "print(json.dumps({'move': view['legal'][-1]}), flush=True)")
    assert main(["arena", idler, idler, "--games", "2", "--max-moves", "50"]) == 0
    assert "2 of 2 games were cut off" in capsys.readouterr().out


@pytest.mark.skipif(sys.platform == "win32", reason="uses POSIX signals")
@pytest.mark.parametrize(("jobs", "how"), [(1, "SIGTERM"), (2, "SIGTERM"), (2, "SIGKILL")])
def test_nothing_outlives_the_arena(jobs: int, how: str, tmp_path: Path) -> None:
    stuck = program(
        tmp_path, READS + "print('stuck', file=sys.stderr, flush=True); time.sleep(600)"
    )
    options = f"--game stopgo --jobs {jobs} --timeout 600".split()
    command = [sys.executable, "-m", "game", "arena", stuck, "beginner", *options]
    with subprocess.Popen(command, stderr=subprocess.PIPE) as process:
        assert process.stderr
        for _ in range(jobs):
            assert process.stderr.readline().startswith(b"stuck")
        os.kill(process.pid, getattr(signal, how))
        # Workers and programs all hold this pipe, so it ends only when the last of them has.
        _, errors = process.communicate(timeout=60)
    assert b"Traceback" not in errors


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("expert", "2 to 6 players"),
        ("expert genius", "Unknown player 'genius'"),
        ("expert cmd:", "needs a command"),
        ("expert cmd:no-such-program-anywhere", "There is no program"),
        ("1 9", "a player is 1 to 8"),
        ("1 1 --option must_lay=true", "Skip-Bo has no option 'must_lay'"),
        ("1 1 --option decks", "is not KEY=VALUE"),
        ("1 1 --option decks=3", "must be 1 or 2"),
        ("1 1 --stock 5 --option stock=6", "given two values"),
        ("expert expert --teams", "Partners need 4 or 6"),
        ("expert expert --stock 99", "a stock holds 5 to 30"),
        ("expert expert --game stopgo --stock 9", "has no option --stock"),
        ("expert expert --games 0", "not a number from 1"),
        ("expert expert --timeout nan", "not a number from"),
    ],
)
def test_bad_arguments_are_refused(words: str, message: str, capsys: Captured) -> None:
    try:
        status = main(["arena", *words.split()])
    except SystemExit as stop:
        status = int(stop.code or 0)
    printed = capsys.readouterr()
    assert (status, printed.out, printed.err.count("\n")) == (2, "", 1)
    assert message in printed.err


def records_in(folder: Path) -> dict[str, bytes]:
    return {path.name: path.read_bytes() for path in sorted(folder.iterdir())}


def test_records_hold_the_games_that_were_scored_and_change_no_result(
    capsys: Captured, tmp_path: Path
) -> None:
    bot = program(tmp_path, READS + "print(json.dumps({'move': view['legal'][0]}), flush=True)")
    one, two = tmp_path / "one", tmp_path / "two"
    two.mkdir()
    plain, alone, shared = (
        without_times(arena(capsys, bot, "1", options=f"--game stopgo --games 4 {each}")[0])
        for each in ("--jobs 1", f"--jobs 1 --records '{one}'", f"--jobs 2 --records '{two}'")
    )
    assert plain == alone == shared
    assert list(records_in(one)) == [f"game-{number}.json" for number in (1, 2, 3, 4)]
    assert records_in(one) == records_in(two)
    wins = 0.0
    for number, path in enumerate(sorted(one.iterdir())):
        players, seat = json.loads(path.read_bytes())["players"], number % 2
        assert players[seat]["name"].endswith(" -S a bot.py")
        assert players[1 - seat] == {"name": "Level 1", "level": "beginner"}
        assert main(["replay", str(path), "--json"]) == 0
        winners = json.loads(capsys.readouterr().out.splitlines()[-1])["winners"]
        wins += (seat in winners) / len(winners)
    assert wins == plain["players"][0]["wins"]


def test_games_that_stop_early_are_named_so_and_can_be_reviewed(
    capsys: Captured, tmp_path: Path
) -> None:
    cheat = program(tmp_path, READS + 'print(\'{"move": "+r12"}\', flush=True)')
    for ending, players in (("forfeit", (cheat, "1")), ("cut-off", ("1", "beginner"))):
        folder = tmp_path / ending
        options = f"--game stopgo --games 2 --max-moves 6 --records '{folder}'"
        arena(capsys, *players, options=options)
        assert list(records_in(folder)) == [f"game-1-{ending}.json", f"game-2-{ending}.json"]
        for path in sorted(folder.iterdir()):
            assert main(["review", str(path), "--json"]) == 0
            (reviewed,) = json.loads(capsys.readouterr().out)["rounds"]
            assert reviewed["winners"] is None
    assert [seat["name"] for seat in reviewed["seats"]] == ["Level 1 (2)", "Level 1 (1)"]


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("--records full", "already holds files"),
        ("--records full/game-1.json", "is not a folder"),
        ("--records missing/new", "cannot be saved in"),
        ("--records new --stock 99", "a stock holds 5 to 30"),
        ("--records locked", "access is not allowed"),
    ],
)
def test_a_folder_that_will_not_do_is_refused_and_nothing_changes(
    words: str, message: str, capsys: Captured, tmp_path: Path, monkeypatch: pytest.MonkeyPatch
) -> None:
    monkeypatch.chdir(tmp_path)
    Path("full").mkdir()
    Path("full/game-1.json").write_text("mine")
    Path("locked").mkdir(mode=0o500)
    if "locked" in words and os.access("locked", os.W_OK):
        pytest.skip("this user may write anywhere")
    before = sorted(tmp_path.rglob("*"))
    assert main(["arena", "1", "1", "--games", "2", *words.split()]) == 2
    printed = capsys.readouterr()
    assert (printed.out, printed.err.count("\n")) == ("", 1) and message in printed.err
    assert sorted(tmp_path.rglob("*")) == before
    assert Path("full/game-1.json").read_text() == "mine"
