"""What the sheets for a new and for a known person share: a name to type, and a face to pick."""

from functools import partial

from pygame import Event, FRect

from game.match.record import is_visible, plain_name
from game.rules.phrase import Phrase
from game.storage.profile import PEOPLES_FACES, Profile
from game.ui import illustrations, widgets
from game.ui.app import App
from game.ui.canvas import Canvas
from game.ui.faces import draw_face
from game.ui.scene import Scene
from game.ui.text_field import TextFields

HEIGHT = 400
_PER_ROW, _FACE = 4, 104


class Naming(Scene):
    overlay = True

    def __init__(self, app: App, typed: str, face: str, id: str = "") -> None:
        super().__init__(app)
        self.typed, self.face, self.id = typed, face, id
        self._fields = TextFields(begin_in="" if typed else "name")
        self.preferred_focus = ("close",) if typed else ("name",)

    @property
    def name(self) -> str:
        """Empty if nothing visible was typed."""
        return plain_name(self.typed) if is_visible(self.typed) else ""

    @property
    def namesake(self) -> Profile | None:
        """Whoever has the typed name already. One's own may always stay."""
        people = self.app.store.people
        if not self.name or ((own := people.get(self.id)) and own.name == self.name):
            return None
        other = people.called(self.name)
        return other if other and other.id != self.id else None

    def entered(self) -> None:
        """Enter was pressed in the field."""

    def pick(self, face: str) -> None:
        self.face = face

    def draw_name_and_face(self, canvas: Canvas, room: FRect) -> None:
        draw_face(canvas, self.face, (room.x + 66, room.y + 66), 132, "pleased")
        field = FRect(room.x + 152, room.y + 26, room.w - 152, 56)
        self._fields.draw(
            canvas,
            field,
            "name",
            self.typed,
            partial(setattr, self, "typed"),
            placeholder=Phrase("Type a name"),
            entered=self.entered,
        )
        if self.namesake:
            below = FRect(field.x, field.bottom + 4, field.w, 54)
            taken = Phrase("Somebody here has that name already.")
            canvas.text(taken, below, 16, canvas.theme.warning, wrap=True, top=True)
        for index, face in enumerate(PEOPLES_FACES):
            row, column = divmod(index, _PER_ROW)
            line = FRect(room.x, room.y + 160 + (_FACE + 16) * row, room.w, _FACE)
            cell = widgets.columns(line, _PER_ROW, 0)[column]
            self._draw_face(canvas, FRect(0, 0, _FACE, _FACE).move_to(center=cell.center), face)

    def _draw_face(self, canvas: Canvas, disc: FRect, face: str) -> None:
        name = f"face:{face}"
        lit = face == self.face or canvas.attention.hovered == name
        if lit:
            canvas.box(disc, canvas.theme.accent, _FACE / 2)
        draw_face(canvas, face, disc.center, _FACE - 10, "pleased" if lit else "easy")
        canvas.control(name, disc, partial(self.pick, face), radius=_FACE / 2)
        if face == self.face:
            illustrations.tick(canvas, (disc.right - 12, disc.bottom - 14))

    def capture(self, event: Event) -> bool:
        return self._fields.capture(event)

    def update(self, seconds: float) -> bool:
        return self._fields.update(seconds)

    def interrupt(self) -> None:
        self._fields.finish()

    def close(self) -> None:
        self._fields.finish()
