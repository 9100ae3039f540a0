"""Build the Windows installer: natively on Windows, and under Wine anywhere else.

usage: uv run --group package python build/windows.py
"""

import os
import shutil
import sys
from pathlib import Path

from executable import DIST, ICON, ROOT, announce, emptied, first_start_beside, freeze, run
from PIL import Image
from platformdirs import user_cache_path

from game import __version__

INSTALLER = DIST / f"twelves-{__version__}-windows-setup.exe"


def enter_wine(prefix: Path) -> None:
    """From here on, `wine` runs in this prefix, which is made if need be."""
    # No dialogs that offer Mono, Gecko or a debugger; and Windows' own C library, if it is there.
    overrides = "mscoree,mshtml,winemenubuilder.exe,winedbg.exe=;ucrtbase=n,b"
    os.environ.update(WINEPREFIX=str(prefix), WINEDEBUG="-all", WINEDLLOVERRIDES=overrides)
    if not prefix.exists():
        run("wineboot", "--init")
        run("winecfg", "-v", "win10")


def python_under_wine() -> list[str | Path]:
    """A Windows Python with the locked packages. It and its Wine prefix are kept for next time."""
    cache = user_cache_path("twelves-build", ensure_exists=True)
    python, packages = cache / "python", emptied(cache / "packages")
    enter_wine(cache / "wine")
    if not (python / "python.exe").exists():
        source = ("--platform", "win-64", "-c", "conda-forge")
        run("micromamba", "create", "-qy", "-p", python, *source, "python=3.11")
    locked = cache / "requirements.txt"
    groups = ("--no-dev", "--group", "package", "--no-emit-project")
    run("uv", "export", "-q", "--frozen", *groups, "-o", locked)
    target = ("--python-platform", "windows", "--python-version", "3.11", "--target", packages)
    run("uv", "pip", "install", "-q", *target, "-r", locked)
    paths = (f"WINEPATH=Z:{python};Z:{python / 'Library' / 'bin'}", f"PYTHONPATH=Z:{packages}")
    return ["env", *paths, "wine", python / "python.exe"]


def make_installer(folder: Path) -> Path:
    icon = DIST / "work" / "twelves.ico"
    Image.open(ICON).save(icon)
    values = {"VERSION": __version__, "FOLDER": folder, "ICON": icon, "OUTPUT": INSTALLER}
    makensis = shutil.which("makensis") or r"C:\Program Files (x86)\NSIS\makensis.exe"
    definitions = (f"-D{name}={value}" for name, value in values.items())
    run(makensis, "-V2", *definitions, ROOT / "build" / "windows.nsi")
    return INSTALLER


if __name__ == "__main__":
    frozen = freeze() if sys.platform == "win32" else freeze("win32", python_under_wine())
    announce(make_installer(frozen))
    first_start_beside(INSTALLER, "windows")
