"""Who sits on a chair: a person with a name and a face, or one of the characters."""

from collections.abc import Callable, Collection
from functools import partial

from msgspec.structs import replace
from pygame import Event, FRect

from game.match.levels import Level, rung_of
from game.match.record import Player
from game.rules.phrase import Phrase
from game.rules.protocol import MIN_SEATS
from game.storage.profile import PEOPLES_FACES
from game.ui import widgets
from game.ui.app import App
from game.ui.canvas import Canvas
from game.ui.faces import draw_face
from game.ui.scene import Scene
from game.ui.setup.chairs import Chairs
from game.ui.setup.character_cards import draw_characters
from game.ui.text_field import TextFields
from game.ui.widgets import Button


class PersonChoice(Scene):
    """Only a name and a face. Each change is reported at once."""

    overlay = True
    preferred_focus = ("name",)

    def __init__(self, app: App, person: Player, changed: Callable[[Player], object]) -> None:
        super().__init__(app)
        self._person = person
        self._changed = changed
        self._fields = TextFields()

    def draw(self, canvas: Canvas) -> None:
        body = widgets.sheet(canvas, 1120, 270, Phrase("Your name and your face"))
        self._draw_person(canvas, FRect(body.x, body.y + 8, body.w, 84), self._person.face, ())
        done = Button("close", Phrase("Done"), self.back, primary=True)
        widgets.button_row(canvas, widgets.footer(body), [done], anchor=1)

    def _draw_person(self, canvas: Canvas, row: FRect, marked: str, taken: Collection[str]) -> None:
        theme = canvas.theme
        self._fields.draw(
            canvas,
            FRect(row.x, row.centery - 27, 280, 54),
            "name",
            self._person.name,
            self._rename,
            placeholder=Phrase("Type a name"),
        )
        cells = widgets.columns(
            FRect(row.x + 300, row.y, row.w - 300, row.h), len(PEOPLES_FACES), 4
        )
        for face, cell in zip(PEOPLES_FACES, cells, strict=True):
            name, disc = f"face:{face}", FRect(0, 0, row.h, row.h).move_to(center=cell.center)
            lit = face == marked or canvas.attention.hovered == name
            if lit:
                canvas.box(disc, theme.accent, row.h / 2)
            draw_face(canvas, face, disc.center, row.h - 10, "pleased" if lit else "easy")
            if face in taken:
                canvas.box(disc, theme.sheet + "c8", row.h / 2)
                continue
            canvas.control(name, disc, partial(self._change, face=face), radius=row.h / 2)
            if face == marked:
                corner = disc.right - 10, disc.bottom - 12
                canvas.symbol("circle", corner, 32, theme.accent)
                canvas.symbol("tick", corner, 16, theme.on_accent)

    def _rename(self, name: str) -> None:
        if name != self._person.name:  # a click into the field unseats nobody
            self._change(name=name)

    def _change(self, **fields: str) -> None:
        self._person = replace(self._person, **fields)
        self._changed(self._person)

    def capture(self, event: Event) -> bool:
        return self._fields.capture(event)

    def update(self, seconds: float) -> bool:
        return self._fields.update(seconds)

    def close(self) -> None:
        self._fields.finish()


class SeatChoice(PersonChoice):
    def __init__(self, app: App, chairs: Chairs, chair: int) -> None:
        self._chairs, self._chair = chairs, chair
        self._taken = {each.face for at, each in chairs.sitting.items() if at != chair}
        person = chairs.sitting.get(chair)
        if person and person.level:
            self.preferred_focus = (f"rung:{rung_of(person.level)}",)
        if person is None or person.level:
            person = Player("", face=next(f for f in PEOPLES_FACES if f not in self._taken))
        super().__init__(app, person, partial(chairs.sit, chair))

    def draw(self, canvas: Canvas) -> None:
        chairs, muted = self._chairs, canvas.theme.muted
        sitting = chairs.sitting.get(self._chair)
        body = widgets.sheet(canvas, 1200, 692, Phrase("Who sits here?"))
        caption = FRect(body.x, body.y - 4, 280, 26)
        canvas.text(Phrase("A person"), caption, 17, muted, bold=True)
        row = FRect(body.x, body.y + 10, body.w, 88)
        self._draw_person(canvas, row, sitting.face if sitting else "", self._taken)
        canvas.text(Phrase("Or the computer"), caption.move(0, 108), 17, muted, bold=True)
        rung = rung_of(sitting.level) if sitting and sitting.level else 0
        room = FRect(body.x, body.y + 138, body.w, body.h - 198)
        draw_characters(canvas, room, chairs.game, rung, self._seat_computer)
        footer = widgets.footer(body)
        fair = Phrase("The computer never sees a hidden card.")
        canvas.text(fair, FRect(footer.topleft, (600, footer.h)), 15, muted)
        buttons = [Button("close", Phrase("Done"), self.back, primary=True)]
        if sitting and chairs.seats > MIN_SEATS:
            buttons.insert(0, Button("empty", Phrase("Leave this chair empty"), self._empty))
        widgets.button_row(
            canvas, FRect(footer.x + 610, footer.y, footer.w - 610, footer.h), buttons, anchor=1
        )

    def _seat_computer(self, level: Level) -> None:
        self._chairs.sit(self._chair, Player("", level))
        self.back()

    def _empty(self) -> None:
        self._chairs.empty(self._chair)
        self.back()
