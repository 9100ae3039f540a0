"""The options of Stop & go + at set-up."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

from pygame import FRect

from game.match.documents import convert
from game.rules.errors import Refusal
from game.rules.phrase import Phrase
from game.rules.stopgo import StopGoOptions
from game.rules.stopgo.model import EXTRAS
from game.ui import widgets
from game.ui.canvas import Canvas

_MOST_ROUNDS = 12


class StopGoForm:
    def mend(self, options: Mapping[str, Any], seats: int) -> dict[str, Any]:
        try:
            given = convert(options, StopGoOptions)
        except Refusal:
            given = StopGoOptions()
        return {
            "extras": given.extras if given.extras in EXTRAS else EXTRAS[0],
            "target": min(max(given.target, 1), _MOST_ROUNDS),
        }

    def draw(
        self, canvas: Canvas, rows: Callable[[], FRect], options: dict[str, Any], seats: int
    ) -> None:
        widgets.choice(
            canvas,
            widgets.captioned(canvas, rows(), Phrase("S and +")),
            "extras",
            [(count, Phrase("{count} of each", count=count)) for count in EXTRAS],
            options["extras"],
            partial(options.__setitem__, "extras"),
        )
        widgets.stepper(
            canvas,
            widgets.captioned(canvas, rows(), Phrase("Rounds to win")),
            "target",
            str(options["target"]),
            lambda by: options.update(target=options["target"] + by),
        )

    def draw_seat(self, canvas: Canvas, rect: FRect, options: dict[str, Any], seat: int) -> None:
        """All seats are equal."""
