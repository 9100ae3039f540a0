"""The month's golden cup and the cup night's blue one. Each has a round place for a face."""

from pygame import Surface

from game.ui.kit.art import shapes
from game.ui.kit.art.cache import cached

FACE_AT, FACE_SIZE = 0.385, 0.43
"""From the top, and across, as shares of the side."""

_INK = "#6b3f00"
_EDGE = f'stroke="{_INK}" stroke-width="1.8" stroke-linejoin="round"'
_GOLD = "#fff0a0", "#ffcf33", "#e8920c"
_NIGHT = "#7fa2ff", "#3d55d6", "#232a8c"


def _shine(id: str, colours: tuple[str, str, str]) -> str:
    stops = zip((0, 0.45, 1), colours, strict=True)
    return (
        f'<linearGradient id="{id}" gradientUnits="userSpaceOnUse" x1="22" y1="0" x2="78" y2="0">'
        + "".join(f'<stop offset="{at}" stop-color="{colour}"/>' for at, colour in stops)
        + "</linearGradient>"
    )


def _star(x: float, y: float, size: float, paint: str) -> str:
    place = f"translate({x - size / 2} {y - size / 2}) scale({size / 100})"
    return f'<path transform="{place}" d="{shapes.SYMBOLS["star"]}" {paint}/>'


@cached
def trophy(side: int, night: bool) -> Surface:
    handles = "M25 23C4 14 2 50 33 55M75 23C96 14 98 50 67 55"
    gold, line = f'fill="url(#gold)" {_EDGE}', 'fill="none" stroke-linecap="round"'
    if night:
        top = _star(50, 7.5, 14, f'fill="#ffcf33" stroke="{_INK}" stroke-width="9"')
        trim = "".join(_star(x, 23, 5.5, 'fill="#ffe98f"') for x in (27, 73))
    else:
        top = f'<path d="M37 14L34 4L43 8.5L50 1.5L57 8.5L66 4L63 14Z" {gold}/>'
        trim = f'<path d="M25.5 22V31" {line} stroke="#ffffff" stroke-width="2.4"/>'
    return shapes.scaled_svg(
        side,
        side,
        _shine("gold", _GOLD) + _shine("bowl", _NIGHT if night else _GOLD) + top + ""
        f'<path d="{handles}" {line} stroke="{_INK}" stroke-width="8"/>'
        f'<path d="{handles}" {line} stroke="#ffcf33" stroke-width="4.4"/>'
        f'<path d="M45 64H55Q54 80 65 86H35Q46 80 45 64Z" {gold}/>'
        f'<path d="M21 16H79V36Q79 64 50 69Q21 64 21 36Z" fill="url(#bowl)" {_EDGE}/>'
        f'<rect x="18" y="12.5" width="64" height="6" rx="3" {gold}/>'
        f'<rect x="41" y="69" width="18" height="5" rx="2.5" {gold}/>{trim}'
        f'<path d="M30 85H70L74 99H26Z" fill="{_NIGHT[2] if night else "#7c3f1d"}" {_EDGE}/>'
        '<rect x="39" y="89" width="22" height="6" rx="1.5" fill="#ffdf70"/>'
        + _star(50, 100 * FACE_AT + 1, 32, 'fill="#fff6cf"'),
    )
