"""Card faces and backs."""

from typing import NamedTuple

import pygame
from pygame import Surface

from game.ui.art import shapes
from game.ui.art.cache import cached
from game.ui.art.lettering import glyphs
from game.ui.theme import faded, load_theme

ASPECT = 1.4
CORNER = 0.1
COMPACT_BELOW = 60
"""Narrower than this, in layout units, a card shows only a large number."""


class Face(NamedTuple):
    text: str = ""
    ink: str = "blue"
    """One of the theme's inks, or a colour."""
    symbol: str = ""
    """Beside the text in the corner; in the centre too when there is no text."""
    dial: int | None = None
    paper: str = ""
    """A coloured card within the white border."""
    dial_ink: str = ""
    corner_text: bool = True


class Back(NamedTuple):
    name: str


BLANK = Face()
BACKS = {
    "midnight": ("#22305e", "#e2b144", "#46589c"),
    "wine": ("#7a1f3a", "#f3d9a4", "#a8506b"),
    "lattice": ("#1f6fb0", "#ffffff", "#5b9fd6"),
    "sunrise": ("#d8602a", "#fff1c9", "#ee9552"),
}


class Style(NamedTuple):
    theme: str
    compact: bool = False
    strip: int = 0
    """If set, only this many pixels of the card's top show, and the index is fitted to them."""


def margin(width: int) -> int:
    """The room around a card's picture, for its shadow."""
    return max(2, round(width * 0.07))


@cached
def _body(width: int, theme_name: str, inner: str) -> Surface:
    theme, pad = load_theme(theme_name), margin(width)
    height, radius = round(width * ASPECT), round(width * CORNER)
    picture = Surface((width + 2 * pad, height + 2 * pad), pygame.SRCALPHA)
    drop = pad // 3
    picture.blit(shapes.halo(width, height, pad - drop, "#00000060"), (drop, 2 * drop))
    edge = max(1, width // 200)
    picture.blit(shapes.box(width, height, radius, theme.paper, theme.card_edge, edge), (pad, pad))
    if inner:
        border = max(2, round(width * 0.045))
        size = width - 2 * border, height - 2 * border
        field = shapes.box(*size, max(radius - border // 2 - 1, 1), inner, inner, 0)
        picture.blit(field, (pad + border, pad + border))
    return picture


def _stamp(picture: Surface, mark: Surface, x: float, y: float) -> None:
    picture.blit(mark, mark.get_rect(center=(round(x), round(y))))


def _back(name: str, width: int, theme: str) -> Surface:
    ground, bright, soft = BACKS[name]
    picture = _body(width, theme, ground).copy()
    x, y = picture.width / 2, picture.height / 2
    if name in ("lattice", "wine"):
        mark = shapes.symbol("diamond" if name == "lattice" else "star", max(width // 9, 2), soft)
        for row in range(-4, 5):
            for column in range(-3, 4):
                if (row + column) % 2 and row * row * 1.2 + column * column > 9:
                    _stamp(picture, mark, x + column * width * 0.115, y + row * width * 0.135)
    _stamp(picture, shapes.dial(round(width * 0.62), 12, bright, bright), x, y)
    inner = round(width * 0.38)
    if name == "sunrise":
        _stamp(picture, shapes.symbol("circle", inner, bright), x, y)
    else:
        _stamp(picture, shapes.dial(inner, 12, soft, soft, 0.16), x, y)
    return picture


def _index(picture: Surface, face: Face, ink: str, size: int, x: int, y: int) -> None:
    """The corner: text, then symbol, centred on the height `y`."""
    if face.text and face.corner_text:
        size = size if len(face.text) < 3 else round(size * 0.72)
        text = glyphs(face.text, size, ink)
        picture.blit(text, text.get_rect(midleft=(x, y)))
        x += text.width + size // 8
    if face.symbol:
        alone = not (face.text and face.corner_text)
        mark = shapes.symbol(face.symbol, max(round(size * (0.9 if alone else 0.62)), 2), ink)
        picture.blit(mark, mark.get_rect(midleft=(x, y)))


def _centre(face: Face, ink: str, size: float) -> Surface:
    if not face.text:
        return shapes.symbol(face.symbol, max(round(size * 1.1), 2), ink)
    return glyphs(face.text, round(size * (1, 0.92, 0.6)[len(face.text) - 1]), ink)


@cached
def upright(face: Face | Back, width: int, style: Style) -> Surface:
    if isinstance(face, Back):
        return _back(face.name, width, style.theme)
    picture = _body(width, style.theme, face.paper).copy()
    if face == BLANK:
        return picture
    ink = load_theme(style.theme).inks.get(face.ink, face.ink)
    pad, x, y = margin(width), picture.width / 2, picture.height / 2
    if style.strip:
        size = min(round(style.strip * 0.92), round(width * 0.42))
        _index(picture, face, ink, size, pad + round(width * 0.11), pad + style.strip // 2 + 1)
    elif style.compact:
        _stamp(picture, _centre(face, ink, width * 0.62), x, y - width * 0.1)
        if face.text:
            bar = shapes.box(max(round(width * 0.56), 1), max(width // 12, 1), width, ink, ink, 0)
            mark = shapes.symbol(face.symbol, max(width // 3, 2), ink) if face.symbol else bar
            _stamp(picture, mark, x, y + width * 0.43)
    else:
        left, top = pad + round(width * 0.095), pad + round(width * 0.175)
        _index(picture, face, ink, round(width * 0.22), left, top)
        y += width * 0.08
        if face.dial is not None:
            unlit = faded(ink, 0.16) if face.paper else "#e7e2d4"
            ring = shapes.dial(round(width * 0.8), face.dial, face.dial_ink or ink, unlit)
            _stamp(picture, ring, x, y)
        _stamp(picture, _centre(face, ink, width * (0.56 if face.dial is None else 0.41)), x, y)
    return picture


@cached
def turned(face: Face | Back, width: int, style: Style, angle: int) -> Surface:
    """A card at rest at an angle. Drawn large and reduced, since rotating blurs."""
    zoom = 2 if width < 140 else 1.4 if width < 260 else 1
    large = upright(face, round(width * zoom), style._replace(strip=round(style.strip * zoom)))
    return pygame.transform.rotozoom(large, -angle, 1 / zoom)


def moving(picture: Surface, zoom: float, angle: float, squeeze: float) -> Surface:
    """A card in flight or turning over, where speed matters more than sharpness."""
    if squeeze < 1 or (abs(angle) < 1 and zoom != 1):
        size = max(round(picture.width * zoom * squeeze), 1), round(picture.height * zoom)
        picture, zoom = pygame.transform.smoothscale(picture, size), 1
    return picture if abs(angle) < 1 else pygame.transform.rotozoom(picture, -angle, zoom)
