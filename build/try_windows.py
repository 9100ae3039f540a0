"""Run the Windows installer in a new Wine prefix, play, and uninstall.

usage: uv run --group package python build/try_windows.py
"""

import shutil
import sys
import tempfile
from pathlib import Path

from executable import ROOT, run
from smoke import expect, virtual_screen, wait_for
from windows import INSTALLER, enter_wine


def install_play_and_uninstall(prefix: Path) -> None:
    enter_wine(prefix)
    run("wine", INSTALLER, "/S")
    (program,) = prefix.glob("drive_c/users/*/AppData/Local/Programs/Twelves")
    shortcuts = list(prefix.glob("drive_c/users/*/AppData/**/Start Menu/Programs/Twelves.lnk"))
    expect(shortcuts, "there is a Start-menu entry")
    run("wineserver", "--wait")  # a running Wine stays with the screen that it started on
    # NumPy calls a function that Wine 8's C library lacks, so Wine gets the real one.
    shutil.copy(program / "_internal" / "ucrtbase.dll", prefix / "drive_c/windows/system32")
    run(sys.executable, ROOT / "build" / "smoke.py", program / "Twelves.exe")
    run("wineserver", "--wait")

    save = program.parent.parent / "twelves" / "saves" / "game.json"
    save.parent.mkdir(parents=True)
    save.touch()
    run("wine", program / "Uninstall.exe", "/S")
    wait_for(lambda: not (program.exists() or shortcuts[0].exists()), "the program is removed")
    expect(save.exists(), "saved games are kept")
    run("wineserver", "--wait")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch, virtual_screen():
        install_play_and_uninstall(Path(scratch) / "wine")
