"""Measures the real window. Needs Linux and Xvfb; `launch` needs aisleriot too.

uv run python -m tests.tools.benchmark [frames] [idle] [hint] [rounds] [launch]
"""

import argparse
import contextlib
import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

FULL_HD, ULTRA_HD = (1920, 1080), (3840, 2160)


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


def seconds_to_first_picture(command, env, screen):
    """From starting the program until its window shows green felt."""
    began = time.perf_counter()
    with subprocess.Popen(command, env=env, stderr=subprocess.DEVNULL) as program:
        try:
            while time.perf_counter() - began < 20:
                if shows_felt(screen):
                    return time.perf_counter() - began
                time.sleep(0.004)
        finally:
            program.kill()
    raise TimeoutError(command)


def shows_felt(screen):
    with screen.open("rb") as file:
        pixels = [os.pread(file.fileno(), 3, screen.stat().st_size - 4 * n) for n in _SAMPLES]
    return sum(green > red + 8 for _, green, red in pixels) > 5


_SAMPLES = [1920 * y + x for y in range(60, 1080, 100) for x in range(60, 1920, 100)]


def launch(executable):
    programs = {"twelves": [executable], "aisleriot": ["/usr/games/sol"]}
    times = {name: [] for name in programs}
    with tempfile.TemporaryDirectory() as folder:
        command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1920x1080x24", "-noreset"]
        with subprocess.Popen(
            [*command, "-fbdir", folder], stdout=subprocess.PIPE, stderr=subprocess.DEVNULL
        ) as server:
            env = os.environ | {"DISPLAY": f":{server.stdout.readline().decode().strip()}"}
            env |= {"HOME": folder, "TWELVES_HOME": folder, "NO_AT_BRIDGE": "1"}
            screen = Path(folder, "Xvfb_screen0")
            try:
                for _ in range(11):
                    for name, program in programs.items():
                        times[name].append(seconds_to_first_picture(program, env, screen))
                        while shows_felt(screen):
                            time.sleep(0.05)
            finally:
                server.terminate()
    for name, (first, *later) in times.items():
        print(f"launch, {name}: median {statistics.median(later):.2f} s, first {first:.2f} s")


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
