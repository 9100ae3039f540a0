"""A round's summary is honest, and tells whom one played like."""

import pytest

from ai import coach
from ai.arena.games import play_round
from ai.coach import likeness, lookalikes, reviewer, summary
from ai.registry import make_bot
from game.commands.review_text import text
from game.match.analysis import Decision, Line
from game.match.marks import is_strong, played_like, that_mattered
from game.rules.phrase import Phrase
from game.storage.records import open_match
from tests.fixtures.games import FIXTURES, new_match, play


def reviewed(match, seat=0):
    *_, review = coach.review_seat(match.round, match.names, seat)
    assert review.progress == 1 and {each.seat for each in review.decisions} == {seat}
    return review


def test_a_thrown_round_shows():
    match = open_match(FIXTURES / "coach" / "wasted-s.json")
    review = reviewed(match)
    report = review.seats[0]
    assert report.accuracy < 0.6 and str(report.verdict) == "One choice gave the round away"
    assert max(each.step for each in that_mattered(review.decisions)) == 29


def test_only_discarding_earns_little_credit():
    """The best chance and the cost of each decision of such a round, in tenths of a point."""
    figures = [(504, 0), (537, 11), (528, 2), (532, 0), (547, 15), (537, 29), (541, 13), (507, 9)]
    figures += [(551, 5), (485, 122), (370, 83), (191, 25), (162, 6), (225, 13), (194, 2)]
    figures += [(150, 47), (177, 28), (135, 0), (210, 71), (51, 9), (62, 9), (68, 12)]
    figures += [(9, 0), (4, 0), (2, 0), (0, 0), (0, 0)]
    words = Phrase("wild")
    decisions = [
        Decision(
            0, 0, (), cost / 1000, cost > 30, words, "", (Line((), best / 1000, words),), None, 0.03
        )
        for best, cost in figures
    ]
    counted = that_mattered(decisions)
    assert (sum(map(is_strong, counted)), len(counted)) == (7, 22)
    assert summary.report(decisions, 0, None, {}).accuracy < 0.55


def test_only_discarding_is_like_nobody():
    current, rival = new_match("skipbo", 2, {"stock": 5}).round, make_bot("skipbo", "casual", 0)
    while not current.outcome:
        view = current.view()
        idle = [move for move in view.legal if not move.is_build]
        current.play(rival.choose(view) if view.seat else idle[len(view.history) % len(idle)])
    fits = likeness.likeness(current, 0)
    assert fits and played_like([fits]) is None


@pytest.mark.parametrize(("game", "options"), [("skipbo", {"stock": 10}), ("stopgo", {})])
def test_a_character_is_recognised(game, options):
    current, levels = new_match(game, 2, options, deal=5).round, ("5", "7")
    play_round(current, [make_bot(game, level, 0) for level in levels], max_moves=60)
    assert tuple(played_like([likeness.likeness(current, seat)]) for seat in (0, 1)) == levels


def test_a_few_moves_tell_nothing():
    assert likeness.likeness(play(new_match("stopgo"), 4).round, 0) == ()


def test_the_printed_review_says_whom_a_person_played_like(monkeypatch):
    monkeypatch.setattr(reviewer, "OTHER_DEALS", 1)
    monkeypatch.setattr(reviewer, "likeness", lambda *_: (0, 0, 1, 0, 0, 0, 0, 0))
    match = new_match("stopgo")
    *_, review = coach.review(match.round, match.names, people=[1])
    assert list(text(match, [review])).count("  played like level 3") == 1


def test_the_table_can_be_made_and_checked(monkeypatch):
    monkeypatch.setattr(lookalikes, "_MOST_MOVES", 12)
    found = lookalikes.seats_of("stopgo", 1, "test", 0)
    counts = lookalikes.counts_of(found)
    assert len(counts) == len(likeness.shipped()["stopgo"])
    assert len(list(lookalikes.report(found, counts))) == 1 + len(counts)
