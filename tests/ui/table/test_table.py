"""The table as a family sees it: the seats, the race, what changed, and what a rule points at."""

import math
from itertools import combinations

import pytest
from pygame import FRect

from game.rules.places import hand_of
from game.rules.skipbo.model import BUILDS, discard_of, stock_of
from game.rules.stopgo.model import NUMBER_CARDS
from game.ui.table.layout import Seating
from game.ui.table.poses import poses
from game.ui.table.protocol import GAMES
from tests.ui import positions
from tests.ui.positions import assert_table_is_true
from tests.ui.robot import new_match
from tests.ui.table.test_gestures import card, moves
from tests.ui.table.test_turn_flow import HAND, open_hands

AREAS = [(1280, 720), (1280, 750), (1280, 1047), (1720, 720)]


def arranged(game, seats, size=AREAS[0], bottom=0, **how):
    return GAMES[game].table.arrange(FRect((0, 0), size), Seating(("",) * seats, bottom, **how))


@pytest.mark.parametrize("seats", range(2, 7))
@pytest.mark.parametrize("game", GAMES)
def test_seats_go_clockwise_round_the_table(game, seats):
    layout = arranged(game, seats, bottom=1)
    centres = [layout.seats[(1 + step) % seats].panel.center for step in range(seats)]
    angles = [math.atan2(640 - x, y - 360) % math.tau for x, y in centres]
    assert angles == sorted(angles)


@pytest.mark.parametrize("how", [{}, {"fanned": True}, {"open_hands": True}])
@pytest.mark.parametrize("seats", range(2, 7))
@pytest.mark.parametrize("game", GAMES)
def test_piles_of_any_depth_are_wide_enough_and_stay_in_their_own_room(game, seats, how):
    for size in AREAS:
        layout, taken = arranged(game, seats, size, **how), {}
        for place, spot in layout.spots.items():
            if spot.style == "loose":
                continue
            count = 5 if spot.style == "hand" and game == "skipbo" else 40
            first, *rest = (p.rect for p in poses(spot, count, layout.fanned, face_up=True))
            taken[place] = first.unionall(rest)
            home = layout.middle if place.seat is None else layout.seats[place.seat].panel
            assert home.contains(taken[place]) and first.w >= 56, (size, place)
        assert len(taken) >= seats + 5
        taken |= {seat: box.face for seat, box in layout.seats.items()}
        for first, second in combinations(taken, 2):
            assert not taken[first].colliderect(taken[second]), (size, first, second)


def test_a_taller_or_wider_window_gets_larger_cards():
    usual, _, tall, wide = (arranged("skipbo", 6, size).spots for size in AREAS)
    assert wide[BUILDS[0]].rect.w > usual[BUILDS[0]].rect.w
    assert tall[hand_of(3)].rect.w > usual[hand_of(3)].rect.w


@pytest.mark.parametrize("cards", [NUMBER_CARDS[:30], NUMBER_CARDS[1::8] + NUMBER_CARDS[::2]])
def test_a_hand_of_thirty_leaves_a_finger_wide_strip_of_each_card(cards):
    spot = arranged("stopgo", 2, (1280, 750)).spots[hand_of(0)]
    hand = poses(spot, 30, False, True, sorted(map(GAMES["stopgo"].table.order, cards)))
    assert all(spot.reach.inflate(1, 1).contains(pose.rect) for pose in hand)
    for below, above in combinations(hand, 2):
        assert max(abs(above.x - below.x), above.y - below.y) * 1024 / 1280 >= 44


def test_a_hand_shows_its_colours_apart_and_its_gaps(robot):
    robot.sit_down(positions.stopgo("r2 r3 r5 y4 y5 g7 g8 g9 g10"))
    robot.settle()
    goals = {sprite.card: sprite.goal for sprite in robot.table.stage.piles[hand_of(0)]}
    assert [name for name, goal in goals.items() if goal.gap] == ["r5"]
    assert goals["r5"].rect.right < goals["y4"].rect.left < goals["y5"].rect.left
    assert robot.sees("You will then hold 10 cards")


