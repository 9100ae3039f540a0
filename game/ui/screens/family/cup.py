"""The family cup: this month's standings, the way to a cup night, and the shelves."""

from datetime import date
from functools import partial

from pygame import FRect

from game.progress import cup
from game.progress.cup_night import ROUNDS, Night
from game.rules.phrase import Phrase
from game.storage.profile import PEOPLES_FACES, Profile
from game.ui.kit import tiles, widgets
from game.ui.kit.canvas import Canvas, Point
from game.ui.kit.characters import faces_of
from game.ui.kit.dates import day_name, month_name
from game.ui.kit.faces import draw_face
from game.ui.kit.widgets import Button
from game.ui.parts.cup_words import CUP_NIGHT
from game.ui.parts.last_table import seated_now
from game.ui.parts.rostrum import Entry, draw_rostrum
from game.ui.parts.trophy import draw_trophy
from game.ui.screens.family import Needs
from game.ui.screens.family.figures import Figures
from game.ui.screens.family.shelf import Engraving, Shelf

_SHELVES, _TILE, _GAP, _RULE = 196, 330, 18, 52
_PER_PAGE = 6
_TILE_AT, _MONTHS_AT, _NIGHTS_AT = range(_PER_PAGE + 1, _PER_PAGE + 4)
"""The pictures are made in several frames: a face in each, and then these."""
_SPREAD = 10
"""Scores that are closer together do not use the steps' full height."""
_DUSK = tiles.Paint("#4a3fb5", "#b765d8", "#3a2a94", "#1e1458")
_THE_RULE = Phrase(
    "The best average wins: a round won scores {won}, one lost 0 (more at a big table), "
    "and everybody starts the month with {rounds} rounds of {middle}.",
    won=cup.WON,
    rounds=cup.ROUNDS_TO_BEGIN,
    middle=cup.MIDDLE,
)


class CupPage:
    def __init__(self, app: Needs) -> None:
        self._app = app
        self.pager = widgets.Pager(_PER_PAGE)
        self._frames, self._drawn = 0, False
        self._months = Shelf(
            "months",
            Phrase("Champions of the month"),
            Phrase("Whoever leads when the month ends gets a golden cup."),
            night=False,
        )
        self._nights = Shelf(
            "nights", Phrase("Cup nights"), Phrase("There is room for your first trophy."), True
        )

    def update(self) -> bool:
        """Returns whether there are more pictures to show."""
        more, self._drawn = self._drawn and self._frames < _NIGHTS_AT, False
        self._frames += more
        return more

    def draw(self, canvas: Canvas, room: FRect, figures: Figures) -> None:
        self._drawn = True
        month, height = self._app.today.replace(day=1), room.h - _SHELVES - 8
        panel = FRect(room.topleft, (room.w - _TILE - _GAP, height))
        self._draw_standings(canvas, panel, figures, month)
        self._draw_night(canvas, FRect(room.right - _TILE, room.y, _TILE, height), figures)
        below = FRect(room.x, room.bottom - _SHELVES, room.w, _SHELVES)
        left, right = widgets.columns(below, 2, 2 * _GAP)
        past = [
            (each, people)
            for each, ranks in figures.months.items()
            if each < month
            and (people := [figures.people[c] for c in cup.champions(ranks) if c in figures.people])
        ]
        self._months.draw(canvas, left, past, _engrave_month, self._frames >= _MONTHS_AT)
        over = [night for night in figures.nights if not night.next]
        self._nights.draw(canvas, right, over, self._engrave_night, self._frames >= _NIGHTS_AT)

    def _draw_standings(self, canvas: Canvas, panel: FRect, figures: Figures, month: date) -> None:
        widgets.panel(canvas, panel)
        room, ranks = panel.inflate(-44, -20), figures.months.get(month, [])
        heading = FRect(room.x, room.y + 2, room.w - 190, 38)
        widgets.heading(
            canvas, heading, "crown", Phrase("The cup for {month}", month=month_name(month))
        )
        rule = FRect(room.x, room.bottom - _RULE + 4, room.w, _RULE - 4)
        stage = FRect(room.x, heading.bottom + 2, room.w, rule.y - heading.bottom - 6)
        if entries := _entries(ranks, figures.people):
            draw_rostrum(canvas, stage, self.pager.visible(entries), self._frames)
            self.pager.draw(canvas, FRect(room.right - 176, heading.y, 176, heading.h))
        else:
            if self._frames:
                draw_trophy(canvas, (stage.x + 170, stage.centery), 220, night=False)
            words = FRect(stage.x + 320, stage.y, stage.w - 350, stage.h)
            note = Phrase("Play a round with each other, and the race for this cup begins!")
            canvas.text(note, words, 26, bold=True, wrap=True)
        canvas.text(_THE_RULE, rule, 15, canvas.theme.muted, align="centre", wrap=True)

    def _draw_night(self, canvas: Canvas, room: FRect, figures: Figures) -> None:
        begin, night = self._app.routes.cup_night, next(iter(figures.nights), None)
        faces = [each.face for each in figures.people.values()]
        item, note = (
            Button("cup-night", CUP_NIGHT, begin),
            Phrase("Three short rounds and a trophy"),
        )
        if night and night.next:
            new = FRect(room.x, room.bottom - 46, room.w, 46)
            room = FRect(room.topleft, (room.w, room.h - 56))
            widgets.button(canvas, new, Button("new-night", Phrase("A new cup night"), begin))
            item = item._replace(action=partial(self._app.routes.next_cup_round, night))
            note = Phrase(
                "Play on: round {number} of {all}", number=night.next.round, all=len(ROUNDS)
            )
            faces = faces_of(seated_now(self._app, night.latest.players))
        tile = tiles.Tile(item, note, _DUSK, partial(_draw_invitation, faces))
        tiles.draw_tile(canvas, room, tile, pictures=self._frames >= _TILE_AT, small=False)

    def _engrave_night(self, night: Night) -> Engraving:
        players = seated_now(self._app, night.latest.players)
        faces, seats = faces_of(players), night.leaders
        day = day_name(night.finished[ROUNDS[-1]].when.date())
        return Engraving([players[s].name for s in seats], [faces[s] for s in seats], day)


def _entries(ranks: list[cup.Rank], people: dict[str, Profile]) -> list[Entry]:
    """Those who have not played come last. Empty until somebody has."""
    if not (ranks := [each for each in ranks if each.person in people]):
        return []
    best = ranks[0].score
    spread = max(best - ranks[-1].score, _SPREAD)
    entries = {
        id: Entry(
            people[id].name,
            people[id].face,
            place,
            str(score),
            Phrase("{n} round", "{n} rounds", n=rounds),
            1 - (best - score) / spread,
        )
        for place, id, score, rounds in ranks
    }
    for id, each in people.items():
        entries.setdefault(id, Entry(each.name, each.face, None, "", Phrase("No round yet"), 0))
    return list(entries.values())


def _engrave_month(won: tuple[date, list[Profile]]) -> Engraving:
    month, people = won
    return Engraving([p.name for p in people], [p.face for p in people], month_name(month))


def _draw_invitation(faces: list[str], canvas: Canvas, centre: Point) -> None:
    x, y = centre
    draw_trophy(canvas, (x, y - 4), 196, night=True)
    for face, across in zip(dict.fromkeys((*faces, *PEOPLES_FACES)), (-102, 102), strict=False):
        canvas.symbol("circle", (x + across, y + 56), 102, "#ffffff")
        draw_face(canvas, face, (x + across, y + 56), 84, "pleased")
