"""Buttons, choices and sheets. Each call draws the widget and registers its control."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple, TypeVar

from pygame import FRect

from game.rules.phrase import Phrase
from game.ui.kit.canvas import Canvas, Point
from game.ui.kit.language import Text, joined
from game.ui.kit.nodes import ROOT, Role
from game.ui.kit.theme import faded

T = TypeVar("T")
Callback = Callable[[], object]

_LIP = 4
_STEPS = {
    "minus": Phrase("Decrease"),
    "plus": Phrase("Increase"),
    "left": Phrase("Previous", context="page or value"),
    "right": Phrase("Next", context="page or value"),
}


class Button(NamedTuple):
    id: str
    label: Text
    action: Callback | None
    """None draws it disabled."""
    primary: bool = False
    parent: str = ROOT
    about: Text = ""
    """For a screen reader: what tells it from others with the same label."""


def columns(rect: FRect, count: int, gap: float) -> list[FRect]:
    width = (rect.w - gap * (count - 1)) / count
    return [FRect(rect.x + index * (width + gap), rect.y, width, rect.h) for index in range(count)]


def plate(canvas: Canvas, rect: FRect, item: Button, radius: float) -> str:
    """A button's background and control. Returns the colour for what goes on it."""
    theme = canvas.theme
    if item.action is None:
        canvas.box(rect, faded(theme.button, 0.45), radius, faded(theme.button_edge, 0.4))
        canvas.control(item.id, rect, None, item.label, parent=item.parent)
        return faded(theme.text, 0.42)
    lit, down = canvas.attention.hovered == item.id, canvas.attention.pressed == item.id
    if item.primary:
        top, lip = theme.accent_hover if lit else theme.accent, theme.accent_lip
    else:
        top, lip = theme.key_hover if lit else theme.key, theme.key_lip
    sunk = _LIP - 1 if down else 0
    canvas.key(FRect(rect.x, rect.y + sunk, rect.w, rect.h - sunk), top, lip, radius, _LIP - sunk)
    canvas.control(
        item.id,
        rect,
        item.action,
        item.label,
        value=item.about,
        parent=item.parent,
        primary=item.primary,
        radius=radius,
    )
    return theme.on_accent if item.primary else theme.text


def _top_of(canvas: Canvas, rect: FRect, item: Button) -> FRect:
    """What is on a button lies above its lip, and goes down with it."""
    if canvas.theme.flat or item.action is None:
        return rect
    return rect.move(0, 1 if canvas.attention.pressed == item.id else -_LIP / 2)


def button(canvas: Canvas, rect: FRect, item: Button, size: float = 17) -> None:
    ink = plate(canvas, rect, item, rect.h / 2)
    inner = _top_of(canvas, rect, item).inflate(-min(rect.h * 0.6, 24), 0)
    canvas.text(item.label, inner, size, ink, bold=True, align="centre", grows=True)


def symbol_button(canvas: Canvas, rect: FRect, item: Button, symbol: str) -> None:
    ink = plate(canvas, rect, item, rect.h / 2)
    canvas.symbol(symbol, _top_of(canvas, rect, item).center, rect.h * 0.38, ink)


def icon_button(
    canvas: Canvas, centre: Point, item: Button, icon: str, size: float = 48, captioned: bool = True
) -> None:
    """A round button. Its label goes below it, in room 2.5 times as wide and 24 high."""
    rect = FRect(0, 0, size, size).move_to(center=centre)
    ink = plate(canvas, rect, item, size / 2)
    canvas.icon(icon, _top_of(canvas, rect, item).center, size * 0.5, ink)
    if captioned:
        below = FRect(rect.centerx - size * 1.25, rect.bottom + 2, size * 2.5, 22)
        ink = canvas.theme.text if item.action else faded(canvas.theme.text, 0.5)
        canvas.text(item.label, below, 14, ink, bold=True, align="centre")


def button_row(
    canvas: Canvas, rect: FRect, items: Sequence[Button], size: float = 17, anchor: float = 0.5
) -> float:
    """Buttons as wide as their labels, squeezed if need be. Returns the left edge."""
    gap = rect.h / 4
    widths = [max(canvas.measure(b.label, size, True) + rect.h, rect.h * 2.2) for b in items]
    room = rect.w - gap * (len(items) - 1)
    squeeze = min(1, room / sum(widths))
    left = x = rect.x + (room - sum(widths) * squeeze) * anchor
    for item, width in zip(items, widths, strict=True):
        button(canvas, FRect(x, rect.y, width * squeeze, rect.h), item, size)
        x += width * squeeze + gap
    return left


