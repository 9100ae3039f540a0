"""The podium's pictures: steps, rays, a crown and a speech bubble."""

import math

import pygame
from pygame import Surface

from game.ui.kit.art import shapes
from game.ui.kit.art.cache import cached
from game.ui.kit.art.shapes import paint, svg

_RAYS = 12
_SHARPEST_RAYS = 380
"""In pixels. Larger ones are enlarged, which is faster, and soft light may be soft."""


@cached
def step(width: int, height: int, radius: int, light: str, dark: str) -> Surface:
    """Round at the top, and shaded downwards."""
    shade = Surface((1, height), pygame.SRCALPHA)
    for y in range(height):
        shade.set_at((0, y), pygame.Color(light).lerp(dark, y / height))
    picture = pygame.transform.scale(shade, (width, height))
    mask = shapes.box(width, 2 * radius + 2, radius, "#ffffff", "", 0)
    picture.blit(mask, (0, 0), (0, 0, width, radius), pygame.BLEND_RGBA_MULT)
    return picture


@cached
def rays(size: int, colour: str, left: bool, up: bool) -> Surface:
    """A quarter of a sun. The lower right one is drawn, and mirrored for the rest."""
    if left or up:
        return pygame.transform.flip(rays(size, colour, False, False), left, up)

    def rim(turn: float) -> str:
        angle = math.tau * turn / _RAYS
        return f"{50 + 52 * math.sin(angle):.2f} {50 - 52 * math.cos(angle):.2f}"

    side = min(size, _SHARPEST_RAYS)
    beams = "".join(f"M50 50L{rim(n - 0.25)}L{rim(n + 0.25)}Z" for n in range(_RAYS))
    picture = svg(
        side,
        side,
        f'<g transform="scale({side / 50}) translate(-50 -50)">'
        '<radialGradient id="fade" gradientUnits="userSpaceOnUse" cx="50" cy="50" r="50">'
        f'<stop offset="0.2" stop-color="{colour}" stop-opacity="0.26"/>'
        f'<stop offset="0.6" stop-color="{colour}" stop-opacity="0.09"/>'
        f'<stop offset="1" stop-color="{colour}" stop-opacity="0"/></radialGradient>'
        f'<path d="{beams}" fill="url(#fade)"/>'
        '<radialGradient id="core" gradientUnits="userSpaceOnUse" cx="50" cy="50" r="24">'
        f'<stop offset="0.1" stop-color="{colour}" stop-opacity="0.8"/>'
        f'<stop offset="1" stop-color="{colour}" stop-opacity="0"/></radialGradient>'
        '<circle cx="50" cy="50" r="24" fill="url(#core)"/></g>',
    )
    return picture if side == size else pygame.transform.smoothscale(picture, (size, size))


@cached
def crown(size: int, tilt: int) -> Surface:
    edge = 'stroke="#8a5200" stroke-width="2.6" stroke-linejoin="round"'
    tips = "".join(
        f'<circle cx="{x}" cy="{y}" r="5.5" fill="#ffe98f" {edge}/>'
        for x, y in ((14, 34), (50, 19), (86, 34))
    )
    return svg(
        size,
        size,
        f'<g transform="scale({size / 100}) rotate({tilt} 50 50)">'
        '<linearGradient id="gold" gradientUnits="userSpaceOnUse" x1="0" y1="20" x2="0" y2="78">'
        '<stop offset="0" stop-color="#ffe680"/><stop offset="1" stop-color="#ffb627"/>'
        "</linearGradient>"
        f'<path d="M22 74L14 36L35 52L50 21L65 52L86 36L78 74Z" fill="url(#gold)" {edge}/>{tips}'
        f'<path d="M21 68Q50 61 79 68L77 80Q50 73 23 80Z" fill="#ffa41b" {edge}/>'
        '<path d="M50 44L56 52L50 60L44 52Z" fill="#e8453c"/>'
        '<circle cx="30" cy="59" r="3" fill="#2f7fe0"/>'
        '<circle cx="70" cy="59" r="3" fill="#1fa971"/></g>',
    )


@cached
def tail(dx: int, dy: int, root: int, colour: str) -> Surface:
    """A bubble's tail, from the picture's centre to a tip at (dx, dy)."""
    x, y = abs(dx) + root, abs(dy) + root
    across = pygame.Vector2(-dy, dx).normalize() * root
    path = f"M{x + across.x} {y + across.y}L{x + dx} {y + dy}L{x - across.x} {y - across.y}Z"
    return svg(2 * x, 2 * y, f'<path d="{path}" {paint("fill", colour)}/>')
