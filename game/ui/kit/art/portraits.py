"""The portraits in assets/faces, posed in a mood and cut round. puppet.svg tells how they work."""

import re
from functools import cache, lru_cache
from io import BytesIO
from xml.etree.ElementTree import Element, parse

import pygame
from pygame import Surface
from pygame.math import clamp, remap

from assets import asset
from game.progress.clothes import CLOTHES
from game.storage.profile import PEOPLES_FACES, animal_of, clothes_of
from game.ui.kit.art.cache import cached

_SMALL, _LARGE = 48, 150
_RADIUS, _CLOSE_UP = 100, 84
_DRESSED = 96
"""A closer view would cut off a hat or a scarf."""
_FILES = {"hat": "hats", "glasses": "glasses", "scarf": "scarves"}
_SHEET = 108
"""Every thing to wear lies within this of its origin."""
_STROKE_WIDTH = re.compile(r'stroke-width="([\d.]+)"')


@cached
def medallion(face: str, mood: str, side: int) -> Surface:
    # A small portrait is a close-up in bolder lines, so that its mood still reads.
    reach = remap(_SMALL, _LARGE, _CLOSE_UP, _RADIUS, clamp(side, _SMALL, _LARGE))
    boldness = remap(_CLOSE_UP, _RADIUS, 1.3, 1, reach)
    if any(CLOTHES[each].slot != "glasses" for each in _known_clothes(face)):
        reach = max(reach, _DRESSED)
    shapes = _STROKE_WIDTH.sub(
        lambda width: f'stroke-width="{float(width[1]) * boldness:.2f}"', drawing(face, mood)
    )
    portrait = _render(shapes, side, reach)
    portrait.blit(_disc(side), special_flags=pygame.BLEND_RGBA_MULT)
    return portrait


@cached
def garment(name: str, width: int, height: int, faint: bool = False) -> Surface:
    """A thing to wear by itself, as large as fits."""
    parts = _parts("puppet") | _parts(_FILES[CLOTHES[name].slot])
    pen = 'stroke-width="2.2" stroke-linecap="round" stroke-linejoin="round"'
    shapes = f"<g {pen}>{_posed(parts[name], parts, 'easy')}</g>"
    inked = _render(shapes, _SHEET, _SHEET).get_bounding_rect()
    scale = min(width / inked.w, height / inked.h)
    picture = _render(shapes, round(_SHEET * scale), _SHEET)
    picture = picture.subsurface(picture.get_bounding_rect()).copy()
    if faint:
        picture.fill((255, 255, 255, 105), special_flags=pygame.BLEND_RGBA_MULT)
    return picture


@cached
def _disc(side: int) -> Surface:
    """SDL's SVG loader ignores clip paths."""
    return _render('<circle r="99.6" fill="#fff"/>', side, _RADIUS)


def _render(shapes: str, side: int, reach: float) -> Surface:
    """What lies within `reach` of the drawing's centre."""
    box = f"{-reach} {-reach} {2 * reach} {2 * reach}"
    svg = f'<svg viewBox="{box}" width="{side}" height="{side}">{shapes}</svg>'
    return pygame.image.load(BytesIO(svg.encode()), "svg").convert_alpha()


@lru_cache(maxsize=128)
def drawing(face: str, mood: str) -> str:
    parts = _parts("puppet") | _parts(animal_of(face))
    for name in _known_clothes(face):
        slot = CLOTHES[name].slot
        parts |= _parts(_FILES[slot])
        parts[slot] = parts[name]
    return _posed(parts["gradients"], parts, mood) + _posed(parts["portrait"], parts, mood)


def _known_clothes(face: str) -> list[str]:
    """A record from elsewhere can name anything, and only people's animals wear clothes."""
    wears = clothes_of(face) if animal_of(face) in PEOPLES_FACES else ()
    return [name for name in wears if name in CLOTHES]


@cache
def _parts(name: str) -> dict[str, Element]:
    elements = parse(asset(f"faces/{name}.svg")).iter()
    return {each.attrib["id"]: each for each in elements if "id" in each.attrib}


def _posed(element: Element, parts: dict[str, Element], mood: str) -> str:
    """As plain shapes, since SDL's loader ignores <use> as well."""
    if mood not in element.get("class", mood):
        return ""
    tag, children = element.tag.rpartition("}")[2], list(element)
    attributes = dict(element.attrib)
    if tag == "use":
        tag, children = "g", [parts[attributes.pop("href").removeprefix("#")]]
    if pose := attributes.get(f"data-{mood}"):
        attributes["transform"] = f"{attributes.get('transform', '')} {pose}"
    # Written out here, because ElementTree takes longer over it than SDL does to draw.
    opening = "".join(f' {name}="{value}"' for name, value in attributes.items())
    return f"<{tag}{opening}>{''.join(_posed(each, parts, mood) for each in children)}</{tag}>"
