"""Language and size belong to the person, and a magnified page can be used in full."""

import pygame
import pytest

from game.match.match import Match
from game.match.record import Player, StageNote
from game.storage.profile import Aids
from game.storage.settings import Settings
from game.ui.kit.reading import Reading, reading_for
from game.ui.kit.widgets import Button
from game.ui.parts import stage_deal
from game.ui.shell.dialog import Dialog
from tests.ui.gallery import give_everybody
from tests.ui.scenes import SCENES

WINDOW = pygame.Rect(0, 0, 1280, 720)


def person(robot, name, **aids):
    people = robot.app.store.people
    people.change_aids((made := people.create(name)).id, **aids)
    robot.app.stale = True
    robot.frame()
    return made


def label(robot, words):
    return next(each for each in robot.app.canvas.labels if robot.app.say(each.name) == words)


def test_language_and_size_change_with_the_person(robot):
    ben, oma = person(robot, "Ben"), person(robot, "Oma")
    usual = label(robot, "Ben").area.h
    for name in ("me", f"edit:{oma.id}", "tab:reading", "language:de", "text_size:200"):
        robot.click(name)
    assert robot.app.reading == Reading("de", 200, True), "she sees what she has chosen"
    robot.key("escape")
    assert robot.app.reading == Reading("en", 100)
    robot.click(f"person:{oma.id}")
    assert robot.sees("Zusammen spielen")
    assert label(robot, "Oma").area.h == pytest.approx(2 * usual, abs=1)
    robot.press("me")
    robot.press(f"person:{ben.id}")
    assert robot.sees("Play together") and label(robot, "Ben").area.h == usual


def test_a_table_has_the_largest_size_and_the_shared_language():
    settings = Settings(language="en", large_text=True)
    oma, opa = Aids(language="de", text_size=200), Aids(language="de", large_print=True)
    assert reading_for([oma, opa], settings) == Reading("de", 200, True)
    assert reading_for([oma, Aids()], settings) == Reading("en", 200, True)
    assert reading_for([Aids()], settings) == Reading("en", 120)
    assert reading_for([Aids(text_size=100)], settings) == Reading("en", 100)


def test_a_table_and_what_opens_over_it_follow_those_who_sit_there(robot):
    person(robot, "Ben")
    oma = person(robot, "Oma", language="de", text_size=150, large_print=True)
    robot.deal(Match.new("skipbo", [oma.player(), Player("Pip", "beginner")], {}, 7))
    robot.app.routes.review(robot.table.match, "")
    assert robot.app.reading == Reading("de", 150, True)
    robot.table.mode.referee.give_to_phones([0])
    assert robot.app.reading == Reading("de", 120, True)
    robot.app.go_home()
    assert robot.app.reading == Reading("en", 100)


def test_somebody_on_a_phone_leaves_the_language_to_those_at_the_screen(robot):
    oma, ben = person(robot, "Oma", language="de"), person(robot, "Ben", text_size=200)
    robot.deal(Match.new("skipbo", [oma.player(), ben.player()], {}, 7))
    assert robot.app.reading == Reading("en", 200, True)
    robot.table.mode.referee.give_to_phones([1])
    assert robot.app.reading == Reading("de", 120, True)


def test_the_settings_lead_to_the_largest_size(robot):
    oma = person(robot, "Oma")
    for name in ("settings", "larger", f"person:{oma.id}", "text_size:200"):
        robot.click(name)
    robot.app.go_home()
    assert robot.app.reading.size == 200


def test_the_settings_say_when_a_person_overrules_them(robot):
    person(robot, "Ben", language="en")
    robot.click("settings")
    robot.click("large_text")
    assert not robot.sees("own choice")
    robot.click("language:de")
    assert robot.sees("own choice comes first")


def test_the_pointer_and_the_keys_reach_every_corner_of_a_magnified_page(robot):
    person(robot, "Oma", text_size=200)
    for corner in ("topleft", "bottomright"):
        robot.move_to(getattr(WINDOW.inflate(-40, -40), corner))
        assert getattr(robot.app.canvas.page, corner) == getattr(WINDOW, corner)
    robot.move_to(WINDOW.center)
    assert robot.app.canvas.page.bottomright == WINDOW.bottomright
    for key in ("left", "up") * 3:
        robot.key(key, pygame.KMOD_SHIFT)
    assert robot.app.canvas.page.topleft == (0, 0)
    robot.send(pygame.MOUSEMOTION, pos=(1270, 700), rel=(900, 9), buttons=(0, 0, 0), touch=True)
    assert robot.app.canvas.page.topleft == (0, 0)


