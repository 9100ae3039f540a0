"""Card faces and backs. A number is a sun over a landscape, with that many petals lit."""

from typing import NamedTuple

import pygame
from pygame import Surface

from game.ui.kit.art import scenery, shapes
from game.ui.kit.art.cache import cached
from game.ui.kit.art.lettering import glyphs
from game.ui.kit.art.scenery import SUITS
from game.ui.kit.theme import load_theme

ASPECT = 1.4
CORNER = 0.1
COMPACT_BELOW = 76
"""Narrower than this, in layout units, a card that lies free does without its index."""
_BAND = 0.42
"""The coloured top of a large-print card, in card widths."""


class Face(NamedTuple):
    text: str = ""
    suit: str = ""
    """One of `scenery.SUITS`."""
    symbol: str = ""
    """Tells the suit without its colour."""
    petals: int = 0


class Back(NamedTuple):
    name: str
    """One of `scenery.BACKS`, or the key of a home."""


BLANK = Face()
WILD = Face("", "wild", "star")


class Style(NamedTuple):
    theme: str
    compact: bool = False
    strip: int = 0
    """If set, only this many pixels of the card's top show, and the index is fitted to them."""
    large_print: bool = False
    shows: float = 1
    """A large-print number keeps within this share of the card, from the left."""


def margin(width: int) -> int:
    """The room around a card's picture, for its shadow."""
    return max(2, round(width * 0.07))


def _border(width: int) -> int:
    return max(1, round(width * 0.04))


