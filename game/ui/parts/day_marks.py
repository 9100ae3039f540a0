"""The small pictures that say how a day went. Each has a shape of its own, not only a colour."""

from pygame import FRect, Surface

from game.progress.daily import Entry
from game.ui.kit.art.cache import cached
from game.ui.kit.art.shapes import svg
from game.ui.kit.canvas import Canvas, Point

_FLAME = (
    "M52 2C56 26 86 38 86 64a36 34 0 0 1-72 0C14 50 22 40 30 33C31 42 35 47 40 48C36 30 42 14 52 2Z"
)
_CORE = "M51 50C55 62 68 66 68 78a18 16 0 0 1-36 0C32 66 46 64 51 50Z"


def _disc(canvas: Canvas, centre: Point, size: float, fill: str, edge: str) -> None:
    canvas.box(FRect(0, 0, size, size).move_to(center=centre), fill, size / 2, edge, size / 18)


def won(canvas: Canvas, centre: Point, size: float) -> None:
    _disc(canvas, centre, size, "#ffc94d", "#b9780a")
    canvas.icon("crown", centre, size * 0.62, "#4a2a00")


def played(canvas: Canvas, centre: Point, size: float) -> None:
    _disc(canvas, centre, size, "#2f6fdc", "#bcdcff")
    canvas.symbol("tick", centre, size * 0.5, "#ffffff")


def begun(canvas: Canvas, centre: Point, size: float) -> None:
    _disc(canvas, centre, size, "#ffffff", "#6a259e")
    canvas.icon("card", centre, size * 0.6, "#6a259e")


def given_up(canvas: Canvas, centre: Point, size: float) -> None:
    _disc(canvas, centre, size, "#5b6570", "#d5dbe1")
    canvas.symbol("minus", centre, size * 0.46, "#ffffff")


def late(canvas: Canvas, centre: Point, size: float) -> None:
    _disc(canvas, centre, size, "#ffffff", "#ffffff")
    canvas.icon("clock", centre, size * 0.92, "#33230f")


def flame(canvas: Canvas, centre: Point, size: float) -> None:
    canvas.put(_flame(canvas.px(size)), centre)


@cached
def _flame(size: int) -> Surface:
    paths = f'<path d="{_FLAME}" fill="#f0701a"/><path d="{_CORE}" fill="#ffd95e"/>'
    return svg(size, size, f'<g transform="scale({size / 100})">{paths}</g>')


def draw_mark(canvas: Canvas, entry: Entry, centre: Point, size: float) -> None:
    if entry.ending:
        (won if entry.won_alone else played)(canvas, centre, size)
    else:
        (given_up if entry.given_up else begun)(canvas, centre, size)
    if entry.late:
        late(canvas, (centre[0] + size * 0.42, centre[1] + size * 0.3), size * 0.5)
