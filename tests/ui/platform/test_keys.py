"""Shortcuts on any layout, held keys, and the wheel."""

import pygame
import pytest

from game.ui.platform import keys
from game.ui.shell.base_scene import BaseScene
from tests.ui import gallery, positions
from tests.ui.scenes.coach import REVIEW


class Listener(BaseScene):
    def __init__(self):
        self.actions, self.pages = [], 0

    def draw(self, canvas):
        pass

    def act(self, action):
        self.actions.append(action.name.lower())
        return True

    def scroll(self, pages):
        self.pages += pages


@pytest.fixture
def heard(robot):
    robot.app.push(listener := Listener())
    return listener


def hold(robot, name, repeats):
    for count in range(1 + repeats):
        robot.send(pygame.KEYDOWN, key=pygame.key.key_code(name), mod=0, repeat=count > 0)


@pytest.mark.parametrize(
    "typed, place, meant",
    [
        ("р", pygame.KSCAN_H, ["hint"]),  # Russian
        ("ק", pygame.KSCAN_E, ["end_turn"]),  # Hebrew
        ("\0", pygame.KSCAN_U, ["undo"]),  # a key that SDL has no name for
        ("y", pygame.KSCAN_Z, ["redo"]),  # German
        (".", pygame.KSCAN_E, []),  # Dvorak
        ("ğ", pygame.KSCAN_E, []),  # Turkish F
        ("&", pygame.KSCAN_1, ["one"]),  # French
        ("é", pygame.KSCAN_2, ["two"]),
    ],
)
def test_a_key_means_the_latin_letter_or_digit_on_it(robot, heard, typed, place, meant):
    robot.send(pygame.KEYDOWN, key=ord(typed), scancode=place, mod=0)
    assert heard.actions == meant


def test_of_all_combinations_only_undo_and_redo_arrive(robot, heard):
    ctrl, cmd, alt = pygame.KMOD_LCTRL, pygame.KMOD_LMETA, pygame.KMOD_LALT
    for name in ("h", "m", "q", "1", "tab", "return", "escape", "f1", "page down"):
        for mod in (ctrl, cmd, alt):
            robot.key(name, mod)
    robot.key("z", ctrl | alt)
    robot.key("y", cmd)
    assert (heard.actions, heard.pages, robot.app.scene) == ([], 0, heard)
    assert robot.app.settings.muted
    for name, mod in (("z", ctrl), ("z", cmd | pygame.KMOD_LSHIFT), ("y", ctrl)):
        robot.key(name, mod)
    robot.key("h", pygame.KMOD_CAPS | pygame.KMOD_NUM)
    assert heard.actions == ["undo", "redo", "redo", "hint"]


def test_undo_works_on_a_russian_keyboard(robot):
    robot.sit_down(positions.skipbo([1, 2, 7, 8, 9]))
    robot.make("h1>b1")
    assert len(robot.round.steps) == 1
    robot.send(pygame.KEYDOWN, key=ord("я"), scancode=pygame.KSCAN_Z, mod=pygame.KMOD_LCTRL)
    assert not robot.round.steps


def test_only_keys_that_move_repeat(robot, heard):
    for name in ("return", "space", "e", "backspace", "down", "page down"):
        hold(robot, name, 2)
    assert heard.actions == ["choose", "hurry", "end_turn", "undo", "down", "down", "down"]
    assert heard.pages == 3


def test_a_held_arrow_runs_through_a_review(hire):
    robot = hire(computer=gallery.RememberingComputer())
    REVIEW(robot)
    robot.focus("graph")
    hold(robot, "right", 9)
    assert robot.app.scene.study.position == 10
    robot.focus("seat")
    hold(robot, "right", 1)
    assert robot.app.scene.study.seat == 1


def test_a_held_arrow_changes_a_choice_once_and_a_number_steadily(robot):
    robot.click("settings")
    for control in ("theme", "volume"):
        robot.focus(control)
        hold(robot, "right", 2)
    assert (robot.app.settings.theme, robot.app.settings.volume) == ("light", 90)


def test_repeats_are_told_from_presses_and_do_not_pile_up():
    def marks(*kinds):
        events = held.mark([pygame.Event(kind, scancode=pygame.KSCAN_LEFT) for kind in kinds])
        return [event.repeat for event in events if event.type == down]

    held, down, up = keys.HeldKeys(), pygame.KEYDOWN, pygame.KEYUP
    assert marks(down, up, down) == [False, False]
    assert marks(down, down, down) == [True]
    assert marks(down, up, down) == [True, False]


@pytest.mark.parametrize(
    "steps, pages",
    [
        ([-1, -1], 2),
        ([3], -3),
        ([-0.1] * 10, 0),
        ([-0.1] * 60, 2),
        ([-0.5, -1, -2, -2, -0.5], 2),
        ([-0.9] * 3 + [0.75] * 4, -1),
    ],
)
def test_a_wheel_turns_a_page_a_notch_and_a_trackpad_goes_by_distance(robot, heard, steps, pages):
    for step in steps:
        robot.send(pygame.MOUSEWHEEL, y=round(step), precise_y=float(step))
    assert heard.pages == pages
