# A folder build, which starts much sooner than a single file. See docs/developers/building.md.
import sys
from importlib import metadata
from pathlib import Path

ROOT = Path(SPECPATH)
sys.path[:0] = [str(ROOT), str(ROOT / "build")]

from macos_version import oldest_macos
from notices import distributions, write_notices

from game import __version__

WINDOWS, MACOS = sys.platform == "win32", sys.platform == "darwin"
NAME = "Twelves" if WINDOWS or MACOS else "twelves"
ICON = str(ROOT / "assets" / "icon.png") if WINDOWS or MACOS else None

DEVELOPMENT_ONLY = {"training", "learning", "audit", "benchmark", "benchmarks", "played_on"}
UNUSED_MODULES = """
    PIL numba setuptools pkg_resources yaml pytest hypothesis
    pygame.docs pygame.examples pygame.tests pygame.camera pygame.midi pygame.pypm
    numpy.f2py numpy.testing numpy.fft numpy.polynomial
    ssl _ssl _hashlib sqlite3 bz2 _bz2 lzma _lzma _uuid readline curses tkinter
    unittest doctest pdb pydoc xmlrpc ftplib multiprocessing
""".split()
# PyInstaller would run these at every start, for functions that nothing here calls.
UNUSED_HOOKS = ("pyi_rth_inspect", "pyi_rth_pkgutil")
# pygame_gui loads these two as it starts, whichever font it then draws with.
NEEDED_GUI_FONTS = ("NotoSans-Regular.ttf", "FiraCode-Regular.ttf")
# Of Babel's thousand, those of our languages.
LOCALES = {"root", "en", "en_001", "en_GB", *(each.stem for each in ROOT.glob("assets/*/*.po"))}
# Every Linux has these, and an older copy of ours would break its graphics drivers.
SYSTEM_LIBRARIES = ("libstdc++.so", "libgcc_s.so", "libz.so")


def own_modules():
    """Commands, scenes and bots are imported by name, where PyInstaller cannot see them."""
    for package in ("game", "ai", "assets"):
        for path in sorted((ROOT / package).rglob("*.py")):
            parts = path.relative_to(ROOT).with_suffix("").parts
            if parts[-1] != "__main__" and DEVELOPMENT_ONLY.isdisjoint(parts):
                yield ".".join(parts).removesuffix(".__init__")


def openskill_modules():
    """Its compiled code is in a module with a generated name, which only C code imports."""
    return [name for name, by in metadata.packages_distributions().items() if "openskill" in by]


def prism_libraries():
    """Prism puts the folder that holds them on its own path as it runs."""
    native = Path(metadata.distribution("prismatoid").locate_file("prism/_native"))
    libraries = (path for path in native.iterdir() if path.is_file() and path.suffix != ".lib")
    return [(str(path), "prism/_native") for path in libraries]


def asset_files():
    for path in sorted((ROOT / "assets").rglob("*.*")):
        if path.is_file() and path.suffix not in (".py", ".pyc", ".po"):
            yield str(path), str(path.parent.relative_to(ROOT))


def is_needed(entry):
    path = Path(entry[0])
    if path.parts[0] == "pygame_gui" and path.suffix in (".ttf", ".otf"):
        return path.name in NEEDED_GUI_FONTS
    if path.parts[:2] == ("babel", "locale-data") and path.suffix == ".dat":
        return path.stem in LOCALES
    return not path.name.startswith(SYSTEM_LIBRARIES)


def version_resource(file_name):
    from PyInstaller.utils.win32 import versioninfo as info

    numbers = (*map(int, __version__.split(".")), 0)
    texts = {
        "FileDescription": "Twelves",
        "ProductName": "Twelves",
        "FileVersion": __version__,
        "ProductVersion": __version__,
        "OriginalFilename": f"{file_name}.exe",
        "LegalCopyright": "The Twelves contributors; MIT licence",
    }
    table = info.StringTable("040904B0", [info.StringStruct(*pair) for pair in texts.items()])
    language = info.VarStruct("Translation", [0x409, 1200])
    return info.VSVersionInfo(
        ffi=info.FixedFileInfo(filevers=numbers, prodvers=numbers),
        kids=[info.StringFileInfo([table]), info.VarFileInfo([language])],
    )


def executable(name, console):
    return EXE(
        archive,
        [script for script in analysis.scripts if script[0] not in UNUSED_HOOKS],
        exclude_binaries=True,
        name=name,
        console=console,
        icon=ICON,
        version=version_resource(name) if WINDOWS else None,
        upx=False,
    )


analysis = Analysis(
    [str(ROOT / "game" / "__main__.py")],
    pathex=[str(ROOT)],
    hiddenimports=[*own_modules(), *openskill_modules(), "_cffi_backend"],
    binaries=prism_libraries(),
    datas=list(asset_files()),
    runtime_hooks=[str(ROOT / "build" / "runtime_hook.py")],
    excludes=UNUSED_MODULES,
)
modules = [name for name, *_ in analysis.pure] + ["_cffi_backend"]
notices = write_notices(Path(workpath) / "LICENCES.txt", modules)
analysis.datas.append((notices.name, str(notices), "DATA"))
archive = PYZ(analysis.pure)
executables = [executable(NAME, console=not (WINDOWS or MACOS))]
if WINDOWS:  # a windowed program has no terminal to print to
    executables.append(executable("twelves-console", console=True))
folder = COLLECT(
    *executables,
    list(filter(is_needed, analysis.binaries + analysis.datas)),
    name="twelves",
    upx=False,
)
if MACOS:
    BUNDLE(
        folder,
        name="Twelves.app",
        icon=ICON,
        version=__version__,
        bundle_identifier="games.twelves",
        info_plist={
            "NSHighResolutionCapable": True,
            "LSMinimumSystemVersion": oldest_macos(distributions(modules)),
            "NSLocalNetworkUsageDescription": "Phones on your network can show the players' hands.",
            "LSApplicationCategoryType": "public.app-category.card-games",
        },
    )
