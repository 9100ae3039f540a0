"""Run the Windows installer in a new Wine prefix, play, and uninstall.

Given an earlier release's installer, it first installs that, begins a game in it, and installs
over it.

usage: uv run --group package python build/try_windows.py [EARLIER_INSTALLER]
"""

import argparse
import json
import os
import shutil
import subprocess
import sys
import tempfile
from functools import partial
from pathlib import Path

from executable import DIST, ROOT, run
from smoke import (
    Product,
    close_window,
    expect,
    furnish,
    opening,
    persons_turn,
    running,
    showing_logs,
    try_aids,
    virtual_screen,
    wait_for,
    window_named_twelves,
)
from windows import INSTALLER, enter_wine

from game.match import record

FIXTURES = ROOT / "tests" / "fixtures"
RANDOM_NUMBERS = "EXPORTS\nProcessPrng = advapi32.SystemFunction036\n"
CONTROLLERS = "xinput1_4.dll"
"""SDL loads it when it begins to look for them."""


def install(installer: Path, prefix: Path) -> Path:
    """Returns the program's folder."""
    run("wine", installer, "/S")
    (program,) = prefix.glob("drive_c/users/*/AppData/Local/Programs/Twelves")
    run("wineserver", "--wait")  # a running Wine stays with the screen that it started on
    # NumPy calls a function that Wine 8's C library lacks, so Wine gets the real one.
    shutil.copy(program / "_internal" / "ucrtbase.dll", prefix / "drive_c/windows/system32")
    return program


def usual_home(program: Path) -> Path:
    return program.parent.parent / "twelves"


def names_in(folder: Path) -> set[Path]:
    return {path.relative_to(folder) for path in folder.rglob("*") if path.is_file()}


def live_with(program: Path, scratch: Path) -> None:
    """It saves a game where it keeps them, and a family's folder from release 1.1 is added."""
    product, home = Product(program / "Twelves.exe", scratch), usual_home(program)
    print("Earlier:", product.ask("--version").strip(), flush=True)
    (file := scratch / "begun.json").write_bytes(record.encode(opening("skipbo").to_record()))
    variables = furnish(product, home, screen=True)
    del variables["TWELVES_HOME"]
    command = [*product.windowed, product.spell(file)]
    with running(command, scratch, subprocess.DEVNULL, **variables) as process:
        wait_for(partial(persons_turn, home), "earlier: a game is saved in the usual folder")
        wait_for(window_named_twelves, "earlier: the window is open")
        close_window(process, "earlier")
    run("wineserver", "--wait")
    shutil.copytree(FIXTURES / "home-1.1", home, dirs_exist_ok=True)


def find_the_family(program: Path, scratch: Path) -> None:
    then = json.loads((FIXTURES / "home-1.1.figures.json").read_bytes())
    now = json.loads(Product(program / "Twelves.exe", scratch).ask("stats", "--json"))
    names = {person["name"] for person in now["people"]}
    expect(names >= then["people"].keys(), "update: the people are there")
    expect(now["finished"] == len(then["finished"]), "update: the finished games are there")
    expect(now["unfinished"] == len(then["unfinished"]) + 1, "update: the begun games are there")
    run("wineserver", "--wait")


def feign_a_screen_reader(prefix: Path, scratch: Path) -> None:
    key = r"HKCU\Control Panel\Accessibility\Blind Access"
    run("wine", "reg", "add", key, "/v", "On", "/d", "1", "/f")
    run("wineserver", "--wait")
    # AccessKit, like all Rust, gets random numbers from a library that Wine 8 lacks.
    (exports := scratch / "exports.def").write_text(RANDOM_NUMBERS)
    library = prefix / "drive_c/windows/system32/bcryptprimitives.dll"
    if not library.exists():
        run("ld", "-m", "i386pep", "--shared", "--entry=0", "-o", library, exports)


def install_play_and_uninstall(scratch: Path, earlier: Path | None) -> None:
    enter_wine(prefix := scratch / "wine")
    if earlier:
        live_with(install(earlier.absolute(), prefix), scratch)
    program = install(INSTALLER, prefix)
    built = names_in(DIST / "win32" / "twelves") | {Path("Uninstall.exe")}
    expect(names_in(program) == built, "the files are those that were built, and no older ones")
    shortcuts = list(prefix.glob("drive_c/users/*/AppData/**/Start Menu/Programs/Twelves.lnk"))
    expect(shortcuts, "there is a Start-menu entry")
    if earlier:
        find_the_family(program, scratch)
    run(sys.executable, ROOT / "build" / "smoke.py", program / "Twelves.exe")
    feign_a_screen_reader(prefix, scratch)
    try_aids(Product(program / "Twelves.exe", scratch), "accesskit.pyd", "prism.dll", CONTROLLERS)
    run("wineserver", "--wait")

    save = usual_home(program) / "saves" / "game.json"
    save.parent.mkdir(parents=True, exist_ok=True)
    save.touch()
    run("wine", program / "Uninstall.exe", "/S")
    wait_for(lambda: not (program.exists() or shortcuts[0].exists()), "the program is removed")
    expect(save.exists(), "saved games are kept")
    run("wineserver", "--wait")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("earlier", nargs="?", type=Path, metavar="EARLIER_INSTALLER")
    args = parser.parse_args()
    os.environ.pop("TWELVES_HOME", None)
    with tempfile.TemporaryDirectory() as folder, virtual_screen(), showing_logs(Path(folder)):
        install_play_and_uninstall(Path(folder), args.earlier)
