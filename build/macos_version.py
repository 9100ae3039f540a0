"""The oldest macOS that a bundle runs on. `installer.spec` calls it."""

import re
import sysconfig
from collections.abc import Iterable
from importlib import metadata


def oldest_macos(distributions: Iterable[str]) -> str:
    """The latest version that the building Python, or any of these installed wheels, asks for."""
    wheels = (metadata.distribution(name).read_text("WHEEL") or "" for name in distributions)
    floors = [min(_versions(text), default=(0, 0)) for text in [sysconfig.get_platform(), *wheels]]
    return "{}.{}".format(*max(floors))


def _versions(tags: str) -> list[tuple[int, int]]:
    """Wheels write macosx_11_0_arm64, and Python macosx-11.0-arm64 or macosx-14-arm64."""
    found = re.findall(r"macosx[-_](\d+)(?:[._](\d+))?", tags)
    return [(int(major), int(minor or 0)) for major, minor in found]
