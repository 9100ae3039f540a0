"""The portraits in assets/faces, posed in a mood and cut round. puppet.svg tells how they work."""

from functools import cache
from io import BytesIO
from xml.etree.ElementTree import Element, parse, tostring

import pygame
from pygame import Surface
from pygame.math import clamp, remap

from assets import asset
from game.ui.art.cache import cached

_SMALL, _LARGE = 48, 150


@cached
def medallion(face: str, mood: str, side: int) -> Surface:
    # A small portrait is a close-up in bolder lines, so that its mood still reads.
    reach = remap(_SMALL, _LARGE, 84, 100, clamp(side, _SMALL, _LARGE))
    boldness = remap(84, 100, 1.3, 1, reach)
    portrait = _render(_drawing(face, mood, "portrait", boldness), side, reach)
    portrait.blit(_disc(side), special_flags=pygame.BLEND_RGBA_MULT)
    return portrait


@cached
def _disc(side: int) -> Surface:
    """SDL's SVG loader ignores clip paths."""
    return _render(_drawing("puppet", "", "disc", 1), side, 100)


def _render(svg: Element, side: int, reach: float) -> Surface:
    """What lies within `reach` of the drawing's centre."""
    box = f"{-reach} {-reach} {2 * reach} {2 * reach}"
    svg.attrib.update(viewBox=box, width=str(side), height=str(side))
    return pygame.image.load(BytesIO(tostring(svg)), "svg").convert_alpha()


def _drawing(face: str, mood: str, part: str, boldness: float) -> Element:
    parts = _parts("puppet") | _parts(face)
    svg = Element("svg")
    svg.extend(_posed(each, parts, mood) for each in (parts["gradients"], parts[part]))
    for each in svg.iter():
        if width := each.get("stroke-width"):
            each.set("stroke-width", f"{float(width) * boldness:.2f}")
    return svg


@cache
def _parts(name: str) -> dict[str, Element]:
    elements = parse(asset(f"faces/{name}.svg")).iter()
    return {each.attrib["id"]: each for each in elements if "id" in each.attrib}


def _posed(element: Element, parts: dict[str, Element], mood: str) -> Element:
    """As plain shapes, since SDL's loader ignores <use> as well."""
    tag, children = element.tag.rpartition("}")[2], list(element)
    if tag == "use":
        tag, children = "g", [parts[element.attrib["href"].removeprefix("#")]]
    posed = Element(tag, element.attrib)
    if pose := element.get(f"data-{mood}"):
        posed.set("transform", f"{element.get('transform', '')} {pose}")
    shown = (child for child in children if mood in child.get("class", mood))
    posed.extend(_posed(child, parts, mood) for child in shown)
    return posed
