"""How sure a deeper look is of each choice: in a bar, and in words."""

from pygame import FRect

from game.match.analysis import Line
from game.match.rollouts import Rolled
from game.rules.phrase import Phrase
from game.ui.kit.canvas import Canvas
from game.ui.kit.language import Text, joined
from game.ui.parts import coach_words

_LEAST_SPAN = 0.16
_LABEL = 170


def error_words(line: Line) -> Phrase:
    if line.is_certain:
        return Phrase("certain")
    return Phrase("± {points}", points=max(round(100 * line.error), 1))


def _equals(rolled: Rolled) -> list[Line]:
    return [each for each in rolled.lines if rolled.equals_the_best(each)]


def _standing(rolled: Rolled, line: Line) -> Text:
    equals, words = _equals(rolled), [coach_words.PLAYED] if line.played else []
    if line in equals:
        equal = Phrase("Equal", context="rank of a move")
        words.append(equal if equals[1:] else coach_words.rank_name(0))
    return joined(words)


def draw_bar(canvas: Canvas, room: FRect, rolled: Rolled, line: Line) -> None:
    """All lines share one scale, so that bars that overlap can be seen to."""
    theme, axis = canvas.theme, FRect(room.x + 6, room.centery - 2, room.w - _LABEL - 16, 3)
    low = min(each.chance - each.error for each in rolled.lines)
    high = max(each.chance + each.error for each in rolled.lines)
    scale = axis.w / max(high - low, _LEAST_SPAN)
    middle = axis.centerx + (line.chance - (low + high) / 2) * scale
    colour = theme.hint if rolled.equals_the_best(line) else theme.muted
    canvas.box(axis, theme.outline, 1.5)
    bar = FRect(0, 0, max(round(2 * line.error * scale), 12), 12)
    canvas.box(bar.move_to(center=(middle, axis.centery)), colour, 6)
    canvas.symbol("circle", (middle, axis.centery), 7, theme.well)
    label = FRect(room.right - _LABEL, room.y, _LABEL, room.h)
    canvas.text(_standing(rolled, line), label, 14, colour, bold=True, align="right")


def conclusion(rolled: Rolled) -> Phrase:
    if all(each.is_certain for each in rolled.lines):
        return Phrase("The cards that you can see decide this, so the chances are exact.")
    equals = _equals(rolled)
    played = next((each for each in rolled.lines if each.played), None)
    if played and played not in equals:
        return Phrase(
            "In 100 rounds from here, the best choice wins about {n} more than the one played.",
            n=max(round(100 * (rolled.best.chance - played.chance)), 1),
        )
    if equals[1:]:
        return Phrase("The choices marked “Equal” are too close to tell apart.")
    return Phrase("The true chance lies within its bar 19 times in 20.")
