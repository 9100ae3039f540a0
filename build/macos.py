"""Build Twelves.app and a disk image of it, on macOS.

usage: uv run --group package python build/macos.py
"""

import platform

from executable import DIST, announce, emptied, freeze, run

from game import __version__

if __name__ == "__main__":
    folder = freeze()
    contents = emptied(DIST / "work" / "image")
    run("ditto", folder.with_name("Twelves.app"), contents / "Twelves.app")
    run("ditto", folder / "LICENCES.txt", contents / "LICENCES.txt")
    (contents / "Applications").symlink_to("/Applications")
    image = DIST / f"twelves-{__version__}-macos-{platform.machine()}.dmg"
    run(
        "hdiutil",
        "create",
        "-ov",
        "-format",
        "ULMO",
        "-volname",
        "Twelves",
        "-srcfolder",
        contents,
        image,
    )
    announce(image)
