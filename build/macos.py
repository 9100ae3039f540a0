"""Build Twelves.app and a disk image of it, on macOS.

usage: uv run --group package python build/macos.py
"""

import platform
import subprocess
import time
from pathlib import Path

from executable import DIST, announce, emptied, first_start_beside, freeze, run

from game import __version__

PAUSES = (5, 15, 30, 60)


def make_image(contents: Path, image: Path) -> None:
    """hdiutil fails with "Resource busy" while the system is scanning the new files."""
    options = ("-ov", "-format", "ULMO", "-volname", "Twelves")
    command: list[str | Path] = ["hdiutil", "create", *options, "-srcfolder", contents, image]
    for seconds in PAUSES:
        if subprocess.run(command).returncode == 0:
            return
        time.sleep(seconds)
    run(*command)


if __name__ == "__main__":
    folder = freeze()
    contents = emptied(DIST / "work" / "image")
    image = DIST / f"twelves-{__version__}-macos-{platform.machine()}.dmg"
    run("ditto", folder.with_name("Twelves.app"), contents / "Twelves.app")
    run("ditto", folder / "LICENCES.txt", contents / "LICENCES.txt")
    run("ditto", first_start_beside(image, "macos"), contents / "First start.txt")
    (contents / "Applications").symlink_to("/Applications")
    make_image(contents, image)
    announce(image)
