"""The reasons of Skip-Bo. Causes are taken out of the real position and judged by the network
itself, without the coach's own way of doing so."""

import random
import re
from functools import cache

import pytest
from msgspec.structs import replace

from ai import coach
from ai.skipbo.chain import chain_to_stock
from ai.skipbo.coach import advice, audit, figures, for_discards, reasons
from ai.skipbo.coach.contrast import Contrast
from ai.skipbo.coach.remains import NUMBERS, remains_of, worths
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


def played(name, move):
    """The decision that begins with this move of a record, counted from 1."""
    return coach.judge(open_match(FIXTURES / "coach" / f"{name}.json").round, move - 1, NAMES)


def test_a_wild_that_both_lines_play_is_told_its_pile():
    cause = played("wild-on-stock", 220)
    assert str(cause.reason).startswith("Build the wild on the 7, not on the 11. Otherwise Robin")


def test_of_two_causes_a_stock_card_that_is_handed_over_is_the_larger():
    cause = played("hidden-gift", 27)
    assert cause.theme == "watch" and str(cause.reason).startswith("Hold back the 8")
    assert "the 9 from their discards, and then the 10 from their stock" in str(cause.reason)


def test_building_before_the_next_stock_card_is_seen_has_a_theme_of_its_own():
    cause = played("same-lines", 70)
    assert cause.theme == "peek" and "stock card before you build the 5" in str(cause.reason)


def test_a_stock_card_that_is_built_past_is_said_to_need_the_right_cards():
    view = view_of(position(seat(5, hand=(5,)), seat(12), build=(4, 0, 0, 0)))
    reason = str(compared(view, "s>b1", "h5>b1").reason)
    assert "now. Otherwise you must first draw the right cards, which happens about 1" in reason


def test_nobody_is_said_to_build_past_a_wild_on_the_stock():
    view = view_of(position(seat(WILD, hand=(3, 4, 8, 11)), seat(7)))
    assert str(compared(view, "s>b1", "h11>d1").reason).endswith("turn for the next stock card")


def test_a_sure_loss_is_put_down_to_the_open_cards():
    decision = played("sure-loss", 61)
    assert decision.chance == 0 and str(decision.reason).startswith("Hold back the 3, the 4 and")
    assert "Robin goes out from open cards: they build the cards from 6 to 9" in str(
        decision.reason
    )


@pytest.mark.parametrize("last", [5, WILD])
def test_against_a_rival_who_is_about_to_go_out_the_turn_must_go_on(last):
    view = view_of(position(seat(2, hand=(1, 8, 9, 9, 10)), seat(last, 1), build=(4, 0, 0, 0)))
    reason = str(compared(view, "h1>b2 s>b2", "h9>d1").reason)
    assert reason.startswith("Build the 1 and the 2 to keep your turn going. Otherwise Robin goes")


def test_a_loss_that_no_line_averts_is_not_called_a_close_choice():
    view = view_of(position(seat(12, hand=(8, 8, 9, 9, 10)), seat(5, 1), build=(4, 0, 0, 0)))
    first, second = (advice.choice(view, line(each)) for each in ("h8>d1", "h9>d1"))
    assert "Either way Robin can go out" in str(reasons.cause(view, first, second, NAMES).reason)


def test_lines_that_differ_only_in_where_a_card_comes_from_say_so():
    view = view_of(
        position(seat(5, hand=(4, 9, 10), discards=[(4,)]), seat(12), build=(3, 0, 0, 0))
    )
    first, second = (advice.choice(view, line(each + " s>b1")) for each in ("d1>b1", "h4>b1"))
    cause = reasons.cause(view, first, second._replace(chance=first.chance), NAMES)
    assert str(cause.drawback) == "About as good, with the 4 from your hand"


@pytest.mark.parametrize(("rivals_card", "theme"), [(4, "wilds"), (9, "guard")])
def test_a_wild_wasted_in_one_part_of_a_turn_is_named_beside_a_gift_in_another(rivals_card, theme):
    mover = seat(12, hand=(WILD, 6, 7, 8, 11))
    view = view_of(position(mover, seat(rivals_card), build=(0, 0, 0, 5)))
    cause = compared(view, "h11>d1", "h0>b1 h6>b4 h7>b4 h8>b4 h11>d1")
    assert cause.theme == theme and "wild" in str(cause.reason) and "wild" in str(cause.drawback)


def test_a_gap_that_only_looking_ahead_finds_is_put_down_to_the_rivals_reply():
    view = view_of(position(seat(12, hand=(1, 7, 9, 9, 10)), seat(5), build=(0, 0, 0, 7)))
    lines = line("h9>d1"), line("h1>b1 h9>d1")
    first, second = (advice.choice(view, each) for each in lines)
    assert abs(first.chance - second.chance) < 0.03
    cause = reasons.cause(view, first, second._replace(chance=first.chance - 0.2), NAMES)
    assert cause.theme == "guard" and re.search("Robin .* their 5", str(cause.reason))


def test_a_hint_takes_the_stock_card_or_says_plainly_what_the_rival_would_get():
    waited = 0
    for card in 3, 8, 9, 10:
        view = view_of(position(seat(7, hand=(3, 4, 5, 6, 10)), seat(card), build=(2, 0, 0, 0)))
        hint = coach.hint(view, NAMES)
        assert "%" not in f"{hint.nudge} {hint.reason}"
        if hint.moves[-1].from_stock:
            assert "then the 7 from the stock" in str(hint.reason)
        else:
            waited += 1
            assert "Your stock card can wait" in str(hint.nudge)
            assert re.match(f"Leave the 7 .* Robin .* (the|their) {card} ", str(hint.reason))
    assert waited


