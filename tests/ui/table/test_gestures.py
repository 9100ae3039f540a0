"""How a card feels in the hand, and the faults that other card games are known for."""

import pygame
import pytest

from game.rules.places import hand_of
from game.rules.skipbo.model import BUILDS, discard_of, stock_of
from game.rules.stopgo.model import pile_of
from game.storage.records import open_match
from game.ui.table.gestures import SLACK
from tests.fixtures.games import FIXTURES
from tests.ui import positions
from tests.ui.positions import assert_table_is_true


def moves(robot):
    return [str(step.move) for step in robot.round.steps]


def card(robot, value, nth=0):
    return [s for s in robot.table.stage.piles[hand_of(0)] if s.card == value][nth]


@pytest.fixture
def skipbo(robot):
    robot.sit_down(positions.skipbo([7, 0, 1, 7, 2]))
    robot.settle()
    return robot


def test_the_hand_is_sorted(skipbo):
    assert skipbo.table.stage.table()[hand_of(0)] == (1, 2, 7, 7, 0)


def test_a_drag_starts_after_four_pixels_and_keeps_its_offset(skipbo):
    sprite = card(skipbo, 1)
    x, y = skipbo.grip(sprite)
    skipbo.down((x, y))
    skipbo.move_to((x + 2, y))
    assert skipbo.table.stage.held is None
    skipbo.move_to((x + 40, y - 90))
    assert sprite.pose[:2] == pytest.approx((sprite.goal.x + 40, sprite.goal.y - 90))


def test_a_dragged_card_is_drawn_at_the_pointer_in_the_next_frame(skipbo):
    start = skipbo.grip(card(skipbo, 0))
    skipbo.drag(start, (60, 250), drop=False)
    assert skipbo.picture().get_at((1160, 262)).r < 100
    skipbo.move_to((1100, 250))
    assert skipbo.picture().get_at((1160, 262)).r > 240


def test_every_legal_target_is_lit_and_no_other(skipbo):
    skipbo.make("h1>b2")
    skipbo.click_at(skipbo.grip(card(skipbo, 2)))
    assert set(skipbo.table.gestures.pick.plays) == {
        BUILDS[1],
        *(discard_of(0, n) for n in range(4)),
    }


def test_a_refused_card_glides_home_and_the_table_says_why(skipbo):
    skipbo.make("h1>b1")
    skipbo.drag(*skipbo.path(card(skipbo, 7), BUILDS[0]))
    assert skipbo.sees("This pile needs a 2")
    assert card(skipbo, 7) in skipbo.table.stage.flying
    skipbo.settle()
    assert moves(skipbo) == ["h1>b1"]
    assert_table_is_true(skipbo)


def test_a_stock_card_is_never_discarded(skipbo):
    top = skipbo.table.stage.piles[stock_of(0)][-1]
    skipbo.drag(*skipbo.path(top, discard_of(0, 1)))
    assert skipbo.sees("A stock card can only go on a building pile") and not moves(skipbo)


def test_a_drop_just_beside_a_pile_counts(skipbo):
    start, (x, y) = skipbo.path(card(skipbo, 1), BUILDS[0])
    skipbo.drag(start, (x - 118, y))
    assert moves(skipbo) == ["h1>b1"]


def test_the_legal_pile_wins_over_an_illegal_one_that_is_covered_more(skipbo):
    skipbo.make("h1>b2")
    start, (x, y) = skipbo.path(card(skipbo, 2), BUILDS[0])
    skipbo.drag(start, (x + 40, y))
    assert moves(skipbo) == ["h1>b2", "h2>b2"]


def test_a_card_put_back_in_the_hand_is_not_discarded(skipbo):
    x, y = skipbo.grip(card(skipbo, 0))
    skipbo.drag((x, y), (x + 55, y))
    assert not moves(skipbo)


@pytest.mark.parametrize("how", ["drag", "click", "keys"])
def test_a_wild_can_be_discarded_every_way(skipbo, how):
    skipbo.make("h0>d3", how)
    assert moves(skipbo) == ["h0>d3"]


def test_of_two_equal_cards_only_the_chosen_one_is_marked_and_played(skipbo):
    first, second = card(skipbo, 7, 0), card(skipbo, 7, 1)
    skipbo.click_at(skipbo.grip(first))
    assert skipbo.table.gestures.pick.sprite is first
    skipbo.click_at(skipbo.pile(discard_of(0, 0)))
    assert skipbo.table.stage.piles[discard_of(0, 0)] == [first]
    assert second in skipbo.table.stage.piles[hand_of(0)]


@pytest.mark.parametrize("clicks", [2, 3])
def test_a_double_or_triple_click_builds_one_card_and_loses_none(skipbo, clicks):
    at = skipbo.grip(card(skipbo, 1))
    for _ in range(clicks):
        skipbo.click_at(at)
    skipbo.settle()
    assert moves(skipbo) == ["h1>b1"]
    assert_table_is_true(skipbo)


@pytest.mark.parametrize("value", [7, 0], ids=["fits nowhere", "fits as a 1 or a 2"])
def test_a_double_click_never_discards_and_never_guesses(skipbo, value):
    skipbo.make("h1>b1")
    skipbo.settle()
    for _ in range(2):
        skipbo.click_at(skipbo.grip(card(skipbo, value)))
    assert moves(skipbo) == ["h1>b1"]


