"""The reasons of Skip-Bo. Causes are taken out of the real position and judged by the network
itself, without the coach's own way of doing so."""

import random
import re
from functools import cache

import pytest
from msgspec.structs import replace

from ai import coach
from ai.skipbo.coach import advice, analysis, audit, figures, for_discards, reasons
from ai.skipbo.coach.contrast import Contrast
from ai.skipbo.coach.remains import remains_of, worth
from game.match.undo import ends_decision
from game.rules.skipbo import SKIPBO
from game.rules.skipbo.model import WILD
from game.storage.records import open_match
from tests.ai.skipbo.positions import SET_UPS, met_in_play, new_round, position, seat, view_of
from tests.fixtures.games import FIXTURES, parsed, spelled

NAMES = ("Ada", "Robin", "Mira", "Otto", "Lena", "Paul")


def line(text):
    return tuple(map(parsed, text.split()))


def compared(view, better, worse):
    """The cause, and that the network agrees with the order of the lines."""
    first, second = (advice.choice(view, line(each)) for each in (better, worse))
    assert first.chance > second.chance
    return reasons.cause(view, first, second, NAMES)


def fault(name, step):
    return open_match(FIXTURES / "coach" / f"{name}.json").round.view_at(step)


def test_two_lines_to_the_stock_card_are_told_apart_by_the_card_that_differs():
    cause = compared(fault("reason-skipbo", 111), "d2>b3 h7>b3 s>b3", "d2>b3 h7>b3 d3>b1 s>b3")
    assert "the 12" in str(cause.reason) and "the 12" in str(cause.drawback)


def test_waiting_with_a_stock_card_is_explained_by_the_rival():
    cause = compared(fault("reason-skipbo", 203), "h3>d4", "h4>b1 h5>b1 h6>b1 s>b1")
    assert str(cause.reason).startswith("Leave the 7 on the stock for now: you keep the cards")
    assert "Robin can reach their 9" in str(cause.reason) and cause.theme == "guard"


@pytest.mark.parametrize(
    ("name", "step", "words"),
    [
        ("hint-skips-stock", 99, "Robin can reach their 6"),
        ("reason-skipbo", 203, "Robin can reach their 9"),
    ],
)
def test_a_hint_that_passes_up_the_stock_card_shows_that_line_and_says_why(name, step, words):
    hint = coach.hint(fault(name, step), NAMES)
    assert not hint.moves[-1].from_stock, "with other weights, this needs another position"
    assert hint.lines[1].moves[-1].from_stock
    assert words in str(hint.reason)


@pytest.mark.parametrize(
    ("mover", "rival", "build", "better", "worse", "theme", "words"),
    [
        (
            seat(3, hand=(2, 9, 10, 11, 12)), seat(8), (1, 0, 0, 0),
            "h2>b1 s>b1", "h2>b1 h12>d1", "reach", "the 2, then the 3 from the stock",
        ),
        (
            seat(12, hand=(4, 8, 9, 9, 10)), seat(5, 3), (3, 0, 0, 0),
            "h9>d1", "h4>b1 h9>d1", "guard", "the 4. Otherwise Robin can reach their 5 every",
        ),
        (
            seat(12, hand=(5, 8, 9, 9, 10)), seat(5, 3), (4, 0, 0, 0),
            "h5>b1 h9>d1", "h9>d1", "block", "Build the 5 to get past the stock card of Robin",
        ),
        (
            seat(3, hand=(WILD, 2, 9, 10, 11)), seat(8), (1, 0, 0, 0),
            "h2>b1 s>b1", "h0>b1 s>b1", "wilds", "Build the real 2 and save the wild",
        ),
        (
            seat(10, hand=(1,), discards=[(5,), (8,), (11,)]), seat(9), (0, 0, 0, 0),
            "h1>b1", "h1>d2", "refill", "Build the 1 to empty your hand",
        ),
        (
            seat(5, hand=(11, 11), discards=[(12,), (4,), (9,), (8,)]), seat(10), (2, 0, 0, 0),
            "h11>d1", "h11>d2", "prepare", "Do not cover the 4: it leads to the 5 on your stock",
        ),
    ],
    ids=lambda value: value if value in reasons.HABITS else "",
)  # fmt: skip
def test_a_plain_case_gets_its_theme_and_names_its_card(
    mover, rival, build, better, worse, theme, words
):
    cause = compared(view_of(position(mover, rival, build=build)), better, worse)
    assert cause.theme == theme and words in str(cause.reason)


@pytest.mark.parametrize(
    ("height", "first", "words"),
    [(11, "h12>b1 ", "the 1 (after the 12) from"), (0, "", "the 1 from")],
)
def test_a_discard_that_fits_nowhere_yet_is_named_with_the_card_before_it(height, first, words):
    mover = seat(9, hand=(5, 11, 12, 12, 12), discards=[(4,), (8,), (6,), (7, 1)])
    view = view_of(position(mover, seat(7), build=(height, 2, 2, 2)))
    better, worse = (remains_of(view, line(first + rest)) for rest in ("d4>b1 h5>d3", "h5>d3"))
    (suspect,) = for_discards.clearing(Contrast(view, NAMES, better, worse))
    assert words in str(suspect.words().reason)