@cached
def _paper(width: int, theme_name: str) -> Surface:
    theme, pad = load_theme(theme_name), margin(width)
    height, radius = round(width * ASPECT), round(width * CORNER)
    picture = Surface((width + 2 * pad, height + 2 * pad), pygame.SRCALPHA)
    drop = pad // 3
    picture.blit(shapes.halo(width, height, pad - drop, "#00000060"), (drop, 2 * drop))
    edge = max(1, width // 200)
    picture.blit(shapes.box(width, height, radius, theme.paper, theme.card_edge, edge), (pad, pad))
    return picture


def _printed(width: int, theme: str, top: str, bottom: str, art: str) -> Surface:
    """Paper with a picture inside its white border."""
    border = _border(width)
    size = max(width - 2 * border, 1), max(round(width * ASPECT) - 2 * border, 1)
    field = shapes.gradient(size, (top, top, pygame.Color(top).lerp(bottom, 0.55), bottom, bottom))
    if art:
        field.blit(shapes.scaled_svg(width, round(width * ASPECT), art), (-border, -border))
    # SDL's SVG loader ignores clip paths.
    mask = shapes.box(*size, max(round(width * CORNER) - border, 1), "#ffffff", "", 0)
    field.blit(mask, special_flags=pygame.BLEND_RGBA_MULT)
    picture = _paper(width, theme).copy()
    picture.blit(field, (margin(width) + border,) * 2)
    return picture


@cached
def _ground(name: str, width: int, theme_name: str, bare: bool, large_print: bool) -> Surface:
    """A `bare` number stands right on the sky, which must then stay dark enough for it."""
    suit, theme = SUITS[name], load_theme(theme_name)
    sky = theme.inks[name] if theme.flat and suit.lettering == "#ffffff" else suit.sky
    if large_print and name != "wild":
        panel = f'<rect y="{_BAND * 100}" width="100" height="86" fill="{theme.paper}"/>'
        return _printed(width, theme_name, sky, sky, panel)
    if theme.flat:
        return _printed(width, theme_name, sky, sky, "")
    return _printed(width, theme_name, sky, sky if bare else suit.horizon, suit.land)


def _stamp(picture: Surface, mark: Surface, x: float, y: float) -> None:
    picture.blit(mark, mark.get_rect(center=(round(x), round(y))))


def _numeral(picture: Surface, text: str, size: float, ink: str, x: float, y: float) -> None:
    """Centred. A 6 and a 9 stand on a bar, and the W of a W12 is a small one above the number."""
    if text.startswith("W"):
        _stamp(picture, glyphs("W", round(size * 0.4), ink), x, y - size * 0.42)
        text, size, y = text[1:], size * 0.88, y + size * 0.12
    elif text in ("6", "9"):
        size, y = size * 0.92, y - size * 0.07
        bar = shapes.box(max(round(size / 2), 1), max(round(size / 11), 1), 99, ink, "", 0)
        _stamp(picture, bar, x, y + size * 0.5)
    _stamp(picture, glyphs(text, round(size), ink), x, y)


def _symbol(picture: Surface, name: str, size: float, ink: str, x: float, y: float) -> None:
    _stamp(picture, shapes.symbol(name, max(round(size), 2), ink), x, y)


def _index(picture: Surface, face: Face, width: int, style: Style) -> None:
    """The top left corner, which is all that shows of a card in a fan or in a full hand."""
    pad, ink, text = margin(width), SUITS[face.suit].lettering, face.text.removeprefix("W")
    room = style.strip or width * (_BAND if style.large_print else 0.33)
    inside = min(room, width * _BAND) - _border(width)
    size = min(inside * (1.1 if style.strip else 0.98), width * (0.33 if text[1:] else 0.38))
    x, y = pad + width * 0.085, pad + _border(width) + inside * 0.52
    if not text or face.suit == "wild":
        _symbol(picture, face.symbol, size * 0.86, ink, x + size * 0.42, y)
        return
    across = glyphs(text, round(size), ink).width
    _numeral(picture, text, size, ink, x + across / 2, y)
    if face.symbol and (style.strip or style.large_print):
        _symbol(picture, face.symbol, size * 0.66, ink, x + across + size * 0.46, y)
    elif face.symbol:
        _symbol(picture, face.symbol, width * 0.17, ink, x + width * 0.08, pad + width * 0.43)


@cached
def emblem(face: Face, side: int, paper: str) -> Surface:
    if face.suit == "stop":
        return shapes.scaled_svg(side, side, scenery.stop_sign())
    if face.suit == "wild":
        star = "" if face.text else scenery.smiling_star()
        return shapes.scaled_svg(side, side, scenery.sun(scenery.RAINBOW * 2, paper) + star)
    return shapes.scaled_svg(side, side, scenery.sun(petals(face.suit, face.petals), paper))


def petals(suit: str, count: int) -> list[str]:
    lit = "#a86400" if suit == "yellow" else "#ffe9a0"
    return [lit if hour < count else "#ffffff30" for hour in range(12)]


def _centre(picture: Surface, face: Face, size: float, ink: str, y: float) -> None:
    if face.text:
        _numeral(
            picture, face.text, size * (0.76 if face.text[1:] else 1), ink, picture.width / 2, y
        )
    else:
        _symbol(picture, face.symbol, size * 0.8, ink, picture.width / 2, y)


def _large_number(picture: Surface, face: Face, width: int, shows: float, ink: str) -> None:
    pad, size = margin(width), width * 0.92
    if shows == 1 or not face.text:
        _centre(picture, face, size, ink, pad + width * 0.85)
        return
    size *= 0.76 if face.text[1:] else 1
    room = width * (max(shows, 0.4) - 0.1)
    size *= min(1, room / glyphs(face.text.removeprefix("W"), round(size), ink).width)
    _numeral(picture, face.text, size, ink, pad + width * 0.06 + room / 2, pad + width * 0.85)


@cached
def upright(face: Face | Back, width: int, style: Style) -> Surface:
    if isinstance(face, Back):
        ground, drawing = scenery.back(face.name, load_theme(style.theme).flat)
        return _printed(width, style.theme, ground, ground, drawing)
    if face == BLANK:
        return _paper(width, style.theme)
    theme, pad = load_theme(style.theme), margin(width)
    bare = style.compact and not style.strip
    picture = _ground(face.suit, width, style.theme, bare, style.large_print).copy()
    ink, x, pictured = theme.inks[face.suit], picture.width / 2, face == WILD
    if style.large_print and not pictured:
        _index(picture, face, width, style)
        _large_number(picture, face, width, style.shows, ink)
        if face.text and face.suit != "wild" and face.symbol:
            _symbol(picture, face.symbol, width * 0.14, ink, pad + width * 0.14, pad + width * 1.19)
    elif bare and not pictured:
        marked, ink = face.symbol and face.text, SUITS[face.suit].lettering
        y = pad + width * (0.56 if marked else 0.62)
        _centre(picture, face, width * 0.86, ink, y)
        if marked:
            _symbol(picture, face.symbol, width * 0.27, ink, x, y + width * 0.6)
    else:
        _index(picture, face, width, style)
        y = pad + width * 0.8
        _stamp(picture, emblem(face, max(round(width * 0.88), 1), theme.paper), x, y)
        if not pictured:
            _centre(picture, face, width * 0.62, theme.paper if face.suit == "stop" else ink, y)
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
