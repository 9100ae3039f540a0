"""The score sheet."""

from collections.abc import Sequence

from pygame import FRect

from game.match.match import Match
from game.rules.phrase import Phrase
from game.ui.kit import widgets
from game.ui.kit.canvas import Canvas
from game.ui.kit.language import Text, joined
from game.ui.table.protocol import GAMES

ROW = 34
_CAPTION = 230


def goal_of(match: Match) -> Phrase:
    if not match.has_several_rounds:
        return Phrase("One round")
    if match.options.rounds:
        return Phrase("best score after {rounds} rounds", rounds=match.options.rounds)
    return GAMES[match.rules.name].table.goal(match.options.target)


def sheet_row(
    canvas: Canvas,
    rect: FRect,
    names: Sequence[str],
    caption: Text,
    cells: Sequence[Text],
    strong: Sequence[int] = (),
) -> None:
    """The row of the names themselves has no caption."""
    theme = canvas.theme
    each = joined([joined(pair, " ") for pair in zip(names, cells, strict=True)], ", ")
    with canvas.told(caption and joined([caption, each], ": ")):
        canvas.text(caption, FRect(rect.x + 12, rect.y, _CAPTION - 12, rect.h), 16, theme.muted)
        room = FRect(rect.x + _CAPTION, rect.y, rect.w - _CAPTION, rect.h)
        for seat, cell in enumerate(widgets.columns(room, len(cells), 6)):
            colour = theme.accent_text if seat in strong else theme.text
            canvas.text(cells[seat], cell, 17, colour, bold=seat in strong, align="centre")


class ScoreSheet:
    def __init__(self, match: Match, most_rounds: int) -> None:
        self._match = match
        self.pager = widgets.Pager(most_rounds)
        rounds = enumerate(match.rounds, 1)
        finished = [(number, each.outcome) for number, each in rounds if each.outcome]
        self._newest_first = finished[::-1]
        self.height = (min(len(finished), most_rounds) + 2) * ROW + 8

    def draw(self, canvas: Canvas, body: FRect) -> None:
        match, row = self._match, FRect(body.topleft, (body.w, ROW))
        leaders = match.leaders if max(match.scores) else ()
        sheet_row(canvas, row, match.names, "", match.names, leaders)
        self.pager.visible(self._newest_first)
        self.pager.draw(canvas, FRect(row.x, row.y, 180, ROW - 4))
        canvas.box(FRect(row.x, row.bottom, row.w, 1), canvas.theme.sheet_edge)
        row.y += 4
        for number, outcome in reversed(self.pager.visible(self._newest_first)):
            row.y += ROW
            caption = Phrase("Round {number}", number=number)
            if outcome.blocked:
                caption = Phrase("{round}, blocked", round=caption)
            gains = [f"+{n}" if n else "–" for n in outcome.points]
            sheet_row(canvas, row, match.names, caption, gains)
        row.y = body.y + self.height - ROW
        canvas.box(row, canvas.theme.well, 10)
        sheet_row(canvas, row, match.names, Phrase("Total"), [*map(str, match.scores)], leaders)