def choice(
    canvas: Canvas,
    rect: FRect,
    id: str,
    name: Text,
    options: Sequence[tuple[T, Text]],
    current: object,
    choose: Callable[[T], object],
    size: float = 15,
) -> None:
    """One of a few, side by side. For the keyboard it is one stop, changed with the arrows."""
    theme, radius = canvas.theme, rect.h / 2
    canvas.box(rect, theme.well, radius, theme.sheet_edge)
    widths = [canvas.measure(label, size, True) + 22 for _, label in options]
    x, stretch = rect.x + 3, (rect.w - 6) / sum(widths)
    for (value, label), width in zip(options, widths, strict=True):
        part, chosen = FRect(x, rect.y + 3, width * stretch, rect.h - 6), value == current
        if chosen:
            canvas.key(part, theme.accent, theme.accent_lip, radius, 2)
        elif canvas.attention.hovered == f"{id}:{value}":
            canvas.box(part, theme.button_hover, radius)
        ink = theme.on_accent if chosen else theme.text
        canvas.text(label, part.inflate(-10, 0), size, ink, bold=chosen, align="centre")
        canvas.option(id, value, part, partial(choose, value), chosen, label)
        x = part.right
    cycle(canvas, rect, id, name, [value for value, _ in options], current, choose, radius)


def cycle(
    canvas: Canvas,
    rect: FRect,
    id: str,
    name: Text,
    values: Sequence[T],
    current: object,
    choose: Callable[[T], object],
    radius: float,
) -> None:
    """The keyboard's one stop for a row of choices."""

    def step(by: int) -> None:
        position = next((i for i, value in enumerate(values) if value == current), -1)
        choose(values[(position + by) % len(values)])

    canvas.control(
        id,
        rect,
        partial(step, 1),
        name,
        Role.CHOICE,
        radius=radius,
        pointer=False,
        adjust=step,
        repeats=False,
    )


def switch(
    canvas: Canvas,
    rect: FRect,
    id: str,
    label: Text,
    on: bool,
    flip: Callback,
    labelled: bool = True,
) -> None:
    theme = canvas.theme
    track = FRect(rect.right - 62, rect.centery - 16, 58, 32)
    if labelled:
        canvas.text(label, FRect(rect.x, rect.y, rect.w - 72, rect.h), 17, wrap=True)
    canvas.box(track, theme.accent if on else theme.well, 16, "" if on else theme.outline, 1.5)
    knob = (track.right - 16 if on else track.x + 16, track.centery)
    canvas.symbol("circle", knob, 28 if on else 23, theme.on_accent if on else theme.muted)
    if on:
        canvas.symbol("tick", knob, 14, theme.accent)
    canvas.control(id, rect.inflate(12, 0), flip, label, Role.SWITCH, chosen=on, ring=False)
    canvas.focus_ring(id, track, 16)


def stepper(
    canvas: Canvas,
    rect: FRect,
    id: str,
    name: Text,
    label: Text,
    change: Callable[[int], object],
    symbols: tuple[str, str] = ("minus", "plus"),
    repeats: bool = True,
) -> None:
    theme, side = canvas.theme, rect.h
    canvas.box(rect, theme.well, side / 2, theme.sheet_edge)
    for by, symbol, x in ((-1, symbols[0], rect.x), (1, symbols[1], rect.right - side)):
        end, part = FRect(x, rect.y, side, side), f"{id}:{symbol}"
        lit = canvas.attention.hovered == part
        canvas.key(
            end.inflate(-6, -6), theme.key_hover if lit else theme.key, theme.key_lip, side, 2
        )
        canvas.symbol(symbol, end.center, side * 0.32, theme.text)
        canvas.control(
            part,
            end,
            partial(change, by),
            joined([name, _STEPS[symbol]], ": "),
            parent=id,
            focusable=False,
        )
    canvas.text(label, rect.inflate(-2 * side, 0), 16, bold=True, align="centre")
    canvas.control(
        id,
        rect,
        partial(change, 1),
        name,
        Role.STEPPER,
        value="" if label is name else label,
        radius=side / 2,
        pointer=False,
        adjust=change,
        repeats=repeats,
    )


def captioned(canvas: Canvas, rect: FRect, caption: Text, share: float = 0.34) -> FRect:
    """Writes a caption at the left of a row, and returns the rest of the row."""
    canvas.text(caption, FRect(rect.x, rect.y, rect.w * share - 10, rect.h), 17, wrap=True)
    return FRect(rect.x + rect.w * share, rect.y, rect.w * (1 - share), rect.h)


def badge(
    canvas: Canvas, centre: Point, text: str, size: float, colours: tuple[str, str] | None = None
) -> None:
    """`colours` are the fill and the ink; without them it is a pile's count."""
    points = size * 0.52
    if canvas.reading.growth_in_place > 1 and not colours:  # a larger badge would hide cards
        points = min(size * 0.62, 25)
    width = max(size, canvas.measure(text, points, True) + 0.92 * size - points)
    rect = FRect(centre[0] - width / 2, centre[1] - size / 2, width, size)
    fill, ink = colours or ("#101a26", "#ffffff")
    canvas.box(rect, fill, size / 2, ink if colours else "#ffc94d", 1.8)
    canvas.text(text, rect, points, ink, bold=True, align="centre")


def pill(
    canvas: Canvas, room: FRect, text: Text, colour: str = "", fill: str = "", size: float = 17
) -> None:
    """A message on a plate that hugs it, centred in `room`."""
    width = canvas.measure(text, size) * canvas.reading.growth_in_place + 44
    rect = room.inflate(min(0, width - room.w), 0)
    canvas.box(rect, fill or canvas.theme.pill, min(rect.h / 2, 20))
    canvas.text(text, rect.inflate(-32, 0), size, colour, align="centre", wrap=True, grows=True)


