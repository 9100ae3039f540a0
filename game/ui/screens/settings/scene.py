"""The settings. Each takes effect, and is saved, at once."""

from collections.abc import Sequence
from functools import partial

from pygame import FRect

from game.rules.phrase import Phrase
from game.ui.kit import illustrations, widgets
from game.ui.kit.art import cards, scenery
from game.ui.kit.canvas import Canvas
from game.ui.kit.faces import Mood, draw_face
from game.ui.kit.language import LANGUAGES, Text
from game.ui.kit.reading import reading_for
from game.ui.kit.theme import load_theme
from game.ui.kit.wording import DISCARD_MODES
from game.ui.screens.settings import Needs
from game.ui.shell.scene import Scene
from game.ui.table.protocol import notes_on

_LANGUAGES: list[tuple[str, Text]] = [("system", Phrase("Automatic")), *LANGUAGES.items()]
_THEMES = {
    "felt": Phrase("Felt", context="theme"),
    "light": Phrase("Light", context="theme"),
    "contrast": Phrase("High contrast"),
}
_SAMPLES = cards.Face("3", "blue", petals=3), cards.WILD, cards.Face("6", "red", "circle", 6)
_FOUR, _NINE = cards.Face("4", "green", petals=4), cards.Face("9", "orange", petals=9)
_SPEEDS = [
    ("relaxed", Phrase("Relaxed")),
    ("normal", Phrase("Normal")),
    ("fast", Phrase("Fast")),
    ("instant", Phrase("Instant")),
]


def _take(column: FRect, height: float, gap: float = 4) -> FRect:
    """The next row. Moves `column` down past it."""
    row = FRect(column.topleft, (column.w, height))
    column.y += height + gap
    return row


