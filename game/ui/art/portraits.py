"""The portraits in assets/faces, posed in a mood and cut round. puppet.svg tells how they work."""

from functools import cache
from io import BytesIO
from xml.etree.ElementTree import Element, parse, tostring

import pygame
from pygame import Surface

from assets import asset
from game.ui.art.cache import cached


@cached
def medallion(face: str, mood: str, side: int) -> Surface:
    portrait = _render(_drawing(face, mood, "portrait"), side)
    portrait.blit(_disc(side), special_flags=pygame.BLEND_RGBA_MULT)
    return portrait


@cached
def _disc(side: int) -> Surface:
    """SDL's SVG loader ignores clip paths."""
    return _render(_drawing("puppet", "", "disc"), side)


def _render(drawing: bytes, side: int) -> Surface:
    return pygame.image.load_sized_svg(BytesIO(drawing), (side, side)).convert_alpha()


def _drawing(face: str, mood: str, part: str) -> bytes:
    """Plain SVG, since SDL's loader ignores <use> as well."""
    parts = _parts("puppet") | _parts(face)
    svg = Element("svg", viewBox="-100 -100 200 200", width="200", height="200")
    svg.extend(_posed(each, parts, mood) for each in (parts["gradients"], parts[part]))
    drawing: bytes = tostring(svg)
    return drawing


@cache
def _parts(name: str) -> dict[str, Element]:
    elements = parse(asset(f"faces/{name}.svg")).iter()
    return {each.attrib["id"]: each for each in elements if "id" in each.attrib}


def _posed(element: Element, parts: dict[str, Element], mood: str) -> Element:
    tag, children = element.tag.rpartition("}")[2], list(element)
    if tag == "use":
        tag, children = "g", [parts[element.attrib["href"].removeprefix("#")]]
    posed = Element(tag, element.attrib)
    if pose := element.get(f"data-{mood}"):
        posed.set("transform", f"{element.get('transform', '')} {pose}")
    shown = (child for child in children if mood in child.get("class", mood))
    posed.extend(_posed(child, parts, mood) for child in shown)
    return posed
