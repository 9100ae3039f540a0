"""Measures the real window. Needs Linux and Xvfb; `launch` needs aisleriot too.

uv run python -m tests.tools.benchmark [frames] [idle] [hint] [rounds] [launch]
"""

import argparse
import contextlib
import mmap
import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

FULL_HD, ULTRA_HD = (1920, 1080), (3840, 2160)
_FIRST = "twelves with no kept picture"


@contextlib.contextmanager
def display(size):
    screen = f"{size[0]}x{size[1]}x24"
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", screen, "-noreset"]
    with (
        subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server,
        tempfile.TemporaryDirectory() as home,
    ):
        number = server.stdout.readline().decode().strip()
        try:
            yield os.environ | {
                "DISPLAY": f":{number}",
                "TWELVES_HOME": home,
                "SDL_AUDIODRIVER": "dummy",
                "PYGAME_HIDE_SUPPORT_PROMPT": "1",
            }
        finally:
            server.terminate()


def in_window(task, size):
    with display(size) as env:
        command = [sys.executable, "-m", "tests.tools.window_tasks", task, *map(str, size)]
        subprocess.run(command, env=env, check=True)


def seconds_to_picture(command, env, screen):
    """From starting the program until the screen first changes, and until it last does."""
    changes, shown = [], thumbnail(screen)
    began = time.perf_counter()
    with subprocess.Popen(command, env=env, stderr=subprocess.DEVNULL) as program:
        while time.perf_counter() - began < (changes[-1] + 1 if changes else 20):
            if (now := thumbnail(screen)) != shown:
                changes.append(time.perf_counter() - began)
                shown = now
            time.sleep(0.005)
        program.terminate()  # which Twelves takes as Quit
    time.sleep(0.3)
    return changes[0], changes[-1]


def thumbnail(screen):
    """The green of every 211th pixel; the file begins with a header."""
    return screen[-3 : 4096 : -4 * 211]


def launch(executable):
    """The first start leaves the picture with which the second opens."""
    programs = {_FIRST: [executable], "twelves": [executable], "aisleriot": ["/usr/games/sol"]}
    times = {name: [] for name in programs}
    with tempfile.TemporaryDirectory() as folder:
        command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1920x1080x24", "-noreset"]
        with subprocess.Popen(
            [*command, "-fbdir", folder], stdout=subprocess.PIPE, stderr=subprocess.DEVNULL
        ) as server:
            env = os.environ | {"DISPLAY": f":{server.stdout.readline().decode().strip()}"}
            env |= {"HOME": folder, "TWELVES_HOME": folder, "NO_AT_BRIDGE": "1"}
            try:
                with Path(folder, "Xvfb_screen0").open("rb") as file:
                    screen = mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)
                for _ in range(11):
                    Path(folder, "kept-picture").unlink(missing_ok=True)
                    for name, program in programs.items():
                        times[name].append(seconds_to_picture(program, env, screen))
            finally:
                server.terminate()
    medians = {
        name: list(map(statistics.median, zip(*runs, strict=True))) for name, runs in times.items()
    }
    for name, (first, last) in medians.items():
        early, late = (a / b for a, b in zip((first, last), medians["aisleriot"], strict=True))
        print(
            f"launch, {name}: a window after {first:.3f} s ({early:.2f} times AisleRiot's), "
            f"fully drawn after {last:.3f} s ({late:.2f} times)"
        )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", default=["frames", "idle", "hint", "rounds", "launch"])
    parser.add_argument("--executable", default="dist/linux/twelves/twelves")
    args = parser.parse_args()
    for part in args.parts:
        if part == "launch":
            launch(args.executable)
        else:
            in_window(part, FULL_HD)
        if part == "frames":
            in_window("drag", ULTRA_HD)


if __name__ == "__main__":
    main()
