"""Playing with controllers, which are SDL's virtual joysticks."""

import re
from statistics import median

import pygame
import pytest
from msgspec.structs import replace

from ai.registry import make_bot
from game.ui.coaching.comparison import Comparison
from game.ui.kit.pad_buttons import label_of
from game.ui.platform import sdl, window
from game.ui.platform.pads import PadButton, Pads
from game.ui.table.nodes import card_id, pile_id
from tests.ui.gallery import give_everybody, played, tutorial
from tests.ui.robot import new_match
from tests.ui.virtual_pads import NINTENDO, PLAYSTATION, XBOX, VirtualPad, hub_for


@pytest.fixture
def robot(hire):
    return hire(size=(640, 360), speed="instant", reduced_motion=True)


@pytest.fixture
def hub(robot):
    with hub_for(robot) as hub:
        yield hub


@pytest.mark.parametrize("game", ["skipbo", "stopgo"])
def test_the_focus_stops_only_where_a_move_is_and_a_usual_one_takes_three_presses(robot, hub, game):
    pad, bot = VirtualPad(hub), make_bot(game, "casual", 0)
    robot.deal(new_match(game))
    pad.press("down")

    def choose(view):
        choices = robot.table._handling.choices
        movable = {
            f"card:{p.kind}:{p.seat}:{p.slot}:{c}" for (p, c), t in choices.items() if t.plays
        }
        stops = [id.rpartition(":")[0] for id in pad.ways() if id != "act"]
        assert sorted(stops) == sorted(movable)
        return bot.choose(view)

    counts = [presses for _, presses in pad.play_round(choose, moves=10)]
    assert len(counts) == 10 and median(counts) <= 3


def test_a_discard_begins_at_the_card_that_lies_best_on_a_pile(robot, hub):
    pad, match = VirtualPad(hub), new_match(levels=(None, "beginner"))
    state = match.round.state
    seat = replace(
        state.seats[0], hand=(4, 6, 8, 10, 12), discards=((), (3,), (), (9,)), stock=(5,)
    )
    match.round.start = replace(state, turn=0, seats=(seat, state.seats[1]))
    robot.sit_down(match)
    robot.settle()
    pad.press("a", "a")
    assert str(robot.round.steps[0].move) == "h8>d4"


def test_a_name_is_typed(robot, hub):
    pad = VirtualPad(hub)
    for id in ("new", "chair-1", "new-person"):
        robot.click(id)
    give_everybody(robot, text_size=200)
    pad.press("a", "right", "a", "down", "down", *["right"] * 6, "a", "a", "x", "y", "a")
    canvas = robot.app.canvas
    assert canvas.reading.zoom > 1 and robot.sees("Bö Ö")
    assert all(robot.screen.get_rect().contains(each.area) for each in canvas.nodes)
    for letter in "mm":  # somebody helps out at the keyboard
        robot.send(pygame.KEYDOWN, key=pygame.K_m, mod=0, unicode=letter)
    robot.key("backspace")
    pad.press("menu")
    assert robot.app.store.people.called("Bö Öm")


def test_the_right_stick_turns_pages_and_moves_a_magnified_one(robot, hub):
    pad = VirtualPad(hub)
    pad.choose("rules")
    first = robot.texts
    pad.flick(2, 1)
    assert (second := robot.texts) != first
    give_everybody(robot, text_size=200)
    pad.flick(3, -1)
    x, y = robot.app.canvas.origin
    pad.flick(3, 1)
    assert robot.app.canvas.origin == (x, y - 90) and robot.texts == second


@pytest.mark.parametrize("game", ["skipbo", "stopgo"])
def test_the_tutorial_leads_a_controller_and_does_not_speak_of_the_pointer(robot, hub, game):
    pad = VirtualPad(hub)
    tutorial(game)(robot)
    pad.press("down")
    for _ in range(3):
        assert not re.search("drag|click", " ".join(robot.texts), re.IGNORECASE)
        pad.press("a", "a")
        robot.settle()
    assert len(robot.round.steps) == {"skipbo": 3, "stopgo": 5}[game]


