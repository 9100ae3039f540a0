"""A stored match as a row in a list."""

from pygame import FRect

from game.match.levels import number_of
from game.progress.stages import spot_in
from game.rules import GAMES as RULES
from game.rules.phrase import Phrase
from game.storage.summary import Summary
from game.ui.kit import widgets
from game.ui.kit.canvas import Canvas
from game.ui.kit.characters import faces_of
from game.ui.kit.dates import when
from game.ui.kit.faces import draw_face
from game.ui.kit.language import Text, joined
from game.ui.kit.widgets import Button
from game.ui.kit.wording import LEVEL_NAMES, player_name, roster, winners_line
from game.ui.parts import stage_words


def match_row(canvas: Canvas, rect: FRect, summary: Summary, item: Button) -> None:
    ink = widgets.plate(canvas, rect, item, 24)
    faces = FRect(rect.x + 14, rect.y + 8, rect.h * 2.5, rect.h - 20)
    _draw_faces(canvas, faces, summary)
    who, details = roster(summary.players), _details(summary)
    if summary.winners:
        names = [player_name(player) for player in summary.players]
        who, details = winners_line(names, summary.winners, whole_match=True), [who, *details]
    left = faces.right + 16
    top = FRect(left, rect.y + 6, rect.right - left - 20, rect.h / 2 - 6)
    date = canvas.text(when(summary.played), top, 15, ink, align="right")
    canvas.text(who, FRect(top.topleft, (top.w - date.w - 16, top.h)), 21, ink, bold=True)
    below = top.move(0, top.h - 4)
    canvas.text(joined(details), below, 15, ink)


def _details(summary: Summary) -> list[Text]:
    details: list[Text] = [RULES[summary.game].title]
    if summary.daily:
        details.append(Phrase("Deal of the day"))
    elif spot := spot_in(summary.game, summary.stage):
        details.append(stage_words.where(spot))
    elif summary.cup:
        details.append(Phrase("Cup night"))
    elif levels := [player.level for player in summary.players if player.level]:
        details.append(LEVEL_NAMES[max(levels, key=number_of)])
    if summary.several_rounds:
        details.append(" : ".join(map(str, summary.scores)))
    if summary.winners and summary.assisted:
        details.append(Phrase("with help"))
    return details


def _draw_faces(canvas: Canvas, room: FRect, summary: Summary) -> None:
    """The winners come first, and wear a crown."""
    faces = faces_of(summary.players)
    seats = sorted(range(len(faces)), key=lambda seat: seat not in summary.winners)
    step = min(room.h + 4, (room.w - room.h) / (len(faces) - 1))
    for place, seat in reversed(list(enumerate(seats))):
        x, won = room.x + room.h / 2 + place * step, seat in summary.winners
        size = room.h if won else room.h * 0.84
        draw_face(canvas, faces[seat], (x, room.centery), size, "triumphant" if won else "easy")
        if won:
            spot = x + room.h * 0.36, room.y + room.h * 0.16
            canvas.symbol("circle", spot, 30, canvas.theme.accent)
            canvas.icon("crown", spot, 17, canvas.theme.on_accent)
