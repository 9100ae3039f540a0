"""Who sits on a chair: one of the people, a guest, or one of the characters. One press seats."""

from functools import partial

from pygame import FRect

from game.match.levels import Level, number_of
from game.match.record import GUEST, Player
from game.rules.phrase import Phrase
from game.rules.protocol import MIN_SEATS
from game.storage.profile import Profile, id_in
from game.ui.kit import widgets
from game.ui.kit.canvas import Canvas
from game.ui.kit.widgets import Button
from game.ui.parts import person_tiles
from game.ui.parts.last_table import A_GUEST
from game.ui.screens.setup import Needs
from game.ui.screens.setup.chairs import Chairs
from game.ui.screens.setup.character_cards import draw_characters
from game.ui.shell.scene import Scene

_PLACES = 9
"""In the row of people. Two are for the guest and the new person."""


class SeatChoice(Scene[Needs]):
    overlay = True

    def __init__(self, app: Needs, chairs: Chairs, chair: int) -> None:
        super().__init__(app)
        self._chairs, self._chair = chairs, chair
        self._pager = widgets.Pager(_PLACES - 2)
        ids, sitting = [id_in(each) for each in self._people], self._sitting
        self.preferred_focus = ("person:", "new-person")
        if sitting and sitting.level:
            self.preferred_focus = (f"level:{number_of(sitting.level)}",)
        elif sitting and (id := id_in(sitting)):
            self._pager.page = ids.index(id) // self._pager.per_page
            self.preferred_focus = (f"person:{id}", "new-person")

    @property
    def _sitting(self) -> Player | None:
        chairs, chair = self._chairs, self._chair
        return chairs.players[chairs.seat_of(chair)] if chair in chairs.sitting else None

    @property
    def _people(self) -> list[Player]:
        """Also those at the table or on a phone who get their profile with their first game."""
        people, host = self.app.store.people, self.app.phones
        on_phones = map(host.party.person, host.party.members) if host else ()
        awaited = filter(people.awaits, dict.fromkeys([*self._chairs.players, *on_phones]))
        return [*(each.player() for each in people.all()), *awaited]

    def draw(self, canvas: Canvas) -> None:
        chairs, sitting = self._chairs, self._sitting
        body = widgets.sheet(
            canvas, 1200, 290 if chairs.is_a_cup else 704, Phrase("Who sits here?")
        )
        self._draw_people(canvas, FRect(body.x, body.y, body.w, 118))
        self._pager.draw(canvas, FRect(body.right - 220, body.y - 56, 220, 46))
        if not chairs.is_a_cup:
            self._draw_computers(canvas, body)
        buttons = [Button("close", Phrase("Close"), self.back, primary=True)]
        if sitting and chairs.seats > MIN_SEATS:
            buttons.insert(0, Button("empty", Phrase("Leave this chair empty"), self._empty))
        if sitting and id_in(sitting):
            edit = partial(self._edit, sitting)
            buttons.insert(0, Button("edit", Phrase("Name, face and aids"), edit))
        widgets.button_row(canvas, widgets.footer(body), buttons, anchor=1)

    def _draw_computers(self, canvas: Canvas, body: FRect) -> None:
        chairs, sitting, muted = self._chairs, self._sitting, canvas.theme.muted
        caption = FRect(body.x, body.y + 124, 280, 28)
        canvas.text(Phrase("Or the computer"), caption, 17, muted, bold=True)
        fair = Phrase("The computer never sees a hidden card.")
        canvas.text(fair, FRect(body.right - 700, caption.y, 700, 28), 15, muted, align="right")
        level_number = number_of(sitting.level) if sitting and sitting.level else 0
        room = FRect(body.x, caption.bottom + 4, body.w, body.h - 214)
        draw_characters(canvas, room, chairs.game, level_number, self._seat_computer)

    def _draw_people(self, canvas: Canvas, row: FRect) -> None:
        shown, sitting = self._pager.visible(self._people), self._sitting
        places = iter(widgets.columns(row, max(len(shown) + 2, 6), 10))
        for person in shown:
            item = Button(f"person:{id_in(person)}", person.name, partial(self._seat, person))
            here = self._chairs.chair_of(person) == self._chair
            person_tiles.draw_tile(canvas, next(places), item, person.face, marked=here)
        new = Button("new-person", Phrase("New person"), self._add)
        person_tiles.draw_tile(canvas, next(places), new, icon="plus")
        guest = Button("guest", A_GUEST, self._seat_guest)
        here = sitting is not None and sitting.profile == GUEST
        person_tiles.draw_tile(canvas, next(places), guest, icon="people", marked=here)

    def scroll(self, pages: int) -> None:
        self._pager.turn(pages)

    def _seat(self, player: Player) -> None:
        self._chairs.sit(self._chair, player)
        self.back()

    def _seat_computer(self, level: Level) -> None:
        self._seat(Player("", level))

    def _seat_guest(self, guest: Player | None = None) -> None:
        self._chairs.seat_guest(self._chair, guest)
        self.back()

    def _add(self) -> None:
        def made(person: Profile) -> None:
            self._seat(person.player())

        others = [player for player in self._chairs.players if player != self._sitting]
        self.app.routes.new_person(made, self._seat_guest, others)

    def _edit(self, player: Player) -> None:
        people = self.app.store.people
        people.admit([player])
        self.back()
        if person := people.of(player):
            self.app.routes.edit_person(person)

    def _empty(self) -> None:
        self._chairs.empty(self._chair)
        self.back()
