"""AccessKit, which gives an outline to AT-SPI, to UI Automation, or to macOS."""

import sys
from collections import deque
from collections.abc import Iterator, Mapping
from contextlib import suppress
from functools import partial
from itertools import count
from typing import Any

import accesskit
import pygame
from pygame import Rect

from game.ui.platform import sdl
from game.ui.platform.outline import Deed, Item, Outline
from game.ui.platform.screen import Screen

_WAKE = pygame.event.custom_type()
_PAGE = "reader:page"
_MOST_CHANGES = 4
"""Beyond this the page is replaced whole. Each item that comes or goes keeps Orca from speaking."""
_ACTIONS: dict[Deed, Any] = {
    "focus": accesskit.Action.FOCUS,
    "click": accesskit.Action.CLICK,
    "increment": accesskit.Action.INCREMENT,
    "decrement": accesskit.Action.DECREMENT,
}


class Adapter:
    def __init__(self, screen: Screen) -> None:
        self._screen = screen
        self._numbers: dict[str, int] = {}
        self._fresh = count(2, 2)  # each odd number is for the text of the one before
        self._requests: deque[tuple[Any, int]] = deque()
        self.switches: deque[bool] = deque()
        """A reader came, or went."""
        # AccessKit calls these under a lock that we also take. Python code in them would let our
        # thread run meanwhile, and each would wait for the other.
        came, went = partial(self.switches.append, True), partial(self.switches.append, False)
        if sys.platform not in ("win32", "darwin"):
            self._native = accesskit.unix.Adapter(came, self._asked, went)
            return
        handle = sdl.system_handle(screen.native)
        screen.native.hide()  # it attaches only to a window that is not showing
        try:
            if sys.platform == "win32":
                attach = accesskit.windows.SubclassingAdapter
            else:
                accesskit.macos.add_focus_forwarder_to_window_class("SDLWindow")
                attach = accesskit.macos.SubclassingAdapter.for_window
            self._native = attach(handle, came, self._asked)
        finally:
            screen.native.show()

    def _asked(self, request: Any) -> None:
        """On any thread."""
        self._requests.append((request.action, request.target))
        with suppress(pygame.error):  # the window has closed
            pygame.event.post(pygame.Event(_WAKE))

    def take_request(self) -> tuple[Deed, str] | None:
        while self._requests:
            action, target = self._requests.popleft()
            deed = next((deed for deed, known in _ACTIONS.items() if known == action), None)
            id = next((id for id, number in self._numbers.items() if number == target), None)
            if deed and id:
                return deed, id
        return None

    def send(self, outline: Outline) -> None:
        # An item that comes back gets a new number: to Orca, one that has gone is dead for good.
        known, outline = self._numbers, on_one_page(outline)
        kept = {item.id for item in outline.items if item.parent == outline.items[0].id} - {_PAGE}
        changes = len(known.keys() ^ {item.id for item in outline.items})
        if changes > _MOST_CHANGES and (outline.focus in kept or outline.focus not in known):
            known = {id: number for id, number in known.items() if id in kept}
        self._numbers = {item.id: known.get(item.id) or next(self._fresh) for item in outline.items}
        update = update_for(outline, self._numbers)
        _raise(self._native.update_if_active(lambda: update))

    def follow_the_window(self) -> None:
        """Windows sees to this itself."""
        focused = bool(sdl.flags_of(self._screen.native) & sdl.HAS_KEYBOARD)
        if sys.platform == "darwin":
            _raise(self._native.update_view_focus_state(focused))
        elif sys.platform != "win32":
            place = _bounds(self._screen.place)
            self._native.set_root_window_bounds(place, place)
            self._native.update_window_focus_state(focused)


def on_one_page(outline: Outline) -> Outline:
    """All but the news, which must stay when the page is replaced."""
    window, *rest = outline.items
    page = Item(_PAGE, window.id, "GROUP", window.area, "")
    moved = (
        item._replace(parent=page.id)
        if item.parent == window.id and item.kind != "PARAGRAPH"
        else item
        for item in rest
    )
    return outline._replace(items=[window, page, *moved])


def update_for(outline: Outline, numbers: Mapping[str, int]) -> Any:
    update = accesskit.TreeUpdate(numbers[outline.focus])
    update.tree = accesskit.Tree(numbers[outline.items[0].id])
    nodes = dict(pair for item in outline.items for pair in _nodes(item, numbers[item.id]))
    for item in outline.items[1:]:
        nodes[numbers[item.parent]].push_child(numbers[item.id])
    for pair in nodes.items():
        update.nodes.append(pair)
    return update


def _nodes(item: Item, number: int) -> Iterator[tuple[int, Any]]:
    # Orca would say "read only" after every paragraph.
    kind = "UNKNOWN" if item.kind == "PARAGRAPH" and sys.platform == "linux" else item.kind
    node = accesskit.Node(getattr(accesskit.Role, kind))
    node.set_bounds(_bounds(item.area))
    (node.set_value if item.kind == "LABEL" else node.set_label)(item.name)
    if item.description:
        node.set_description(item.description)
    if item.called:
        node.set_role_description(item.called)
    if item.on is not None:
        node.set_toggled(accesskit.Toggled.TRUE if item.on else accesskit.Toggled.FALSE)
    if item.disabled:
        node.set_disabled()
    for deed in item.deeds:
        node.add_action(_ACTIONS[deed])
    if item.kind == "PARAGRAPH" and sys.platform == "darwin":
        # Elsewhere a reader speaks the focus again when its name changes.
        node.set_value(item.name)
        node.set_live(accesskit.Live.POLITE)
    if item.kind == "TEXT_INPUT":
        run = accesskit.Node(accesskit.Role.TEXT_RUN)
        run.set_value(item.text)
        run.set_character_lengths([len(letter.encode()) for letter in item.text])
        node.push_child(number + 1)
        yield number + 1, run
    yield number, node


def _bounds(area: Rect) -> Any:
    return accesskit.Rect(area.left, area.top, area.right, area.bottom)


def _raise(events: Any) -> None:
    if events is not None:
        events.raise_events()
