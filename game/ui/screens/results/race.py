"""How the match stands: a bar for each side, which grows by the round's points."""

import math

from pygame import FRect

from game.match.match import Match
from game.rules.phrase import Phrase
from game.ui.kit.canvas import Canvas
from game.ui.kit.faces import draw_face
from game.ui.kit.language import joined
from game.ui.screens.results.story import Story
from game.ui.table.protocol import GAMES

_HEADING = 34
_MOST_STARS = 8


def height(match: Match) -> float:
    return _HEADING + _pitch(match) * len(match.sides)


def _pitch(match: Match) -> float:
    return min(52, 204 / len(match.sides))


def draw(canvas: Canvas, room: FRect, story: Story, counted: float) -> None:
    match, theme, gains = story.match, canvas.theme, story.outcome.points
    rounds, played = match.options.rounds, len(match.rounds)
    if rounds:
        heading = Phrase("After round {number} of {rounds}", number=played, rounds=rounds)
    else:
        heading = Phrase("Race to {target}", target=match.options.target)
    canvas.text(heading, FRect(room.topleft, (room.w, _HEADING - 4)), 20, bold=True)
    counts_wins = max(gains) == 1
    length = (rounds if counts_wins else max(match.scores)) if rounds else match.options.target
    pitch, worth = _pitch(match), GAMES[match.rules.name].table.score
    row = FRect(room.x, room.y + _HEADING, room.w, pitch)
    for side in sorted(match.sides, key=lambda side: -match.scores[side[0]]):
        gain, size = gains[side[0]], pitch - 4
        score = match.scores[side[0]] - gain + math.ceil(gain * counted)
        for index, seat in enumerate(side):
            centre = row.x + size * (0.5 + 0.8 * index), row.centery
            draw_face(canvas, story.faces[seat], centre, size)
        left = row.x + size * (0.2 + 0.8 * len(side)) + 10
        # Two players may have chosen the same face, so the name is there as well.
        named = FRect(left, row.y, row.right - 62 - left, pitch - 15 if pitch < 44 else 26)
        small = 13 if pitch < 44 else 15
        ink = theme.accent_text if side[0] in match.leaders else theme.text
        figure, size = FRect(row.right - 58, row.y, 58, pitch), 26 if pitch >= 44 else 20
        with canvas.told(joined([story.names(side), worth(match.scores[side[0]])], ": ")):
            name = FRect(named.topleft, (named.w - 50, named.h))
            canvas.text(story.names(side), name, small, theme.muted)
            if gain and counted:
                canvas.text(f"+{gain}", named, small, theme.accent_text, bold=True, align="right")
            canvas.text(str(score), figure, size, ink, bold=True, align="right")
        track = FRect(named.bottomleft, (named.w, 11 if pitch < 44 else 18))
        if counts_wins and length <= _MOST_STARS and pitch >= 44:
            _stars(canvas, track, score, length)
        else:
            _bar(canvas, track, score / length)
        row.y += pitch


def _bar(canvas: Canvas, track: FRect, share: float) -> None:
    canvas.box(track, canvas.theme.well, track.h / 2, canvas.theme.sheet_edge)
    if share:
        width = track.h + round((track.w - track.h) * min(share, 1))
        canvas.box(FRect(track.topleft, (width, track.h)), canvas.theme.accent, track.h / 2)


def _stars(canvas: Canvas, track: FRect, won: int, length: int) -> None:
    for index in range(length):
        centre = track.x + 12 + 28 * index, track.centery
        if index < won:
            canvas.symbol("star", centre, 24, canvas.theme.accent)
        else:
            canvas.symbol("circle", centre, 11, canvas.theme.outline)
