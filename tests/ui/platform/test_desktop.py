"""The window's place, text fields on dense screens, the focus, sound, and borrowed scripts."""

from functools import partial
from itertools import count
from types import SimpleNamespace

import pygame
import pytest
from pygame import Rect

from game.storage.settings import Settings
from game.ui.kit import line_editor, text_field
from game.ui.kit.art import cache, lettering
from game.ui.platform import sdl, sound
from game.ui.platform.placement import place
from game.ui.platform.window import Window
from game.ui.screens.settings.scene import Preferences
from tests.ui.screens.play.test_phones import invite, join

FRAME = sdl.Frame(top=30, left=2, bottom=4, right=2)
MAIN, LEFT = Rect(0, 0, 1920, 1040), Rect(-1280, 0, 1280, 1024)


@pytest.mark.parametrize(
    "size, position, monitors, expected",
    [
        (None, None, [Rect(0, 0, 1280, 720)], (2, 30, 1276, 686)),
        (None, None, [Rect(60, 24, 964, 576)], (62, 54, 960, 542)),
        ((1100, 700), (300, 200), [MAIN, LEFT], (300, 200, 1100, 700)),
        ((1100, 700), (-1200, 100), [MAIN, LEFT], (-1200, 100, 1100, 700)),
        ((1100, 700), (-1200, 100), [MAIN], (410, 170, 1100, 700)),
        ((1100, 700), (-200, 900), [MAIN, LEFT], (2, 336, 1100, 700)),
        ((3000, 2000), None, [MAIN], (2, 30, 1916, 1006)),
    ],
    ids=["720p", "netbook", "as left", "second monitor", "unplugged", "astride", "too large"],
)
def test_the_window_opens_within_a_work_area(size, position, monitors, expected):
    assert place(Settings(window_size=size, window_position=position), monitors, FRAME) == expected


def test_a_maximised_window_keeps_its_usual_place(robot, monkeypatch):
    assert [area.size for area in sdl.work_areas()] == pygame.display.get_desktop_sizes()
    monkeypatch.setattr(sdl, "work_areas", lambda: [MAIN])
    monkeypatch.setattr(pygame.display, "quit", lambda: None)  # other tests need it
    window, settings = Window(robot.app), robot.app.settings
    assert sdl.flags_of(window.native) and not sdl.flags_of(window.native) & sdl.MAXIMISED
    for rect, flags in ((Rect(70, 80, 1100, 650), 0), (MAIN, sdl.MAXIMISED)):
        monkeypatch.setattr(sdl, "flags_of", lambda _, flags=flags: flags)
        window.screen.move_to(rect)
        window.frame()
        window.close()
        assert (settings.window_position, settings.window_size) == ((70, 80), (1100, 650))
        assert settings.maximised == bool(flags)


def test_at_scale_two_a_name_is_selected_where_the_pointer_is(hire, monkeypatch):
    boxes = []
    monkeypatch.setattr(pygame.key, "set_text_input_rect", boxes.append)
    robot = hire(size=(2560, 1440))
    robot.app.density = 2
    robot.click("new")
    robot.click("chair-0")
    robot.click("new-person")
    robot.type("Annabel")
    field = robot.controls["name"].area
    assert Rect([side / 2 for side in field]).contains(*boxes)

    def after(letters):
        return field.x + 24 + lettering.width_of(letters, 34, False), field.centery

    robot.drag(after("An"), after("Annab"))
    robot.type("g")
    robot.key("return")
    assert "Angel" in robot.texts
    assert all(pygame.key.get_repeat())


def test_a_click_in_a_name_does_not_wait_for_the_editor_and_no_letter_is_lost(robot, monkeypatch):
    opened, open_editor = [], text_field.TextFields._open_editor
    monkeypatch.setattr(text_field, "_loader", lambda: SimpleNamespace(is_alive=lambda: True))
    monkeypatch.setattr(
        text_field.TextFields, "_open_editor", lambda *args: opened.append(1) or open_editor(*args)
    )
    robot.click("new")
    robot.click("chair-0")
    robot.click("new-person")
    robot.move_to((5, 5))
    assert not opened
    robot.type("Zoë")
    robot.key("return")
    assert "Zoë" in robot.texts