def test_the_race_shows_who_leads_and_who_is_about_to_go_out(robot):
    robot.sit_down(positions.skipbo(HAND, stock=(1, 2, 3, 4, 9)))

    def looks():
        robot.settle()
        return robot.table.mode.in_play.arranger.looks(robot.table.match.players, None)

    assert [each.leads for each in looks()] == [False, False] and not robot.sees("to go!")
    for words in ("", "3 to go!", "2 to go!", "Last card!"):
        robot.make("s>b1")
        assert [each.leads for each in looks()] == [True, False] and robot.sees(words)
    assert looks()[0].progress == pytest.approx(0.8)


@pytest.fixture
def answered(robot):
    """Ada has discarded, and the computer has built 1 to 4 and discarded."""
    robot.sit_down(positions.skipbo(HAND, then=[1, 2, 3, 4, 12]))
    robot.make("h7>d1")
    robot.settle()
    return robot


def test_what_changed_is_marked_until_the_first_move(answered):
    marked = answered.table.view.changes.piles()
    assert sorted(place.kind for place in marked) == ["build", "discard"]
    assert all(answered.table.stage.piles[place][-1].card in (4, 12) for place in marked)
    answered.make(answered.table.mode.referee.view.legal[0])
    assert not answered.table.view.changes.piles()


def test_one_press_replays_the_others_turns_and_changes_nothing(answered):
    before, heights = moves(answered), set()

    def watch(robot):
        assert open_hands(robot) == {0}
        heights.add(sum(len(robot.table.stage.piles.get(place, ())) for place in BUILDS))

    answered.on_frame = watch
    answered.click("recap")
    assert not answered.table.director.acting
    answered.settle(0.05)
    assert heights == {0, 1, 2, 3, 4} and moves(answered) == before
    assert answered.table.director.acting
    assert_table_is_true(answered)


@pytest.mark.parametrize("game", GAMES)
def test_a_replay_between_people_shows_no_other_hand(robot, game):
    robot.deal(new_match(game, (None, None, None)))
    for _ in range(3):
        robot.click("take-over")
        robot.settle()
        robot.make(robot.table.mode.referee.view.legal[-1])
        robot.settle()
    robot.click("take-over")
    robot.settle()
    seen = []
    robot.on_frame = lambda robot: seen.append((robot.table.director.turn, *open_hands(robot)))
    robot.key("r")
    robot.settle(0.05)
    assert set(seen) == {(seat, robot.round.turn) for seat in range(3)}
    assert_table_is_true(robot)


@pytest.mark.parametrize(
    "option, tried, place, value",
    [
        ("force_ones", 7, hand_of(0), 1),
        ("force_stock", 7, stock_of(0), 1),
        ("keep_wilds", 0, hand_of(0), 0),
    ],
)
def test_a_house_rule_is_named_and_its_card_pointed_at(robot, option, tried, place, value):
    stock = (1 if option == "force_stock" else 9, 9, 9, 9, 9)
    robot.sit_down(positions.skipbo(HAND, stock, **{option: True}))
    robot.drag(*robot.path(card(robot, tried), discard_of(0, 0)))
    sprite = robot.table.view.emphasis(robot.app.canvas).pointed_out
    assert sprite.card == value and sprite in robot.table.stage.piles[place]
    assert robot.sees("House rule") and not moves(robot)


@pytest.mark.parametrize("reduced_motion", [False, True])
def test_a_run_rises_in_pitch_and_its_flourishes_come_to_rest(hire, reduced_motion):
    robot, heard = hire(reduced_motion=reduced_motion), []
    robot.app.sounds.play = lambda name, step=0: heard.append((name, step))
    robot.sit_down(positions.skipbo([1, 2, 3, 7, 7], stock=(4, 9, 9, 9, 9)))
    for move in ("h1>b1", "h2>b1", "h3>b1", "s>b1"):
        robot.make(move)
    robot.wait(0.5)
    assert [step for name, step in heard if name == "build"] == [0, 1, 2, 3]
    assert ("stock", 0) in heard and robot.sees("×4") != reduced_motion
    robot.wait(2, 0.1)
    assert not robot.frame()
