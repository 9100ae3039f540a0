"""The ladder, from the home screen to the podium and on."""

import threading

import pygame
import pytest
from tests.ui.scenes.ladder import podium, store_duels

from game.ui.kit.language import translate
from game.ui.parts import star_words
from tests.ui.test_menus import clicks


def test_a_win_is_celebrated_and_leads_to_the_next(robot):
    podium("1+")(robot)
    assert robot.sees("You beat Pip!") and robot.sees("Next on your ladder: Rudi")
    robot.click("climb")
    assert robot.table.match.names == ["Ada", "Rudi"]


def test_a_second_win_over_the_same_character_is_no_news(robot):
    podium("1+ 1+")(robot)
    assert robot.sees("Ada wins") and not robot.sees("You beat") and "climb" not in robot.controls


def test_an_easier_opponent_is_offered_after_losses(robot):
    podium("1+ 2- 2- 2-")(robot)
    robot.click("climb")
    assert robot.table.match.names == ["Ada", "Pip"]


def test_home_deals_against_the_next_of_this_person_and_game(robot):
    store_duels(robot, "3+")
    assert robot.sees("Next on your ladder: Emil")
    robot.click("game:stopgo")
    assert robot.sees("Next on your ladder: Pip")
    clicks(robot, "game:skipbo", "play")
    assert robot.table.match.names == ["Ada", "Emil"]
    robot.app.go_home()
    people = robot.app.store.people
    people.choose(people.create("Ben").id)
    robot.frame()
    robot.click("play")
    assert robot.table.match.names == ["Ben", "Pip"]


def test_a_press_while_the_games_are_read_deals_once_they_are(robot):
    store_duels(robot, "3+")
    robot.click("game:stopgo")
    app, reading = robot.app, threading.Event()
    app.background.do(reading.wait)
    app.change(game="skipbo")
    app.handle(pygame.Event(pygame.KEYDOWN, key=pygame.K_RETURN, mod=0, unicode=""))
    dealt_early = len(app.scenes) > 1
    reading.set()
    robot.wait(0.5, 0.25)
    assert not dealt_early and robot.table.match.names == ["Ada", "Emil"]


def test_anybody_can_be_played_by_keyboard_or_by_pointer(robot):
    robot.press("ladder")
    assert robot.app.controls.focus == "play" and robot.sees("Play Pip")
    robot.focus("level:8")
    assert robot.sees("How to beat Alma")
    robot.key("return")
    assert robot.table.match.names[1] == "Alma"
    robot.app.go_home()
    robot.frame()
    clicks(robot, "ladder", "game:stopgo", "level:5", "length:medium", "play")
    match = robot.table.match
    assert (match.names[1], match.rules.name, match.options.target) == ("Hugo", "stopgo", 2)


def test_a_persons_usual_head_start_comes_along(robot):
    people = robot.app.store.people
    people.change_aids(people.create("Ben").id, head_start=4)
    robot.click("ladder")
    assert robot.sees("Your head start: 6 cards against 10")
    robot.click("play")
    assert robot.table.match.options.stock == (6, 10)


@pytest.mark.parametrize("game", ["skipbo", "stopgo"])
def test_the_rating_is_provisional_at_first(robot, game):
    store_duels(robot, "1+ 2-", game)
    clicks(robot, "ladder", "rating")
    assert robot.sees("Provisional for 13 more rounds") and robot.sees("2 rounds that count")


@pytest.mark.parametrize(
    "chance, said", [(0.01, "surprise"), (0.32, "1 in 3"), (0.76, "3 in 4"), (0.97, "nearly every")]
)
def test_a_chance_in_words(chance, said):
    assert said in translate(star_words.odds(chance), "en")
