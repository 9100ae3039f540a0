"""The settings. Each takes effect, and is saved, at once."""

from collections.abc import Sequence
from functools import partial

from pygame import FRect

from game.rules.phrase import Phrase
from game.ui import widgets
from game.ui.art import cards, scenery
from game.ui.canvas import Canvas
from game.ui.language import LANGUAGES, Text
from game.ui.scene import Scene
from game.ui.table.layout import card_rect
from game.ui.wording import DISCARD_MODES

_CHOICES: list[tuple[str, Phrase, Sequence[tuple[str, Text]]]] = [
    ("language", Phrase("Language"), [("system", Phrase("System")), *LANGUAGES.items()]),
    (
        "theme",
        Phrase("Theme"),
        [
            ("felt", Phrase("Felt")),
            ("light", Phrase("Light")),
            ("contrast", Phrase("High contrast")),
        ],
    ),
    (
        "speed",
        Phrase("Speed"),
        [
            ("relaxed", Phrase("Relaxed")),
            ("normal", Phrase("Normal")),
            ("fast", Phrase("Fast")),
            ("instant", Phrase("Instant")),
        ],
    ),
    ("discards", Phrase("Discard piles"), DISCARD_MODES),
]
_SWITCHES = [
    ("muted", Phrase("Mute")),
    ("full_screen", Phrase("Full screen")),
    ("large_text", Phrase("Larger text")),
    ("reduced_motion", Phrase("Reduced motion")),
    ("warn_before_discard", Phrase("Skip-Bo: ask before I discard while my stock card fits")),
    ("auto_pass", Phrase("Stop & go +: with nothing to draw or lay, pass by itself")),
]
_PITCH = 58


class Preferences(Scene):
    overlay = True
    preferred_focus = ("close",)  # so that a stray Enter does not change the language

    def draw(self, canvas: Canvas) -> None:
        settings = self.app.settings
        body = widgets.sheet(canvas, 1120, 600, Phrase("Settings"))
        row = FRect(body.x, body.y + 6, 590, 42)
        for name, caption, options in _CHOICES:
            room = widgets.captioned(canvas, row, caption, 0.27)
            choose = partial(self._set, name)
            widgets.choice(canvas, room, name, options, getattr(settings, name), choose)
            row.y += _PITCH
        room = widgets.captioned(canvas, row, Phrase("Volume"), 0.27)
        widgets.stepper(canvas, room, "volume", f"{settings.volume} %", self._change_volume)
        self._draw_backs(canvas, FRect(row.x, row.y + _PITCH + 6, row.w, 112))
        for index, (name, label) in enumerate(_SWITCHES):
            rect = FRect(body.right - 410, body.y + 1 + index * _PITCH, 410, 54)
            on = getattr(settings, name)
            widgets.switch(canvas, rect, name, label, on, partial(self._set, name, not on))
        widgets.way_out(canvas, body, self.back)

    def _draw_backs(self, canvas: Canvas, row: FRect) -> None:
        room = widgets.captioned(canvas, row, Phrase("Card back"), 0.27)
        for name, column in zip(scenery.BACKS, widgets.columns(room, 4, 0), strict=True):
            rect = card_rect(0, 0, 76).move_to(center=column.center)
            style = cards.Style(canvas.settings.theme)
            canvas.put(cards.upright(cards.Back(name), canvas.px(rect.w), style), rect.center)
            canvas.control(f"back:{name}", rect, partial(self._set, "card_back", name), radius=8)
            if name == canvas.settings.card_back:
                canvas.symbol("circle", rect.topright, 30, canvas.theme.accent)
                canvas.symbol("tick", rect.topright, 15, canvas.theme.on_accent)

    def _set(self, name: str, value: object) -> None:
        self.app.change(**{name: value})

    def _change_volume(self, by: int) -> None:
        self.app.change(volume=min(max(self.app.settings.volume + 10 * by, 0), 100), muted=False)
        self.app.sounds.play("place")
