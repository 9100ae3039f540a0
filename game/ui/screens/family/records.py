"""The family's records, or one person's bests. Each opens the turn in which it was set."""

from functools import partial

from msgspec.structs import replace
from pygame import FRect

from game.match.match import Match
from game.progress.badges import GOLD
from game.progress.protocol import PROGRESS, Kind
from game.progress.records import Best, holders, moves_before
from game.rules import GAMES
from game.rules.phrase import Phrase
from game.ui.kit import widgets
from game.ui.kit.art import badges
from game.ui.kit.canvas import Canvas
from game.ui.kit.dates import full_date
from game.ui.kit.faces import draw_face
from game.ui.kit.language import listed
from game.ui.kit.wording import CANNOT_BE_OPENED
from game.ui.screens.family import Needs
from game.ui.screens.family.figures import Figures
from game.ui.shell import waiting
from game.ui.shell.routes import Start

TITLES: dict[Kind, Phrase] = {
    "longest_run": Phrase("Longest run"),
    "most_stock": Phrase("Most stock cards"),
    "comeback": Phrase("Greatest comeback"),
}
_UNITS: dict[Kind, Phrase] = {
    "longest_run": Phrase("cards in one turn"),
    "most_stock": Phrase("in one turn"),
    "comeback": Phrase("cards behind, and still won"),
}
_PICTURES: dict[Kind, str] = {
    "longest_run": "train",
    "most_stock": "fireworks",
    "comeback": "rocket",
}
_HEADING, _FOOT, _WIDEST = 38, 42, 330


def draw(app: Needs, canvas: Canvas, room: FRect, figures: Figures, person: str | None) -> None:
    pitch = (room.h - _FOOT) / len(PROGRESS)
    for index, game in enumerate(PROGRESS):
        kinds = PROGRESS[game].records
        heading = FRect(room.x + 8, room.y + pitch * index, room.w - 16, _HEADING - 4)
        canvas.text(GAMES[game].title, heading, 22, bold=True)
        row = FRect(room.x, heading.y + _HEADING, room.w, pitch - _HEADING - 8)
        for kind, card in zip(kinds, widgets.columns(row, len(kinds), 12), strict=True):
            bests = figures.records[game, kind]
            shown = holders([each for each in bests if person in (None, each.part.person)])
            action = partial(_open, app, shown[0]) if shown else None
            widgets.plate(canvas, card, widgets.Button(f"record:{game}:{kind}", "", action), 24)
            _draw_record(
                canvas, card.inflate(min(-28, _WIDEST - card.w), -20), kind, shown, figures
            )
    note = Phrase("Only rounds without help count. Choose a record to see how it happened.")
    foot = FRect(room.x + 8, room.bottom - _FOOT, room.w - 16, _FOOT)
    canvas.text(note, foot, 16, canvas.theme.muted, wrap=True)


def _draw_record(
    canvas: Canvas, room: FRect, kind: Kind, shown: list[Best], figures: Figures
) -> None:
    theme = canvas.theme
    canvas.text(TITLES[kind], FRect(room.topleft, (room.w, 32)), 21, bold=True, align="centre")
    picture = FRect(room.x, room.y + 36, 104, 104)
    canvas.put(
        badges.badge(_PICTURES[kind], canvas.px(picture.w), GOLD if shown else 0), picture.center
    )
    beside = FRect(picture.right + 6, picture.y - 4, room.w - picture.w - 6, 64)
    foot = FRect(room.x, picture.bottom + 8, room.w, room.bottom - picture.bottom - 10)
    canvas.text(str(shown[0].amount) if shown else "?", beside, 54, bold=True, align="centre")
    unit = FRect(beside.bottomleft, (beside.w, 50))
    canvas.text(_UNITS[kind], unit, 15, theme.muted, align="centre", wrap=True, top=True)
    if not shown:
        canvas.text(Phrase("No record yet"), foot, 17, theme.muted, align="centre")
        return
    people = [figures.people[each.part.person] for each in shown]
    for index, person in enumerate(people[:2]):
        draw_face(canvas, person.face, (foot.x + 26 + 30 * index, foot.centery), 54, "pleased")
    left = foot.x + 30 + 30 * len(people[:2])
    name = FRect(left, foot.centery - 27, foot.right - left - 32, 30)
    canvas.text(listed([person.name for person in people]), name, 19, bold=True)
    day = shown[0].part.summary.when.date()
    canvas.text(full_date(day), name.move(0, 26), 14, theme.muted)
    canvas.icon("replay", (foot.right - 14, foot.centery), 26, theme.text)


def _open(app: Needs, best: Best) -> None:
    load = partial(app.store.load_finished, best.part.summary.id)
    waiting.after(app, load, partial(_review, app, best), CANNOT_BE_OPENED)


def _review(app: Needs, best: Best, match: Match) -> None:
    part = best.part
    if not match.round.outcome:  # the review would show the hands of the round still in play
        record = match.to_record()
        match = Match.from_record(replace(record, rounds=record.rounds[:-1]))
    start = Start(part.round, moves_before(best, match.rounds[part.round]), part.seat)
    app.routes.review(match, part.summary.id, start)
