"""The home screen, and playing alone."""

import pygame
import pytest

from game.match import rematch
from game.match.match import Match
from game.match.record import Player
from game.storage.summary import Summary
from game.ui.kit import tiles
from game.ui.kit.characters import character_of
from game.ui.kit.language import joined, translate
from game.ui.kit.nodes import State
from game.ui.screens.home.scene import Menu
from game.ui.screens.home.standing import standing
from tests.fixtures.clock import TODAY
from tests.ui import gallery
from tests.ui.scenes.home import left
from tests.ui.test_looks import contrast
from tests.ui.test_menus import clicks


def test_one_press_deals_a_newcomer_a_short_game_against_the_gentlest(hire):
    robot = hire(fresh=True)
    robot.frame()
    robot.key("return")
    match = robot.table.match
    assert match.players[1] == Player("Pip", "beginner") and match.people == [0]
    assert (match.options.stock, match.options.target) == (8, 1)


def test_the_game_is_remembered(hire):
    clicks(hire(), "game:stopgo")
    later = hire(fresh=True)
    later.click("play")
    assert later.table.match.rules.name == "stopgo"


def test_a_double_click_on_a_tile_presses_nothing_behind_it(robot):
    at = robot.controls["journey"].area.center
    robot.click_at(at)
    robot.frame()
    robot.send(pygame.MOUSEBUTTONDOWN, pos=robot.controls["play"].area.center, button=1, clicks=2)
    robot.up(robot.controls["play"].area.center)
    assert robot.sees("Sunny Farm") and "place:1" in robot.controls


def test_the_pictures_follow_the_first_frame_and_then_the_screen_rests(robot):
    robot.app.push(Menu(robot.app))
    robot.app.compose(robot.screen.size)
    bare = len(robot.app.canvas.layers)
    robot.wait(0.5, 0.25)
    assert len(robot.app.canvas.layers) > bare
    assert not robot.frame()


def test_the_daily_deal_begun_against_robin_is_found(robot):
    assert rematch.DAILY_OPPONENT.name == character_of(rematch.DAILY_OPPONENT.level).name
    players = [Player("Player 1"), Player("Robin", "strong")]
    robot.app.store.save("old", Match.new("skipbo", players, {}, int(f"{TODAY:%Y%m%d}")))
    robot.click("daily")
    robot.click("play")
    assert robot.table.mode.game_id == "old" and robot.table.match.names[1] == "Robin"


@pytest.mark.parametrize("game, pile", [("skipbo", "stock"), ("stopgo", "hand")])
def test_the_game_to_continue_shows_the_cards_to_go(hire, game, pile):
    match = gallery.played(game, moves=60)
    hire().app.store.save("left", match)
    table = match.rules.table(match.round.state)
    counts = [len(table[pile, seat, 0]) for seat in (0, 1)]
    robot = hire(fresh=True)
    assert robot.app.store.unfinished()[0].to_go == tuple(counts)
    assert {str(count) for count in counts} <= set(robot.texts)


@pytest.mark.parametrize(
    "scores, to_go, sides, said",
    [
        ((0, 0), (9, 1), (), "B is ahead, with 1 card to go"),
        ((0, 0, 0), (4, 4, 7), (), "Neck and neck"),
        ((0,) * 4, (1, 4, 9, 4), ((0, 2), (1, 3)), "B and D are ahead, with 8 cards to go"),
        ((10, 25, 40), (1, 5, 9), (), "C leads 40 : 25"),
        ((1, 1), (), (), "Tied at 1 : 1"),
        ((0, 0), (), (), ""),
    ],
)
def test_the_standing(scores, to_go, sides, said):
    players = tuple(map(Player, "ABCD"[: len(scores)]))
    summary = Summary(
        "", "skipbo", players, scores, (), 1, False, "", False, None, sides, to_go=to_go
    )
    assert translate(joined(standing(summary)), "en") == said


def test_the_only_game_can_be_deleted_from_home(robot):
    clicks(robot, "play")
    robot.app.go_home()
    robot.frame()
    clicks(robot, "abandon:0", "confirm")
    assert "continue:0" not in robot.controls and not robot.app.store.unfinished()


def test_every_tiles_words_can_be_read():
    for paint in (tiles.ORANGE, tiles.BLUE, tiles.PURPLE, tiles.GREEN, tiles.TEAL, tiles.RED):
        assert contrast("#ffffff", paint.caption) >= 4.5


def test_a_newcomer_finds_the_tutorial_first_under_learn(hire):
    robot = hire(tutorial_offered=False)
    robot.wait(0.5, 0.25)
    assert robot.sees("New here?") and not {"open", "keys"} & robot.controls.keys()
    robot.press("learn")
    assert robot.sees("Start here") and not robot.sees("Up next")
    robot.key("return")
    assert robot.sees("Tutorial")


@pytest.mark.parametrize("size", [(1024, 600), (1366, 768)])
def test_with_stop_and_go_chosen_large_german_is_whole(hire, size):
    robot = hire(size=size, game="stopgo", language="de", large_text=True)
    left(game="stopgo", seats=3)(robot)
    robot.settle()
    assert robot.sees("Stop & go + mit")
    assert not [each.name for each in robot.app.canvas.labels if State.SHORTENED in each.state]