def test_own_controllers_move_only_in_their_turn_and_come_back_after_unplugging(robot, hub):
    both = [VirtualPad(hub, XBOX), VirtualPad(hub, PLAYSTATION)]
    robot.deal(new_match(levels=(None, None)))
    both[0].press("view", "a")
    both[1].press("a", "a")
    table, turn = robot.table, robot.round.turn
    own, other = both[turn], both[1 - turn]
    other.press("rt", "a")
    assert robot.app.pads.make == ("xbox360", "ps5")[turn]
    assert table.director.awaited == turn and robot.sees("This controller waits")
    own.press("a")
    robot.settle()
    own.press("down", "a")
    pick = table.gestures.pick
    assert set(own.ways()) == set(map(pile_id, pick.plays))

    own.hold("left")
    own.unplug()
    assert robot.sees("is disconnected") and not hub.pump(1)
    other.press("a", "b")
    assert table.gestures.pick is pick and not robot.round.steps
    assert robot.sees("has no controller")
    own = VirtualPad(hub, (XBOX, PLAYSTATION)[turn])
    assert robot.sees("is back")
    own.press("a")
    assert len(robot.round.steps) == 1

    other.press("view")
    other.choose("share")
    other.press("b", "lt")
    assert not robot.round.steps


def test_a_press_too_many_uncovers_no_hand_and_a_move_is_its_makers_to_undo(robot, hub):
    both = [VirtualPad(hub), VirtualPad(hub)]
    robot.deal(new_match(levels=(None, None)))
    turn = robot.round.turn
    own, other = both[turn], both[1 - turn]
    own.press("a")
    robot.settle()
    own.press("down", "a", "down", "a", "a")
    assert robot.table.director.awaited == 1 - turn
    robot.settle()
    both[0].press("view", "a")
    both[1].press("a", "a")
    other.press("lt")
    assert robot.round.steps
    own.press("lt")
    assert not robot.round.steps


def test_a_press_too_many_does_not_skip_the_podium(robot, hub):
    pad, match = VirtualPad(hub), played(moves=10_000, style="beginner", stock=5)
    pad.press("down")
    robot.sit_down(match)
    while robot.app.scene.is_a_table:
        robot.frame(0.25)
    podium = robot.app.scene
    pad.press("a", "b")
    assert robot.app.scene is podium
    robot.frame(1)
    pad.press("b")
    assert robot.app.scene is not podium


def test_a_hints_choices_are_the_movers(robot, hub):
    adas, other = VirtualPad(hub), VirtualPad(hub)
    robot.deal(new_match("stopgo", levels=("beginner", None), names=("Mira", "Ada")))
    robot.app.pads.owners.give(next(iter(robot.app.pads.owners.plugged)), "Ada")
    match, view = robot.table.match, robot.table.mode.referee.view
    lines = robot.app.computer.hint(view, match.names).value.lines
    robot.app.push(
        choices := Comparison(robot.app, match, match.round, len(match.round.steps), lines)
    )
    other.press("b")
    assert robot.app.scene is choices
    adas.press("b")
    assert robot.app.scene is robot.table


def test_a_controller_takes_the_card_that_the_keyboard_left_the_focus_on(robot, hub):
    pad = VirtualPad(hub)
    robot.deal(new_match())
    robot.focus(card := [id for id in robot.controls if id.startswith("card:hand")][1])
    pad.press("a")
    pick = robot.table.gestures.pick
    assert card_id(robot.table.stage, pick.place, pick.sprite) == card


def test_an_advised_end_of_the_turn_has_the_focus_although_a_card_fits(robot, hub):
    pad = VirtualPad(hub)
    robot.deal(new_match("stopgo", levels=(None, "casual", "casual"), deal=3))
    *fitting, end = robot.table.mode.referee.view.legal
    robot.table.mode.in_play.advice.led = (end,)
    pad.press("down")
    assert fitting and robot.app.controls.focus == "act"


