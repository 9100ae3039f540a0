"""A stored match as a row in a list."""

from pygame import FRect

from game.match.levels import rung_of
from game.match.record import plain_name
from game.rules import GAMES as RULES
from game.rules.phrase import Phrase
from game.storage.summary import Summary
from game.ui import widgets
from game.ui.canvas import Canvas
from game.ui.language import Text, joined, when
from game.ui.widgets import Button
from game.ui.wording import LEVEL_NAMES, roster, winners_line


def match_row(canvas: Canvas, rect: FRect, summary: Summary, item: Button) -> None:
    ink = widgets.plate(canvas, rect, item, 14)
    details: list[Text] = [RULES[summary.game].title, when(summary.played)]
    if summary.daily:
        details.insert(1, Phrase("Deal of the day"))
    elif levels := [player.level for player in summary.players if player.level]:
        details.insert(1, LEVEL_NAMES[max(levels, key=rung_of)])
    if summary.several_rounds:
        details.append(" : ".join(map(str, summary.scores)))
    if summary.winners:
        names = [plain_name(player.name) for player in summary.players]
        details.append(winners_line(names, summary.winners, whole_match=True))
        if summary.assisted:
            details.append(Phrase("with help"))
    top = FRect(rect.x + 16, rect.y + 5, rect.w - 32, rect.h / 2 - 2)
    canvas.text(roster(summary.players), top, 17, ink, bold=True)
    canvas.text(
        joined(details), top.move(0, top.h - 3), 14, ink if item.primary else canvas.theme.muted
    )
