"""The real window and the loop that drives it."""

import threading
import time
from pathlib import Path
from typing import Generic, Protocol, TypeVar

import pygame
from pygame import Event, Rect, Surface

from game.storage.settings import Settings
from game.ui.platform import kept_picture, keys, pads, sdl
from game.ui.platform.background import Background
from game.ui.platform.placement import MIN_SIZE, place
from game.ui.platform.reader_link import Host, ReaderLink
from game.ui.platform.screen import Screen
from game.ui.platform.sound import Sounds

FRAME = 1 / 60
_ALERT_POLL, _IDLE_POLL = 0.008, 0.05
_IDLE_FRAME = 0.5
_WORK_IN_A_FRAME = 0.015
_ALERT_SECONDS = 1.5
_LONGEST_STEP = 0.55
_SETTLING_SECONDS = 0.5
_KEPT_SECONDS = 0.5
_PADS_AT_REST, _PADS_ANYWAY = 1.0, 4.0
_USUAL_FRAME = sdl.Frame(top=38)
_REPAINTING = (pygame.WINDOWEXPOSED, pygame.WINDOWSIZECHANGED, pygame.WINDOWRESTORED)
_INPUT = (
    pygame.KEYDOWN,
    pygame.KEYUP,
    pygame.TEXTINPUT,
    pygame.TEXTEDITING,
    pygame.MOUSEMOTION,
    pygame.MOUSEBUTTONDOWN,
    pygame.MOUSEBUTTONUP,
    pygame.MOUSEWHEEL,
    *pads.INPUT,
)
_MOVING = (
    pygame.WINDOWMOVED,
    pygame.WINDOWSIZECHANGED,
    pygame.WINDOWMAXIMIZED,
    pygame.WINDOWRESTORED,
)


class Program(Host, Protocol):
    """What a window shows."""

    settings: Settings
    background: Background
    sounds: Sounds
    woken: threading.Event
    running: bool
    stale: bool
    density: float

    @property
    def phones(self) -> object: ...
    @property
    def must_stay_awake(self) -> bool: ...
    @property
    def frame_size(self) -> tuple[int, int] | None: ...
    def change(self, **settings: object) -> None: ...
    def handle(self, event: Event) -> None: ...
    def update(self, seconds: float) -> bool: ...
    def compose(self, pixels: tuple[int, int]) -> None: ...
    def render(self, screen: Surface, everything: bool) -> list[Rect]: ...
    def render_resized(self, screen: Surface, exposed: bool, seconds: float) -> list[Rect]: ...


P = TypeVar("P", bound=Program)


