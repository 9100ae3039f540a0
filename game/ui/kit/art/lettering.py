"""Text as pictures: fonts, fitting and wrapping. Text is never read as markup."""

import re
import unicodedata
from functools import cache, lru_cache
from itertools import groupby
from typing import NamedTuple

import pygame
from pygame import Font, Surface

from assets import asset
from game.ui.kit.art.cache import cached

LINE_HEIGHT = 1.32
_SMALLEST = 0.72
"""How far text may shrink to fit before it is shortened."""

_ENLARGED = 1.06
"""Nunito's letters are small for its size."""

# Nunito covers Cyrillic and most Latin. Inter has the rest of those, and Greek. Names in other
# scripts borrow a font from the system.
_RARE = "RARE"
_CJK = "notosanscjksc,notosanscjkjp,microsoftyahei,yugothic,pingfangsc,hiraginosans"
_OTHER = "segoeui,nirmalaui,arialunicodems,dejavusans,freesans,droidsansfallback"
_BORROWED = {
    "CJK": (_CJK, "Hani"),
    "HIRAGANA": (_CJK, "Hira"),
    "KATAKANA": (_CJK, "Kana"),
    "HANGUL": ("notosanscjkkr,notosanscjksc,malgungothic,applesdgothicneo", "Hang"),
    "ARABIC": ("notosansarabic,geezapro", "Arab"),
    "HEBREW": ("notosanshebrew,arialhebrew", "Hebr"),
    "DEVANAGARI": ("notosansdevanagari,nirmalaui,kohinoordevanagari", "Deva"),
    "THAI": ("notosansthai,leelawadeeui,thonburi", "Thai"),
    "ARMENIAN": ("notosansarmenian", "Armn"),
    "GEORGIAN": ("notosansgeorgian", "Geor"),
}
FROM_THE_RIGHT = ("ARABIC", "HEBREW")
_EMOJI_GLUE = re.compile(r"[\ufe0f\u20e3]|\u200d+(?!\w)")
_WITHIN_NAMES = " -'’\u200c\u200d"


def font_path(bold: bool, script: str = "") -> str:
    if not script:
        return str(asset(f"fonts/Nunito-{'Black' if bold else 'Bold'}.ttf"))
    spare = str(asset("fonts/Inter-Bold.otf"))
    return spare if script == _RARE else _system_font(script) or spare


def point_size(size: int, script: str = "") -> int:
    return max(size if script else round(size * _ENLARGED), 1)


def tag_of(script: str) -> str:
    """The script's name in ISO 15924, by which a font joins its letters."""
    return _BORROWED[script][1] if script in _BORROWED else "Latn"


@cache
def _system_font(script: str) -> str | None:
    return pygame.font.match_font(f"{_BORROWED[script][0]},{_OTHER}")


def font(size: int, bold: bool, script: str = "") -> Font:
    """Good until the next call: all sizes share one face, since each would take 250 kB."""
    face, points = _face(bold, script), point_size(size, script)
    if face.point_size != points:
        face.point_size = points
    return face


@cache
def _face(bold: bool, script: str) -> Font:
    face = Font(font_path(bold, script))
    if script in _BORROWED:
        face.set_script(tag_of(script))
        if script in FROM_THE_RIGHT:
            face.set_direction(pygame.DIRECTION_RTL)
    return face


def script_of(char: str) -> str:
    """The script whose font a character needs, or "" for Nunito."""
    if char < "\u0130" or char in _WITHIN_NAMES:
        return ""
    script = unicodedata.name(char, "?").split()[0].split("-")[0]
    if script in _BORROWED:
        return script
    return _RARE if _lacking(char) else ""


def drawable(text: str) -> str:
    """Without the signs that no font of ours has, such as emoji."""

    def is_drawn(char: str) -> bool:
        if unicodedata.category(char)[0] == "L" or script_of(char) != _RARE:
            return True
        return not _lacking(char, _RARE)

    return _EMOJI_GLUE.sub("", "".join(filter(is_drawn, text)))


@lru_cache(maxsize=512)
def _lacking(char: str, script: str = "") -> bool:
    """A font does not say what it lacks, but draws the same box for all of it."""
    own = font(20, False, script)
    if not own.size(char)[0]:
        return False
    drawn, box = (own.render(each, True, "white").get_buffer().raw for each in (char, "\U0010fff0"))
    return drawn == box


