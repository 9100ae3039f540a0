"""The one picture that explains a stage: its special cards, or else who plays with how many."""

from collections.abc import Sequence

from pygame import FRect

from game.match.record import StageNote
from game.progress.stages import setting_of, stage_at
from game.progress.twists import Twist
from game.rules.places import Card, hand_of
from game.ui.kit import widgets
from game.ui.kit.canvas import Canvas, Point
from game.ui.kit.characters import CHARACTERS
from game.ui.kit.faces import draw_face
from game.ui.kit.showcase import draw_fan
from game.ui.parts.head_start import handicap_of
from game.ui.table.protocol import GAMES

PASSED = "#1f8a48"
_BARRED = "#d9262e"


def draw_stage(
    canvas: Canvas, room: FRect, game: str, note: StageNote, face: str, head_start: int
) -> None:
    """`face` is the person's. `room` is about three times as wide as high."""
    stage, (options, twist) = (
        stage_at(game, (note.place, note.number)),
        setting_of(game, note, head_start),
    )
    faces = [face, *(CHARACTERS[level - 1].face for level in stage.others)]
    given = options[each.name] if (each := handicap_of(game)) else ()
    counts = given if isinstance(given, tuple) else (given,) * len(faces)
    draw_twist(canvas, room, game, twist, stage.amount, faces, counts)


def draw_twist(
    canvas: Canvas,
    room: FRect,
    game: str,
    twist: Twist,
    amount: int,
    faces: Sequence[str],
    counts: Sequence[int],
) -> None:
    """`counts` are the seats' stocks, in a game that has them."""
    cards, seats = twist.cards(amount)[:4], range(len(faces))
    is_paired = twist.options.get("teams")
    left, right = (seats[::2], seats[1::2]) if is_paired else (seats[:1], seats[1:])
    size = min(room.h * (0.62 if cards else 0.84), room.w / (len(faces) + 1.1))
    middle = room.h * (0.62 + 0.36 * len(cards)) if cards else size * 0.7
    x = room.centerx - (middle + size * len(faces)) / 2
    for group in (left, right):
        for seat in group:
            centre = x + size / 2, room.centery
            _draw_seat(canvas, centre, size - 6, faces[seat], counts[seat : seat + 1])
            x += size
        if group is left:
            between = FRect(x, room.y, middle, room.h)
            _draw_between(canvas, between, game, twist, cards)
            x += middle


def _draw_seat(canvas: Canvas, centre: Point, size: float, face: str, count: Sequence[int]) -> None:
    canvas.symbol("circle", centre, (size + 5) / 0.9, "#ffffff")
    draw_face(canvas, face, centre, size, "pleased")
    for each in count:
        corner = centre[0] + size * 0.3, centre[1] + size * 0.38
        with canvas.untold():
            widgets.badge(canvas, corner, str(each), max(size * 0.42, 28))


def _draw_between(
    canvas: Canvas, room: FRect, game: str, twist: Twist, cards: Sequence[Card]
) -> None:
    theme = canvas.theme
    if not cards:
        canvas.icon("flag", room.center, room.w * 0.5, theme.accent_text)
        return
    shown = [GAMES[game].table.face(card, hand_of(0), 0) for card in cards]
    draw_fan(canvas, shown, (room.centerx, room.centery - 3), room.h * 0.48)
    sign, size = (room.centerx, room.bottom - room.h * 0.15), room.h * 0.34
    if twist.barred:
        canvas.symbol("circle", sign, size, _BARRED)
        canvas.symbol("cross", sign, size * 0.5, "#ffffff")
    elif twist.piles or twist.holder is not None:
        canvas.symbol("circle", sign, size, theme.accent)
        if twist.piles:
            canvas.icon("flag", sign, size * 0.55, theme.on_accent)
        else:
            canvas.symbol("right" if twist.holder else "left", sign, size * 0.5, theme.on_accent)
