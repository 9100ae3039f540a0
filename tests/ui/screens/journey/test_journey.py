"""The journey, from the home screen to the podium and on."""

import threading

import pygame
import pytest

from game.match.record import StageNote
from game.progress.stages import spots_of, stage_at
from game.ui.kit.language import translate
from game.ui.kit.nodes import State
from game.ui.parts import stage_words, star_words
from tests.ui.scenes.journey import STUCK, podium, store_duels
from tests.ui.test_menus import clicks


def stage_of(robot):
    note = robot.table.match.stage
    return note.place, note.number


def test_a_stage_is_explained_dealt_celebrated_and_leads_to_the_next(robot):
    robot.click("play")
    assert robot.sees("A visitor!") and robot.sees("The top 3 cards of your stock")
    robot.key("return")
    assert robot.app.scene is robot.table and robot.sees("The staircase")
    podium("1.1+")(robot)
    assert robot.sees("Stage 1 passed!") and robot.sees("Next: A head start")
    assert [each.id for each in robot.app.canvas.controls if State.PRIMARY in each.state] == [
        "next"
    ]
    robot.click("next")
    robot.wait(0.5, 0.25)
    assert stage_of(robot) == (1, 2) and robot.table.match.names == ["Ada", "Pip"]


def test_a_stage_that_was_left_is_named_and_taken_up_again_by_its_person_only(robot):
    clicks(robot, "play", "go", "menu")
    deck = robot.round.deck
    assert robot.sees("Sunny Farm, stage 1") and robot.sees("The top 3 cards of your stock")
    clicks(robot, "home", "play")
    assert robot.round.deck == deck and len(robot.app.store.unfinished()) == 1
    robot.app.go_home()
    people = robot.app.store.people
    people.choose(people.create("Ben").id)
    robot.frame()
    robot.click("play")
    assert robot.table.match.names[0] == "Ben"


def test_a_prize_is_shown_before_the_stage_that_was_passed(robot):
    podium("1.1+ 1.2+")(robot)
    assert robot.sees("Party hat")
    robot.click("awards:right")
    assert robot.sees("Stage 2 passed!")
    clicks(robot, "home", "history")
    assert robot.sees("Sunny Farm, stage 2")


def test_a_stages_sentence_is_true_with_a_head_start_and_on_the_easier_way():
    def said(note, head_start=0):
        return translate(stage_words.sentence("skipbo", note, head_start), "en")

    catch_up = StageNote(
        *next(s for s in spots_of("skipbo") if stage_at("skipbo", s).twist == "catch-up")
    )
    assert "shorter stock than you" in said(catch_up)
    assert "shorter stock than you" not in said(catch_up, head_start=5)
    assert said(StageNote(1, 5, eased=True)) == "You get a big head start."


def test_the_podium_names_both_if_the_race_and_the_round_have_different_winners(robot):
    podium("1.4+")(robot)
    assert robot.sees("Ada wins the race for the piles, and Pip the round")
    assert robot.sees("Travel on")
    robot.click("table")
    assert robot.sees("2 of 2 piles")


def test_the_host_has_the_last_word_and_not_the_partner(robot):
    podium("2.2+")(robot)
    seat, _ = robot.app.scene._parting
    assert robot.table.match.names[seat] == "Rudi"


def test_the_duel_ends_with_a_farewell_once(robot):
    podium("1.5+")(robot)
    assert robot.sees("You beat Pip!") and robot.sees("Run along to Rudi’s garden")
    podium("1+")(robot)
    assert robot.sees("Ada wins") and not robot.sees("You beat")


def test_a_lost_stage_is_tried_again_and_after_three_an_easier_way_is_offered(robot):
    podium(STUCK)(robot)
    robot.wait(20, 2)
    assert robot.sees("Try again")
    robot.click("easier")
    assert robot.table.match.stage.eased and robot.sees("a big head start")
    own, other = robot.table.match.options.stock
    assert other - own > 6 and not robot.round.rated
    robot.click("go")
    clicks(robot, "menu", "start-again", "confirm")
    assert stage_of(robot) == (1, 2) and robot.table.match.stage.eased


def test_home_deals_the_next_stage_of_this_person_and_game(robot):
    store_duels(robot, "3+")
    assert robot.sees("Ice Palace, stage 1")
    robot.click("game:stopgo")
    assert robot.sees("Sunny Farm, stage 1")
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


def test_an_open_stage_can_be_chosen_by_keyboard_or_by_pointer_and_a_closed_one_says_why(robot):
    store_duels(robot, "1+")
    robot.press("journey")
    assert robot.app.controls.focus == "play" and robot.sees("Carrot Garden")
    robot.press("place:8")
    assert robot.sees("Win the duel with Vito first") and "play" not in robot.controls
    clicks(robot, "place:2", "stage:3")
    assert robot.sees("Pass the stage before") and "play" not in robot.controls
    robot.press("place:1")
    robot.focus("stage")
    robot.key("right")
    robot.press("play")
    assert stage_of(robot) == (1, 2)


def test_a_persons_usual_head_start_comes_along(robot):
    store_duels(robot, "1+")
    people = robot.app.store.people
    people.change_aids(people.called("Ada").id, head_start=4)
    clicks(robot, "journey", "place:1", "stage:5", "play")
    assert robot.table.match.options.stock == (6, 10)


@pytest.mark.parametrize("game", ["skipbo", "stopgo"])
def test_the_rating_is_provisional_at_first(robot, game):
    store_duels(robot, "1+ 2-", game)
    clicks(robot, "journey", "rating")
    assert robot.sees("Provisional for 13 more rounds") and robot.sees("2 rounds that count")


@pytest.mark.parametrize(
    "chance, said", [(0.01, "surprise"), (0.32, "1 of 3"), (0.76, "3 of 4"), (0.97, "nearly every")]
)
def test_a_chance_in_words(chance, said):
    assert said in translate(star_words.odds(chance), "en")
