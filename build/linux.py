"""Build the portable archive and the Debian package.

usage: uv run --group package python build/linux.py
"""

import gzip
import platform
import re
import shutil
from pathlib import Path

from executable import DIST, ICON, ROOT, announce, emptied, freeze, output, run
from manual import manual_page
from PIL import Image

from game import __version__

METAINFO = ROOT / "build" / "games.twelves.Twelves.metainfo.xml"
# SDL opens the X libraries only when it runs, so no tool finds them.
CONTROL = """\
Package: twelves
Version: {version}
Architecture: {architecture}
Maintainer: The Twelves contributors <twelves@example.invalid>
Installed-Size: {kilobytes}
Depends: libc6 (>= {glibc}), libgcc-s1, libstdc++6, zlib1g, libx11-6, libxext6, libxcursor1, \
libxfixes3, libxi6, libxrandr2
Recommends: libasound2, libpulse0, libxss1
Suggests: speech-dispatcher, speech-dispatcher-espeak-ng
Section: games
Priority: optional
Description: card table for Skip-Bo and Stop & go +
 Two card games for two to six players, on one screen or against a computer
 that sees no hidden card, with hints and a review of luck and skill.
"""


def files_in(folder: Path) -> list[Path]:
    return [path for path in folder.rglob("*") if path.is_file() and not path.is_symlink()]


def strip_python(folder: Path) -> None:
    """Only Python's own libraries: stripping can break those that a wheel has patched."""
    libraries = [*folder.rglob("libpython*.so*"), *folder.rglob("lib-dynload/*.so")]
    run("strip", "--strip-debug", *libraries)


def oldest_glibc(folder: Path) -> str:
    binaries = [path for path in files_in(folder) if path.read_bytes().startswith(b"\x7fELF")]
    needed = re.findall(r"GLIBC_(\d+)\.(\d+)", output("objdump", "-p", *binaries))
    return "{}.{}".format(*max((int(major), int(minor)) for major, minor in needed))


def make_archive(folder: Path) -> Path:
    archive = DIST / f"twelves-{__version__}-linux-{platform.machine()}.tar.xz"
    ownership = ("--owner=0", "--group=0", "--mode=u=rwX,go=rX")
    run("tar", "-I", "xz -T0", *ownership, "-cf", archive, "-C", folder.parent, folder.name)
    return archive


def make_deb(folder: Path, glibc: str) -> Path:
    tree = emptied(DIST / "work" / "deb")

    def place(name: str) -> Path:
        (tree / name).parent.mkdir(parents=True, exist_ok=True)
        return tree / name

    shutil.copytree(folder, place("usr/lib/twelves"), symlinks=True)
    place("usr/bin/twelves").symlink_to("../lib/twelves/twelves")
    (tree / "usr/lib/twelves/LICENCES.txt").rename(place("usr/share/doc/twelves/copyright"))
    shutil.copy(ROOT / "build/twelves.desktop", place("usr/share/applications/twelves.desktop"))
    shutil.copy(METAINFO, place(f"usr/share/metainfo/{METAINFO.name}"))
    manual = gzip.compress(manual_page().encode(), mtime=0)
    place("usr/share/man/man6/twelves.6.gz").write_bytes(manual)
    for side in (48, 128, 512):
        icon = Image.open(ICON).resize((side, side), Image.Resampling.LANCZOS)
        icon.save(place(f"usr/share/icons/hicolor/{side}x{side}/apps/twelves.png"))
    architecture = output("dpkg", "--print-architecture")
    kilobytes = sum(path.stat().st_size for path in files_in(tree)) // 1024
    place("DEBIAN/control").write_text(
        CONTROL.format(
            version=__version__, architecture=architecture, kilobytes=kilobytes, glibc=glibc
        )
    )
    run("chmod", "-R", "u=rwX,go=rX", tree)
    deb = DIST / f"twelves_{__version__}_{architecture}.deb"
    run("dpkg-deb", "--root-owner-group", "-Zxz", "--build", tree, deb)
    return deb


if __name__ == "__main__":
    frozen = freeze()
    strip_python(frozen)
    oldest = oldest_glibc(frozen)
    announce(make_archive(frozen))
    announce(make_deb(frozen, oldest))
    print(f"Both need glibc {oldest} or later")