@pytest.mark.parametrize(
    "button, focus",
    [("history", "back"), ("settings", "close"), ("new", "start")],
)
def test_the_focus_starts_where_enter_does_no_harm(robot, button, focus):
    robot.click(button)
    assert robot.app.controls.focus == focus


@pytest.mark.parametrize("name, size", [("muted", (58, 32)), ("close", None), ("volume", None)])
def test_the_focus_ring_hugs_what_is_drawn(robot, name, size):
    robot.click("settings")
    robot.focus(name)
    colour = robot.app.canvas.theme.focus
    ring = pygame.mask.from_threshold(robot.picture(), colour, (2, 2, 2, 255))
    outline = max(ring.get_bounding_rects(), key=lambda rect: rect.w)
    width, height = size or robot.controls[name].area.size
    assert 6 <= outline.w - width <= 10 and 6 <= outline.h - height <= 10


@pytest.mark.parametrize("unseen", ["\u200b", "\u200c", "\u200f", "\ufe0f", "\u0301"])
def test_a_character_without_width_can_be_typed_alone_and_selected(robot, unseen):
    robot.click("new")
    robot.click("chair-0")
    robot.click("new-person")
    robot.type(unseen)
    robot.key("home")
    robot.type("A")
    robot.key("end", pygame.KMOD_SHIFT)
    robot.type("da")
    robot.key("return")
    assert "Ada" in robot.texts


def test_sound_comes_back_with_a_device(robot, monkeypatch):
    now = SimpleNamespace(seconds=100.0)
    monkeypatch.setattr(sound, "time", SimpleNamespace(monotonic=lambda: now.seconds))

    def audible(driver):
        monkeypatch.setenv("SDL_AUDIODRIVER", driver)
        now.seconds += 30
        robot.app.sounds.play("turn")
        return bool(pygame.mixer.get_init() and pygame.mixer.get_busy())

    robot.app.change(muted=False)
    assert audible("dummy")
    robot.send(pygame.AUDIODEVICEREMOVED, which=1, iscapture=0)
    assert not any(audible("none-such") for _ in range(8))
    assert audible("dummy")
    robot.app.sounds.close()


@pytest.mark.parametrize("name", ["נועה", "نور", "דוד בן-גוריון", "علی\u200cرضا", "美咲"])
def test_a_name_in_another_script_stays_whole_and_apart(name):
    runs = [run for _, run in lettering._runs(f"Next: {name} discards")]
    assert runs == ["Next: ", name, " discards"]


@pytest.mark.parametrize("name", ["נועה", "نور الدين"])
def test_a_name_that_is_written_from_the_right_can_be_edited(robot, name):
    robot.click("new")
    robot.click("chair-0")
    robot.click("new-person")
    for letter in name + name[0]:
        robot.type(letter)
    robot.key("backspace")
    assert line_editor._writing_of(name).direction == "rtl"
    assert line_editor._writing_of(f"/home/{name}").direction == "ltr"
    robot.key("return")
    assert name in robot.texts


def test_a_new_page_appears_whole_after_several_short_frames(robot, monkeypatch):
    window, ticks = Window(robot.app), count()
    window.frame()
    home = robot.app.canvas
    robot.app.push(Preferences(robot.app))
    monkeypatch.setattr(cache, "time", SimpleNamespace(perf_counter=lambda: next(ticks) / 1000))
    frames = 0
    while robot.app.canvas is home:
        window.frame()
        frames += 1
    whole = window.screen.surface.copy()
    whole.fblits(robot.app.canvas.layers)
    assert frames > 2
    assert pygame.image.tobytes(whole, "RGB") == pygame.image.tobytes(window.screen.surface, "RGB")


def test_the_screensaver_is_held_off_only_while_somebody_is_on_a_phone(robot, monkeypatch):
    monkeypatch.setattr(pygame.display, "quit", lambda: None)  # other tests need it
    window, allowed = Window(robot.app), []
    for step in (
        partial(invite, robot),
        partial(join, robot, name="Ada", face="cat"),
        robot.app.close_phones,
    ):
        step()
        window.frame()
        allowed.append(pygame.display.get_allow_screensaver())
        robot.frame()
    window.close()
    assert allowed == [True, False, True]
