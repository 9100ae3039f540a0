"""Covered hands, undo, the computer's turns, and what the table explains."""

import pytest

from game.match.computer import Job
from game.match.record import Player
from game.rules.places import DRAW, Announced, Swept
from game.rules.skipbo.model import BUILDS
from game.storage.records import open_match
from tests.fixtures.games import parsed
from tests.ui import positions
from tests.ui.gallery import played
from tests.ui.positions import FIXTURES, assert_table_is_true, rewound
from tests.ui.robot import InlineComputer, new_match
from tests.ui.table.test_gestures import moves

HAND = [7, 0, 1, 7, 2]


def open_hands(robot):
    table = robot.table.stage.table()
    return {p.seat for p, cards in table.items() if p.kind == "hand" and set(cards) != {None}}


def example(name):
    return open_match(next(FIXTURES.rglob(f"{name}.json")))


@pytest.mark.parametrize("game", ["skipbo", "stopgo"])
def test_not_one_frame_shows_a_hand_to_the_wrong_person(robot, game):
    in_front = None

    def check(robot):
        if robot.table.director.turn != in_front:
            assert not open_hands(robot)
        assert open_hands(robot) <= {in_front}

    robot.deal(new_match(game, (None, None, "beginner")))
    robot.on_frame = check
    for _ in range(4):
        assert not open_hands(robot)
        in_front = robot.round.turn
        assert robot.table.director.bottom == in_front
        robot.click("take-over")
        robot.settle(0.05)
        assert open_hands(robot) == {in_front}
        robot.make(robot.table.mode.referee.view.legal[-1])
        robot.settle(0.05)


@pytest.mark.parametrize("levels, shown", [((None, "beginner"), {0}), ((None, None), {0, 1})])
def test_one_person_or_open_hands_need_no_hand_over(robot, levels, shown):
    match = positions.skipbo(HAND, levels=levels)
    match.open_hands = len(shown) > 1
    robot.sit_down(match)
    robot.make("h7>d1")
    robot.settle()
    assert robot.table.director.acting and open_hands(robot) == shown


def test_a_drag_held_across_the_hand_over_plays_nothing(robot):
    robot.sit_down(positions.skipbo(HAND, then=[1] * 5, levels=(None, None)))
    robot.click("take-over")
    robot.settle()
    start, end = robot.path(robot.laid_by("h1>b1")[1], BUILDS[0])
    robot.make("h7>d1")
    robot.drag(start, end, drop=False)
    robot.settle()
    robot.key("return")
    robot.settle()
    assert robot.table.director.acting
    robot.move_to(end)
    robot.up(end)
    assert moves(robot) == ["h7>d1"]


def test_a_wrong_discard_can_be_undone_until_the_next_hand_is_uncovered(robot):
    robot.sit_down(positions.skipbo(HAND, levels=(None, None)))
    robot.click("take-over")
    robot.settle()
    robot.make("h7>d1")
    robot.settle()
    robot.click("undo")
    assert not moves(robot) and not open_hands(robot)
    robot.click("take-over")
    robot.settle()
    robot.make("h7>d2")
    robot.settle()
    robot.click("take-over")
    robot.key("u")
    assert moves(robot) == ["h7>d2"] and "undo" not in robot.controls


def test_a_wrong_discard_can_be_undone_until_the_computer_moves(robot):
    robot.sit_down(positions.skipbo(HAND))
    robot.make("h7>d1")
    robot.wait(1)
    robot.click("undo")
    robot.settle()
    assert not moves(robot) and not robot.round.practice
    assert_table_is_true(robot)
    robot.make("h7>d2")
    robot.settle()
    robot.click("undo")
    assert robot.sees("Go further back?") and len(moves(robot)) > 1
    robot.click("confirm")
    assert not moves(robot) and robot.round.practice and robot.sees("Practice")


def test_undo_stops_at_a_revealed_card_even_after_continuing(robot):
    robot.sit_down(positions.skipbo(HAND, stock=(1, 9, 9, 9, 9), levels=(None, None)))
    robot.click("take-over")
    robot.settle()
    for move in ("s>b1", "h2>b1", "h1>b2"):
        robot.make(move)
    robot.app.go_home()
    robot.frame()
    robot.click("continue:0")
    robot.click("take-over")
    for _ in range(3):
        robot.key("u")
    assert moves(robot) == ["s>b1"]
    for _ in range(3):
        robot.key("y")
    assert moves(robot) == ["s>b1", "h2>b1", "h1>b2"]


def test_undo_during_an_animation_leaves_the_right_card_on_top(robot):
    robot.sit_down(positions.skipbo(HAND))
    robot.make("h1>b1", "click")
    robot.make("h0>b1", "click")
    assert robot.table.stage.flying
    robot.key("u")
    robot.settle()
    assert robot.table.stage.table()[BUILDS[0]] == (1,)
    assert_table_is_true(robot)


def test_undo_then_redo_across_a_reshuffle_keeps_the_order(robot):
    match, move = rewound(
        example("skipbo-reshuffle"),
        lambda step: any(isinstance(e, Swept) and e.target == DRAW for e in step.events),
    )
    match.round.practice = True
    robot.sit_down(match)
    robot.make(move)
    after = robot.round.state
    for again in (lambda: robot.key("y"), lambda: (robot.round.undone.clear(), robot.make(move))):
        robot.key("u")
        robot.settle()
        assert robot.round.state != after
        again()
        assert robot.round.state == after


def test_an_answer_that_arrives_after_an_undo_is_dropped(hire):
    class Slow(InlineComputer):
        def move(self, view, level, seed):
            self.job = Job()
            return self.job

    robot = hire(computer=Slow())
    robot.sit_down(positions.skipbo(HAND))
    robot.make("h7>d1")
    robot.wait(5, 0.1)
    late = robot.app.computer.job
    robot.key("u")
    robot.make("h7>d2")
    late.value, late.done = parsed("h12>d1"), True
    robot.wait(5, 0.1)
    assert moves(robot) == ["h7>d2"]


