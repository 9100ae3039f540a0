"""Seating a table, and choosing what it plays."""

import shutil

import pytest

from game.match.record import GUEST, Player
from game.ui.parts.last_table import first_person
from tests.ui import positions
from tests.ui.test_menus import clicks


def test_every_choice_reaches_the_match_and_is_remembered(hire):
    robot = hire()
    clicks(robot, "new", "chair-1", "level:1", "chair-4", "level:8", "chair-0", "new-person")
    robot.type("Zoë")
    clicks(robot, "face:owl", "close", "chair-3", "guest")
    clicks(robot, "teams", "length:short", "target:500", "hands:open")
    clicks(robot, "more", "stock-2:minus", "hints", "deal")
    robot.type("42")
    clicks(robot, "close", "start")
    chosen = robot.table.match.to_record()
    assert chosen.players == (
        Player("Zoë", face="owl", profile=robot.app.store.people.called("Zoë").id),
        Player("Pip", "beginner"),
        Player("Guest", face="fox", profile=GUEST),
        Player("Alma", "expert"),
    )
    assert chosen.options == {"stock": (10, 10, 9, 10), "target": 500, "teams": True}
    assert (chosen.deal, chosen.open_hands, chosen.hints_allowed) == (42, True, False)

    later = hire(fresh=True)
    assert first_person(later.app) == chosen.players[0]
    clicks(later, "new", "start")
    again = later.table.match.to_record()
    assert (again.players, again.options) == (chosen.players, chosen.options)
    assert (again.open_hands, again.hints_allowed) == (True, False) and again.deal != 42


def test_the_first_releases_table_opens_with_its_computer_as_a_character(hire, tmp_path):
    shutil.copytree(positions.FIXTURES / "home", tmp_path / "home")
    robot = hire(fresh=True)
    clicks(robot, "new", "start")
    match = robot.table.match
    assert match.names == ["Jörg", "Greta"] and match.players[1].level == "strong"
    assert (match.options.stock, match.options.target) == ((10, 20), 500)


def test_nobody_shares_a_name_with_a_computer(robot):
    clicks(robot, "new", "chair-1", "level:4", "chair-2", "level:4", "chair-3", "new-person")
    robot.type("Emil")
    clicks(robot, "close", "start")
    assert robot.table.match.names == ["Player 1", "Emil 2", "Emil 3", "Emil"]


def test_two_must_stay_and_a_head_start_stays_with_its_player(robot):
    clicks(robot, "new", "chair-0")
    assert "empty" not in robot.controls
    clicks(robot, "close", "more", "stock-1:minus", "close", "chair-1", "level:1", "chair-2")
    clicks(robot, "level:2", "chair-0", "empty", "start")
    match = robot.table.match
    assert match.names[:2] == ["Pip", "Rudi"] and match.options.stock == (20, 20, 19)


def test_more_seats_shrink_a_stock_that_no_longer_fits(robot):
    clicks(robot, "new", "length:long", "chair-1", "level:1", "chair-2", "level:1", "teams")
    clicks(robot, "chair-4", "level:1", "more", "decks:1", "close")
    assert "length:long" not in robot.controls
    clicks(robot, "start")
    assert robot.table.match.to_record().options == {"stock": 20, "target": 1, "teams": False}


def test_choices_survive_a_table_where_they_do_not_apply(robot):
    clicks(robot, "new", "chair-1", "level:1", "chair-2", "level:1", "teams")
    assert [robot.texts.count(letter) for letter in "ABC"] == [2, 2, 0]
    clicks(robot, "chair-4", "level:1", "game:stopgo", "game:skipbo", "chair-5", "level:1", "start")
    assert robot.table.match.options.teams


def test_the_button_tells_what_is_not_as_usual_behind_it(robot):
    clicks(robot, "new", "length:short", "target:250")
    assert robot.sees("House rules and more")
    clicks(robot, "more", "keep_wilds", "close")
    assert robot.sees("Wilds stay in the hand")
    clicks(robot, "more", "rounds:plus", "rounds:plus", "close")
    assert robot.sees("House rules: 2 changes")
    clicks(robot, "start")
    assert (robot.table.match.options.keep_wilds, robot.table.match.options.rounds) == (True, 2)


def test_stop_and_go_is_offered_without_free_passing(robot):
    clicks(robot, "game:stopgo", "new", "length:long")
    assert robot.sees("once the draw pile is gone") and robot.sees("House rules and more")
    clicks(robot, "start")
    assert (robot.table.match.options.must_lay, robot.table.match.options.target) == (True, 3)
    assert not robot.table.match.options.always_lay


@pytest.mark.parametrize(
    ("degree", "explained", "switches"),
    [(0, "everyone has passed", (False, False)), (2, "from the first turn", (True, True))],
)
def test_one_choice_says_when_a_card_must_be_laid(robot, degree, explained, switches):
    clicks(robot, "game:stopgo", "new", f"must_lay:{2 - degree}", f"must_lay:{degree}")
    assert robot.sees(explained) and "always_lay" not in robot.controls
    clicks(robot, "start")
    options = robot.table.match.options
    assert (options.must_lay, options.always_lay) == switches


def test_an_invisible_name_gives_way_to_the_default(robot):
    clicks(robot, "new", "chair-0", "new-person")
    robot.type("\u3164\u200b")
    clicks(robot, "close", "start")
    assert robot.table.match.names[0] == "Player 1"


@pytest.mark.parametrize("name", ["<img src=x>", "{name} %s", "pygame-gui.Close", "Undo", "a/b\\c"])
def test_a_name_is_plain_text_everywhere(hire, name):
    robot = hire(language="de")
    clicks(robot, "new", "chair-0", "new-person")
    robot.type(name)
    robot.key("return")
    clicks(robot, "chair-0", "edit", "name", "close")
    assert name in robot.texts
    clicks(robot, "start")
    robot.settle()
    assert name in robot.texts and robot.table.match.players[0].name == name


@pytest.mark.parametrize("usual", [True, False], ids=["the person's", "set by hand"])
def test_a_head_start_is_kept_at_any_length_or_set_up_says_that_it_is_gone(robot, usual):
    people = robot.app.store.people
    people.change_aids(people.create("Lotte").id, head_start=3 * usual)
    clicks(robot, "new")
    chairs = robot.app.scene._chairs
    clicks(robot, "more", *["stock-0:minus"] * 3 * (not usual), "close", "length:short", "more")
    assert chairs.stocks == (7, 10)
    clicks(robot, *["stock:minus"] * 4)
    assert chairs.stocks == (5, 6) and not robot.sees("no room")
    clicks(robot, "stock:minus")
    assert robot.sees("Stocks of 5 leave no room for a head start")
    clicks(robot, "close")
    assert robot.texts.count("No head start") == 1
    clicks(robot, "length:medium", "start")
    assert robot.round.dealt == (17, 20)
