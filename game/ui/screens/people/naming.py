"""What the sheets for a new and for a known person share: a name, a face and the aids."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from msgspec.structs import replace
from pygame import MOUSEBUTTONUP, Event, FRect

from game.match.record import is_visible, plain_name
from game.rules.phrase import Phrase
from game.storage.profile import PEOPLES_FACES, Aids, Profile, animal_of
from game.ui.kit import illustrations, widgets
from game.ui.kit.canvas import Canvas
from game.ui.kit.characters import ANIMALS
from game.ui.kit.faces import draw_face
from game.ui.kit.language import listed
from game.ui.kit.spoken import Hearing, Spoken
from game.ui.kit.text_field import TextFields
from game.ui.screens.people import Needs
from game.ui.screens.people.aids import draw_aids
from game.ui.screens.people.reading import draw_reading
from game.ui.shell.scene import Scene

_PER_ROW, _FACE = 4, 104
_TABS = (("aids", Phrase("Aids")), ("reading", Phrase("Language and size")))


class Naming(Scene[Needs]):
    overlay = True

    def __init__(self, app: Needs, typed: str, face: str, id: str = "") -> None:
        super().__init__(app)
        self.typed, self.face, self.id = typed, animal_of(face), id
        self._shown_aids = Aids()
        self._tried: list[Aids] = []
        self._fields = TextFields(begin_in="" if typed else "name")
        self.tab = "aids"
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
        """Enter was pressed in the field, and the name is free."""

    def _enter(self) -> None:
        if self.namesake:
            self._fields.begin_in("name")
        else:
            self.entered()

    def portrait(self) -> str:
        return self.face

    def pick(self, face: str) -> None:
        self.face = face

    def draw_sheet(
        self, canvas: Canvas, title: Phrase, aids: Aids, change: Callable[..., object]
    ) -> FRect:
        """Returns the room for the buttons."""
        self._shown_aids = aids
        body = widgets.sheet(canvas, 1180, 664, title)
        self._draw_name_and_face(canvas, FRect(body.x, body.y + 20, 480, body.h - 20))
        well = FRect(body.x + 512, body.y - 52, body.w - 504, body.h - 6)
        canvas.box(well, canvas.theme.panel, 22)
        tabs, turn = (
            FRect(well.x + 20, well.y + 12, well.w - 40, 48),
            partial(setattr, self, "tab"),
        )
        widgets.choice(canvas, tabs, "tab", Phrase("Page"), _TABS, self.tab, turn, 19)
        page = FRect(tabs.x, tabs.bottom + 14, tabs.w, well.bottom - tabs.bottom - 26)

        def try_out(**chosen: Any) -> None:
            change(**chosen)
            self._tried = [replace(aids, **chosen)]

        if self.tab == "aids":
            draw_aids(canvas, page, aids, change)
        else:
            draw_reading(canvas, page, aids, try_out)
        row, flip = (
            FRect(body.x + 8, body.bottom - 104, 464, 48),
            partial(change, rated=not aids.rated),
        )
        widgets.switch(canvas, row, "rated", Phrase("Play for a rating"), aids.rated, flip)
        return widgets.footer(body)

    def _draw_name_and_face(self, canvas: Canvas, room: FRect) -> None:
        draw_face(canvas, self.portrait(), (room.x + 66, room.y + 66), 132, "pleased")
        field = FRect(room.x + 152, room.y + 26, room.w - 152, 56)
        self._fields.draw(
            canvas,
            field,
            "name",
            Phrase("Name"),
            self.typed,
            partial(setattr, self, "typed"),
            placeholder=Phrase("Type a name"),
            entered=self._enter,
        )
        if self.namesake:
            below = FRect(field.x, field.bottom + 4, field.w, 54)
            taken = Phrase("Somebody here has that name already.")
            canvas.text(taken, below, 16, canvas.theme.warning, wrap=True, top=True)
        others = [each for each in self.app.store.people.all() if each.id != self.id]
        for index, face in enumerate(PEOPLES_FACES):
            row, column = divmod(index, _PER_ROW)
            line = FRect(room.x, room.y + 160 + (_FACE + 36) * row, room.w, _FACE)
            cell = widgets.columns(line, _PER_ROW, 0)[column]
            self._draw_face(canvas, FRect(0, 0, _FACE, _FACE).move_to(center=cell.center), face)
            # A child who cannot read finds their turn by the face, so a double should be meant.
            if wearers := [each.name for each in others if animal_of(each.face) == face]:
                below = FRect(cell.x + 4, cell.bottom, cell.w - 8, 26)
                with canvas.told(about=f"face:{face}"):
                    canvas.text(listed(wearers), below, 15, canvas.theme.muted, align="centre")

    def _draw_face(self, canvas: Canvas, disc: FRect, face: str) -> None:
        name = f"face:{face}"
        lit = face == self.face or canvas.attention.hovered == name
        if lit:
            canvas.box(disc, canvas.theme.accent, _FACE / 2)
        draw_face(canvas, face, disc.center, _FACE - 10, "pleased" if lit else "easy")
        canvas.control(
            name,
            disc,
            partial(self.pick, face),
            ANIMALS[face],
            chosen=face == self.face,
            radius=_FACE / 2,
        )
        if face == self.face:
            illustrations.tick(canvas, (disc.right - 12, disc.bottom - 14))

    def hearing(self) -> Hearing:
        return Hearing.PUBLIC if self._shown_aids.read_aloud else Hearing.NOTHING

    def listener(self) -> Aids:
        return self._shown_aids

    def readers(self) -> Sequence[Aids]:
        """A language or a size shows as it is chosen, whoever is on the home screen."""
        return self._tried

    def aloud(self) -> list[Spoken]:
        """A sample, which also shows at once whether there is a voice."""
        return [Spoken(Phrase("I will read aloud for you."), Hearing.PUBLIC)]

    def capture(self, event: Event) -> bool:
        captured = self._fields.capture(event)
        clicked = event.type == MOUSEBUTTONUP and not getattr(event, "touch", False)
        if clicked and not captured and not self.typed:
            self._fields.begin_in("name")  # or a name typed after a face would act as shortcuts
        return captured

    def update(self, seconds: float) -> bool:
        return self._fields.update(seconds)

    def interrupt(self) -> None:
        self._fields.finish()

    def close(self) -> None:
        self._fields.finish()
