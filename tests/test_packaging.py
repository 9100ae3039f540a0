"""What the packages say about themselves."""

import ast
import os
import re
import sys
import tomllib
from importlib import import_module, metadata
from pathlib import Path
from subprocess import CompletedProcess

import pytest

from build.macos_version import oldest_macos
from build.manual import manual_page
from game.__main__ import COMMANDS, main

ROOT = Path(__file__).parents[1]


def imported_by(path):
    for node in ast.walk(ast.parse(path.read_bytes())):
        if isinstance(node, ast.Import):
            yield from (alias.name.split(".")[0] for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and not node.level:
            yield node.module.split(".")[0]


def test_the_dependencies_are_the_libraries_that_are_imported():
    shipped = [*ROOT.glob("game/**/*.py"), *ROOT.glob("ai/**/*.py")]
    shipped = [path for path in shipped if {"training", "learning"}.isdisjoint(path.parts)]
    names = {name for path in shipped for name in imported_by(path)}
    owners = metadata.packages_distributions()
    libraries = names - sys.stdlib_module_names - {"game", "ai", "assets"}
    declared = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["dependencies"]
    assert {owners[name][0].replace("_", "-") for name in libraries} == {
        re.match(r"[\w-]+", requirement)[0] for requirement in declared
    }


@pytest.mark.parametrize(
    ("python", "tags", "oldest"),
    [
        ("macosx-11.0-arm64", ["macosx_14_0_arm64"], "14.0"),
        ("macosx-10.9-x86_64", ["macosx_10_11_universal2"], "10.11"),
        ("macosx-10.9-x86_64", ["macosx_10_13_x86_64", "macosx_11_0_universal2"], "10.13"),
        ("macosx-15-arm64", ["macosx_11_0_arm64"], "15.0"),
        ("macosx-11.0-arm64", ["any"], "11.0"),
    ],
)
def test_the_oldest_macos_suits_python_and_every_wheel(python, tags, oldest, tmp_path, monkeypatch):
    (tmp_path / "sample-1.dist-info").mkdir()
    wheel = "".join(f"Tag: cp311-cp311-{tag}\n" for tag in tags)
    (tmp_path / "sample-1.dist-info/WHEEL").write_text(wheel)
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.setattr("sysconfig.get_platform", lambda: python)
    assert oldest_macos(["sample"]) == oldest


@pytest.mark.parametrize("command", COMMANDS)
def test_the_manual_page_has_every_flag(command, capsys):
    with pytest.raises(SystemExit):
        main([command, "--help"])
    section = manual_page().replace(r"\-", "-").split(f".SS {command}\n")[1].split(".fi")[0]
    flags = re.compile(r"--[a-z-]+")
    assert set(flags.findall(section)) == set(flags.findall(capsys.readouterr().out))


def test_numpy_gets_one_thread_unless_somebody_chose_otherwise(monkeypatch):
    monkeypatch.setattr(os, "environ", {"OPENBLAS_NUM_THREADS": "3"})
    with pytest.raises(SystemExit):
        main(["stats", "--help"])
    assert (os.environ["OPENBLAS_NUM_THREADS"], os.environ["VECLIB_MAXIMUM_THREADS"]) == ("3", "1")


def test_a_busy_hdiutil_is_tried_again_but_not_for_ever(monkeypatch):
    monkeypatch.syspath_prepend(ROOT / "build")
    macos, statuses = import_module("macos"), [1, 1, 0, 1, 1, 1, 1, 1]
    monkeypatch.setattr("time.sleep", lambda _: None)
    monkeypatch.setattr("subprocess.run", lambda c, **_: CompletedProcess(c, statuses.pop(0), b""))
    macos.make_image(Path("contents"), Path("image"))
    assert len(statuses) == 5
    with pytest.raises(SystemExit, match="hdiutil"):
        macos.make_image(Path("contents"), Path("image"))
    assert not statuses


@pytest.mark.parametrize(("name", "notice"), [("accesskit", "accesskit"), ("prismatoid", "prism")])
def test_the_list_of_what_a_wheel_holds_is_for_the_version_that_is_shipped(name, notice):
    text = (ROOT / "build" / "licences" / f"{notice}.txt").read_text(encoding="utf-8")
    assert re.search(rf"{name} ([\d.]*\d)", text)[1] == metadata.version(name)
