"""A line's row of small cards."""

from game.storage.records import open_match
from game.ui.coaching.lines import Origin, pieces_of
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