def _runs(text: str) -> list[tuple[str, str]]:
    """Stretches of one script. A space joins a borrowed script only between two of its words:
    at the end of a run that is written from the right, it would be drawn before it."""
    runs: list[tuple[str, str]] = []
    for script, chars in groupby(text, script_of):
        run = "".join(chars)
        if len(runs) > 1 and runs[-2][0] == script != "" and not runs[-1][1].strip(_WITHIN_NAMES):
            between, before = runs.pop()[1], runs.pop()[1]
            run = before + between + run
        runs.append((script, run))
    return runs


@lru_cache(maxsize=2048)
def width_of(text: str, size: int, bold: bool) -> int:
    return sum(font(size, bold, script).size(run)[0] for script, run in _runs(text))


@cached
def line(text: str, size: int, bold: bool, colour: str) -> Surface:
    own = font(size, bold)
    picture = Surface((max(width_of(text, size, bold), 1), own.get_height()), pygame.SRCALPHA)
    x = 0
    for script, run in _runs(text):
        face = font(size, bold, script)
        if width := face.size(run)[0]:
            picture.blit(
                face.render(run, True, colour[:7]), (x, own.get_ascent() - face.get_ascent())
            )
            x += width
    if len(colour) > 7:
        picture.fill("#ffffff" + colour[7:], special_flags=pygame.BLEND_RGBA_MULT)
    return picture


@cached
def glyphs(text: str, size: int, colour: str) -> Surface:
    """Bold text cut to its ink, for exact centring on a card."""
    picture = font(size, True).render(text, True, colour)
    return picture.subsurface(picture.get_bounding_rect()).copy()


class Fitted(NamedTuple):
    lines: tuple[str, ...]
    size: int
    shortened: bool


@lru_cache(maxsize=1024)
def fit(text: str, size: int, bold: bool, width: int, height: int, wrap: bool) -> Fitted:
    """Lines that fit the box: smaller type first, then an ellipsis."""
    for smaller in range(size, int(size * _SMALLEST) - 1, -max(1, size // 14)):
        lines = wrapped(text, smaller, bold, width) if wrap else [text]
        room = max(1, int(height / (smaller * LINE_HEIGHT)))
        if len(lines) <= room and all(width_of(each, smaller, bold) <= width for each in lines):
            return Fitted(tuple(lines), smaller, False)
    if not wrap:
        smaller = round(size * 0.86)
    lines = [*lines[: room - 1], " ".join(lines[room - 1 :])] if len(lines) > room else lines
    return Fitted(tuple(_shortened(each, smaller, bold, width) for each in lines), smaller, True)


@lru_cache(maxsize=256)
def largest(text: str, least: int, most: int, bold: bool, box: tuple[int, int], wrap: bool) -> int:
    """The size at which it fills the box, or else the least."""
    for size in range(min(most, box[1]), least, -max(1, most // 14)):
        fitted = fit(text, size, bold, *box, wrap)
        if not fitted.shortened and fitted.size > least:
            return fitted.size
    return least


def _shortened(text: str, size: int, bold: bool, width: int) -> str:
    full = width_of(text, size, bold)
    if full <= width:
        return text
    text = text[: len(text) * width // full + 4]
    while text and width_of(text + "…", size, bold) > width:
        text = text[:-1]
    return text.rstrip() + "…"


def wrapped(text: str, size: int, bold: bool, width: int) -> list[str]:
    lines: list[str] = []
    space = width_of(" ", size, bold)
    for paragraph in text.split("\n"):
        used = width + 1
        for word in paragraph.split(" "):
            for piece in _pieces(word, size, bold, width):
                needed = width_of(piece, size, bold) + 1
                if used + space + needed <= width:
                    lines[-1] += " " + piece
                    used += space + needed
                else:
                    lines.append(piece)
                    used = needed
    return lines


def _pieces(word: str, size: int, bold: bool, width: int) -> list[str]:
    """A word too long for any line, such as a file's path, in parts that fit."""
    if len(word) < 30 or width_of(word, size, bold) <= width:
        return [word]
    length = max(1, int(0.85 * len(word) * width / width_of(word, size, bold)))
    return [word[start : start + length] for start in range(0, len(word), length)]
