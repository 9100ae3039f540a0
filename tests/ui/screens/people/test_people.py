"""Making, seating and changing people through the window."""

import pytest

from game.match.record import GUEST, Player
from game.storage.profile import Aids
from game.storage.settings import Setup
from game.ui.parts.last_table import current_person
from tests.ui.robot import new_match
from tests.ui.test_menus import clicks


@pytest.fixture
def ada_and_ben(robot):
    ada, ben = map(robot.app.store.people.create, ("Ada", "Ben"))
    robot.app.change(last_setup=Setup(players=(ada.player(), ben.player())))
    return ada.id, ben.id


def leave(robot):
    robot.settle()
    robot.app.go_home()
    robot.frame()


def names(robot):
    return [each.name for each in robot.app.store.people.all()]


def test_the_first_game_belongs_to_people_who_can_be_named_afterwards(hire):
    robot = hire()
    clicks(robot, "new", "start")
    leave(robot)
    later = hire(language="de")
    later.click("me")
    later.type("Ada")
    later.key("return")
    assert names(later) == ["Ada", "Player 2"]
    later.key("escape")
    assert later.sees("Ada und Player 2") and not later.sees("Player 1")
    later.click("continue:0")
    assert later.table.match.names == ["Ada", "Player 2"]


def test_a_first_game_alone_belongs_to_the_one_who_is_named_after_a_restart(hire):
    robot = hire()
    robot.click("play")
    me = robot.table.match.players[0]
    leave(robot)
    later = hire()
    clicks(later, "me", "face:owl", "name")
    later.type("Ben")
    clicks(later, "close", "close", "continue:0")
    assert later.table.match.players[0] == Player("Ben", face="owl", profile=me.profile)
    assert names(later) == ["Ben"]


def test_a_person_is_made_by_keyboard_and_a_name_is_never_given_twice(robot, ada_and_ben):
    robot.click("me")
    robot.press("new-person")
    robot.type(" ben")
    robot.key("return")
    assert robot.sees("has that name already") and names(robot) == ["Ada", "Ben"]
    robot.type("Lotte")
    robot.key("return")
    assert current_person(robot.app).name == "Lotte" and len(robot.app.scenes) == 1
    clicks(robot, "me", f"edit:{ada_and_ben[0]}", "name")
    robot.type("LOTTE")
    robot.click("close")
    assert names(robot) == ["Ada", "Ben", "Lotte"] and robot.sees("the old one stays")


def test_a_new_person_gets_a_face_and_aids_first_and_then_a_name(hire, robot, ada_and_ben):
    clicks(robot, "new", "chair-1", "new-person")
    assert robot.sees("Ada") and robot.sees("Ben"), "under the faces that they have"
    clicks(robot, "face:owl", "help:lead", "head_start:plus")
    assert "only-guest" not in robot.controls
    muted = robot.app.settings.muted
    robot.key("m")
    robot.type("Mia")
    robot.key("return")
    mia = hire().app.store.people.called("Mia")
    assert (mia.face, mia.aids) == ("owl", Aids(help="lead", head_start=1))
    assert robot.app.settings.muted == muted


def test_each_aid_is_one_persons_and_is_kept(hire, robot, ada_and_ben):
    ada, ben = ada_and_ben
    clicks(robot, "settings", "aids", f"person:{ben}", "large_print", "help:watch")
    clicks(robot, "help:lead", "head_start:minus", "head_start:plus", "head_start:plus")
    people = hire().app.store.people
    assert people.get(ben).aids == Aids(large_print=True, help="lead", head_start=2)
    assert people.get(ada).aids == Aids() and people.current.id == ada


def test_a_usual_head_start_is_given_once_and_follows_its_person(robot, ada_and_ben):
    def stocks(*presses):
        clicks(robot, "new", *presses, "start")
        stock = robot.table.match.options.stock
        robot.app.go_home()
        robot.frame()
        return stock

    ben = ada_and_ben[1]
    robot.app.store.people.change_aids(ben, head_start=6)
    assert stocks() == stocks() == (20, 14)
    assert stocks("chair-0", f"person:{ben}") == (14, 20)
    assert stocks("length:short") == (5, 10)
    assert stocks("more", "stock-0:plus", "close") == (6, 10)
    assert stocks("chair-0", "guest") == 10


def test_a_guest_may_have_a_name_and_gets_no_profile(robot, ada_and_ben):
    clicks(robot, "new", "chair-1", "guest", "chair-2", "guest", "chair-4", "new-person")
    robot.type("Tom")
    clicks(robot, "only-guest", "start")
    match = robot.table.match
    assert match.names == ["Ada", "Guest", "Guest 2", "Ben", "Tom"]
    assert len({each.face for each in match.players}) == 5
    leave(robot)
    robot.app.store.all_results()
    assert names(robot) == ["Ada", "Ben"]


def test_merging_asks_and_leaves_a_table_without_a_double(robot, ada_and_ben):
    ada, ben = ada_and_ben
    clicks(robot, "me", f"edit:{ben}", "merge", f"person:{ada}")
    robot.key("return")
    assert names(robot) == ["Ada", "Ben"]
    clicks(robot, f"person:{ada}", "confirm", "close", "new", "start")
    assert names(robot) == ["Ada"]
    assert [each.profile for each in robot.table.match.players] == [ada, GUEST]


def test_merging_warns_only_of_two_who_have_shared_a_table(robot, ada_and_ben):
    ada, ben = ada_and_ben
    lotte = robot.app.store.people.create("Lotte").id
    clicks(robot, "new", "start")
    leave(robot)
    robot.app.store.all_results()
    clicks(robot, "me", f"edit:{ben}", "merge", f"person:{lotte}")
    assert "confirm" in robot.controls and not robot.sees("Careful")
    clicks(robot, "cancel", f"person:{ada}")
    assert robot.sees("Careful")


def test_deleting_asks_and_says_what_goes(robot, ada_and_ben):
    store, ada = robot.app.store, ada_and_ben[0]
    match = new_match()
    match.players[0] = Player("Ada", profile=ada)
    robot.deal(match)
    leave(robot)
    store.all_results()
    clicks(robot, "me", f"edit:{ada}", "delete")
    assert robot.sees("So will 1 game that")
    robot.key("return")
    assert names(robot) == ["Ada", "Ben"] and store.unfinished()
    clicks(robot, "delete", "confirm", "close")
    assert names(robot) == ["Ben"] and "continue:0" not in robot.controls
    clicks(robot, "new", "start")
    assert robot.table.match.names == ["Guest", "Ben"]


def test_nobody_is_deleted_or_merged_in_the_middle_of_a_game(robot, ada_and_ben):
    robot.deal(new_match())
    clicks(robot, "menu", "settings", "aids", f"person:{ada_and_ben[0]}")
    assert "help" in robot.controls and not {"delete", "merge"} & robot.controls.keys()
