"""Where the window opens: where it was, as far as today's monitors allow."""

from collections.abc import Sequence

from pygame import Rect

from game.storage.settings import Settings
from game.ui.platform.sdl import Frame

MIN_SIZE = (1024, 600)
_WIDTH, _HEIGHT = 1280, 720
"""A first window has this shape, and is larger on a large monitor."""
_FIRST_SHARE = 0.75


def place(settings: Settings, work_areas: Sequence[Rect], frame: Frame) -> Rect:
    """The window's inside, such that it lies in one work area with its frame."""
    area = work_areas[0]
    zoom = max(1, min(area.w / _WIDTH, area.h / _HEIGHT) * _FIRST_SHARE)
    size = settings.window_size or (round(_WIDTH * zoom), round(_HEIGHT * zoom))
    window = Rect(settings.window_position or (0, 0), tuple(map(max, size, MIN_SIZE)))
    if settings.window_position and window.collidelist(work_areas) >= 0:
        area = max(work_areas, key=lambda each: window.clip(each).w * window.clip(each).h)
    else:
        window.center = area.center
    room = Rect(
        area.x + frame.left,
        area.y + frame.top,
        area.w - frame.left - frame.right,
        area.h - frame.top - frame.bottom,
    )
    return window.move_to(size=(min(window.w, room.w), min(window.h, room.h))).clamp(room)
