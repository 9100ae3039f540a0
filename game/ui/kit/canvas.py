"""One frame under construction: its pictures and its nodes.

Scenes draw in layout units, in which the window is at least 1280 by 720, and describe the whole
frame each time. The compositor works out what changed.
"""

import copy
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from typing import Literal, NamedTuple

from pygame import FRect, Rect, Surface

from game.storage.settings import Settings
from game.ui.kit.art import cards, icons, lettering, shapes, table, views
from game.ui.kit.compositor import Layer
from game.ui.kit.decor import PLAIN, Decor, theme_at
from game.ui.kit.language import Text, joined, translate
from game.ui.kit.nodes import ROOT, Node, Role, State, Told, tree_of
from game.ui.kit.reading import Reading

BASE_WIDTH, BASE_HEIGHT = 1280, 720
RIM = 10
_BAND = 48

Point = tuple[float, float]
Align = Literal["left", "centre", "right"]
_SHARE_BEFORE = {"left": 0.0, "centre": 0.5, "right": 1.0}


class Attention(NamedTuple):
    """The ids of the controls under the pointer, held down, and visibly focused."""

    hovered: str = ""
    pressed: str = ""
    focused: str = ""


Snapshot = tuple[list[Layer], list[Node]]


class Canvas:
    def __init__(
        self,
        pixels: tuple[int, int],
        settings: Settings,
        reading: Reading,
        attention: Attention,
        density: float = 1,
        decor: Decor = PLAIN,
        origin: tuple[int, int] = (0, 0),
    ) -> None:
        """A magnified page is larger than the window's `pixels`, and begins at `origin`."""
        self.pixels = pixels
        self.density = density
        scale = min(pixels[0] / BASE_WIDTH, pixels[1] / BASE_HEIGHT)
        self.scale = scale * reading.zoom
        self.area = FRect(0, 0, pixels[0] / scale, pixels[1] / scale)
        self.origin = origin
        self.settings = settings
        self.theme = theme_at(settings.theme, decor.table)
        self.decor = decor._replace(table="") if self.theme.flat else decor
        self.reading = reading
        self.attention = attention
        self.layers: list[Layer] = []
        self.nodes: list[Node] = []

    @property
    def controls(self) -> list[Node]:
        return [node for node in self.nodes if node.action]

    @property
    def labels(self) -> list[Node]:
        return [node for node in self.nodes if node.role is Role.LABEL]

    @property
    def page(self) -> Rect:
        return self.to_pixels(self.area)

    @property
    def sight(self) -> FRect:
        """The part of the area that the window shows."""
        return FRect(self.from_pixel((0, 0)), [side / self.scale for side in self.pixels])

    def tree(self) -> dict[str, Node]:
        return tree_of(self.nodes, self.page, self.attention.focused)

    @contextmanager
    def told(self, words: Text | None = None, gap: str = ", ", about: str = "") -> Iterator[None]:
        """A screen reader gets the labels drawn within as one: joined, or else as `words`."""
        first = len(self.nodes)
        yield
        labels = [each for each in self.nodes[first:] if each.role is Role.LABEL]
        if words is None:
            parts = (each.told.words if each.told else each.name for each in labels)
            words = joined([*filter(None, parts)], gap)
        for label in labels:
            label.told, words = Told(words, about), ""

    def untold(self) -> AbstractContextManager[None]:
        """The labels drawn within are only for the eye."""
        return self.told("")

    def inset(self, rect: FRect) -> "Canvas":
        """A canvas of its own within `rect`, drawing into the same frame."""
        inner = copy.copy(self)
        zoom = min(rect.w / BASE_WIDTH, rect.h / BASE_HEIGHT)
        inner.scale = self.scale * zoom
        inner.area = FRect(0, 0, rect.w / zoom, rect.h / zoom)
        inner.origin = self.to_pixel(rect.topleft)
        return inner

    def backdrop(self, whole: bool) -> "Canvas":
        """For the scene under a dialog, drawing into the same frame."""
        beneath = copy.copy(self)
        beneath.attention = Attention()
        if whole:
            beneath.reading = self.reading._replace(whole=True)
            beneath.scale, beneath.origin = self.scale / self.reading.zoom, (0, 0)
        return beneath

    def snapshot(self) -> Snapshot:
        return list(self.layers), list(self.nodes)

    def restore(self, snapshot: Snapshot) -> None:
        self.layers[:], self.nodes[:] = snapshot

    def px(self, length: float) -> int:
        return max(1, round(length * self.scale))

    def to_pixel(self, point: Point) -> tuple[int, int]:
        x, y = self.origin
        return x + round(point[0] * self.scale), y + round(point[1] * self.scale)

    def to_pixels(self, rect: FRect) -> Rect:
        # Spelled out, since a frame calls it for every node and picture.
        (x, y), scale = self.origin, self.scale
        width, height = round(rect.w * scale), round(rect.h * scale)
        return Rect(
            x + round(rect.x * scale), y + round(rect.y * scale), max(1, width), max(1, height)
        )

    def from_pixel(self, pixel: Point) -> Point:
        return (pixel[0] - self.origin[0]) / self.scale, (pixel[1] - self.origin[1]) / self.scale

    def centred(self, width: float, height: float) -> FRect:
        return FRect((self.area.w - width) / 2, (self.area.h - height) / 2, width, height)

    def put(self, picture: Surface, centre: Point) -> None:
        x, y = self.to_pixel(centre)
        self.layers.append((picture, (x - picture.width // 2, y - picture.height // 2)))

    def felt(self) -> None:
        cloth = table.cloth(self.pixels, self.settings.theme, self.decor.table)
        self.layers.append((cloth, (0, 0)))

    def rim(self) -> None:
        """The table's wooden edge, along the top and the sides."""
        (x, y, width, height), wood, home = self.page, self.theme.wood, self.decor.table
        thick, side = self.px(RIM), self.px(4 * RIM)
        self.layers += [
            (table.corner(side, thick, wood, False, home), (x, y)),
            (table.corner(side, thick, wood, True, home), (x + width - side, y)),
            (table.rail(width - 2 * side, thick, wood, 0, home), (x + side, y)),
            (table.rail(height - side, thick, wood, 90, home), (x, y + side)),
            (table.rail(height - side, thick, wood, -90, home), (x + width - 2 * thick, y + side)),
        ]

    def landmark(self, which: int, square: FRect) -> None:
        """One of the two that belong to a home's table."""
        if self.decor.table:
            self.put(views.landmark(self.decor.table, which, self.px(square.w)), square.center)

    def cover(self) -> None:
        """Dim all that is drawn so far, and put it out of reach."""
        strip = shapes.box(self.pixels[0], 64, 0, self.theme.scrim, shapes.CLEAR, 0)
        self.layers += [(strip, (0, y)) for y in range(0, self.pixels[1], 64)]
        self.nodes.clear()

    def clear_under(self, rect: FRect) -> None:
        """Before drawing over it: its labels go, and a control keeps only what stays in sight."""
        area, tree = self.to_pixels(rect), self.tree()
        for node in self.nodes:
            if not node.name and node.id in tree:  # it is called what is written on it
                node.name = tree[node.id].name
        self.nodes[:] = [
            node
            for node in self.nodes
            if not (node.role is Role.LABEL and node.area.colliderect(area))
        ]
        for node in self.controls:
            if node.pointer and (own := node.area).colliderect(area):
                above = Rect(own.x, own.y, own.w, max(area.y - own.y, 0))
                below = Rect(own.x, area.bottom, own.w, max(own.bottom - area.bottom, 0))
                left = Rect(own.x, own.y, max(area.x - own.x, 0), own.h)
                right = Rect(area.right, own.y, max(own.right - area.right, 0), own.h)
                rest = max(above, below, left, right, key=lambda each: each.w * each.h)
                node.area, node.pointer = rest or own, bool(rest)

    def box(
        self, rect: FRect, fill: str, radius: float = 0, edge: str = "", edge_width: float = 1
    ) -> None:
        (x, y), height, corner = (
            self.to_pixel(rect.topleft),
            self.px(rect.h),
            round(radius * self.scale),
        )
        cap = corner + 4
        # A tall box is a short one with its middle repeated, which saves megabytes.
        repeats = max(0, (height - 2 * cap) // _BAND - 1) if rect.h > 170 else 0
        picture = shapes.box(
            self.px(rect.w),
            height - repeats * _BAND,
            corner,
            fill or shapes.CLEAR,
            edge,
            self.px(edge_width) if edge else 0,
        )
        if not repeats:
            self.layers.append((picture, (x, y)))
            return
        middle = shapes.band(picture, cap, _BAND)
        self.layers.append((shapes.band(picture, 0, cap), (x, y)))
        self.layers += [(middle, (x, y + cap + n * _BAND)) for n in range(repeats + 1)]
        rest = shapes.band(picture, cap + _BAND, picture.height - cap - _BAND)
        self.layers.append((rest, (x, y + height - rest.height)))

    def key(self, rect: FRect, top: str, lip: str, radius: float, depth: float) -> None:
        """A raised box. A flat theme outlines it instead."""
        if self.theme.flat:
            self.box(rect, top, radius, lip, 1.5)
            return
        size = self.px(rect.w), self.px(rect.h)
        picture = shapes.key(*size, self.px(radius), self.px(depth), (top, lip))
        self.layers.append((picture, self.to_pixel(rect.topleft)))

    def frame(self, rect: FRect, colour: str, radius: float, angle: int) -> None:
        picture = shapes.tilted_box(
            self.px(rect.w), self.px(rect.h), self.px(radius), colour, angle
        )
        self.put(picture, rect.center)

    def glow(self, rect: FRect, colour: str, spread: float) -> None:
        self.put(
            shapes.halo(self.px(rect.w), self.px(rect.h), self.px(spread), colour), rect.center
        )

    def symbol(self, name: str, centre: Point, size: float, colour: str) -> None:
        self.put(shapes.symbol(name, self.px(size), colour), centre)

    def icon(self, name: str, centre: Point, size: float, colour: str) -> None:
        self.put(icons.icon(name, self.px(size), colour), centre)

    def line(self, rect: FRect, points: list[Point], colour: str, dash: int = 0) -> None:
        """Points run from (0, 0) at the bottom left of `rect` to (1, 1)."""
        pad, area = self.px(3), self.to_pixels(rect)
        corners = tuple((pad + round(x * area.w), pad + round((1 - y) * area.h)) for x, y in points)
        left, top = (min(values) - pad for values in zip(*corners, strict=True))
        right, bottom = (max(values) + pad for values in zip(*corners, strict=True))
        shifted = tuple((x - left, y - top) for x, y in corners)
        size = right - left, bottom - top
        picture = shapes.polyline(size, shifted, 2.2 * self.scale, colour, dash)
        self.layers.append((picture, (area.x - pad + left, area.y - pad + top)))

    def card(
        self,
        face: cards.Face | None,
        centre: Point,
        width: float,
        angle: int = 0,
        strip: float = 0,
        shows: float = 1,
    ) -> None:
        self.put(self.card_picture(face, width, angle, strip, shows), centre)

    def card_picture(
        self,
        face: cards.Face | None,
        width: float,
        angle: int = 0,
        strip: float = 0,
        shows: float = 1,
    ) -> Surface:
        style = cards.Style(
            self.settings.theme,
            width < cards.COMPACT_BELOW,
            self.px(strip) if strip else 0,
            self.reading.large_print,
            shows if face and self.reading.large_print else 1,
        )
        shown = face or cards.Back(self.decor.back or self.settings.card_back)
        if angle:
            return cards.turned(shown, self.px(width), style, angle)
        return cards.upright(shown, self.px(width), style)

    def say(self, text: Text) -> str:
        return translate(text, self.reading.language)

    def font_size(self, size: float) -> int:
        return self.px(size * self.reading.type_scale if size < 26 else size)

    def measure(self, text: Text, size: float, bold: bool = False) -> float:
        return lettering.width_of(self.say(text), self.font_size(size), bold) / self.scale

    def height_of(self, text: Text, size: float, width: float) -> float:
        """The room that wrapped text needs."""
        points = self.font_size(size)
        lines = lettering.wrapped(self.say(text), points, False, self.px(width))
        return (len(lines) * points * lettering.LINE_HEIGHT + 2) / self.scale

    def text(
        self,
        text: Text,
        rect: FRect,
        size: float = 17,
        colour: str = "",
        *,
        bold: bool = False,
        align: Align = "left",
        wrap: bool = False,
        top: bool = False,
        grows: bool = False,
    ) -> FRect:
        """Text fitted into `rect`, centred in height unless `top`. Returns the room it took.

        On a page that stays whole, text that `grows` comes as near its reader's size as it can.
        """
        words, area = self.say(text), self.to_pixels(rect)
        if not words:
            return FRect(rect.topleft, (0, 0))
        points = self.font_size(size)
        if grows:
            most = round(points * self.reading.growth_in_place)
            points = lettering.largest(words, points, most, bold, area.size, wrap)
        fitted = lettering.fit(words, points, bold, area.w, area.h, wrap)
        pitch = round(fitted.size * lettering.LINE_HEIGHT)
        y = area.y if top else area.centery - pitch * len(fitted.lines) // 2
        inked = []
        for words in fitted.lines:
            picture = lettering.line(words, fitted.size, bold, colour or self.theme.text)
            x = area.x + round((area.w - picture.width) * _SHARE_BEFORE[align])
            self.layers.append((picture, (x, y + (pitch - picture.height) // 2)))
            inked.append(Rect(x, y + (pitch - fitted.size) // 2, picture.width, fitted.size))
            y += pitch
        taken = inked[0].unionall(inked[1:])
        state = State.SHORTENED if fitted.shortened else State.PLAIN
        self.nodes.append(Node("", Role.LABEL, taken, text, state=state))
        return FRect(self.from_pixel(taken.topleft), (taken.w / self.scale, taken.h / self.scale))

    def control(
        self,
        id: str,
        rect: FRect,
        action: Callable[[], object] | None,
        name: Text = "",
        role: Role = Role.BUTTON,
        *,
        value: Text = "",
        parent: str = ROOT,
        chosen: bool = False,
        primary: bool = False,
        pointer: bool = True,
        focusable: bool = True,
        adjust: Callable[[int], object] | None = None,
        repeats: bool = True,
        radius: float = 12,
        ring: bool = True,
    ) -> None:
        """Without an action it is disabled."""
        state = State.PLAIN if action else State.DISABLED
        if chosen:
            state |= State.CHOSEN
        if primary:
            state |= State.PRIMARY
        described = id, role, self.to_pixels(rect), name, value, state, parent
        self.nodes.append(Node(*described, action, pointer, focusable, adjust, repeats))
        if ring and action:
            self.focus_ring(id, rect, radius)

    def option(
        self,
        choice: str,
        key: object,
        rect: FRect,
        choose: Callable[[], object],
        chosen: bool,
        name: Text = "",
    ) -> None:
        """A part of a choice. It is for the pointer: the focus stops at the choice itself."""
        id = f"{choice}:{key}"
        self.control(
            id, rect, choose, name, Role.OPTION, parent=choice, chosen=chosen, focusable=False
        )

    def focus_ring(self, id: str, rect: FRect, radius: float) -> None:
        """Round a shape with these corners, if the control has the focus."""
        if self.attention.focused == id:
            self.box(rect.inflate(9, 9), "", radius + 4, self.theme.focus, 3)