def test_the_same_cards_on_equal_piles_are_one_choice():
    view = view_of(position(seat(9, hand=(1, 5, 5, 11, 12)), seat(8)))
    first, second = (advice.choice(view, line(each)) for each in ("h1>b1 h5>d1", "h1>b3 h5>d4"))
    assert first.result == second.result != advice.choice(view, line("h1>b1 h11>d1")).result


@cache
def said(set_up):
    views = [view for _, view in met_in_play(set_up, 30 if set_up == "duel" else 3)]
    return [(view, coach.hint(view, NAMES)) for view in views]


def with_player(view, number, **changes):
    players = list(view.players)
    players[number] = replace(players[number], **changes)
    return replace(view, players=tuple(players))


def gap_without(view, reason, better, worse):
    """With what the reason names taken out. None for a reason that this test cannot take out."""
    rival, text = 1 - view.seat, str(reason)
    if re.search("from (a|their) discard pile", text):
        return audit.gap(with_player(view, rival, discards=((),) * 4), better, worse)
    if re.search(f"{NAMES[rival]} (can|needs)|of {NAMES[rival]}", text):
        return audit.gap_with_any_stock_card(view, rival, better, worse)
    if "on your stock" in text:
        return audit.gap_with_any_stock_card(view, view.seat, better, worse)
    if re.search("you (block|use up)", text) and len(better) == len(worse) == 1:
        slots, piles = (better[0].slot, worse[0].slot), view.players[view.seat].discards
        bare = tuple(() if slot in slots else pile for slot, pile in enumerate(piles))
        return audit.gap(with_player(view, view.seat, discards=bare), better, worse)
    return None


def test_most_of_the_gap_goes_with_a_stated_cause_and_a_rival_who_is_the_cause_is_named():
    checked = rivals = 0
    for view, hint in said("duel"):
        for other in hint.lines[1:]:
            lines, rival = (hint.moves, other.moves), 1 - view.seat
            reason, gap = coach.price(view, other.moves, NAMES).reason, audit.gap(view, *lines)
            left = gap_without(view, reason, *lines)
            if left is not None and str(reason).startswith("A close choice"):
                assert abs(left - gap) >= advice.CLOSE, reason  # it is what evens the lines out
            elif left is not None:
                assert left < 0.52 * gap, reason  # emptying a pile also changes the unseen cards
                checked += 1
            is_clear = gap >= advice.CLOSE and hint.lines[0].chance < advice.CERTAIN
            if is_clear and view.players[rival].stock_top:
                caused = audit.gap_with_any_stock_card(view, rival, *lines) < 0.48 * gap
                assert NAMES[rival] in str(reason) or not caused, reason
                rivals += caused
    assert checked >= 4 and rivals >= 2


@pytest.mark.parametrize("set_up", SET_UPS)
def test_lines_are_legal_distinct_and_ranked_under_every_rule(set_up):
    compared = 0
    for (state, _), (view, hint) in zip(
        met_in_play(set_up, 30 if set_up == "duel" else 3), said(set_up), strict=True
    ):
        chances, ends = [each.chance for each in hint.lines], set()
        assert chances == sorted(chances, reverse=True) and chances[0] == analysis.chance(view)
        for each in hint.lines:
            current = new_round(set_up, 1)
            current.start, current.reshuffle = state, lambda cards, _: cards
            steps = [current.play(move) for move in each.moves]
            assert [ends_decision(step) for step in steps] == [False] * (len(steps) - 1) + [True]
            ends.add(tuple(spelled(each.moves)))
            assert each.theme in ("", *reasons.HABITS) and " 0" not in str(each.reason)
        assert len(ends) == len(hint.lines)
        if not view.teams and view.draw_count:
            gap = audit.gap(view, hint.moves, hint.lines[-1].moves)
            first, last = (worth(remains_of(view, each.moves)) for each in (hint, hint.lines[-1]))
            assert first - last == pytest.approx(gap, abs=1e-4)
            compared += 1
    assert compared or view.teams


def test_a_nudge_names_the_card_of_the_first_move():
    for (state, _), (_, hint) in zip(met_in_play("duel", 30), said("duel"), strict=True):
        card = SKIPBO.apply(state, hint.moves[0], tuple)[1][0].card
        assert re.match(f"(Play|Put) the {card or 'wild'} ", str(hint.nudge))


def test_a_rivals_figure_is_the_share_of_hands_that_hold_the_missing_card():
    view = view_of(position(seat(12, hand=(8, 8, 9, 9, 10)), seat(5), build=(3, 0, 0, 0)))
    unseen = [4] * 12 + [WILD] * 18 + [1] * (162 - 30 - 10)
    dice = random.Random(1)
    share = sum(not {4, WILD}.isdisjoint(dice.sample(unseen, 5)) for _ in range(2000)) / 2000
    assert figures.rival_reaches(view, (0, 0, 0, 3), 1, 1) == pytest.approx(share, abs=0.1)
    assert figures.rival_reaches(view, (0, 0, 0, 4), 1, 1) == 1
