"""Turns a controller's presses into actions, if it is that controller's turn."""

from collections.abc import Sequence
from typing import Protocol

from pygame import Event

from game.rules.phrase import Phrase
from game.ui.kit.pad_buttons import label_of
from game.ui.kit.text_field import Field
from game.ui.platform import pads
from game.ui.platform.actions import Action
from game.ui.platform.pads import Pad, PadButton
from game.ui.shell.dialog import Dialog
from game.ui.shell.letter_sheet import LetterSheet
from game.ui.shell.pad_owners import Owners
from game.ui.shell.pad_sheet import PadSheet
from game.ui.shell.services import Input, Screens, Senses

_AWAKE_SECONDS = 600


class Needs(Screens, Input, Senses, Protocol):
    def act(self, actions: Sequence[Action], repeated: bool = False) -> None: ...
    def compose(self, pixels: tuple[int, int]) -> None: ...


class PadInput:
    def __init__(self, app: Needs) -> None:
        self._app = app
        self.owners = Owners()
        self._used: set[Pad] = set()
        self._awake_until = 0.0

    @property
    def in_use(self) -> bool:
        """The system does not count a controller's presses as somebody being there."""
        return self._app.clock < self._awake_until

    def handle(self, event: Event) -> None:
        app, pad = self._app, event.pad
        if event.type == pads.PRESSED:
            self._press(event)
        elif event.type == pads.PLUGGED:
            if name := self.owners.plug(pad):
                self._used.add(pad)
                app.toast(Phrase("The controller of {name} is back.", name=name))
        else:
            if name := self.owners.unplug(pad):
                app.toast(Phrase("The controller of {name} is disconnected.", name=name))
            elif pad in self._used:
                app.toast(Phrase("A controller is disconnected."))
            if app.controls.pad == pad:
                app.controls.pad = None

    def show_sheet(self) -> None:
        app = self._app
        if isinstance(app.scene, PadSheet):
            app.pop()
        elif pad := app.controls.pad:
            people = next((each.people for each in reversed(app.scenes) if each.is_a_table), ())
            app.push(PadSheet(app, self.owners, people, pad))

    def _press(self, event: Event) -> None:
        app, pad, button = self._app, event.pad, event.button
        self._awake_until = app.clock + _AWAKE_SECONDS
        if pad not in self._used:
            self._used.add(pad)
            view = label_of(pad.make, PadButton.VIEW)
            app.toast(Phrase("Press {button} to see what the buttons do.", button=view))
        if mover := self._waits_for(pad, button):
            app.toast(Phrase("This controller waits: {name} is playing.", name=mover))
            return
        unseen = not (app.controls.pad and app.controls.by_keyboard)
        app.controls.pad, app.controls.by_keyboard = pad, True
        if unseen:
            app.compose(app.canvas.pixels)  # a table now puts the focus on a card that can move
        if app.scene.capture(event) or (unseen and button in pads.ARROWS):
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

    def _waits_for(self, pad: Pad, button: PadButton) -> str:
        """The person whose turn keeps this press out. A question about a move is theirs too."""
        scenes = self._app.scenes
        asked = isinstance(scenes[-1], Dialog) and len(scenes) > 1
        table = scenes[-2] if asked else scenes[-1]
        for_anybody = (PadButton.VIEW,) if asked else (PadButton.VIEW, PadButton.MENU, PadButton.RT)
        if button in for_anybody or self.owners.may_move(pad, table.mover, table.people):
            return ""
        return table.mover