class Window(Generic[P]):
    def __init__(self, app: P, early: Screen | None = None) -> None:
        """`early` is open already, and shows the picture kept from the last run."""
        self.app = app
        work_areas = sdl.work_areas()
        self.screen = early or Screen(place(app.settings, work_areas, sdl.Frame()))
        self.native = self.screen.native
        # Only a window that is open has a frame to measure.
        fitted = place(app.settings, work_areas, sdl.frame_of(self.native) or _USUAL_FRAME)
        self._usual_place, self._maximised = fitted, app.settings.maximised
        self.native.minimum_size = tuple(map(min, MIN_SIZE, fitted.size))
        self._return_to_place()
        self._moved_at: float | None = None
        pygame.key.stop_text_input()
        keys.start_repeating()
        self._held = keys.HeldKeys()
        self._pads = pads.Pads()
        pygame.event.set_blocked([pygame.FINGERMOTION, pygame.FINGERDOWN, pygame.FINGERUP])
        self._reader = ReaderLink(self.screen, app)
        self._full_screen = False
        self._slow_frames = 0
        self._opened = self._last_frame = self._last_input = time.perf_counter()
        self._picture_until = self._last_frame + _KEPT_SECONDS if early else 0

    def run(self) -> None:
        while self.app.running:
            self.rest(self.frame())

    def rest(self, seconds: float) -> None:
        """Sleep, but not through input. `pygame.event.wait` would take five times the CPU."""
        while seconds > _IDLE_POLL:
            if self._nap(_IDLE_POLL) or self._has_input():
                return
            seconds -= _IDLE_POLL
        if seconds > FRAME:
            self._nap(seconds)
        else:
            time.sleep(seconds)

    def _has_input(self) -> bool:
        if not pygame.event.peek():
            return False
        self._pads.drop_drift(time.perf_counter())
        return bool(pygame.event.peek(pump=False))

    def _nap(self, seconds: float) -> bool:
        """Returns whether a phone cut it short."""
        if self.app.phones:
            return self.app.woken.wait(seconds)
        time.sleep(seconds)
        return False

    def frame(self) -> float:
        """Read input, let time pass and draw. Returns how long to sleep."""
        with self.app.background.held():
            return self._frame()

    def _frame(self) -> float:
        app, began = self.app, time.perf_counter()
        # Acting on a page needs all of it, so input waits the few frames until it is there.
        waiting = _INPUT if self._slow_frames else None
        events = self._pads.translate(self._held.mark(pygame.event.get(exclude=waiting)), began)
        app.density = self.screen.density
        for event in events:
            app.handle(self._in_pixels(event))
            self._last_input = began
            if event.type in _MOVING:
                self._moved_at = began
        self._reader.listen(began)
        # A window that is being maximised passes through places that nobody chose.
        if self._moved_at and began - self._moved_at > _SETTLING_SECONDS:
            self._note_place()
        if app.must_stay_awake == pygame.display.get_allow_screensaver():
            pygame.display.set_allow_screensaver(not app.must_stay_awake)
        if app.settings.full_screen != self._full_screen:
            self._switch_full_screen()
        # After a rest, time counts from now, so that a new animation starts at its beginning.
        moving = app.update(min(began - self._last_frame, FRAME if events else _LONGEST_STEP))
        self._last_frame = began
        exposed = any(event.type in _REPAINTING for event in events)
        if began < self._picture_until:
            pressed = any(each.type in (pygame.KEYDOWN, pygame.MOUSEBUTTONDOWN) for each in events)
            if (moving or app.background.busy) and not pressed:
                app.compose(self.screen.surface.size)  # unseen, or half of it would blink
                self.screen.show([self.screen.surface.get_rect()] * exposed)
                return _ALERT_POLL
            self._picture_until = 0
        if areas := self._render(exposed, moving):
            self.screen.show(areas)
        self._reader.tell(events, moving)
        if self._slow_frames:
            return 0
        busy = moving or events or areas
        # Looking for controllers can take many frames' time, so it waits for a quiet moment.
        if not self._pads.started and began - self._opened > (
            _PADS_ANYWAY if busy else _PADS_AT_REST
        ):
            self._pads.start()
        if busy:
            return max(0.001, began + FRAME - time.perf_counter())
        if began - self._last_input < _ALERT_SECONDS:
            return _ALERT_POLL
        app.sounds.rest()
        return _IDLE_POLL if app.background.busy else _IDLE_FRAME

    def _render(self, exposed: bool, moving: bool) -> list[Rect]:
        """The pictures for a new size, or for a new page at rest, are made over several frames."""
        app, surface = self.app, self.screen.surface
        new_page = app.stale and not (moving or exposed)
        if app.frame_size and (new_page or surface.size != app.frame_size):
            self._slow_frames = 1 if exposed else self._slow_frames + 1
            # More time in later frames, so that the work always comes to an end.
            seconds = _WORK_IN_A_FRAME * max(1, self._slow_frames - 8)
            areas = app.render_resized(surface, exposed, seconds)
            if app.stale or not new_page:
                return areas
        self._slow_frames = 0
        return app.render(surface, everything=exposed)

    def _in_pixels(self, event: Event) -> Event:
        """On a high-DPI screen the pointer is measured in points, not pixels."""
        if hasattr(event, "pos"):
            density = self.app.density
            event.pos = round(event.pos[0] * density), round(event.pos[1] * density)
        return event

    def _switch_full_screen(self) -> None:
        self._note_place()
        self._full_screen = self.app.settings.full_screen
        if self._full_screen:
            self.native.set_fullscreen(desktop=True)
        else:
            self.native.set_windowed()
            self._return_to_place()  # SDL would forget that the window was maximised

    def _return_to_place(self) -> None:
        self.screen.move_to(self._usual_place)
        if self._maximised:
            self.native.maximize()

    def _note_place(self) -> None:
        flags, moved, self._moved_at = sdl.flags_of(self.native), self._moved_at, None
        if moved and not flags & (sdl.FULL_SCREEN | sdl.MINIMISED):
            self._maximised = bool(flags & sdl.MAXIMISED)
            if not self._maximised:
                self._usual_place = self.screen.place

    def keep_picture(self, file: Path) -> None:
        """Of what the program now shows, if the next window will open just like this one."""
        if not (self._full_screen or self._maximised):
            self.app.render(picture := self.screen.surface.copy(), everything=True)
            kept_picture.keep(file, self.screen.place, picture)

    def close(self) -> None:
        self._note_place()
        self.app.change(
            window_size=self._usual_place.size,
            window_position=self._usual_place.topleft if self.screen.has_position else None,
            maximised=self._maximised,
        )
        pygame.display.quit()
