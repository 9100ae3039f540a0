"""The real window and the loop that drives it."""

import time

import pygame

from assets import asset
from game.ui.app import App
from game.ui.screen import Screen

MIN_SIZE = (1024, 600)
FRAME = 1 / 60
_ALERT_POLL, _IDLE_POLL = 0.008, 0.05
_IDLE_FRAME = 0.25
_RESIZE_WORK = 0.015
_ALERT_SECONDS = 1.5
_LONGEST_STEP = 0.3
_REPAINTING = (pygame.WINDOWEXPOSED, pygame.WINDOWSIZECHANGED, pygame.WINDOWRESTORED)


def _first_size() -> tuple[int, int]:
    width, height = pygame.display.get_desktop_sizes()[0]
    zoom = max(1, min(width / 1280, height / 720) * 0.75)
    return round(1280 * zoom), round(720 * zoom)


class Window:
    def __init__(self, app: App) -> None:
        self.app = app
        wanted = app.settings.window_size or _first_size()
        desktop = pygame.display.get_desktop_sizes()[0]
        size = [max(min(wanted[axis], desktop[axis]), MIN_SIZE[axis]) for axis in (0, 1)]
        self.screen = Screen(size)
        self.native = self.screen.native
        self.native.minimum_size = MIN_SIZE
        self.native.set_icon(pygame.image.load(asset("icon-64.png")))
        pygame.key.stop_text_input()
        pygame.event.set_blocked([pygame.FINGERMOTION, pygame.FINGERDOWN, pygame.FINGERUP])
        self._full_screen = False
        self._resize_frames = 0
        self._last_frame = self._last_input = time.perf_counter()

    def run(self) -> None:
        while self.app.running:
            self.rest(self.frame())

    def rest(self, seconds: float) -> None:
        """Sleep, but not through input. `pygame.event.wait` would take five times the CPU."""
        while seconds > _IDLE_POLL:
            time.sleep(_IDLE_POLL)
            if pygame.event.peek():
                return
            seconds -= _IDLE_POLL
        time.sleep(seconds)

    def frame(self) -> float:
        """Read input, let time pass and draw. Returns how long to sleep."""
        app, began = self.app, time.perf_counter()
        events = pygame.event.get()
        for event in events:
            app.handle(self._in_pixels(event))
            self._last_input = began
        if app.settings.full_screen != self._full_screen:
            self._switch_full_screen()
        # After a rest, time counts from now, so that a new animation starts at its beginning.
        moving = app.update(min(began - self._last_frame, FRAME if events else _LONGEST_STEP))
        self._last_frame = began
        exposed = any(event.type in _REPAINTING for event in events)
        if areas := self._render(exposed):
            self.screen.show(areas)
        if self._resize_frames:
            return 0
        if moving or events:
            return max(0.001, began + FRAME - time.perf_counter())
        if began - self._last_input < _ALERT_SECONDS:
            return _ALERT_POLL
        app.sounds.rest()
        return _IDLE_FRAME

    def _render(self, exposed: bool) -> list[pygame.Rect]:
        app, surface = self.app, self.screen.surface
        if app.canvas.layers and surface.size != app.canvas.pixels:
            self._resize_frames = 1 if exposed else self._resize_frames + 1
            # More time in later frames, so that the work always comes to an end.
            seconds = _RESIZE_WORK * max(1, self._resize_frames - 8)
            return app.render_resized(surface, exposed, seconds)
        self._resize_frames = 0
        return app.render(surface, everything=exposed)

    def _in_pixels(self, event: pygame.Event) -> pygame.Event:
        """On a high-DPI screen the pointer is measured in points, not pixels."""
        if hasattr(event, "pos"):
            density = self.screen.surface.width / self.native.size[0]
            event.pos = round(event.pos[0] * density), round(event.pos[1] * density)
        return event

    def _switch_full_screen(self) -> None:
        self._remember_size()
        self._full_screen = self.app.settings.full_screen
        if self._full_screen:
            self.native.set_fullscreen(desktop=True)
        else:
            self.native.set_windowed()

    def _remember_size(self) -> None:
        if not self._full_screen and self.app.settings.window_size != self.native.size:
            self.app.change(window_size=self.native.size)

    def close(self) -> None:
        self._remember_size()
        pygame.display.quit()
