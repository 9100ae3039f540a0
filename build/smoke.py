"""Try a built or installed Twelves as a player would, from an empty folder.

It runs the terminal commands, then opens a game of each kind against the expert on a virtual
screen, drags a card and finds the move in the saved record; the same in a stage of the journey,
and with the libraries for screen readers and speech loaded. That needs Xvfb, openbox and xdotool;
with --no-screen only the expert's move is awaited. Last, a phone joins over loopback and plays a
move, and a backup moves house. On Linux an .exe is run under Wine.

usage: uv run python build/smoke.py EXECUTABLE [--no-screen]
"""

import argparse
import json
import os
import shlex
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext, suppress
from functools import partial
from pathlib import Path
from typing import TypeVar

import waiting
from executable import output, run
from smoke_phone import LOOPBACK, Phone
from waiting import PATIENCE_SECONDS

from game import __version__
from game.match import record
from game.match.match import Match
from game.match.record import Player, StageNote
from game.rules import GAMES
from game.storage.records import open_match

T = TypeVar("T")

WIDTH, HEIGHT = 1280, 720
PERSON = 0
OUTSIDE_BOT = """\
import json, os, sys
assert "_internal" not in os.environ.get("LD_LIBRARY_PATH", "")
for line in sys.stdin:
    print(json.dumps({"move": json.loads(line)["legal"][0]}), flush=True)
"""


class Product:
    def __init__(self, executable: Path, scratch: Path) -> None:
        self.scratch = scratch
        is_exe = executable.suffix == ".exe"
        self.wine = ["wine"] if is_exe and sys.platform != "win32" else []
        console = executable.with_name("twelves-console.exe")
        self.windowed = [*self.wine, str(executable)]
        self.console = [*self.wine, str(console if console.exists() else executable)]

    def spell(self, path: Path) -> str:
        return f"Z:{path}" if self.wine else str(path)

    def ask(self, *words: str, given: str = "") -> str:
        done = subprocess.run(
            [*self.console, *words],
            input=given.encode(),
            capture_output=True,
            cwd=self.scratch,
            timeout=4 * PATIENCE_SECONDS,
        )
        if done.returncode:
            sys.exit(f"FAILED: {' '.join(words)}\n{done.stderr.decode(errors='replace')}")
        # On Windows, words for people come through a pipe in the system's code page.
        return done.stdout.decode(errors="strict" if "--json" in words else "replace")


def expect(holds: object, what: str) -> None:
    if not holds:
        sys.exit(f"FAILED: {what}")
    print(f"ok: {what}", flush=True)


def wait_for(probe: Callable[[], T | None], what: str) -> T:
    found = waiting.wait_for(probe, what)
    print(f"ok: {what}", flush=True)
    return found


@contextmanager
def running(
    command: list[str],
    folder: Path | None = None,
    stdout: int = subprocess.DEVNULL,
    **variables: str,
) -> Iterator[subprocess.Popen[bytes]]:
    # With no streams, as from a menu. What goes wrong in the window is in its log.
    none, env = subprocess.DEVNULL, os.environ | variables
    with subprocess.Popen(
        command, stdin=none, stdout=stdout, stderr=none, cwd=folder, env=env
    ) as process:
        try:
            yield process
        finally:
            process.terminate()


def succeeds(*command: str) -> bool:
    return subprocess.run(command, capture_output=True).returncode == 0


@contextmanager
def virtual_screen() -> Iterator[None]:
    command = ["Xvfb", "-displayfd", "1", "-noreset", "-screen", "0", "1600x900x24"]
    with running(command, stdout=subprocess.PIPE) as server:
        assert server.stdout
        expect(number := server.stdout.readline().decode().strip(), "the virtual screen is up")
        os.environ["DISPLAY"] = f":{number}"
        with running(["openbox"]):
            wait_for(lambda: succeeds("xdotool", "get_num_desktops"), "openbox is up")
            yield


def opening(game: str, profile: str = "") -> Match:
    """The first deal in which the expert begins, and the person can then surely lay a card."""
    for deal in range(1, 100):
        players = [Player("Jörg", profile=profile), Player("Mira", "expert")]
        match = Match.new(game, players, {}, deal)
        hand = match.round.view(PERSON).hand
        if match.round.turn != PERSON and (game == "skipbo" or "r1" in hand):
            return match
    raise LookupError(game)


def try_commands(product: Product) -> None:
    expect(product.ask("--version").strip() == f"twelves {__version__}", "--version")
    for game in GAMES:
        match, path = opening(game), product.scratch / "Jörgs Spiel.json"
        for _ in range(6):
            match.round.play(match.round.view().legal[0])
        path.write_bytes(record.encode(match.to_record()))
        review = json.loads(product.ask("review", product.spell(path), "--json"))
        expect(len(review["rounds"][0]["chances"]) == 7, f"{game}: review")
        closely = ["--move", "1", "--rollouts", "8", "--json"]
        look = json.loads(product.ask("review", product.spell(path), *closely))
        expect(look["rollouts"] == 8 and look["lines"], f"{game}: review --move")
        view = product.ask("replay", product.spell(path), "--json").splitlines()[0]
        answer = json.loads(product.ask("bot", "--level", "expert", given=view + "\n"))
        expect(answer["move"] in json.loads(view)["legal"], f"{game}: replay and bot")
        short = ["--stock", "5"] if game == "skipbo" else []
        words = ["expert", "beginner", "--game", game, "--games", "2", "--jobs", "2", *short]
        expect(json.loads(product.ask("arena", *words, "--json")), f"{game}: arena")
    if sys.platform == "linux" and not product.wine:
        (product.scratch / "bot.py").write_text(OUTSIDE_BOT)
        bot = "cmd:" + shlex.join([sys.executable, "bot.py"])
        report = product.ask("arena", "beginner", bot, "--game", "stopgo", "--games", "2")
        expect("forfeit" not in report, "someone else's bot plays in the arena")


