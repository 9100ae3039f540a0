"""One character: how they play, how to beat them, their stars, and the chance of a win."""

from pygame import FRect

from game.progress.ladder import WINS_FOR_A_STAR, Ladder, Tally
from game.progress.protocol import opponent_at
from game.rules.phrase import Phrase
from game.ui.kit.canvas import Canvas
from game.ui.kit.characters import CHARACTERS
from game.ui.kit.faces import draw_face
from game.ui.kit.stars import draw_star
from game.ui.parts import star_words

_FACE, _FEAT = 92, 33


def draw_opponent(
    canvas: Canvas,
    room: FRect,
    game: str,
    level_number: int,
    ladder: Ladder,
    stocks: tuple[int, ...],
    rated: bool,
) -> None:
    """`room` is 416 high."""
    theme, told, tally = canvas.theme, opponent_at(game, level_number), ladder.tallies[level_number]
    _draw_head(canvas, FRect(room.topleft, (room.w, _FACE)), level_number, tally)
    habit = FRect(room.x, room.y + _FACE + 4, room.w, 54)
    canvas.text(told.habit, habit, 17, wrap=True)
    tip = FRect(room.x, habit.bottom + 4, room.w, 108)
    canvas.box(tip, theme.well, 16)
    canvas.icon("hint", (tip.x + 24, tip.y + 19), 20, theme.accent_text)
    heading = Phrase("How to beat {name}", name=CHARACTERS[level_number - 1].name)
    canvas.text(
        heading, FRect(tip.x + 42, tip.y + 6, tip.w - 54, 26), 16, theme.accent_text, bold=True
    )
    canvas.text(told.advice, FRect(tip.x + 14, tip.y + 32, tip.w - 26, tip.h - 37), 16, wrap=True)
    row = FRect(room.x, tip.bottom + 10, room.w, _FEAT)
    for star, (feat, lit) in enumerate(zip(star_words.feats(game), tally.stars, strict=True)):
        draw_star(canvas, (row.x + 16, row.centery - 1), 29, lit)
        canvas.text(feat, FRect(row.x + 40, row.y, row.w - 76, row.h), 16)
        if star == 1 and not lit:
            so_far = f"{tally.won_unaided}/{WINS_FOR_A_STAR}"
            canvas.text(so_far, row, 15, theme.muted, align="right")
        row.y += _FEAT
    own, other = stocks
    if own == other and not rated:
        return
    if own == other:
        outlook = star_words.odds(ladder.rating.chance_against(game, level_number, own))
    else:
        outlook = Phrase("Your head start: {own} cards against {other}", own=own, other=other)
    last = FRect(row.topleft, (row.w, room.bottom - row.y))
    canvas.text(outlook, last, 18, theme.accent_text, bold=True, align="centre")


def _draw_head(canvas: Canvas, row: FRect, level_number: int, tally: Tally) -> None:
    character, muted = CHARACTERS[level_number - 1], canvas.theme.muted
    draw_face(canvas, character.face, (row.x + row.h / 2, row.centery), row.h, "pleased")
    name = FRect(row.x + row.h + 16, row.y - 2, row.w - row.h - 16, 46)
    canvas.text(character.name, name, 36, bold=True)
    line = FRect(name.bottomleft, (name.w, 24))
    canvas.text(Phrase("Level {level_number}", level_number=level_number), line, 16, muted)
    if tally.played:
        record = Phrase(
            "You won {won} of {n} round",
            "You won {won} of {n} rounds",
            won=tally.won,
            n=tally.played,
        )
    else:
        record = Phrase("Not played yet")
    canvas.text(record, line.move(0, 24), 16, muted)
