"""In the window: a disk that fails, backups, strangers, and a second running copy."""

import errno
import os

import pygame
import pytest

from game.match.match import Match
from game.match.record import Player
from game.storage.places import export_folder
from game.storage.restore import bring_in
from game.ui.screens.play.to_the_table import continue_match, start_match
from tests.fixtures.folders import standing, started
from tests.ui.robot import new_match
from tests.ui.scenes.trust import BROUGHT_IN, friends_record


@pytest.fixture
def fill_disk(monkeypatch):
    """Only under the user's folder."""
    real = os.replace

    def refuse(source, target):
        if "home" in target.parts[-3:]:
            raise OSError(errno.ENOSPC, "No space left on device")
        real(source, target)

    return lambda full: monkeypatch.setattr(os, "replace", refuse if full else real)


def test_the_screen_shows_what_is_unsaved_until_it_is_saved(robot, fill_disk):
    fill_disk(True)
    robot.deal(new_match())
    robot.click("ok")
    robot.app.go_home()
    robot.frame()
    assert robot.sees("Not saved: the disk is full")
    fill_disk(False)
    robot.wait(6, 0.5)
    assert not robot.sees("Not saved") and standing(robot.app.store.home).unfinished == 1
    robot.click("quit")
    assert not robot.app.running


def test_closing_the_window_asks_and_saves_elsewhere(robot, fill_disk, tmp_path):
    fill_disk(True)
    robot.deal(new_match())
    robot.click("ok")
    for _ in range(2):
        robot.send(pygame.QUIT)
    robot.key("escape")
    assert robot.app.running and robot.app.scene is robot.table
    robot.send(pygame.QUIT)
    robot.click("elsewhere")
    (stick := tmp_path / "stick").mkdir()
    robot.app.scene.enter(stick)
    robot.click("here")
    robot.click("quit")
    assert not robot.app.running
    bring_in(started(tmp_path / "other"), *stick.iterdir())
    assert standing(tmp_path / "other").unfinished == 1


@pytest.mark.parametrize(("answer", "names"), [("same", ["Ada"]), ("apart", ["Ada", "Ada (2)"])])
def test_bringing_in_says_what_is_new_and_asks_about_a_namesake(robot, answer, names):
    BROUGHT_IN(robot)
    assert robot.sees("Oma") and robot.sees("1 game was added")
    robot.click("ok")
    robot.click(answer)
    ada, *_ = people = standing(robot.app.store.home).people
    assert [each.name for each in people] == [*names, "Oma"]
    assert ada.games["skipbo"].rounds == (answer == "same")


def test_saving_everything_twice_makes_two_files(robot):
    (folder := export_folder(robot.app.store.home)).mkdir(parents=True)
    robot.click("settings")
    for name in ("backup", "here", "ok") * 2:
        robot.click(name)
    assert len(list(folder.glob("twelves-2027-01-14*.zip"))) == 2


@pytest.mark.parametrize("answer", ["same", "apart"])
def test_a_record_from_outside_asks_before_it_is_anybody_s(robot, answer):
    friends_record(robot)
    robot.click(answer)
    robot.settle()
    robot.make(robot.table.mode.referee.view.legal[-1])
    people, (game,) = robot.app.store.people, robot.app.store.all_results()
    (ada,) = people.all()
    assert (people.of(game.players[0]) == ada) == (answer == "same")


def test_a_game_from_a_second_copy_is_there_on_returning_to_the_first(hire):
    first, second = hire(), hire()
    assert "continue:0" not in first.controls
    second.deal(new_match())
    second.app.go_home()
    second.app.store.close()
    first.send(pygame.WINDOWFOCUSGAINED)
    assert "continue:0" in first.controls


@pytest.mark.parametrize("way", ["typed", "continued"])
def test_a_deal_is_checked_against_all_games_even_before_they_are_read(hire, monkeypatch, way):
    store = started(hire().app.store.home)
    players = [store.people.create("Ada").player(), Player("Pip", "beginner")]
    for id in ("first", "second"):
        store.save(id, Match.new("skipbo", players, {}, 5))
    store.close()
    store.delete("first")
    if way == "typed":
        store.delete("second")
    held = []
    with monkeypatch.context() as slow:
        slow.setattr(
            "game.ui.platform.background.Background.do", lambda self, work: held.append(work)
        )
        robot = hire()
        if way == "typed":
            start_match(robot.app, Match.new("skipbo", players, {}, 5))
        else:
            continue_match(robot.app, "second")
        robot.frame()
        assert robot.sees("One moment")
    for work in held:
        work()
    robot.frame()
    assert robot.round.practice


def test_the_window_stays_open_until_a_backup_is_written(robot, monkeypatch):
    export_folder(robot.app.store.home).mkdir(parents=True)
    robot.click("settings")
    robot.click("backup")
    held = []
    monkeypatch.setattr(robot.app.background, "do", held.append)
    robot.click("here")
    robot.send(pygame.QUIT)
    assert robot.app.running and robot.sees("Please wait")
    held[0]()
    robot.frame()
    robot.send(pygame.QUIT)
    assert not robot.app.running