def window_named_twelves() -> str | None:
    with suppress(subprocess.CalledProcessError):
        # Quietly, since the active window may be one that has just closed.
        ask = partial(subprocess.check_output, text=True, stderr=subprocess.DEVNULL)
        window: str = ask(["xdotool", "getactivewindow"]).strip()
        if ask(["xdotool", "getwindowname", window]).strip() == "Twelves":
            return window
    return None


def processes_using(home: str, detail: str = "cmdline") -> list[bytes]:
    """That file in /proc of each process that was started with this user folder."""
    found = []
    for process in Path("/proc").glob("[0-9]*"):
        with suppress(OSError):
            line = (process / "cmdline").read_bytes().lower()
            ours = b"twelves" in line or b"_computer_server" in line
            if ours and f"TWELVES_HOME={home}\0".encode() in (process / "environ").read_bytes():
                found.append((process / detail).read_bytes())
    return found


def drag(window: str, points: list[str]) -> None:
    x1, y1, x2, y2 = (round(float(point)) for point in points)
    for step in range(9):
        x, y = x1 + (x2 - x1) * step // 8, y1 + (y2 - y1) * step // 8
        run("xdotool", "mousemove", "--window", window, str(x), str(y), "sleep", "0.04")
        if step in (0, 8):
            run("xdotool", "mouseup" if step else "mousedown", "1")


def furnish(product: Product, home: Path, screen: bool) -> dict[str, str]:
    """Makes a user folder. Returns the environment of a window that uses it."""
    home.mkdir()
    settings = {"format": 1, "window_size": [WIDTH, HEIGHT], "tutorial_offered": True}
    (home / "settings.json").write_text(json.dumps(settings | {"speed": "instant"}))
    variables = {"TWELVES_HOME": product.spell(home), "SDL_AUDIODRIVER": "dummy"}
    if not screen:
        variables["SDL_VIDEODRIVER"] = "dummy"
    return variables


def persons_turn(home: Path) -> Path | None:
    if (home / "logs").exists():
        sys.exit(f"FAILED: {home.name}: an error was logged")
    saves = home.glob("saves/*.json")
    return next((save for save in saves if open_match(save).round.turn == PERSON), None)


def drag_a_move(window: str, save: Path, what: str) -> None:
    before = open_match(save).round
    move = before.view().legal[0]
    points = output(sys.executable, "-m", "tests.ui.aim", save, str(move), str(WIDTH), str(HEIGHT))

    def made() -> object:
        """A slow machine may still be dealing, and take no notice of the first drag."""
        drag(window, points.splitlines()[-1].split())
        for _ in range(50):
            if steps := open_match(save).round.steps[len(before.steps) :]:
                return steps[0].move
            time.sleep(0.1)
        return None

    expect(wait_for(made, f"{what}: a drag is saved") == move, f"{what}: the move is {move}")


def close_window(process: subprocess.Popen[bytes], what: str) -> None:
    run("xdotool", "key", "alt+F4")
    expect(process.wait(PATIENCE_SECONDS) == 0, f"{what}: the window closes")


def try_window(product: Product, game: str, screen: bool) -> None:
    home, file = product.scratch / game, product.scratch / f"Jörgs {game}.json"
    file.write_bytes(original := record.encode(opening(game).to_record()))
    variables, command = furnish(product, home, screen), [*product.windowed, product.spell(file)]
    with running(command, product.scratch, subprocess.DEVNULL, **variables) as process:
        save = wait_for(partial(persons_turn, home), f"{game}: the expert plays its turn")
        if not screen:
            return
        drag_a_move(wait_for(window_named_twelves, f"{game}: the window is open"), save, game)
        ours = processes_using(variables["TWELVES_HOME"])
        expect(
            any(b"_computer_server" in line for line in ours),
            f"{game}: the thinking process is alive",
        )
        close_window(process, game)
    wait_for(lambda: not processes_using(variables["TWELVES_HOME"]), f"{game}: no process is left")
    expect(file.read_bytes() == original, f"{game}: the opened file is untouched")
    expect(not (home / "logs").exists(), f"{game}: no error was logged")


