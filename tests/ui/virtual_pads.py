"""SDL's virtual joysticks, plugged into a robot's application, and a hand that plays with one."""

import ctypes
from collections import deque
from contextlib import contextmanager

import pygame

from game.ui.platform import pads, sdl
from game.ui.platform.actions import DIRECTIONS
from game.ui.table.nodes import pile_id

XBOX, PLAYSTATION, NINTENDO = (0x045E, 0x028E), (0x054C, 0x0CE6), (0x057E, 0x2009)
BUTTONS = {"a": 0, "b": 1, "x": 2, "y": 3, "view": 4, "menu": 6, "lb": 9, "rb": 10}
BUTTONS |= {"up": 11, "down": 12, "left": 13, "right": 14}
TRIGGERS = {"lt": 4, "rt": 5}
_BACKGROUND = b"SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS"


class _Description(ctypes.Structure):
    _fields_ = (
        ("version_type_axes_buttons_hats_vendor_product_padding", ctypes.c_uint16 * 8),
        ("masks", ctypes.c_uint32 * 2),
        ("name_and_callbacks", ctypes.c_void_p * 8),
    )


def out_of_reach(controls):
    """The controls that a controller's arrows lead neither to, nor to what they are a part of."""
    controls.pad, controls.by_keyboard = pads.Pad(1, "xbox", (0, 0, None)), True
    stops = {each.id: each for each in controls.all if each.focusable}
    reached = [controls.focus or next(iter(stops))]
    for here in reached:
        for arrow, (across, _) in DIRECTIONS.items():
            if not (across and stops[here].adjust):
                controls.focus = here
                controls.act(arrow)
                reached += {controls.focus}.difference(reached)
    return [c.id for c in controls.all if (c.id if c.focusable else c.parent) not in reached]


class Hub:
    """Does for the robot what the window's loop does."""

    def __init__(self, robot):
        self.robot, self.pads, self.plugged, self.now = robot, pads.Pads(), [], 0.0
        self.pads.start()

    def pump(self, seconds=0.0):
        self.now += seconds
        events = self.pads.translate(pygame.event.get(), self.now)
        ours = [event for event in events if event.type in pads.EVENTS]
        for event in ours:
            self.robot.app.handle(event)
        if ours:
            self.robot.frame()
        return ours


@contextmanager
def hub_for(robot):
    library = sdl.library()
    library.SDL_SetHint(_BACKGROUND, b"1")  # a dummy window never has the focus
    hub = Hub(robot)
    try:
        yield hub
    finally:
        for pad in list(hub.plugged):
            pad.unplug()
        library.SDL_QuitSubSystem(0x2000)
        library.SDL_ResetHint(_BACKGROUND)


class VirtualPad:
    def __init__(self, hub, model=XBOX):
        self.hub, self.robot, self._sdl, self.presses = hub, hub.robot, sdl.library(), 0
        self._sdl.SDL_JoystickOpen.restype = ctypes.c_void_p
        described = _Description((1, 1, 6, 15, 0, *model, 0))
        index = self._sdl.SDL_JoystickAttachVirtualEx(ctypes.byref(described))
        self._stick = ctypes.c_void_p(self._sdl.SDL_JoystickOpen(index))
        self._id = self._sdl.SDL_JoystickInstanceID(self._stick)
        hub.plugged.append(self)
        hub.pump()

    def unplug(self):
        ids = map(self._sdl.SDL_JoystickGetDeviceInstanceID, range(self._sdl.SDL_NumJoysticks()))
        self._sdl.SDL_JoystickDetachVirtual(list(ids).index(self._id))
        self._sdl.SDL_JoystickClose(self._stick)
        self.hub.plugged.remove(self)
        self.hub.pump()

    def lean(self, axis, value):
        self._sdl.SDL_JoystickSetVirtualAxis(self._stick, axis, ctypes.c_int16(value))

    def tilt(self, axis, value):
        self.lean(axis, value)
        return self.hub.pump()

    def hold(self, name, down=True):
        if name in TRIGGERS:
            return self.tilt(TRIGGERS[name], 32767 if down else -32768)
        self._sdl.SDL_JoystickSetVirtualButton(self._stick, BUTTONS[name], down)
        return self.hub.pump()

    def press(self, *names):
        for name in names:
            self.presses += 1
            self.hold(name)
            self.hold(name, False)

    def flick(self, axis, way):
        self.tilt(axis, 32767 * way)
        self.tilt(axis, 0)

    def choose(self, id):
        """By the shoulder button, which reaches everything."""
        for _ in range(len(self.robot.controls) + 2):
            if self.robot.app.controls.attention.focused == id:
                return self.press("a")
            self.press("rb")
        raise AssertionError(f"the controller never reaches {id}")

    def ways(self):
        """The fewest arrows to each stop at the table, for somebody who knows where they lead."""
        controls, table = self.robot.app.controls, self.robot.table
        start = controls.focus
        ways, queue = {start: ()}, deque([start])
        while queue:
            here = queue.popleft()
            for arrow in ("left", "right", "up", "down"):
                controls.focus = here
                table.act(*pads.ACTIONS[pads.PadButton[arrow.upper()]])
                if controls.focus not in ways:
                    ways[controls.focus] = (*ways[here], arrow)
                    queue.append(controls.focus)
        controls.focus = start
        return ways

    def make(self, move):
        """One legal move. Returns how many presses it took."""
        before, laid = self.presses, self.robot.laid_by(move)
        if laid is None:
            self.press("x")
        else:
            source, sprite, target = laid
            card = f"card:{source.kind}:{source.seat}:{source.slot}:{sprite.card}:"
            self.press(*next(way for id, way in self.ways().items() if id.startswith(card)), "a")
            self.press(*self.ways()[pile_id(target)], "a")
        return self.presses - before

    def play_round(self, choose, moves=10_000):
        """Returns each move with its presses. A question about a move counts, too."""
        robot, counts = self.robot, []
        while len(counts) < moves:
            robot.settle()
            if robot.round.outcome:
                break
            if robot.table.director.awaited is not None:
                self.press("a")
                continue
            move, made = choose(robot.table.mode.referee.view), len(robot.round.steps)
            presses = self.make(move)
            if "confirm" in robot.controls:
                self.press("right", "a")
                presses += 2
            assert robot.round.steps[made].move == move
            counts.append((move, presses))
        return counts
