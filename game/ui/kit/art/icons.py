"""Line icons, as strokes in a box of 24 by 24."""

from pygame import Surface

from game.ui.kit.art.cache import cached
from game.ui.kit.art.shapes import paint, svg


def _ring(x: float, y: float, r: float) -> str:
    return f"M{x - r} {y}a{r} {r} 0 1 0 {2 * r} 0a{r} {r} 0 1 0 {-2 * r} 0Z"


ICONS = {
    "menu": "M4 6H20M4 12H20M4 18H20",
    "undo": "M8.5 4L3.5 9L8.5 14M4 9H14.5a5.5 5.5 0 0 1 0 11H10",
    "redo": "M15.5 4L20.5 9L15.5 14M20 9H9.5a5.5 5.5 0 0 0 0 11H14",
    "hint": "M9 17C9 14 5.5 13 5.5 9a6.5 6.5 0 0 1 13 0C18.5 13 15 14 15 17ZM10 21H14",
    "replay": "M3.5 3.5V8.5H8.5M4 8A9 9 0 1 1 3.3 14.5M10.7 9.5L15 12L10.7 14.5Z",
    "back": "M11 5L4 12L11 19M4.5 12H20",
    "lock": "M5.5 11H18.5V20.5H5.5ZM8 11V7.5a4 4 0 0 1 8 0V11M12 15V16.5",
    "close": "M6 6L18 18M18 6L6 18",
    "book": "M12 7C10 4.5 6 4 2.5 5V18.5C6 17.5 10 18 12 20.5C14 18 18 17.5 21.5 18.5V5"
    "C18 4 14 4.5 12 7V20",
    "clock": _ring(12, 12, 9.5) + "M12 6.5V12L15.5 14.5",
    "chart": "M3 21H21M6 17V12M12 17V4M18 17V8",
    "settings": "M3 7H6M12 7H21M3 17H12M18 17H21" + _ring(9, 7, 3) + _ring(15, 17, 3),
    "keyboard": "M4 5H20q2 0 2 2V17q0 2-2 2H4q-2 0-2-2V7q0-2 2-2ZM8 15H16"
    "M6 10h.2M10 10h.2M14 10h.2M18 10h.2",
    "folder": "M2.5 6.5q0-2 2-2H9L11.5 7.5H19.5q2 0 2 2V17.5q0 2-2 2H4.5q-2 0-2-2Z",
    "power": "M12 3V12M7 6.2A8.5 8.5 0 1 0 17 6.2",
    "home": "M2.5 11.5L12 3L21.5 11.5M5 10V20.5H10V15H14V20.5H19V10",
    "pencil": "M3.5 20.5L4.5 15.5L16 4q1.2-1.2 2.4 0L20 5.6q1.2 1.2 0 2.4L8.5 19.5ZM14 6L18 10",
    "plus": "M12 4.5V19.5M4.5 12H19.5",
    "minus": "M4.5 12H19.5",
    "crown": "M5 19L3 7.5L8.5 12L12 4.5L15.5 12L21 7.5L19 19Z",
    "list": "M9 6H21M9 12H21M9 18H21M3.5 6h.5M3.5 12h.5M3.5 18h.5",
    "sun": _ring(12, 12, 4) + "M12 2V4M12 20V22M2 12H4M20 12H22M5 5L6.3 6.3M17.7 17.7L19 19"
    "M5 19L6.3 17.7M17.7 6.3L19 5",
    "people": _ring(9, 8, 3.8) + "M2 20.5a7 5.5 0 0 1 14 0M16.5 4.5a3.8 3.8 0 0 1 0 7"
    "M19 15.7q3 1.5 3 4.8",
    "eye": "M2 12C6.5 3.5 17.5 3.5 22 12C17.5 20.5 6.5 20.5 2 12Z" + _ring(12, 12, 2.8),
    "trash": "M3.5 6.5H20.5M9 6V3H15V6M5.5 7L6.5 21H17.5L18.5 7M10 11V17M14 11V17",
    "piles": "M7 11H17q1.5 0 1.5 1.5V20q0 1.5-1.5 1.5H7q-1.5 0-1.5-1.5V12.5q0-1.5 1.5-1.5Z"
    "M5.5 7.5q0-.8 1.5-.8H17q1.5 0 1.5 .8M5.5 3.3q0-.8 1.5-.8H17q1.5 0 1.5 .8",
    "export": "M12 15V3M7.5 7.5L12 3L16.5 7.5M4 14V19q0 2 2 2H18q2 0 2-2V14",
    "sound": "M3 9.5H7L12 5V19L7 14.5H3ZM15.5 9a4.5 4.5 0 0 1 0 6M18.5 6a8.5 8.5 0 0 1 0 12",
    "card": "M7.5 2.5H16.5q2.5 0 2.5 2.5V19q0 2.5-2.5 2.5H7.5Q5 21.5 5 19V5q0-2.5 2.5-2.5Z"
    + _ring(12, 12, 2.6),
    "flag": "M5.5 21.5V3.5M5.5 4.5C10 1.5 14 7.5 19.5 4.5V13.5C14 16.5 10 10.5 5.5 13.5",
    "phone": "M8.5 2.5H15.5q2.5 0 2.5 2.5V19q0 2.5-2.5 2.5H8.5Q6 21.5 6 19V5q0-2.5 2.5-2.5Z"
    "M11 18H13",
    "windows": "M7 15H3.5V5H16V8M8.5 10.5H20.5V19.5H8.5Z",
    "pad": "M7.5 6H16.5C20 6 21 10 22 16.5C22.3 19.5 19 20 16 15.5H8C5 20 1.7 19.5 2 16.5"
    "C3 10 4 6 7.5 6ZM6.5 10.7H9.5M8 9.2V12.2M16 10.7h.2",
    "graph": "M3 20L9 12L14 15.5L21 5",
    "down": "M5 13L12 20L19 13M12 19.5V4",
    "up": "M5 11L12 4L19 11M12 4.5V20",
}


@cached
def icon(name: str, size: int, colour: str) -> Surface:
    stroke = 'stroke-width="2.3" stroke-linecap="round" stroke-linejoin="round"'
    path = f'd="{ICONS[name]}" fill="none" {paint("stroke", colour)} {stroke}'
    return svg(size, size, f'<path transform="scale({size / 24})" {path}/>')