def try_stage(product: Product) -> None:
    """From the home screen, where Enter presses *Your journey*."""
    home = product.scratch / "journey"
    variables = furnish(product, home, screen=True)
    with running(product.windowed, product.scratch, subprocess.DEVNULL, **variables) as process:
        window = wait_for(window_named_twelves, "journey: the window is open")

        def dealt() -> Path | None:
            run("xdotool", "key", "Return", "sleep", "1")
            return next(home.glob("saves/*.json"), None)

        stage = open_match(wait_for(dealt, "journey: cards are dealt")).stage
        expect(stage == StageNote(1, 1), "journey: it is the first stage")
        # A click anywhere puts the host's greeting away.
        run("xdotool", "mousemove", "--window", window, "4", str(HEIGHT // 2), "click", "1")
        save = wait_for(partial(persons_turn, home), "journey: it is the person's turn")
        drag_a_move(window, save, "journey")
        close_window(process, "journey")
    expect(not (home / "logs").exists(), "journey: no error was logged")


def try_aids(product: Product, *libraries: str) -> None:
    """These load only on demand. There is no bus and no voice, and the game must go on."""
    home, file = product.scratch / "aids", product.scratch / "aids.json"
    profile = "0123456789abcdef"
    file.write_bytes(record.encode(opening("skipbo", profile).to_record()))
    variables = furnish(product, home, screen=True) | {
        "DBUS_SESSION_BUS_ADDRESS": f"unix:path={home}/no-bus",
        "SPEECHD_ADDRESS": f"unix_socket:{home}/no-voice",
        "SPEECHD_CMD": "/bin/false",
    }
    (home / "people").mkdir()
    person = {"format": 1, "name": "Jörg", "face": "fox", "aids": {"read_aloud": True}}
    (home / "people" / f"{profile}.json").write_text(json.dumps(person))

    def is_loaded(library: str) -> bool:
        maps = processes_using(variables["TWELVES_HOME"], "maps")
        return any(f"/{library}".encode() in each.lower() for each in maps)

    command = [*product.windowed, product.spell(file)]
    with running(command, product.scratch, subprocess.DEVNULL, **variables) as process:
        save = wait_for(partial(persons_turn, home), "aids: the expert plays its turn")
        for library in libraries:
            wait_for(partial(is_loaded, library), f"aids: {library} is loaded")
        drag_a_move(wait_for(window_named_twelves, "aids: the window is open"), save, "aids")
        close_window(process, "aids")
    expect(not (home / "logs").exists(), "aids: no error was logged")


@contextmanager
def showing_logs(scratch: Path) -> Iterator[None]:
    try:
        yield
    finally:
        for log in scratch.glob("*/logs/*"):
            print(log.read_text(encoding="utf-8"), file=sys.stderr)


def try_phone(product: Product, screen: bool) -> None:
    home, file = product.scratch / "phones", product.scratch / "phones.json"
    file.write_bytes(record.encode(opening("skipbo").to_record()))
    variables = furnish(product, home, screen)
    command = [*product.console, product.spell(file), "--phones", LOOPBACK]
    with running(command, product.scratch, subprocess.PIPE, **variables) as process:
        assert process.stdout
        (watchdog := threading.Timer(PATIENCE_SECONDS, process.terminate)).start()
        url = process.stdout.readline().decode().strip()
        watchdog.cancel()
        expect(url, "phones: the address to join is printed")
        phone = Phone(url)
        expect(phone.load_the_page(), "phones: the page and its files are served")
        (person,) = phone.open_the_page()["page"]["people"]
        expect(phone.ask("sit", person=person["key"])["is_member"], "phones: a phone joins")
        save = wait_for(partial(persons_turn, home), "phones: the expert plays its turn")
        before = open_match(save).round
        move, at = before.view().legal[0], phone.open_the_page()["at"]
        expect(not phone.ask("play", at=at, moves=[str(move)])["remark"], "phones: it returns")
        made = wait_for(
            lambda: open_match(save).round.steps[len(before.steps) :], "phones: its move is saved"
        )
        expect(made[0].move == move, f"phones: the move is {move}")


def try_moving_house(product: Product) -> None:
    """From the folder in which a game was played, to an empty one."""
    file, standings = product.spell(product.scratch / "Jörgs Sicherung.zip"), []
    for home, command in (("skipbo", "backup"), ("new", "restore")):
        os.environ["TWELVES_HOME"] = product.spell(product.scratch / home)
        product.ask(command, file)
        standings.append(json.loads(product.ask("stats", "--json")))
    expect(standings[0]["unfinished"] == 1 and standings[0] == standings[1], "backup and restore")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("executable", type=Path)
    parser.add_argument("--no-screen", action="store_true")
    args = parser.parse_args()
    os.environ.pop("PYTHONPATH", None)
    with (
        tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch,
        nullcontext() if args.no_screen else virtual_screen(),
        showing_logs(Path(scratch)),
    ):
        product = Product(args.executable.absolute(), Path(scratch))
        try_commands(product)
        for game in GAMES:
            try_window(product, game, screen=not args.no_screen)
        if not args.no_screen:
            try_stage(product)
            if not product.wine:  # try_windows.py does it, in a Wine that it may change
                try_aids(product, "accesskit.abi3.so", "libprism.so")
        try_phone(product, screen=not args.no_screen)
        try_moving_house(product)


if __name__ == "__main__":
    main()
