"""Fonts, sounds, themes, translations and trained weights."""

from importlib.resources import files
from pathlib import Path


def asset(name: str) -> Path:
    return Path(str(files(__name__).joinpath(name)))