class Preferences(Scene[Needs]):
    overlay = True
    preferred_focus = ("close",)  # so that a stray Enter changes nothing

    def draw(self, canvas: Canvas) -> None:
        body = widgets.sheet(canvas, 1240, 696, Phrase("Settings"))
        groups = [
            ("card", Phrase("Cards"), self._draw_cards),
            ("eye", Phrase("Screen"), self._draw_screen),
            ("sound", Phrase("Sound and play"), self._draw_play),
        ]
        wells = widgets.columns(FRect(body.x - 8, body.y - 4, body.w + 16, body.h - 54), 3, 12)
        for (icon, title, draw), well in zip(groups, wells, strict=True):
            canvas.box(well, canvas.theme.panel, 22)
            column = well.inflate(-32, -24)
            widgets.heading(canvas, _take(column, 44, 8), icon, title)
            draw(canvas, column)
        aids = widgets.Button("aids", Phrase("Aids for one person"), self.app.routes.aids)
        app = self.app
        save = widgets.Button("backup", Phrase("Save everything"), app.routes.save_everything)
        buttons = [aids, widgets.Button("keys", Phrase("Shortcuts"), app.routes.shortcuts), save]
        if not app.at_a_table:
            buttons.append(widgets.Button("restore", Phrase("Bring in"), app.routes.bring_in))
        widgets.button_row(
            canvas, widgets.footer(body).inflate(-200, 0).move(-100, 0), buttons, anchor=0
        )
        widgets.way_out(canvas, body, self.back)

    def _draw_cards(self, canvas: Canvas, column: FRect) -> None:
        illustrations.fan(canvas, _SAMPLES, _take(column, 168), 108)
        self._switch(
            canvas, _take(column, 52), "large_print", Phrase("Extra big numbers for everyone")
        )
        canvas.text(Phrase("Card back"), _take(column, 28), 17)
        places = widgets.columns(_take(column, 112, 8), 4, 0)
        for number, (name, place) in enumerate(zip(scenery.BACKS, places, strict=True), 1):
            rect = FRect(0, 0, 74, 74 * cards.ASPECT).move_to(center=place.center)
            style = cards.Style(canvas.settings.theme)
            canvas.put(cards.upright(cards.Back(name), canvas.px(rect.w), style), rect.center)
            choose, chosen = (
                partial(self._set, "card_back", name),
                name == canvas.settings.card_back,
            )
            label = Phrase("Card back {number}", number=number)
            canvas.control(f"back:{name}", rect, choose, label, chosen=chosen, radius=8)
            if chosen:
                illustrations.tick(canvas, (rect.right - 6, rect.y + 6))
        self._choice(canvas, column, "discards", Phrase("Discard piles"), DISCARD_MODES)

    def _draw_screen(self, canvas: Canvas, column: FRect) -> None:
        self._draw_themes(canvas, _take(column, 164, 12))
        self._choice(canvas, column, "language", Phrase("Language"), _LANGUAGES)
        self._switch(canvas, _take(column, 44), "large_text", Phrase("Larger text"))
        larger = partial(self.app.routes.aids, "reading")
        item = widgets.Button("larger", Phrase("Larger still, for one person"), larger)
        widgets.button(canvas, _take(column, 44, 8), item, 17)
        self._switch(canvas, _take(column, 48), "reduced_motion", Phrase("Less movement"))
        self._switch(canvas, _take(column, 48), "full_screen", Phrase("Full screen"))

    def _draw_themes(self, canvas: Canvas, row: FRect) -> None:
        """Each as a little table."""
        current, choose = canvas.settings.theme, partial(self._set, "theme")
        for (name, label), place in zip(_THEMES.items(), widgets.columns(row, 3, 10), strict=True):
            theme, table = load_theme(name), FRect(place.x, place.y + 6, place.w, 108)
            edge = theme.outline if theme.flat else theme.wood[1]
            canvas.box(table, theme.felt_centre, 20, edge, 2 if theme.flat else 5)
            for face, x, angle in ((_FOUR, -14, -8), (_NINE, 14, 8)):
                style = cards.Style(name, compact=True)
                picture = cards.turned(face, canvas.px(38), style, angle)
                canvas.put(picture, (table.centerx + x, table.y + 45))
            canvas.box(FRect(table.centerx - 24, table.bottom - 26, 48, 12), theme.accent, 6)
            below = FRect(place.x, table.bottom + 4, place.w, 48)
            canvas.text(label, below, 15, bold=name == current, align="centre", wrap=True, top=True)
            canvas.option("theme", name, place, partial(choose, name), name == current, label)
            if name == current:
                illustrations.tick(canvas, (table.right - 8, table.y + 8))
        widgets.cycle(canvas, row, "theme", Phrase("Theme"), list(_THEMES), current, choose, 20)

    def _draw_play(self, canvas: Canvas, column: FRect) -> None:
        settings = canvas.settings
        room = widgets.captioned(canvas, _take(column, 44), Phrase("Volume"), 0.4)
        widgets.stepper(
            canvas, room, "volume", Phrase("Volume"), f"{settings.volume} %", self._change_volume
        )
        self._switch(canvas, _take(column, 48), "muted", Phrase("Sound off"))
        row = _take(column, 72)
        mood: Mood = "triumphant" if settings.table_talk else "easy"
        draw_face(canvas, "chick", (row.x + 30, row.centery), 60, mood)
        beside = FRect(row.x + 72, row.y, row.w - 72, row.h)
        self._switch(canvas, beside, "table_talk", Phrase("The animals talk"))
        self._choice(canvas, column, "speed", Phrase("Speed"), _SPEEDS)
        self._switch(canvas, _take(column, 88), "warn_before_discard", notes_on("warn_everyone"))
        self._switch(canvas, _take(column, 88), "auto_pass", notes_on("auto_pass"))

    def _switch(self, canvas: Canvas, row: FRect, name: str, label: Text) -> None:
        on = getattr(canvas.settings, name)
        widgets.switch(canvas, row, name, label, on, partial(self._set, name, not on))

    def _choice(
        self,
        canvas: Canvas,
        column: FRect,
        name: str,
        caption: Text,
        options: Sequence[tuple[str, Text]],
    ) -> None:
        canvas.text(caption, _take(column, 28), 17)
        current, choose = getattr(canvas.settings, name), partial(self._set, name)
        widgets.choice(canvas, _take(column, 44, 14), name, caption, options, current, choose)

    def _set(self, name: str, value: object) -> None:
        self.app.change(**{name: value})
        if name in ("language", "large_text") and self._is_overruled(name):
            self.app.toast(Phrase("A person’s own choice comes first. See “Aids for one person”."))

    def _is_overruled(self, name: str) -> bool:
        shown, default = self.app.reading, reading_for((), self.app.settings)
        return (
            shown.language != default.language if name == "language" else shown.size != default.size
        )

    def _change_volume(self, by: int) -> None:
        self.app.change(volume=min(max(self.app.settings.volume + 10 * by, 0), 100), muted=False)
        self.app.sounds.play("turn")