@pytest.mark.parametrize(
    "interruption",
    [
        lambda robot: robot.key("escape"),
        lambda robot: robot.send(pygame.WINDOWFOCUSLOST),
        lambda robot: robot.key("u"),
        lambda robot: robot.resize((1280, 721)),
    ],
    ids=["escape", "focus lost", "undo", "resize"],
)
def test_a_drag_is_cancelled(skipbo, interruption):
    start, end = skipbo.path(card(skipbo, 1), BUILDS[0])
    skipbo.drag(start, end, drop=False)
    interruption(skipbo)
    skipbo.up(end)
    skipbo.settle()
    assert not moves(skipbo)
    assert_table_is_true(skipbo)


def test_the_next_card_can_be_played_while_the_last_is_flying(skipbo):
    skipbo.make("h1>b1", "click")
    assert skipbo.table.stage.flying
    skipbo.make("h2>b1")
    assert moves(skipbo) == ["h1>b1", "h2>b1"]


def test_number_keys_place_and_pick(robot):
    robot.sit_down(positions.skipbo([7, 0, 1, 7, 2], stock=(1, 9, 9, 9, 9)))
    for key in "s3":
        robot.key(key)
    assert moves(robot) == ["s>b3"]


def test_the_optional_warning_before_a_discard(hire):
    robot = hire(warn_before_discard=True)
    robot.sit_down(positions.skipbo([7, 0, 1, 7, 2], stock=(1, 9, 9, 9, 9)))
    robot.make("h7>d1")
    robot.click("cancel")
    robot.settle()
    assert not moves(robot)
    assert_table_is_true(robot)
    robot.make("h7>d1")
    robot.click("confirm")
    assert moves(robot) == ["h7>d1"]


@pytest.fixture
def stopgo(robot):
    robot.sit_down(positions.stopgo("r1 r2 r3 r5 g1 g2 + S y4"))
    robot.settle()
    return robot


def test_dragging_a_later_card_lays_the_run(stopgo):
    stopgo.drag(*stopgo.path(card(stopgo, "r3"), pile_of("r")))
    stopgo.settle()
    assert moves(stopgo) == ["r1", "r2", "r3"]
    assert_table_is_true(stopgo)


def test_a_run_with_a_gap_names_the_missing_card(stopgo):
    stopgo.drag(*stopgo.path(card(stopgo, "r5"), pile_of("r")))
    assert stopgo.sees("This pile needs the red 4 first") and not moves(stopgo)


def test_a_plus_is_never_spent_by_surprise(stopgo):
    stopgo.make("r1")
    stopgo.settle()
    for _ in range(2):
        stopgo.click_at(stopgo.grip(card(stopgo, "g1")))
    assert moves(stopgo) == ["r1"]
    start, end = stopgo.path(card(stopgo, "g2"), pile_of("g"))
    stopgo.drag(start, end, drop=False)
    assert stopgo.sees("Costs a +")
    stopgo.up(end)
    assert moves(stopgo) == ["r1", "+g1", "g2"]


def test_the_plus_itself_can_be_dragged_but_not_first(stopgo):
    stopgo.drag(*stopgo.path(card(stopgo, "+"), pile_of("g")))
    assert stopgo.sees("Lay a number card first")
    stopgo.settle()
    stopgo.make("r1")
    stopgo.settle()
    stopgo.drag(*stopgo.path(card(stopgo, "+"), pile_of("g")))
    assert moves(stopgo) == ["r1", "+g1"]


def test_an_s_says_whose_it_is_and_comes_off(stopgo):
    assert stopgo.sees("Draw a penalty card")
    for move in ("r1", "S>r"):
        stopgo.make(move)
        stopgo.settle()
    assert stopgo.sees("Stopped by Ada") and stopgo.sees("End turn")
    stopgo.make("end")
    stopgo.settle()
    assert not stopgo.sees("Stopped by Ada")


def test_a_low_drop_on_a_building_pile_is_never_a_discard(robot):
    robot.sit_down(positions.skipbo([5, 6, 7, 8, 9]))
    robot.settle()
    gestures, five = robot.table.gestures, card(robot, 5)
    start, (x, y) = robot.path(five, BUILDS[3])
    build, discard = (gestures.area_of(place) for place in (BUILDS[3], discard_of(0, 0)))
    robot.down(start)
    near_both = 0
    for low in range(0, 200, 5):
        robot.move_to((x, y + low))
        held = five.pose.rect
        if held.clip(build).h > held.clip(discard).h:
            near_both += held.colliderect(discard.inflate(2 * SLACK, 2 * SLACK))
            assert gestures.aimed_at() is None
    assert near_both


def test_clicking_a_hand_card_and_then_a_discard_pile_gives_the_rule(robot):
    robot.sit_down(open_match(FIXTURES / "phones" / "forced-card.json"))
    robot.settle()
    robot.table.mode.referee.take_over()
    robot.settle()
    seat, stage, made = robot.round.turn, robot.table.stage, len(robot.round.steps)
    robot.click_at(robot.grip(next(s for s in stage.piles[hand_of(seat)] if s.card == 6)))
    robot.click_at(robot.pile(discard_of(seat, 1)))
    assert robot.sees("ouse rule") and len(robot.round.steps) == made
    assert robot.table.gestures.pick is None