def test_a_magnified_page_follows_the_focus(robot):
    person(robot, "Oma", text_size=200)
    origins = set()
    for _ in robot.controls:
        robot.key("tab")
        area = robot.controls[robot.app.controls.focus].area
        assert WINDOW.contains(area) or (area.h > 600 and WINDOW.collidepoint(area.topleft))
        origins.add(robot.app.canvas.origin)
    assert len(origins) > 3


def test_the_wheel_moves_a_magnified_page(robot):
    person(robot, "Oma", text_size=200)
    for notches, edge in ((-3, "bottom"), (3, "top")):
        robot.send(pygame.MOUSEWHEEL, x=0, y=notches)
        assert getattr(robot.app.canvas.page, edge) == getattr(WINDOW, edge)


def test_a_main_button_that_is_out_of_sight_waits_at_the_edge(robot):
    person(robot, "Oma", text_size=200)
    robot.app.routes.settings()
    robot.frame()
    assert not WINDOW.colliderect(robot.controls["close"].area)
    robot.move_to(WINDOW.bottomright)
    assert WINDOW.contains(robot.controls["close"].area) and "main-button" not in robot.controls
    robot.move_to(WINDOW.topleft)
    robot.click("main-button")
    assert len(robot.app.scenes) == 1


def test_the_page_ends_above_a_waiting_button_and_a_stage_opens_on_its_rule(robot):
    person(robot, "Oma", language="de", text_size=200)
    robot.app.routes.settings()
    robot.frame()
    top = robot.controls["main-button"].area.top
    *others, _ = robot.app.canvas.labels
    assert not [each for each in others if each.area.colliderect((0, top, 1280, 720 - top))]
    robot.app.go_home()
    stage_deal.deal(robot.app, "skipbo", robot.app.store.people.current.player(), StageNote(1, 1))
    robot.frame()
    *_, rule, _ = robot.app.canvas.labels
    assert "Spielerstapel" in robot.app.say(rule.name) and WINDOW.contains(rule.area)


def test_the_table_stays_whole_and_its_prompt_and_questions_double(robot):
    SCENES["skipbo-2"](robot)

    def sizes():
        prompt = robot.table._handling.prompt()
        robot.app.compose(WINDOW.size)
        assert robot.app.canvas.page == WINDOW
        height = label(robot, robot.app.say(prompt)).area.h
        robot.app.push(Dialog(robot.app, "Title", "Words", [Button(n, n, print) for n in "abc"]))
        robot.frame()
        assert all(WINDOW.contains(node.area) for node in robot.app.canvas.nodes)
        answer = robot.controls["c"].area
        robot.move_to(answer.center)
        assert robot.controls["c"].area == answer, "it does not run from the pointer"
        heights = height, label(robot, "Words").area.h
        robot.app.pop()
        return heights

    robot.table.mode.prompt = lambda: "Your turn"
    usual = sizes()
    give_everybody(robot, text_size=200)
    assert sizes() == pytest.approx([2 * each for each in usual], abs=1)


def test_a_name_is_typed_while_the_page_moves(robot):
    person(robot, "Oma", text_size=200)
    robot.press("me")
    robot.press("new-person")
    robot.type("Be")
    before = robot.controls["name"].area
    robot.move_to((1270, 700))
    robot.type("n")
    area = robot.controls["name"].area
    assert area != before and robot.app.scene.typed == "Ben"
    assert area.contains(robot.app.scene._fields._editor.area)


def whole_texts(robot):
    robot.frame()
    labels = robot.app.canvas.labels
    return " ".join(robot.app.say(each.name) for each in labels if WINDOW.contains(each.area))


def test_the_home_screen_opens_on_the_names_of_its_large_tiles(robot):
    person(robot, "Oma", language="de", text_size=200)
    robot.app.routes.settings()
    robot.frame()
    robot.app.go_home()
    assert "Deine Reise" in whole_texts(robot) and "Zusammen spielen" in whole_texts(robot)


def test_a_lesson_opens_on_its_whole_rule(robot):
    SCENES["lesson-page"](robot)
    page = robot.app.scene
    robot.app.pop()
    person(robot, "Oma", language="de", text_size=200)
    robot.app.push(page)
    assert robot.app.say(page.lesson.rule) in whole_texts(robot)
