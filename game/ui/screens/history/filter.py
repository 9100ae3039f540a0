"""Which of the past games are listed: whose, and of which game."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import FRect

from game.rules import GAMES
from game.rules.phrase import Phrase
from game.storage.people import People
from game.storage.profile import Profile
from game.storage.summary import Summary
from game.ui.kit import widgets
from game.ui.kit.canvas import Canvas
from game.ui.kit.characters import faces_of
from game.ui.kit.faces import draw_face
from game.ui.kit.language import Text
from game.ui.kit.large_choices import A_GAME
from game.ui.kit.widgets import Button

ANY = "all"

_GAMES_WIDTH, _EVERYONE_WIDTH, _NAME_WIDTH = 420, 124, 130


class HistoryFilter:
    def __init__(self, people: People, changed: Callable[[], object]) -> None:
        self._people = people
        self._changed = changed
        self._person = self._game = ANY
        self._pager = widgets.Pager(1)

    @property
    def narrowed(self) -> bool:
        return (self._person, self._game) != (ANY, ANY)

    def passing(self, games: Sequence[Summary]) -> list[Summary]:
        return [
            each
            for each in games
            if self._game in (ANY, each.game)
            and (self._person == ANY or self._person in map(self._people.who, each.players))
        ]

    def draw(self, canvas: Canvas, row: FRect) -> None:
        games: list[tuple[str, Text]] = [(ANY, Phrase("All games"))]
        games += [(name, rules.title) for name, rules in GAMES.items()]
        room = FRect(row.right - _GAMES_WIDTH, row.y, _GAMES_WIDTH, row.h)
        widgets.choice(canvas, room, "game", A_GAME, games, self._game, self._choose_game, 16)
        if people := self._people.all():
            self._draw_people(canvas, FRect(row.x, row.y, room.x - row.x - 20, row.h), people)

    def _draw_people(self, canvas: Canvas, room: FRect, people: list[Profile]) -> None:
        fitting = int((room.w - _EVERYONE_WIDTH - _NAME_WIDTH - 6) // room.h)
        paged = len(people) > fitting
        self._pager.per_page = fitting - paged
        shown = self._pager.visible(people)
        named = any(each.id == self._person for each in shown)
        well = room.copy()
        well.w = _EVERYONE_WIDTH + len(shown) * room.h + named * _NAME_WIDTH + 6
        canvas.box(well, canvas.theme.well, well.h / 2, canvas.theme.sheet_edge)
        part = FRect(well.x + 3, well.y + 3, _EVERYONE_WIDTH, well.h - 6)
        ink = self._draw_part(canvas, part, ANY, Phrase("Everyone"))
        canvas.text(Phrase("Everyone"), part.inflate(-12, 0), 16, ink, bold=True, align="centre")
        for person in shown:
            chosen = person.id == self._person
            part = FRect(part.right, part.y, room.h + chosen * _NAME_WIDTH, part.h)
            ink = self._draw_part(canvas, part, person.id, person.name)
            (face,) = faces_of([person.player()])
            draw_face(canvas, face, (part.x + room.h / 2, part.centery - 1), part.h - 6)
            if chosen:
                name = FRect(part.x + room.h, part.y, _NAME_WIDTH - 14, part.h)
                canvas.text(person.name, name, 16, ink, bold=True, align="centre")
        ids = [ANY, *(each.id for each in people)]
        widgets.cycle(
            canvas,
            well,
            "person",
            Phrase("Players"),
            ids,
            self._person,
            self._choose_person,
            well.h / 2,
        )
        if paged:
            rect = FRect(well.right + 6, room.y + 3, room.h - 6, room.h - 6)
            more = Button("more-people", Phrase("More"), partial(self._turn, len(people)))
            widgets.symbol_button(canvas, rect, more, "right")

    def _draw_part(self, canvas: Canvas, part: FRect, id: str, name: Text) -> str:
        """Returns the colour for what goes on it."""
        theme = canvas.theme
        if id == self._person:
            canvas.key(part, theme.accent, theme.accent_lip, part.h / 2, 2)
        elif canvas.attention.hovered == f"person:{id}":
            canvas.box(part, theme.button_hover, part.h / 2)
        canvas.option(
            "person", id, part, partial(self._choose_person, id), id == self._person, name
        )
        return theme.on_accent if id == self._person else theme.text

    def _turn(self, people: int) -> None:
        self._pager.page = (self._pager.page + 1) % -(-people // self._pager.per_page)

    def _choose_person(self, id: str) -> None:
        self._person, ids = id, [each.id for each in self._people.all()]
        if id in ids:
            self._pager.page = ids.index(id) // self._pager.per_page
        self._changed()

    def _choose_game(self, game: str) -> None:
        self._game = game
        self._changed()