def test_a_long_automatic_sequence_never_freezes_the_window(hire):
    robot = hire(speed="instant")
    robot.sit_down(new_match("skipbo", ("beginner", "beginner"), stock=5))
    counts = []
    robot.on_frame = lambda robot: counts.append(len(robot.round.steps))
    robot.settle(1 / 60)
    assert robot.round.outcome
    assert max(after - before for before, after in zip(counts, counts[1:], strict=False)) == 1  # noqa: RUF007


def test_every_computer_move_is_animated_and_a_click_hurries_them(hire):
    def frames(hurry):
        robot = hire()
        robot.sit_down(positions.skipbo(HAND, then=[1, 2, 3, 4, 12]))
        robot.make("h7>d1")
        flown = []
        robot.on_frame = lambda robot: flown.append(set(robot.table.stage.flying.values()))
        if hurry:
            robot.click_at((30, 330))
        robot.settle(1 / 60)
        return flown

    patient = frames(hurry=False)
    assert {("hand", 1), ("build", None), ("discard", 1)} <= {p[:2] for p in set().union(*patient)}
    assert len(frames(hurry=True)) < len(patient) / 2


@pytest.mark.parametrize(
    "name, words",
    [
        ("skipbo-dry-deck", "The deck is dry"),
        ("skipbo-standstill", "Standstill"),
        ("skipbo-blocked", "Blocked"),
    ],
)
def test_the_table_explains(robot, name, words):
    match, move = rewound(
        example(name),
        lambda step: any(isinstance(e, Announced) and words in str(e.text) for e in step.events),
    )
    robot.sit_down(match)
    assert ("act" in robot.controls) == (move == parsed("pass"))
    robot.make(move)
    shown = []
    robot.on_frame = lambda robot: shown.append(robot.sees(words))
    robot.wait(2, 0.1)
    assert sum(shown) > 8


def test_a_player_who_must_lay_is_told_so(robot):
    robot.sit_down(played("stopgo", moves=22, style="hoard", extras=4))
    assert robot.sees("now you must lay a card") and "act" not in robot.controls


def test_always_lay_offers_no_penalty_card_while_a_card_fits(robot):
    match, _ = rewound(
        played("stopgo", moves=12, always_lay=True),
        lambda step: step.move.kind == "lay" and not step.before.laid,
    )
    match.players[:] = [Player(player.name) for player in match.players]
    match.open_hands = True
    robot.sit_down(match)
    assert robot.round.state.draw
    assert robot.sees("a card fits, so you must lay one") and "act" not in robot.controls


@pytest.mark.parametrize("auto_pass", [False, True])
def test_a_turn_without_a_choice_can_pass_by_itself(hire, auto_pass):
    robot = hire(auto_pass=auto_pass)
    match, _ = rewound(
        played("stopgo", 6, 10_000, style="beginner"),
        lambda step: step.move == parsed("end") and step.after.silent > step.before.silent,
    )
    match.players[:] = [Player(player.name) for player in match.players]
    made = len(match.round.steps)
    robot.sit_down(match)
    robot.settle()
    assert (len(moves(robot)) > made) == auto_pass
    assert robot.table.director.awaited == robot.round.turn


def test_a_seat_is_handed_to_a_computer_and_back(robot):
    robot.sit_down(positions.skipbo(HAND, levels=(None, None)))
    for name in ("menu", "seats", "kind-0:right", "close", "resume"):
        robot.click(name)
    robot.settle()
    assert moves(robot) and robot.round.turn == 1 and open_hands(robot) == {1}
    for name in ("menu", "seats", "kind-0:left", "close", "resume"):
        robot.click(name)
    assert "take-over" in robot.controls and not open_hands(robot)
    assert robot.app.store.unfinished()[0].players == (Player("Ada"), Player("Mira"))


@pytest.mark.parametrize("last, words", [("+", "your + is stuck"), ("S", "your S is stuck")])
def test_a_stranded_card_is_explained(robot, last, words):
    match = positions.stopgo(f"r1 r2 r3 r4 r5 r6 r7 S {last}")
    for move in [*(f"r{number}" for number in range(1, 8)), "S>r"]:
        match.round.play(parsed(move))
    robot.sit_down(match)
    assert robot.sees(words)


def test_pausing_covers_a_secret_hand_until_its_owner_takes_over(robot):
    robot.sit_down(positions.skipbo(HAND, levels=(None, None)))
    robot.click("take-over")
    robot.settle()
    robot.click("menu")
    assert not open_hands(robot)
    robot.click("resume")
    assert not open_hands(robot)
    robot.click("take-over")
    assert open_hands(robot) == {0}


@pytest.mark.parametrize("writable", [True, False])
def test_the_pause_says_whether_the_game_is_saved(robot, writable):
    if not writable:
        (robot.app.store.home / "saves").write_text("in the way")
    robot.deal(new_match())
    while "ok" in robot.controls:
        robot.click("ok")
        robot.settle()
    robot.click("menu")
    assert robot.sees("The game is saved") == writable
    assert robot.sees("could not be saved") != writable


@pytest.mark.parametrize("target", [1, 500])
def test_the_same_deal_is_offered_only_when_no_match_would_be_left(robot, target):
    robot.sit_down(played(moves=10_000, stock=5, target=target))
    robot.settle()
    assert "next" in robot.controls and "again" not in robot.controls
    robot.click("details")
    assert ("again" in robot.controls) == ("swap" in robot.controls) == (target == 1)
