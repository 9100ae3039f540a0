"""The plaque on the podium: the round's points, and how they arise."""

import math
from typing import NamedTuple

from pygame import FRect

from game.rules.phrase import Phrase
from game.ui.kit import widgets
from game.ui.kit.canvas import Canvas
from game.ui.kit.language import Text
from game.ui.screens.results.story import Story
from game.ui.table.protocol import GAMES

_SIGN = 30


class Term(NamedTuple):
    figure: str
    caption: Phrase


def terms(story: Story) -> list[Term]:
    """Empty if the points are no sum."""
    scoring = GAMES[story.match.rules.name].scoring
    if not scoring or story.outcome.blocked:
        return []
    cards = sum(story.race.left[-1])
    last = Phrase("for winning the last round")
    return [
        Term(
            str(scoring.for_winning),
            last if story.ends_long_match else Phrase("for winning the round"),
        ),
        Term(
            f"{cards} × {scoring.per_card}",
            Phrase("for the card left over", "for the cards left over", n=cards),
        ),
    ]


def draw(canvas: Canvas, rect: FRect, story: Story, counted: float) -> None:
    theme, outcome = canvas.theme, story.outcome
    widgets.panel(canvas, rect)
    inner = rect.inflate(-32, -16)
    total = FRect(inner.right - 250, inner.y, 250, inner.h)
    room = FRect(inner.topleft, (inner.w - total.w, inner.h))
    if parts := terms(story):
        for term, cell, sign in zip(parts, widgets.columns(room, 2, 0), "+=", strict=True):
            cell.w -= _SIGN
            _figure(canvas, cell, term.figure, term.caption, theme.text)
            between = FRect(cell.topright, (_SIGN, 48))
            canvas.text(sign, between, 30, theme.muted, bold=True, align="centre")
    else:
        canvas.text(_reason(story), room.inflate(-24, 0), 20, bold=True, wrap=True)
    if not counted:
        return
    points = GAMES[story.match.rules.name].table.score(math.ceil(max(outcome.points) * counted))
    whose = Phrase("for {who}", who=story.names(outcome.winners))
    if len(outcome.winners) > 1:
        whose = Phrase("for each winner")
    _figure(canvas, total, points, whose, theme.accent_text)


def _reason(story: Story) -> Phrase:
    if story.outcome.blocked:
        return Phrase("The round was blocked, so the fewest cards left won it.")
    if story.ends_long_match:
        return Phrase("{name} won the last round.", name=story.names(story.outcome.winners))
    return Phrase(
        "{name} was the first with no cards left.", name=story.names(story.outcome.winners)
    )


def _figure(canvas: Canvas, cell: FRect, figure: Text, caption: Text, colour: str) -> None:
    canvas.text(figure, FRect(cell.topleft, (cell.w, 48)), 36, colour, bold=True, align="centre")
    below = FRect(cell.x, cell.y + 46, cell.w, cell.h - 46)
    canvas.text(caption, below, 16, canvas.theme.muted, align="centre", wrap=True)
