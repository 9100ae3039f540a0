"""Build the folder that runs without Python, for this platform.

usage: uv run --group package python build/executable.py
"""

import os
import shutil
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
DIST = ROOT / "dist"
ICON = ROOT / "assets" / "icon.png"
MAX_DOWNLOAD_BYTES = 45_000_000


def run(*command: str | Path) -> None:
    # Through pipes, since Python under Wine cannot start with a stream redirected to a file.
    pipe = subprocess.PIPE
    done = subprocess.run(command, cwd=ROOT, input=b"", stdout=pipe, stderr=subprocess.STDOUT)
    sys.stdout.buffer.write(done.stdout)
    sys.stdout.flush()
    if done.returncode:
        sys.exit(f"Failed: {' '.join(map(str, command))}")


def output(*command: str | Path) -> str:
    return subprocess.check_output(command, cwd=ROOT, text=True).strip()


def emptied(folder: Path) -> Path:
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(parents=True)
    return folder


def freeze(system: str = sys.platform, python: Sequence[str | Path] = (sys.executable,)) -> Path:
    """Returns the folder. PyInstaller's default work folder would be this one, which is source."""
    work = f"dist/work/{system}"
    places = ["--distpath", f"dist/{system}", "--workpath", work]
    emptied(ROOT / work)
    # Unpacking modules would slow every start, and each download is compressed as a whole anyway.
    os.environ["PYINSTALLER_ZLIB_COMPRESSION_LEVEL"] = "0"
    run(*python, "-m", "PyInstaller", "--noconfirm", "--log-level=WARN", *places, "installer.spec")
    folder = DIST / system / "twelves"
    shutil.copy(folder / "_internal" / "LICENCES.txt", folder)
    return folder


def first_start_beside(download: Path, system: str) -> Path:
    """How to get an unsigned program past that system. The byte order mark is for its editor."""
    steps = (ROOT / "build" / "first-start" / f"{system}.txt").read_text(encoding="utf-8")
    note = download.with_name(f"{download.stem}-first-start.txt")
    note.write_text(steps, encoding="utf-8-sig")
    return note


def announce(download: Path) -> None:
    size = download.stat().st_size
    print(f"{download.relative_to(ROOT)}: {size / 1e6:.1f} MB")
    if size > MAX_DOWNLOAD_BYTES:
        sys.exit(f"A download may be at most {MAX_DOWNLOAD_BYTES / 1e6:.0f} MB")


if __name__ == "__main__":
    print(freeze())
