"""A frame's tree says what is on the screen, and no more. test_looks.py finds unnamed nodes."""

import pytest

from game.rules.places import hand_of
from game.ui.kit.nodes import Role, State, children
from game.ui.platform.actions import Action
from tests.ui.gallery import played
from tests.ui.robot import new_match


def tree(robot):
    return robot.app.canvas.tree()


def cards_in(robot, pile):
    return [each for each in children(tree(robot), tree(robot)[pile]) if each.role is Role.CARD]


def said(robot, id):
    node = tree(robot)[id]
    return robot.app.say(node.name), robot.app.say(node.value)


def test_a_card_says_what_it_is_and_where_it_lies(robot):
    robot.deal(new_match("stopgo"))
    hand = cards_in(robot, "pile:hand:0:0")
    assert len(hand) == len(robot.round.view().hand) == 9
    assert {each.id.split(":")[4] for each in hand} == set(robot.round.view().hand)
    assert all(each.action and robot.app.say(each.name) for each in hand)
    assert tree(robot)["pile:hand:0:0"].parent == "player:0"
    assert said(robot, "player:0")[0] == "Ada" and State.CHOSEN in tree(robot)["player:0"].state
    assert said(robot, "pile:pile:None:0")[0] == "Pile for red"


def test_cards_keep_their_ids_when_one_leaves_the_hand(robot):
    robot.sit_down(played(moves=10))
    robot.settle()
    before = {each.id for each in cards_in(robot, "pile:hand:0:0")}
    robot.make(next(move for move in robot.round.view().legal if not move.is_build))
    after = {each.id for each in cards_in(robot, "pile:hand:0:0")}
    assert after < before and len(before - after) == 1


@pytest.mark.parametrize("game", ["skipbo", "stopgo"])
def test_no_hidden_card_is_in_the_tree(robot, game):
    robot.sit_down(played(game, seats=3, people=2, moves=20))
    robot.settle()
    assert "take-over" in robot.controls

    def open_hands():
        return [seat for seat in range(3) if cards_in(robot, f"pile:hand:{seat}:0")]

    assert open_hands() == []
    count = len(robot.table.match.rules.table(robot.round.state)[hand_of(0)])
    assert said(robot, "pile:hand:0:0") == ("Hand", f"{count} cards")
    robot.click("take-over")
    robot.settle()
    assert open_hands() == [0] and not cards_in(robot, "pile:draw:None:0")


def test_buried_discards_are_named_only_if_they_may_be_looked_at(robot):
    robot.sit_down(played(moves=30, style="hoard"))
    robot.settle()
    assert len(cards_in(robot, "pile:discard:1:0")) > 1
    assert len(cards_in(robot, "pile:stock:1:0")) == 1
    robot.app.change(discards="top")
    robot.frame()
    assert len(cards_in(robot, "pile:discard:1:0")) == 1


def test_a_disabled_button_is_a_node_but_no_stop(robot):
    robot.deal(new_match())
    assert State.DISABLED in tree(robot)["undo"].state and "undo" not in robot.controls
    assert said(robot, "undo")[0] == "Undo"


def test_switches_and_choices_have_their_values(robot):
    robot.click("settings")
    assert said(robot, "speed") == ("Speed", "Normal") and said(robot, "volume")[0] == "Volume"
    assert tree(robot)["speed:fast"].parent == "speed"
    assert State.CHOSEN not in tree(robot)["large_print"].state
    robot.click("speed:fast")
    robot.click("large_print")
    assert said(robot, "speed")[1] == "Fast" and State.CHOSEN in tree(robot)["large_print"].state


def test_a_turn_is_played_by_actions_alone(robot):
    robot.deal(new_match())
    made = len(robot.round.steps)
    for action in (Action.RIGHT, Action.RIGHT, Action.CHOOSE, Action.FIVE):
        robot.app.act([action])
        robot.frame()
    assert str(robot.round.steps[made].move).endswith(">d1")


@pytest.mark.parametrize("deal", [1, 3, 4])
def test_the_focus_stays_on_the_leftmost_card_while_a_hand_is_drawn(robot, deal):
    robot.deal(new_match(levels=(None, None), deal=deal))
    robot.press("take-over")
    robot.wait(3)
    hand = cards_in(robot, f"pile:hand:{robot.round.turn}:0")
    assert len(hand) == 5 and robot.app.controls.focus == hand[0].id