def toast(canvas: Canvas, text: Text) -> None:
    """At the window's bottom edge, over any screen."""
    room = canvas.sight.inflate(-80, -32)
    growth = canvas.reading.growth_in_place
    height = max(50, canvas.height_of(text, 17, (room.w - 32) / growth) * growth + 8)
    strip = FRect(room.x, room.bottom - height, room.w, height)
    with canvas.told(about=ROOT):
        pill(canvas, strip, text, "#ffffff", "#101a26")


def thin_bar(canvas: Canvas, rect: FRect, share: float) -> None:
    """For work that goes on beside what is shown."""
    canvas.box(rect, canvas.theme.well, rect.h / 2)
    done = FRect(rect.topleft, (max(rect.h, round(rect.w * share / 8) * 8), rect.h))
    canvas.box(done, canvas.theme.hint, rect.h / 2)


def alarm(canvas: Canvas, text: Text) -> None:
    """A tab that hangs from the window's top edge, over any screen."""
    sight = canvas.sight
    width = min(canvas.measure(text, 15, True) + 44, sight.w)
    tab = FRect(sight.centerx - width / 2, sight.y - 14, width, 40)
    if canvas.reading.zoom > 1:  # the page passes beneath it
        canvas.clear_under(tab)
    canvas.box(tab, "#c9252d", 12, "#ffffff", 1.6)
    with canvas.told(about=ROOT):
        canvas.text(
            text, FRect(tab.x, sight.y, tab.w, 25), 15, "#ffffff", bold=True, align="centre"
        )


def panel(canvas: Canvas, rect: FRect) -> None:
    canvas.box(rect, canvas.theme.sheet, 28, canvas.theme.sheet_edge, 2)


def heading(canvas: Canvas, row: FRect, icon: str, title: Text) -> None:
    canvas.symbol("circle", (row.x + 18, row.centery), 41, canvas.theme.accent)
    canvas.icon(icon, (row.x + 18, row.centery), 21, canvas.theme.on_accent)
    canvas.text(title, FRect(row.x + 46, row.y, row.w - 46, row.h), 20, bold=True)


def sheet(canvas: Canvas, width: float, height: float, title: Text) -> FRect:
    """A titled panel in the middle of the window. Returns the room below the title."""
    rect = canvas.centred(width, height)
    panel(canvas, rect)
    canvas.text(
        title,
        FRect(rect.x + 32, rect.y + 20, width - 64, 44),
        30,
        canvas.theme.accent_text,
        bold=True,
    )
    return FRect(rect.x + 32, rect.y + 76, width - 64, height - 100)


def page(canvas: Canvas, title: Text, back: Callback) -> FRect:
    """A whole screen, with a way back and a title in its top 92 units. Returns the room below."""
    area = canvas.area
    icon_button(canvas, (60, 52), Button("back", Phrase("Back"), back), "back", 52, False)
    canvas.text(
        title, FRect(104, 24, area.w / 2 - 104, 56), 36, canvas.theme.accent_text, bold=True
    )
    return FRect(34, 96, area.w - 68, area.h - 120)


def footer(body: FRect) -> FRect:
    return FRect(body.x, body.bottom - 46, body.w, 46)


def way_out(canvas: Canvas, body: FRect, action: Callback, back: bool = False) -> None:
    """The one button in a sheet's corner."""
    id, label = ("back", Phrase("Back")) if back else ("close", Phrase("Close"))
    button_row(canvas, footer(body), [Button(id, label, action, primary=True)], anchor=1)


class Pager:
    """A long list, a page at a time."""

    def __init__(self, per_page: int) -> None:
        self.per_page = per_page
        self.page = 0
        self._pages = 1

    def turn(self, by: int) -> None:
        self.page = min(max(self.page + by, 0), self._pages - 1)

    def visible(self, items: Sequence[T]) -> Sequence[T]:
        self._pages = max(1, -(-len(items) // self.per_page))
        self.turn(0)
        return items[self.page * self.per_page :][: self.per_page]

    def draw_in_footer(self, canvas: Canvas, body: FRect) -> None:
        self.draw(canvas, FRect(footer(body).topleft, (240, footer(body).h)))

    def draw(self, canvas: Canvas, rect: FRect, id: str = "page") -> None:
        if self._pages == 1:
            return
        for by, symbol, x in ((-1, "left", rect.x), (1, "right", rect.right - rect.h)):
            action = partial(self.turn, by) if 0 <= self.page + by < self._pages else None
            end = FRect(x, rect.y, rect.h, rect.h)
            symbol_button(canvas, end, Button(f"{id}:{symbol}", _STEPS[symbol], action), symbol)
        label = Phrase("{page} of {pages}", page=self.page + 1, pages=self._pages)
        canvas.text(label, rect.inflate(-2 * rect.h, 0), 15, canvas.theme.muted, align="centre")
