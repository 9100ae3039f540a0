"""The scene manager: a stack of scenes, the events that reach them, and the frames they draw."""

import math
import threading
from collections.abc import Callable, Sequence
from contextlib import suppress
from datetime import date
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

import pygame
from pygame import Event, Rect, Surface

from game.match.computer import Computer
from game.rules.phrase import Phrase
from game.storage.disk import cause_of
from game.storage.store import Store
from game.ui.kit import pad_buttons, widgets
from game.ui.kit.art import cache
from game.ui.kit.canvas import Canvas
from game.ui.kit.compositor import Compositor
from game.ui.kit.controls import Controls
from game.ui.kit.language import Text, joined, translate
from game.ui.kit.lens import Lens, draw_bars, draw_main_button, shows_everything
from game.ui.kit.reading import Reading, reading_for
from game.ui.platform import keys, pads, reader_link
from game.ui.platform.actions import PAGES, PANS, REPEATING, Action, actions_of, carry_out
from game.ui.platform.background import Background
from game.ui.platform.sound import Sounds
from game.ui.platform.wheel import Wheel
from game.ui.shell import phones_tab
from game.ui.shell.base_scene import BaseScene
from game.ui.shell.dialog import Dialog
from game.ui.shell.pad_input import PadInput
from game.ui.shell.read_aloud import ReadAloud
from game.ui.shell.routes import Routes

if TYPE_CHECKING:
    from game.phones.host import Host
    from game.ui.shell.reader import Reader

_A_FRAME = 1 / 60
_TOAST_SECONDS = 4.0
_RETRY_SECONDS = 5.0
_PROGRESS_SECONDS = 0.25
_AT_THE_MENU = Phrase("The screen shows the main menu.")
_BUSY = Phrase("Somebody is looking around at the screen.")
_ACTING = (pygame.KEYDOWN, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP, pads.PRESSED)


