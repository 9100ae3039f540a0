"""Keeps a screen reader told: the outline, the focus, and the news. It exists only while one runs.

News is the name of one item, which takes the reader's focus and keeps it until the person moves
on. A live region would not do: Orca 43 ignores it, and readers break off what they are saying
whenever the focus moves. So a focus that moves by itself is told as news too.
"""

from collections.abc import Sequence
from typing import Protocol

import pygame

from game.rules.phrase import Phrase
from game.ui.kit.canvas import Canvas
from game.ui.kit.controls import Controls
from game.ui.kit.language import Text
from game.ui.kit.nodes import ROOT
from game.ui.kit.outlining import for_the_ear, in_words, items_of
from game.ui.platform.actions import REPEATING, Action
from game.ui.platform.outline import Deed, Item, Outline
from game.ui.shell.base_scene import BaseScene
from game.ui.shell.commentary import Commentary

NEWS = "reader:news"
_TAB = pygame.Event(pygame.KEYDOWN, key=pygame.K_TAB, mod=0, unicode="")
_PACE, _PACE_AFTER_NEWS = 0.3, 1.2
"""Seconds before an outline that nobody asked for. A reader has to fetch the first news, which
must still be there, and Orca swaps news that comes close together."""


class Shown(Protocol):
    scenes: list[BaseScene]
    controls: Controls
    canvas: Canvas
    stale: bool
    clock: float

    def say(self, text: Text) -> str: ...
    def compose(self, pixels: tuple[int, int]) -> None: ...


class Reader:
    def __init__(self, app: Shown) -> None:
        self._app = app
        self._commentaries: dict[BaseScene, Commentary] = {}
        self._labels: dict[BaseScene, set[str]] = {}
        self._view: object = None
        self._frame: object = None
        self._next = 0.0
        self._acted = False
        self._actions: list[Action] = []
        self._focus = ("", "")
        """The window's own, and its words."""
        self._news = ""
        self._happened: list[Text] = []
        self._greeting: list[Text] = [Phrase("F2 tells the keys")]
        self._given = ""
        """The focus that the reader was last given."""

    def act(self, action: Action) -> None:
        """Sees every action before the scene does."""
        self._acted = self._app.controls.by_keyboard = True
        self._actions.append(action)

    def obey(self, deed: Deed, id: str) -> None:
        app = self._app
        if app.stale:
            app.compose(app.canvas.pixels)  # never act on controls that have gone
        id = self._focus[0] if id == NEWS else id
        node = next((each for each in app.controls.all if each.id == id), None)
        if node is None:
            return
        self._acted = app.stale = app.controls.by_keyboard = True
        if node.focusable and id != app.controls.focus:
            app.controls.focus = id
            app.scenes[-1].capture(_TAB)  # which ends any typing
        if deed == "click":
            node.activate()
        elif deed != "focus" and node.adjust:
            node.adjust(1 if deed == "increment" else -1)

    def outline(self, moving: bool) -> Outline | None:
        app = self._app
        if app.stale:
            return None
        known = self._commentaries
        self._commentaries = {each: known.get(each) or each.commentary() for each in app.scenes}
        commentary = self._commentaries[scene := app.scenes[-1]]
        view, frame = (scene, commentary.uncovered), (app.canvas, moving)
        due = self._acted or (frame != self._frame and app.clock >= self._next)
        if view == self._view and (commentary.busy or not due):
            return None
        unfetched: list[Text] = []
        unasked, told = view == self._view and not self._acted, (self._focus, self._news)
        if view != self._view:
            self._news, self._focus = "", ("", "")
            if app.clock < self._next and not self._acted:
                unfetched = self._happened  # as when the podium follows the last move
        self._view, self._frame = view, frame

        tree = app.canvas.tree()
        tree[ROOT].area = pygame.Rect((0, 0), app.canvas.pixels)  # a magnified page is larger
        items = items_of(tree, self._say, commentary.names())
        labels = [each for each in items if each.kind == "LABEL" and each.id in tree]
        happened = (line for each in self._commentaries.values() for line in each.happened())
        self._happened = [*unfetched, *happened]
        lines = list(self._happened)
        if self._acted or not moving or scene not in self._labels:  # not each step of a count
            news = [each.name for each in labels if commentary.is_news(tree[each.id])]
            lines += [each for each in news if each not in self._labels.get(scene, ())]
            self._labels = {s: seen for s, seen in self._labels.items() if s in app.scenes}
            self._labels[scene] = set(news)
        lines += commentary.situation() + self._greeting
        self._greeting = []
        for action in self._actions:
            if action is Action.TELL_SCREEN:
                lines += self._whole(items)
            lines += commentary.answer(action)
        self._lead(commentary.take_focus())
        focus = self._place_focus(items, lines)
        if moving and unasked and told == (self._focus, self._news):
            self._next = app.clock + _PACE
            return None  # cards in flight would only keep the reader too busy to speak
        self._next = app.clock + (_PACE_AFTER_NEWS if lines else _PACE)
        if self._given == NEWS:
            self._happened = []  # a changed name is sent, so it needs no fetching
        self._acted, self._actions, self._given = False, [], focus
        if focus == NEWS:
            area = tree[self._focus[0] or ROOT].area
            items.append(Item(NEWS, ROOT, "PARAGRAPH", area, self._news, deeds=("focus", "click")))
        return Outline(items, focus)

    def _lead(self, id: str) -> None:
        """Never while the person is moving the focus themselves."""
        app = self._app
        steering = app.controls.pad or any(action in REPEATING for action in self._actions)
        if not steering and any(each.id == id for each in app.controls.all):
            app.controls.focus, app.stale = id, True

    def _say(self, text: Text) -> str:
        return for_the_ear(self._app.say(text))

    def _whole(self, items: Sequence[Item]) -> list[Text]:
        within = {each.id for each in items if each.kind in ("RADIO_GROUP", "SPIN_BUTTON")}
        told = (each for each in items[1:] if not (each.parent in within or each.disabled))
        shown = {each.id for each in items}
        return [in_words(each, self._say) for each in told if f"{each.id}/shown" not in shown]

    def _place_focus(self, items: Sequence[Item], lines: list[Text]) -> str:
        """Returns the id that the reader is to be at."""
        app, before = self._app, self._focus
        item = next((each for each in items if each.id == app.controls.focus), None)
        id, words = self._focus = (item.id, in_words(item, self._say)) if item else ("", "")
        changed = self._focus != before
        typing = item is not None and item.kind == "TEXT_INPUT" and id == before[0]
        if item and item.kind == "TEXT_INPUT" and before[0] not in ("", id):
            self._begin_typing(id)
        moved_on = Action.NEXT in self._actions or (changed and (self._acted or typing))
        if item and not lines and (moved_on or not self._news):
            self._news = ""
            return id
        if changed and words and words not in map(self._say, lines):
            lines = [words, *lines] if id == before[0] else [*lines, words]
        if news := " ".join(_sentence(self._say(line)) for line in lines if line):
            # The same answer twice must still be a change.
            self._news = news + " " * (news == self._news)
        return NEWS if self._news else ROOT

    def _begin_typing(self, id: str) -> None:
        """Whoever hears "text field" types at once, and the letters must not act as keys."""
        app = self._app
        if not app.controls.pad:
            next(each for each in app.controls.all if each.id == id).activate()
            app.stale = True


def _sentence(words: str) -> str:
    return words if words.endswith((".", "!", "?", ":", "…")) else f"{words}."
