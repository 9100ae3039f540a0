"""Sends the pointer and the actions to a frame's controls, and keeps the focus."""

from game.ui.kit.canvas import Attention
from game.ui.kit.nodes import Node, State
from game.ui.platform.actions import DIRECTIONS, Action
from game.ui.platform.pads import Pad

_STEPS = {Action.NEXT: 1, Action.PREVIOUS: -1}


class Controls:
    def __init__(self) -> None:
        self.all: list[Node] = []
        self.pointer = (-1, -1)
        self.pressed = ""
        self.focus = ""
        self.by_keyboard = False
        """The focus shows only once the keyboard is used."""
        self.pad: Pad | None = None
        """The controller that was pressed last, until a key or the pointer is."""

    @property
    def attention(self) -> Attention:
        hovered = self.at(self.pointer)
        return Attention(
            hovered.id if hovered else "", self.pressed, self.focus if self.by_keyboard else ""
        )

    def adopt(self, controls: list[Node], preferred: tuple[str, ...]) -> None:
        """Take a new frame's controls. A focus that has gone moves to a preferred control."""
        self.all = controls
        ids = [control.id for control in controls if control.focusable]
        if self.focus not in ids:
            wanted = (id for prefix in preferred for id in ids if id.startswith(prefix))
            primary = (control.id for control in controls if State.PRIMARY in control.state)
            self.focus = next(wanted, "") or next(primary, "")

    def at(self, pixel: tuple[int, int]) -> Node | None:
        hits = (c for c in reversed(self.all) if c.pointer and c.area.collidepoint(pixel))
        return next(hits, None)

    def press(self, pixel: tuple[int, int]) -> bool:
        control = self.at(pixel)
        self.pressed, self.by_keyboard = control.id if control else "", False
        self.pad = None
        return control is not None

    def release(self, pixel: tuple[int, int]) -> Node | None:
        """The control that was clicked, if the press began on it too."""
        control, pressed, self.pressed = self.at(pixel), self.pressed, ""
        return control if control and control.id == pressed else None

    def act(self, action: Action, repeated: bool = False) -> None:
        if action not in (Action.CHOOSE, *DIRECTIONS, *_STEPS):
            return
        stops = [control for control in self.all if control.focusable]
        current = next((control for control in stops if control.id == self.focus), None)
        was_visible, self.by_keyboard = self.by_keyboard, True
        if current is None:
            if stops and action is not Action.CHOOSE:
                self.focus = stops[0].id
        elif action is Action.CHOOSE:
            current.activate()
        elif not was_visible:
            return
        elif action in _STEPS:
            self.focus = stops[(stops.index(current) + _STEPS[action]) % len(stops)].id
        elif current.adjust and (across := DIRECTIONS[action][0]):
            if current.repeats or not repeated:
                current.adjust(across)
        else:
            self.focus = self._towards(current, stops, *DIRECTIONS[action]).id

    def _towards(self, current: Node, stops: list[Node], dx: int, dy: int) -> Node:
        """On a controller, up and down also take in what no arrow would ever lead to."""
        in_order = stops[(stops.index(current) + dy) % len(stops)]
        nearest = _neighbour(current, stops, dx, dy)
        stuck = current.adjust and nearest is current
        if self.pad and dy and (stuck or not _arrows_lead(current, in_order, stops)):
            return in_order
        return nearest


def _arrows_lead(start: Node, goal: Node, stops: list[Node]) -> bool:
    found, seen = [start], {start.id}
    for here in found:
        for dx, dy in DIRECTIONS.values():
            there = here if dx and here.adjust else _neighbour(here, stops, dx, dy)
            if there is goal:
                return True
            if there.id not in seen:
                seen.add(there.id)
                found.append(there)
    return False


def _neighbour(current: Node, stops: list[Node], dx: int, dy: int) -> Node:
    """The nearest control in a direction, preferring those in line with the current one."""
    here = current.area

    def ahead(control: Node) -> int:
        there = control.area
        return (there.centerx - here.centerx) * dx + (there.centery - here.centery) * dy

    def effort(control: Node) -> float:
        there = control.area
        if dx:
            aside = max(there.top - here.bottom, here.top - there.bottom, 0)
        else:
            aside = max(there.left - here.right, here.left - there.right, 0)
        return ahead(control) + (8 if dx else 2) * aside + abs(there.x - here.x) * abs(dy) / 20

    least = here.h / 3 if dy else 1
    return min((stop for stop in stops if ahead(stop) > least), key=effort, default=current)
