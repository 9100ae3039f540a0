"""Changes a colour's luminance and keeps its hue, so that contrast can be settled beforehand."""

import re
from collections.abc import Callable, Iterable
from colorsys import hls_to_rgb, rgb_to_hls

Parts = tuple[float, float, float]
_COLOUR = re.compile("#[0-9a-f]{6}")
_WEIGHTS = 0.2126, 0.7152, 0.0722


def _parts(colour: str) -> Parts:
    red, green, blue = (int(colour[at : at + 2], 16) / 255 for at in (1, 3, 5))
    return red, green, blue


def _hex(parts: Iterable[float]) -> str:
    return "#" + "".join(f"{round(255 * c):02x}" for c in parts)


def _luminance(parts: Parts) -> float:
    linear = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in parts)
    return sum(weight * c for weight, c in zip(_WEIGHTS, linear, strict=True))


def luminance(colour: str) -> float:
    return _luminance(_parts(colour))


def at_luminance(colour: str, wanted: float, most_saturated: float) -> str:
    hue, _, saturation = rgb_to_hls(*_parts(colour))
    low, high = 0.0, 1.0
    for _ in range(10):
        middle = (low + high) / 2
        parts = hls_to_rgb(hue, middle, min(saturation, most_saturated))
        low, high = (middle, high) if _luminance(parts) < wanted else (low, middle)
    return _hex(parts)


def mixed(first: str, second: str, share: float) -> str:
    """With that share of the second."""
    return _hex(a + (b - a) * share for a, b in zip(_parts(first), _parts(second), strict=True))


def recoloured(drawing: str, change: Callable[[str], str]) -> str:
    changed = {colour: change(colour) for colour in set(_COLOUR.findall(drawing))}
    return _COLOUR.sub(lambda found: changed[found[0]], drawing)
