"""The set-up's table, with its six chairs."""

from collections.abc import Callable, Mapping
from functools import partial

from pygame import FRect, Vector2

from game.match.documents import convert
from game.rules import GAMES
from game.rules.phrase import Phrase
from game.ui.kit import widgets
from game.ui.kit.art import furniture
from game.ui.kit.canvas import Canvas
from game.ui.kit.characters import character_of, faces_of
from game.ui.kit.faces import draw_face
from game.ui.kit.language import Text, joined
from game.ui.kit.showcase import SHOWCASE, draw_fan
from game.ui.screens.setup.chairs import Chairs

_SPOTS = ((0, 192), (-288, 112), (-288, -116), (0, -196), (288, -116), (288, 112))
"""Of the faces, from the middle of the table."""
_FACE = 104
_TEAMS = (("A", "#ffd670"), ("B", "#8fe3ff"), ("C", "#ffa8c8"))
_INK, _CUSHION = "#25211a", "#c8483c"


def draw_table(
    canvas: Canvas,
    room: FRect,
    chairs: Chairs,
    press: Callable[[int], object],
    notes: Mapping[int, Text],
) -> None:
    """`notes` go on the name plates of some chairs."""
    theme, middle = canvas.theme, Vector2(room.centerx, room.centery + 4)
    top = furniture.oval_table(
        canvas.px(664), canvas.px(408), theme.wood, theme.felt_centre, theme.flat
    )
    canvas.put(top, (middle.x, middle.y + 4))
    spots = [middle + spot for spot in _SPOTS]
    taken, rules = sorted(chairs.sitting), GAMES[chairs.game]
    options = convert(chairs.chosen_options.granted(chairs.seats), rules.options_type)
    pairs = [side for side in rules.sides(options, chairs.seats) if len(side) > 1]
    team_of = {seat: team for team, pair in enumerate(pairs) for seat in pair}
    for team, pair in enumerate(pairs):
        _link(canvas, spots[taken[pair[0]]], spots[taken[pair[1]]], _TEAMS[team][1])
    if not pairs:
        draw_fan(canvas, SHOWCASE[chairs.game], (middle.x, middle.y + 8), 84)
    for chair, spot in enumerate(spots):
        name = f"chair-{chair}"
        lit = canvas.attention.hovered == name
        cushion = theme.sheet if theme.flat else _CUSHION
        back = furniture.chair(canvas.px(150 if chair in taken else 124), theme.wood, cushion)
        canvas.put(back, (spot.x, spot.y - (2 if chair in taken else 0)))
        if chair in taken:
            seat = taken.index(chair)
            note = _note(chairs, seat, notes.get(chair))
            _draw_player(canvas, spot, chairs, seat, note, team_of.get(seat), lit)
        else:
            _draw_empty(canvas, spot, lit)
        reach = FRect(spot.x - 106, spot.y - 78, 212, 196)
        canvas.control(name, reach, partial(press, chair), radius=28)


def _link(canvas: Canvas, start: Vector2, end: Vector2, colour: str) -> None:
    for step in range(1, steps := round(start.distance_to(end) / 20)):
        at = start.lerp(end, step / steps)
        canvas.box(FRect(0, 0, 12, 12).move_to(center=at), colour, 6, _INK)


def _draw_empty(canvas: Canvas, at: Vector2, lit: bool) -> None:
    theme = canvas.theme
    canvas.symbol("circle", (at.x, at.y - 8), 56, theme.accent if lit else theme.paper)
    canvas.icon("plus", (at.x, at.y - 8), 30, theme.on_accent if lit else _INK)
    widgets.pill(canvas, FRect(at.x - 104, at.y + 58, 208, 34), Phrase("Free chair"), size=15)


def _draw_player(
    canvas: Canvas, at: Vector2, chairs: Chairs, seat: int, note: Text, team: int | None, lit: bool
) -> None:
    players = chairs.players
    letter, paper = ("", canvas.theme.paper) if team is None else _TEAMS[team]
    canvas.box(FRect(0, 0, _FACE + 8, _FACE + 8).move_to(center=at), paper, _FACE / 2 + 4)
    draw_face(canvas, faces_of(players)[seat], (at.x, at.y), _FACE, "pleased" if lit else "easy")
    plate = FRect(at.x - 98, at.y + 46, 196, 66 if note else 48)
    canvas.key(plate, paper, "#8d7d5e", 18, 4)
    line = FRect(plate.x + 10, plate.y + 5, plate.w - 20, 34)
    canvas.text(players[seat].name, line, 21, _INK, bold=True, align="centre")
    canvas.text(note, FRect(line.x, line.bottom - 5, line.w, 24), 15, _INK, align="centre")
    if letter:
        widgets.badge(canvas, (at.x + 50, at.y - 34), letter, 42, (paper, _INK))


def _note(chairs: Chairs, seat: int, first: Text | None) -> Text:
    player, stocks = chairs.players[seat], chairs.stocks
    parts: list[Text] = [first] if first else []
    if player.level:
        parts.append(
            Phrase("Level {level_number}", level_number=character_of(player.level).level_number)
        )
    if len(set(stocks)) > 1:
        parts.append(Phrase("{n} card", "{n} cards", n=stocks[seat]))
    elif seat in chairs.without_their_head_start:
        parts.append(Phrase("No head start"))
    return joined(parts, " · ")