class App:
    def __init__(self, store: Store, computer: Computer, bind: Callable[["App"], Routes]) -> None:
        self.store = store
        self.computer = computer
        self.settings = store.settings.load()
        self.sounds = Sounds(self.settings)
        self.read_aloud = ReadAloud(store, self.settings, self.toast, self._reader_speaks)
        self.controls = Controls()
        self.background = Background()
        self.saving = Background()
        """Apart from the other work, so that a save never waits for it."""
        store.work_with(self.background, self.saving)
        self.phones: Host | None = None
        self.phones_address: str | None = None
        """Where to listen, if the command line said so."""
        self.woken = threading.Event()
        """Set by the phones' server, to end the window's rest."""
        self.reader: Reader | None = None
        """Only while a screen reader is running."""
        self.scenes: list[BaseScene] = []
        self.routes = bind(self)
        self.running = True
        self.clock = 0.0
        self.today: date = store.clock().date()
        self.density = 1.0
        """Pixels to a point, the unit in which the system measures the window."""
        self.stale = True
        """Whether the last frame composed may no longer be true."""
        self.canvas = Canvas((1280, 720), self.settings, Reading(), self.controls.attention)
        self._presented: Canvas | None = None
        self._compositor = Compositor()
        self._wheel = Wheel()
        self._lens = Lens()
        self._looked_at: BaseScene | None = None
        self.pads = PadInput(self)
        self._stored: object = None
        self._retried = 0.0
        self._clicked_in: BaseScene | None = None
        self._focus_below: list[str] = []
        self._toast: tuple[Text, float] | None = None

    @property
    def scene(self) -> BaseScene:
        return self.scenes[-1]

    @property
    def at_a_table(self) -> bool:
        return any(scene.is_a_table for scene in self.scenes)

    @property
    def must_stay_awake(self) -> bool:
        """Nobody touches a computer whose players have their hands on phones, or controllers."""
        return bool(self.phones and self.phones.has_company) or self.pads.in_use

    @property
    def frame_size(self) -> tuple[int, int] | None:
        return self.canvas.pixels if self.canvas.layers else None

    @property
    def reading(self) -> Reading:
        """For the people at the table, and away from one for the person on the home screen."""
        readers = next(filter(None, (scene.readers() for scene in reversed(self.scenes))), ())
        if not readers and (person := self.store.people.current):
            readers = [person.aids]
        return reading_for(readers, self.settings)

    @property
    def language(self) -> str:
        return self.reading.language

    def say(self, text: Text) -> str:
        return translate(text, self.language)

    def push(self, scene: BaseScene) -> None:
        if self.scenes:
            self.scene.interrupt()
        self.scenes.append(scene)
        self._focus_below.append(self.controls.focus)
        self.controls.focus, self.stale = "", True

    def pop(self) -> None:
        self.controls.focus, self.stale = self._focus_below.pop(), True
        self.scenes.pop().close()

    def go_home(self) -> None:
        """Close everything above the main menu."""
        while len(self.scenes) > 1:
            self.pop()

    def show_home_at_rest(self) -> None:
        self.go_home()
        self.controls, self._toast, self.stale = Controls(), None, True

    def rescue(self) -> None:
        """After an unexpected error: save what can be saved, and return to the main menu."""
        while len(self.scenes) > 1:
            with suppress(Exception):
                self.scene.save()
            with suppress(Exception):
                self.pop()

    def quit(self) -> None:
        if any(scene.must_finish for scene in self.scenes):
            self.toast(Phrase("Please wait until this is finished, or cancel it."))
        elif self.store.finish_saving():
            self.stop()
        else:
            self.routes.ask_to_quit()

    def stop(self) -> None:
        self.running = False
        self.read_aloud.speech.stop()

    def change(self, **settings: object) -> None:
        for name, value in settings.items():
            setattr(self.settings, name, value)
        self.store.settings.save(self.settings)
        if self.phones:
            self.phones.restyle()
        self.stale = True

    def toast(self, text: Text) -> None:
        self._toast = text, self.clock + _TOAST_SECONDS

    def switch_reader(self, on: bool) -> "Reader | None":
        from game.ui.shell.reader import Reader

        self.reader, self.stale = Reader(self) if on else None, True
        return self.reader

    def lose_reader(self, cause: str) -> None:
        self.reader, self.stale = None, True
        self.store.log.failure("The screen reader could not be served.", cause)
        self.toast(Phrase("The screen reader is cut off until Twelves is started again."))

    def _reader_speaks(self) -> bool:
        return self.reader is not None and reader_link.has_a_voice()

    def handle(self, event: Event) -> None:
        if event.type == pygame.KEYDOWN:
            event, self.controls.pad = keys.in_latin(event), None
            moving = any(action in REPEATING for action in actions_of(event))
            if keys.is_repeat(event) and not (moving or keys.is_erasing(event)):
                return
        if event.type in _ACTING:
            self._follow_the_date()
        if self.stale and event.type in _ACTING:
            self.compose(self.canvas.pixels)  # never act on controls that have gone
        self.stale = True
        if event.type == pygame.MOUSEMOTION and self._has_more_to_see(self.canvas):
            self._push_the_page(event)
        if event.type == pygame.QUIT:
            self.quit()
        elif event.type == pygame.WINDOWFOCUSGAINED:
            self.store.refresh()
        elif event.type == pygame.AUDIODEVICEREMOVED:
            self.sounds.close()
        elif event.type in pads.EVENTS:
            self.pads.handle(event)
        elif self.scene.capture(event):
            return
        elif event.type == pygame.KEYDOWN:
            self.act(actions_of(event), keys.is_repeat(event))
        elif event.type in (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            self._pointer(event)
        elif event.type == pygame.MOUSEWHEEL:
            pages = self._wheel.pages(event, self.clock)
            for way in [1 if pages > 0 else -1] * abs(pages):
                if not self._lens.step((0, way)):
                    self.scene.scroll(way)
        elif event.type in (pygame.WINDOWFOCUSLOST, pygame.WINDOWSIZECHANGED):
            self.controls.pressed = ""
            self.scene.interrupt()
        elif event.type == pygame.DROPFILE:
            self.routes.open_file(Path(event.file))

    def act(self, actions: Sequence[Action], repeated: bool = False) -> None:
        """Carries out the first that has a use here."""
        self.stale = True
        everywhere: dict[Action, Callable[[], object]] = {
            Action.BACK: self.scene.back,
            Action.RULES: self.routes.rules,
            Action.SHORTCUTS: self.routes.shortcuts,
            Action.FULL_SCREEN: lambda: self.change(full_screen=not self.settings.full_screen),
            Action.SOUND: self._switch_sound,
            **{action: partial(self.scene.scroll, pages) for action, pages in PAGES.items()},
        }
        if self.canvas.reading.zoom > 1:
            everywhere |= {action: partial(self._lens.step, way) for action, way in PANS.items()}
        for action in actions:
            if repeated and action not in REPEATING:
                continue
            if self.reader:
                self.reader.act(action)
            if carry_out(action, everywhere) or self.scene.act(action):
                return
            self.controls.act(action, repeated)

    def _switch_sound(self) -> None:
        self.change(muted=not self.settings.muted)
        self.toast(Phrase("Sound off") if self.settings.muted else Phrase("Sound on"))

    def _has_more_to_see(self, canvas: Canvas) -> bool:
        """A question that fits the window keeps still, so that its answers are easy to hit."""
        fits = isinstance(self.scene, Dialog) and shows_everything(canvas)
        return canvas.reading.zoom > 1 and not fits

    def _push_the_page(self, motion: Event) -> None:
        """A finger must drag, or the page would slip away under a tap."""
        dragged = 3 * math.hypot(*motion.rel) * self.density * motion.buttons[0]
        self._lens.push(motion.pos, dragged if getattr(motion, "touch", False) else math.inf)
        self.canvas.origin = self._lens.origin  # for the scene, until the next frame

    def _pointer(self, event: Event) -> None:
        self.controls.pointer = event.pos
        point = self.canvas.from_pixel(event.pos)
        if event.type == pygame.MOUSEMOTION:
            self.scene.point(point)
        elif event.button == pygame.BUTTON_RIGHT:
            self.scene.interrupt()
        elif event.button != pygame.BUTTON_LEFT:
            return
        elif event.type == pygame.MOUSEBUTTONDOWN:
            if getattr(event, "clicks", 1) > 1 and self.scene is not self._clicked_in:
                return  # the rest of a double click that has opened another screen
            self._clicked_in = self.scene
            if not self.controls.press(event.pos):
                self.scene.press(point)
        elif control := self.controls.release(event.pos):
            control.activate()
        else:
            self.scene.release(point)

    def update(self, seconds: float) -> bool:
        """Let time pass. Returns whether anything is in motion."""
        self.clock += seconds
        self._follow_the_date()
        shown = self.scene
        if notices := self.store.take_notices():
            self.push(Dialog.notice(self, joined(notices, "\n\n")))
        if self._toast and self.clock > self._toast[1]:
            self._toast, self.stale = None, True
        if self._stored is None:
            self.store.refresh()
        self.saving.take_news()  # which raises what went wrong there
        if self.store.failure and self.clock > self._retried + _RETRY_SECONDS:
            self._retried = self.clock
            self.store.disk.writer.retry()
        reading = self.store.indexing and int(self.clock / _PROGRESS_SECONDS)
        stored = self.store.revision, reading, self.store.failure and self.store.failure.errno
        self.stale |= self.background.take_news() or stored != self._stored
        self._stored = stored
        self.background.hand_back()
        heard = self._hear_phones()
        # After a rest, a phone's move is shown from its beginning.
        moving = self.scene.update(min(seconds, _A_FRAME) if heard else seconds) or heard
        self.pads.follow(surprised=self.scene is not shown)
        self.stale |= self.read_aloud.report() or moving
        return moving

    def _follow_the_date(self) -> None:
        if (today := self.store.clock().date()) != self.today:
            self.today, self.stale = today, True

    def _hear_phones(self) -> bool:
        self.woken.clear()
        if not (host := self.phones):
            return False
        doing = next((each.doing for each in reversed(self.scenes[1:]) if each.doing), None)
        elsewhere = _BUSY if self.scenes[1:] else _AT_THE_MENU
        host.follow_the_screen(doing or elsewhere, self.scene.plays_on_phones)
        heard = host.pump()
        if host.notice:
            self.toast(host.notice)
            self.routes.party()
            host.notice = None
        return heard

    def close_phones(self) -> None:
        if self.phones:
            self.phones.close()
            self.phones, self.stale = None, True

    def _switch_phones_off(self) -> None:
        self.close_phones()
        self.toast(Phrase("Phones are off. They come back when you switch them on again."))

    def compose(self, pixels: tuple[int, int]) -> None:
        cache.fit_to_window(pixels)
        reading, lens = self.reading._replace(whole=self.scene.is_a_table), self._lens
        lens.fit(pixels, reading.zoom, self.controls.pointer)
        if self._looked_at is not self.scene:
            lens.look_at(*self.scene.first_look() or (0.5, 0.5))
        # Again if the new controls move the focus, the hover or a magnified page.
        for passes_left in reversed(range(2 if reading.zoom == 1 else 3)):
            attention, origin = self.controls.attention, lens.origin
            base = next(scene for scene in reversed(self.scenes) if not scene.overlay)
            decor = base.decor()
            canvas = Canvas(pixels, self.settings, reading, attention, self.density, decor, origin)
            canvas.felt()
            if base is not self.scene:
                beneath = canvas.backdrop(whole=base.is_a_table)
                base.arrange(beneath.area)
                base.draw(beneath)
                canvas.cover()
            self.scene.arrange(canvas.area)
            self.scene.draw(canvas)
            if reading.zoom > 1 and not (attention.focused or self.reader):
                draw_main_button(canvas)
            if self.phones:
                phones_tab.draw(canvas, self.phones, self.routes.party, self._switch_phones_off)
            if make := self.pads.make:
                pad_buttons.mark_controls(canvas, make)
            if failure := self.store.failure:
                widgets.alarm(canvas, Phrase("Not saved: {cause}", cause=cause_of(failure)))
            if self._toast:
                widgets.toast(canvas, self._toast[0])
            if self._has_more_to_see(canvas):
                draw_bars(canvas)
            self.canvas = canvas
            self.controls.adopt(canvas.controls, self.scene.preferred_focus)
            if passes_left:
                self._aim_the_lens()
            if (self.controls.attention, lens.origin) == (attention, origin):
                break
        self.stale = False
        if self.running:
            self.read_aloud.follow(self.scenes, self.language)

    def _aim_the_lens(self) -> None:
        """At the focus, or else at a new screen's beginning."""
        canvas, focus = self.canvas, self.controls.attention.focused
        is_new, self._looked_at = self._looked_at is not self.scene, self.scene
        if canvas.reading.zoom == 1:
            return
        if is_new and not (focus or self.scene.first_look()) and canvas.nodes:
            self._lens.reveal(canvas.nodes[0].area)
        self._lens.follow(next((each for each in canvas.controls if each.id == focus), None))

    def render(self, screen: Surface, everything: bool = False) -> list[Rect]:
        """Bring `screen` up to date. Returns the areas that changed."""
        if self.stale or screen.size != self.canvas.pixels:
            self.compose(screen.size)
        return self._present(screen, everything)

    def render_resized(self, screen: Surface, exposed: bool, seconds: float) -> list[Rect]:
        """Work this long on the pictures for a new size. Until then the old frame stays."""
        if exposed:
            screen.fill(self.canvas.theme.felt_edge)
            self._present(screen, everything=True)
            return [screen.get_rect()]
        with suppress(cache.OutOfTime), cache.time_limit(seconds):
            self.compose(screen.size)
        return []

    def _present(self, screen: Surface, everything: bool) -> list[Rect]:
        if everything:
            self._compositor.invalidate()
        elif self._presented is self.canvas:
            return []
        self._presented = self.canvas
        return self._compositor.present(screen, self.canvas.layers)
