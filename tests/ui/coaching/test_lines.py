"""A line's row of small cards."""

import pygame

from game.storage.records import open_match
from game.ui.coaching.lines import Origin, draw_pieces, pieces_of
from tests.fixtures.games import FIXTURES, parsed


def test_lines_with_the_same_numbers_differ_in_where_their_cards_come_from():
    round = open_match(FIXTURES / "coach" / "same-lines.json").round
    lines = (f"h3>b4 d1>b3 {seven}>b3 d3>b4 d3>b3 d3>b2 s>b2" for seven in ("h7", "d1"))
    rows = [
        pieces_of(round.rules, round.steps[50].before, [*map(parsed, line.split())])
        for line in lines
    ]
    assert [piece.face for piece in rows[0]] == [piece.face for piece in rows[1]]
    assert [row[2].origin for row in rows] == [None, Origin(0, 4, True)]


def test_a_card_looks_different_from_the_hand_and_from_each_discard_pile(robot):
    round, looks = open_match(FIXTURES / "coach" / "same-lines.json").round, set()
    (piece,) = pieces_of(round.rules, round.steps[50].before, [parsed("h3>b4")])
    for origin in None, *(Origin(slot, 4, True) for slot in range(4)):
        canvas, picture = robot.app.canvas, pygame.Surface((200, 100))
        canvas.layers.clear()
        draw_pieces(canvas, pygame.FRect(10, 10, 180, 44), [piece._replace(origin=origin)])
        picture.fblits(canvas.layers)
        looks.add(pygame.image.tobytes(picture, "RGB"))
    assert len(looks) == 5
