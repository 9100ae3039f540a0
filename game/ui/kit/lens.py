"""Which part of a magnified page the window shows.

The canvas draws the page shifted by the lens, so pictures, nodes and the pointer all stay in the
window's pixels, and no screen needs to know.
"""

from pygame import FRect, Rect

from game.ui.kit import widgets
from game.ui.kit.canvas import Canvas
from game.ui.kit.nodes import Node, State

_EDGE, _CALM = 0.04, 0.3
"""From the window's edge, as shares of it: where the page has moved fully, and where it starts."""
_STEP, _MARGIN = 0.25, 0.05


class Lens:
    def __init__(self) -> None:
        self._window, self._zoom = (1, 1), 1.0
        self._at = [0.5, 0.5]
        """Across and down, from 0 to 1."""
        self._followed: tuple[str, Rect] | None = None

    @property
    def origin(self) -> tuple[int, int]:
        """Where in the window the page's top left corner lies."""
        return -round(self._at[0] * self._spare(0)), -round(self._at[1] * self._spare(1))

    def _spare(self, axis: int) -> float:
        return self._window[axis] * (self._zoom - 1)

    def fit(self, window: tuple[int, int], zoom: float, pointer: tuple[int, int]) -> None:
        """As magnifying begins, what is under the pointer stays there."""
        if self._zoom == 1 and min(pointer) >= 0:
            self._at = [min(pointer[axis] / window[axis], 1) for axis in (0, 1)]
        self._window, self._zoom = window, zoom

    def look_at(self, across: float, down: float) -> None:
        self._at, self._followed = [across, down], None

    def _move(self, axis: int, pixels: float) -> None:
        if spare := self._spare(axis):
            self._at[axis] = min(max(self._at[axis] + pixels / spare, 0), 1)

    def step(self, direction: tuple[int, int]) -> bool:
        """Returns whether there was more to see that way."""
        before = self.origin
        for axis in (0, 1):
            self._move(axis, direction[axis] * _STEP * self._window[axis])
        return self.origin != before

    def push(self, pointer: tuple[int, int], limit: float) -> None:
        """Only towards an edge, so that the page keeps still while the pointer turns back."""
        for axis in (0, 1):
            share = pointer[axis] / self._window[axis]
            least, most = (
                1 - (1 - share - _EDGE) / (_CALM - _EDGE),
                (share - _EDGE) / (_CALM - _EDGE),
            )
            at = self._at[axis]
            pixels = (min(max(at, least), most) - at) * self._spare(axis)
            self._move(axis, min(max(pixels, -limit), limit))

    def reveal(self, area: Rect) -> None:
        """Moves as little as it can. Of something too large, the beginning shows."""
        for axis in (0, 1):
            margin = _MARGIN * self._window[axis]
            beyond = area.bottomright[axis] + margin - self._window[axis]
            self._move(axis, min(max(beyond, 0), area.topleft[axis] - margin))

    def follow(self, focused: Node | None) -> None:
        """Once for each place of the focus, so that one can look away from it."""
        x, y = self.origin
        place = (focused.id, focused.area.move(-x, -y)) if focused else None
        if focused and place != self._followed:
            self.reveal(focused.area)
        self._followed = place


def draw_main_button(canvas: Canvas) -> None:
    """While it is out of sight, a copy waits at the edge beyond which it lies."""
    main = next((each for each in canvas.controls if State.PRIMARY in each.state), None)
    if not main or Rect((0, 0), canvas.pixels).contains(main.area.scale_by(0.7)):
        return
    name, sight = canvas.tree()[main.id].name, canvas.sight
    room = sight.inflate(-28, -18)
    rect = FRect(0, 0, min(max(canvas.measure(name, 17, True) + 46, 110), room.w), 40)
    rect = rect.move_to(center=canvas.from_pixel(main.area.center)).clamp(room)
    plate = rect.inflate(10, 10)
    radius = plate.h / 2
    if main.area.bottom > canvas.pixels[1]:  # the page ends above it, so no line has a hole
        plate, radius = FRect(sight.x - 2, plate.y, sight.w + 4, sight.bottom - plate.y + 2), 0
    canvas.clear_under(plate)
    canvas.box(plate, canvas.theme.sheet, radius, canvas.theme.sheet_edge)
    widgets.button(canvas, rect, widgets.Button("main-button", name, main.action, primary=True))
    copy = canvas.controls[-1]
    copy.focusable, copy.parent = False, main.id


def shows_everything(canvas: Canvas) -> bool:
    window = Rect((0, 0), canvas.pixels)
    return all(window.contains(node.area) for node in canvas.nodes)


def draw_bars(canvas: Canvas) -> None:
    """They say that there is more to see, and where."""
    sight, area, theme = canvas.sight, canvas.area, canvas.theme
    share = 1 / canvas.reading.zoom
    across = FRect(sight.x * (1 + share), sight.bottom - 7, sight.w * share, 6)
    down = FRect(sight.right - 7, sight.y * (1 + share), 6, sight.h * share)
    for bar in (across, down):
        canvas.box(bar.clamp(area), theme.text, 3, theme.sheet)
