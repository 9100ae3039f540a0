"""Skip-Bo's options at set-up."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

from pygame import FRect

from game.match.documents import convert
from game.rules.errors import Refusal
from game.rules.phrase import Phrase
from game.rules.skipbo import SkipBoOptions
from game.rules.skipbo.model import MIN_STOCK, max_stock
from game.ui import widgets
from game.ui.canvas import Canvas

_PRESETS = (10, 20, 30)
_TARGETS = (1, 100, 250, 500)


class SkipBoForm:
    def mend(self, options: Mapping[str, Any], seats: int) -> dict[str, Any]:
        try:
            given = convert(options, SkipBoOptions)
        except Refusal:
            given = SkipBoOptions()
        sizes = [min(max(size, MIN_STOCK), max_stock(seats)) for size in given.stocks(seats)] or [
            20
        ]
        sizes = (sizes + sizes[-1:] * seats)[:seats]
        return {
            "stock": sizes[0] if len(set(sizes)) == 1 else sizes,
            "target": max(given.target, 1),
            "teams": given.teams and seats in (4, 6),
        }

    def draw(
        self, canvas: Canvas, rows: Callable[[], FRect], options: dict[str, Any], seats: int
    ) -> None:
        sizes = [(size, str(size)) for size in _PRESETS if size <= max_stock(seats)]
        presets, custom = widgets.columns(widgets.captioned(canvas, rows(), Phrase("Stock")), 2, 8)
        stock = options["stock"]
        widgets.choice(
            canvas, presets, "stock", sizes, stock, partial(options.__setitem__, "stock")
        )

        def change_all(by: int) -> None:
            options["stock"] = stock + by if isinstance(stock, int) else [n + by for n in stock]

        label = str(stock) if isinstance(stock, int) else f"{min(stock)}–{max(stock)}"
        widgets.stepper(canvas, custom, "stock-size", label, change_all)
        targets = [(n, Phrase("One round") if n == 1 else str(n)) for n in _TARGETS]
        widgets.choice(
            canvas,
            widgets.captioned(canvas, rows(), Phrase("Play to")),
            "target",
            targets,
            options["target"],
            partial(options.__setitem__, "target"),
        )
        if seats in (4, 6):
            flip = partial(options.__setitem__, "teams", not options["teams"])
            label_teams = Phrase("Partners, sitting opposite")
            widgets.switch(canvas, rows(), "teams", label_teams, options["teams"], flip)

    def draw_seat(self, canvas: Canvas, rect: FRect, options: dict[str, Any], seat: int) -> None:
        stock = options["stock"]
        sizes = [stock] * 6 if isinstance(stock, int) else list(stock)

        def change(by: int) -> None:
            sizes[seat] += by
            options["stock"] = sizes

        if seat == 0:
            heading = FRect(rect.x - 10, rect.y - 32, rect.w + 20, 24)
            canvas.text(Phrase("Stock"), heading, 14, canvas.theme.muted, align="centre")
        widgets.stepper(canvas, rect, f"stock-{seat}", str(sizes[seat]), change)
