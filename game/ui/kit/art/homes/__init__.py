"""The drawings of the characters' homes: a module for each, loaded when it is first shown."""

from importlib import import_module
from typing import NamedTuple

from game.ui.kit.art.strokes import Spot

BANNER, TABLE = (720, 200), (1280, 720)
HORIZON = 0.3
"""How far down a table the sky reaches."""
LANDMARK = 160


class Things(NamedTuple):
    """They keep their shape in a picture of any shape. Only the distances between them change."""

    drawing: str
    spots: tuple[Spot, ...]


def things(drawing: str, *spots: Spot) -> Things:
    return Things(drawing, spots)


class View(NamedTuple):
    sky: tuple[str, ...]
    """From the top of the picture to its bottom."""
    parts: tuple[str | Things, ...]
    """From back to front. A bare drawing is land, which stretches with the picture."""


class CardBack(NamedTuple):
    """For a card of 100 by 140."""

    ground: str
    frame: str
    pattern: str
    emblem: str
    """Around the origin."""


class HomeArt(NamedTuple):
    tint: str
    """Lends its hue to the panels and buttons at this table."""
    wood: tuple[str, str, str]
    trim: str
    """Repeats along the rim: 40 long, and at most 16 deep."""
    stud: str
    """For the rim's corners: around the origin, with a radius of 11."""
    banner: View
    table: View
    """In full daylight. Each theme tones it down until words can stand anywhere on it."""
    landmarks: tuple[str, str]
    """Each stands on the origin, in a square of `LANDMARK`. The first is the character's house."""
    back: CardBack


def art_of(home: str) -> HomeArt:
    art: HomeArt = import_module(f"{__name__}.{home}").ART
    return art