def test_a_hint_that_waits_to_save_wilds_also_says_what_the_rival_would_get():
    mover = seat(7, hand=(WILD, WILD, WILD, 11, 12))
    view = view_of(position(mover, seat(9), build=(3, 0, 0, 0)))
    lines = "h12>d1", "h11>d1", "h0>b1 h0>b1 h0>b1 s>b1"
    cause = reasons.advice(view, [advice.choice(view, line(each)) for each in lines], NAMES)
    assert re.match("Leave the 7 .* 3 wilds.* help Robin to reach their 9", str(cause.reason))


def test_two_lines_to_the_stock_card_are_told_apart_by_the_card_that_differs():
    cause = compared(fault("reason-skipbo", 111), "d2>b3 h7>b3 s>b3", "d2>b3 h7>b3 d3>b1 s>b3")
    assert "the 12" in str(cause.reason) and "the 12" in str(cause.drawback)


def test_waiting_with_a_stock_card_is_explained_by_the_rival():
    cause = compared(fault("reason-skipbo", 203), "h3>d4", "h4>b1 h5>b1 h6>b1 s>b1")
    assert str(cause.reason).startswith("Leave the 7 on the stock for now: you keep the cards")
    assert "Robin can reach their 9" in str(cause.reason) and cause.theme == "guard"


@pytest.mark.parametrize(
    ("name", "step", "card"), [("hint-skips-stock", 99, 6), ("reason-skipbo", 203, 9)]
)
def test_a_hint_takes_the_stock_card_or_shows_that_line_and_says_why_not(name, step, card):
    hint = coach.hint(fault(name, step), NAMES)
    assert any(each.moves[-1].from_stock for each in hint.lines)
    says_why = re.search(f"Robin can .*(the|their) {card} ", str(hint.reason))
    assert hint.moves[-1].from_stock or says_why


@pytest.mark.parametrize(
    ("mover", "rival", "build", "better", "worse", "theme", "words"),
    [
        (
            seat(3, hand=(2, 9, 10, 11, 12)), seat(8), (1, 0, 0, 0),
            "h2>b1 s>b1", "h2>b1 h12>d1", "reach", "the 2, then the 3 from the stock",
        ),
        (
            seat(12, hand=(4, 8, 9, 9, 10)), seat(5, 3), (3, 0, 0, 0),
            "h9>d1", "h4>b1 h9>d1", "guard", "the 4. Otherwise Robin can play the 5 from their",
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
            "h11>d1", "h11>d2", "discards", "block the 4, which leads to your stock card",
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


def gaps_without(view, reason, better, worse):
    """With what the reason names taken out, in each way that this test knows."""
    rival, text = 1 - view.seat, str(reason)

    def with_other_stock_cards(owner):
        return [audit.gap(with_player(view, owner, stock_top=n), better, worse) for n in NUMBERS]

    if f"Otherwise {NAMES[rival]}" in text:
        bare = audit.gap(with_player(view, rival, discards=((),) * 4), better, worse)
        return [bare, *with_other_stock_cards(rival)]
    if "on your stock" in text:
        return with_other_stock_cards(view.seat)
    if re.search("you (block|use up)", text) and len(better) == len(worse) == 1:
        slots, piles = (better[0].slot, worse[0].slot), view.players[view.seat].discards
        bare = tuple(() if slot in slots else pile for slot, pile in enumerate(piles))
        return [audit.gap(with_player(view, view.seat, discards=bare), better, worse)]
    return []


def test_a_stated_cause_holds_a_third_of_the_gap_and_a_rival_who_is_the_cause_is_named():
    checked = rivals = 0
    for _, view in met_in_play("duel", 30):
        best, *others = advice.choices(view, 3)
        for other in others:
            lines, rival = (best.moves, other.moves), 1 - view.seat
            reason, gap = reasons.cause(view, best, other, NAMES).reason, audit.gap(view, *lines)
            if gap < advice.CLOSE or best.chance > advice.CERTAIN:
                continue
            if left := gaps_without(view, reason, *lines):
                assert min(left) < 2 / 3 * gap, reason
                checked += 1
            caused = audit.gap_with_any_stock_card(view, rival, *lines) < 0.48 * gap
            if (
                caused
                and remains_of(view, best.moves).heights != remains_of(view, other.moves).heights
            ):
                assert NAMES[rival] in str(reason), reason
                rivals += 1
    assert checked >= 4 and rivals >= 2


@pytest.mark.parametrize("set_up", SET_UPS)
@pytest.mark.usefixtures("quick_coach")
def test_lines_are_legal_distinct_and_ranked_under_every_rule(set_up):
    compared = 0
    for (state, _), (view, hint) in zip(
        met_in_play(set_up, 30 if set_up == "duel" else 3), said(set_up), strict=True
    ):
        chances, ends = [each.chance for each in hint.lines], set()
        assert chances == sorted(chances, reverse=True)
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
            first, last = (remains_of(view, each.moves) for each in (hint, hint.lines[-1]))
            worth = worths([first, last])
            assert worth[first] - worth[last] == pytest.approx(gap, abs=1e-4)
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


def test_counting_missing_numbers_agrees_with_searching_every_hand():
    for view, _ in said("duel")[::5] + said("partners"):
        rival = (view.seat + 1) % len(view.players)
        if not view.players[rival].stock_top or figures.sure_way(view, view.build, rival, rival):
            continue
        theirs = figures._rivals_view(view, view.build, rival, rival)
        hands = [sample[:5] for sample in figures._samples(view)]
        share = sum(bool(chain_to_stock(replace(theirs, hand=h))) for h in hands) / len(hands)
        assert figures.rival_reaches(view, view.build, rival, rival) == pytest.approx(
            share, abs=0.004
        )