def test_a_controller_stays_its_persons_in_the_next_match_and_is_shared_without_them(robot, hub):
    adas, spare = VirtualPad(hub), VirtualPad(hub)
    robot.deal(new_match(levels=(None, None)))
    adas.press("view", "a", "b")
    for names, moves, waits in ((("Mira", "Ada"), adas, spare), (("Noor", "Mira"), adas, None)):
        robot.app.go_home()
        robot.deal(new_match(levels=("beginner", None), names=names))
        if waits:
            waits.press("a")
            assert not robot.table.gestures.pick
        moves.press("a")
        assert robot.table.gestures.pick


def test_in_a_phones_turn_any_controller_may_use_the_screen(robot, hub):
    pad = VirtualPad(hub)
    robot.deal(new_match(levels=(None, None)))
    turn = robot.round.turn
    pad.press("view")
    pad.choose(f"own:{1 - turn}")
    pad.press("b")
    robot.table.mode.referee.give_to_phones([turn])
    robot.settle()
    pad.choose("menu")
    assert "resume" in robot.controls


def test_the_focus_goes_to_the_card_and_the_pile_that_a_hint_shows(robot, hub):
    pad = VirtualPad(hub)
    robot.deal(new_match())
    pad.press("down")
    move = robot.table.mode.referee.view.legal[-1]
    robot.table.mode.in_play.advice.moves = (move,)
    made = len(robot.round.steps)
    robot.app.stale = True
    pad.press("a", "a")
    assert robot.round.steps[made].move == move


def test_a_failure_to_start_is_shown(robot, hub, monkeypatch):
    monkeypatch.setattr(sdl.library(), "SDL_InitSubSystem", lambda systems: -1)
    hub.pads.start()
    hub.pump()
    assert robot.sees("Controllers cannot be used")


def test_buttons_are_labelled_as_on_the_controller(robot, hub):
    labels = []
    for model in (XBOX, PLAYSTATION, NINTENDO, (1, 1)):
        VirtualPad(hub, model).press("down")
        labels.append(label_of(robot.app.controls.pad.make, PadButton.LT))
    assert labels == ["LT", "L2", "ZL", "LT"]
    robot.key("tab")
    assert robot.app.controls.pad is None


def test_a_stick_presses_once_and_then_repeats_and_its_drift_is_not_heard(hub):
    pad = VirtualPad(hub)
    assert not any(pad.tilt(0, value) for value in (3000, -9000, 15000))
    assert [event.button for event in pad.tilt(0, 30000)] == [PadButton.RIGHT]
    assert not (pad.tilt(0, 18000) or pad.tilt(0, 25000) or pad.tilt(1, 25000) or hub.pump(0.3))
    assert [event.repeat for event in hub.pump(0.2)] == [True]
    assert not (pad.tilt(1, 0) or pad.tilt(0, 0) or hub.pump(1))


def test_a_resting_window_wakes_for_a_push_of_a_stick_and_not_for_its_drift(robot, hub):
    shown, pad = window.Window(robot.app), VirtualPad(hub)
    shown._pads = hub.pads
    pygame.event.clear()
    pad.lean(0, 3000)
    assert not shown._has_input()
    pad.lean(0, 30000)
    assert shown._has_input() and [each.button for each in hub.pump()] == [PadButton.RIGHT]


def test_controllers_are_looked_for_only_after_the_first_frames(robot, monkeypatch):
    now, started = [0.0], []
    monkeypatch.setattr(window, "time", type("Time", (), {"perf_counter": lambda: now[0]}))
    monkeypatch.setattr(Pads, "start", lambda self: started.append(now[0]))
    shown = window.Window(robot.app)
    while not started and now[0] < 5:
        shown.frame()
        now[0] += 0.25
    assert started and started[0] > 1
