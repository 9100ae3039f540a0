"""Gathers the licences of everything that a package holds. `installer.spec` calls it."""

import re
import sys
import sysconfig
from collections.abc import Iterable, Iterator
from importlib import metadata
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
PREFACE = """Twelves is under the MIT licence, which comes first below. The others belong to the
software and fonts that come with it; not every library is part of every platform's package.

pygame-ce, FluidSynth, mpg123, libsndfile and ALSA are under the GNU LGPL, and are unchanged. Their
source, or the scripts that fetch it, is at https://github.com/pygame-community/pygame-ce

Those libraries and pygame-ce's compiled modules are separate files, which you may replace.
pygame-ce's Python modules are not: they are bytecode in an archive inside the Twelves executable.
To use a changed pygame-ce, install it and then run or build Twelves from its source, as
docs/developers/building.md there describes. Nothing in Twelves's licence forbids changing any
part of this package, or reverse engineering it to debug such a change.
"""
_LICENCE_NAME = re.compile(r"licen[cs]e|copying|^notice$|^(lgpl|apache)[-.\d]*\.txt", re.IGNORECASE)


def _is_licence(file: metadata.PackagePath) -> bool:
    declared = file.parts[0].endswith(".dist-info") and file.parts[1] == "licenses"
    return declared or bool(_LICENCE_NAME.search(file.name))


def _python_licence() -> Path:
    for folder in (sysconfig.get_path("stdlib"), sys.base_prefix):
        for path in sorted(Path(folder).glob("LICENSE*.txt")):
            return path
    sys.exit("This Python has no LICENSE.txt to ship")


def distributions(modules: Iterable[str]) -> list[str]:
    owners = metadata.packages_distributions()
    names = {name for module in modules for name in owners.get(module.split(".")[0], ())}
    return sorted((names | {"pyinstaller"}) - {"twelves"})  # PyInstaller supplies the launcher


def _sections(modules: Iterable[str]) -> Iterator[tuple[str, Path]]:
    yield "Twelves", ROOT / "LICENSE"
    yield "Nunito and Inter (fonts)", ROOT / "assets" / "fonts" / "LICENSE.txt"
    yield f"Python {sys.version.split()[0]}", _python_licence()
    for name in distributions(modules):
        package = metadata.distribution(name)
        files = list(filter(_is_licence, package.files or ()))
        if not files:
            sys.exit(f"{name} has no licence file to ship")
        for file in files:
            yield f"{name} {package.version}: {file}", Path(str(file.locate()))
    # Libraries inside wheels and Python's builds, which carry no texts for them.
    for path in sorted((ROOT / "build" / "licences").glob("*.txt")):
        yield path.stem, path


def write_notices(target: Path, modules: Iterable[str]) -> Path:
    rule = "=" * 78
    sections = (
        f"{rule}\n{title}\n{rule}\n\n{path.read_text(encoding='utf-8', errors='replace')}"
        for title, path in _sections(modules)
    )
    target.write_text("\n\n".join([PREFACE, *sections]), encoding="utf-8")
    return target
