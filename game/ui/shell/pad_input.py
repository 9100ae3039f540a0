"""Turns a controller's presses into actions, if it is that controller's turn."""

from collections.abc import Sequence
from typing import Protocol

from pygame import Event

from game.rules.phrase import Phrase
from game.ui.kit.pad_buttons import label_of
from game.ui.platform import pads
from game.ui.platform.actions import Action
from game.ui.platform.pads import Make, Pad, PadButton
from game.ui.shell.pad_owners import Owners
from game.ui.shell.services import Family, Input, Screens, Senses

_AWAKE_SECONDS = 600
_STRAY_SECONDS = 0.6
_DECIDING = (PadButton.A, PadButton.B, PadButton.X)


class Needs(Screens, Family, Input, Senses, Protocol):
    def act(self, actions: Sequence[Action], repeated: bool = False) -> None: ...
    def compose(self, pixels: tuple[int, int]) -> None: ...


class PadInput:
    def __init__(self, app: Needs) -> None:
        self._app = app
        self.owners = Owners()
        self._used: set[Pad] = set()
        self._awake_until = 0.0
        self._mover = ""
        self._straying: tuple[Pad | None, float] = (None, 0)

    @property
    def in_use(self) -> bool:
        """The system does not count a controller's presses as somebody being there."""
        return self._app.clock < self._awake_until

    @property
    def make(self) -> Make | None:
        """Whose labels the screen shows: the mover's own controller, or the one last pressed."""
        if not (last := self._app.controls.pad):
            return None
        return (self.owners.pad_of(self._app.scene.mover) or last).make

    def follow(self, surprised: bool) -> None:
        """After a frame. A press too many is not for the next person, or a screen come unasked."""
        app, mover = self._app, self._app.scene.mover or self._mover
        if surprised or self._mover not in ("", mover):
            self._straying = app.controls.pad, app.clock + _STRAY_SECONDS
        self._mover = mover if app.at_a_table else ""

    def handle(self, event: Event) -> None:
        app = self._app
        if event.type == pads.PRESSED:
            self._press(event)
        elif event.type == pads.FAILED:
            app.store.log.failure("A controller could not be used.", event.cause)
            app.toast(Phrase("Controllers cannot be used ({cause}).", cause=event.cause))
        elif event.type == pads.UNPLUGGED:
            self._unplug(event.pad)
        elif name := self.owners.plug(event.pad):
            self._used.add(event.pad)
            app.toast(Phrase("The controller of {name} is back.", name=name))

    def _unplug(self, pad: Pad) -> None:
        app = self._app
        if name := self.owners.unplug(pad):
            app.toast(Phrase("The controller of {name} is disconnected.", name=name))
        elif pad in self._used:
            app.toast(Phrase("A controller is disconnected."))
        self._used.discard(pad)
        if app.controls.pad == pad:
            app.controls.pad = None

    def show_sheet(self) -> None:
        from game.ui.shell.pad_sheet import PadSheet

        app = self._app
        if isinstance(app.scene, PadSheet):
            app.pop()
        elif pad := app.controls.pad:
            people = next((each.people for each in reversed(app.scenes) if each.is_a_table), ())
            app.push(PadSheet(app, self.owners, people, pad))

    def _press(self, event: Event) -> None:
        # Here, so that a launch does not wait for them.
        from game.ui.kit.text_field import Field
        from game.ui.shell.letter_sheet import LetterSheet

        app, pad, button = self._app, event.pad, event.button
        self._awake_until = app.clock + _AWAKE_SECONDS
        if pad not in self._used:
            self._used.add(pad)
            view = label_of(pad.make, PadButton.VIEW)
            app.toast(Phrase("Press {button} to see what the buttons do.", button=view))
        self.follow(surprised=False)  # two presses can come in one frame
        if button in _DECIDING and pad == self._straying[0] and app.clock < self._straying[1]:
            return
        if wait := self._why_it_waits(pad, button):
            app.toast(wait)
            return
        unseen = not (app.controls.pad and app.controls.by_keyboard)
        app.controls.pad, app.controls.by_keyboard = pad, True
        if unseen:
            app.compose(app.canvas.pixels)  # a table now puts the focus on a card that can move
        if app.scene.capture(event) or (unseen and button in pads.ARROWS and app.controls.focus):
            return
        focused = next((each for each in app.controls.all if each.id == app.controls.focus), None)
        if button is PadButton.VIEW:
            self.show_sheet()
        elif button is PadButton.MENU:
            if app.at_a_table:
                app.scene.interrupt()
                app.act([Action.BACK])
        elif button is PadButton.A and focused and isinstance(focused.action, Field):
            app.push(LetterSheet(app, focused.action))
        else:
            app.act(pads.ACTIONS[button], event.repeat)

    def _why_it_waits(self, pad: Pad, button: PadButton) -> Phrase | None:
        """Another's turn keeps a press out. A question about a move is the mover's too."""
        scenes = self._app.scenes
        asked = scenes[-1].asks_the_mover and len(scenes) > 1
        table = scenes[-2] if asked else scenes[-1]
        for_anybody = (PadButton.VIEW,) if asked else (PadButton.VIEW, PadButton.MENU, PadButton.RT)
        mover = table.undoer if button is PadButton.LT else table.mover
        people, owners = table.people, self.owners
        if not mover or button in (*for_anybody, *pads.PANS) or owners.may_move(pad, mover, people):
            return None
        if not any(owners.may_move(p, mover, people) for p in owners.plugged):
            view = label_of(pad.make, PadButton.VIEW)
            return Phrase(
                "{name} has no controller. Press {button} to share one.", name=mover, button=view
            )
        return Phrase("This controller waits: {name} is playing.", name=mover)
