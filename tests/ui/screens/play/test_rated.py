"""Playing for a rating, at the table."""

import pytest

from game.match import record
from game.match.match import Match
from game.progress.standing import standing_of
from game.ui.screens.play.to_the_table import continue_match, open_file, start_match
from tests.ui.gallery import play_out
from tests.ui.scenes.journey import CLIMB, store_duels
from tests.ui.scenes.trust import PIP, deal_rated, not_rated, rated_person, standing_in


def rated_rounds(robot):
    store = robot.app.store
    return standing_of(store, store.all_results()).people[0].games["skipbo"].rated_rounds


def end_turn(robot):
    robot.make(robot.table.mode.referee.view.legal[-1])
    robot.settle()


def switch_on(aid):
    def switch(robot):
        people = robot.app.store.people
        people.change_aids(people.current.id, help=aid)
        robot.frame()

    return switch


def clicks(*names):
    return lambda robot: [robot.click(name) for name in names]


WAYS_OUT = {
    "hint": clicks("hint"),
    "undo": clicks("undo"),
    "tutor": switch_on("watch"),
    "pictures": switch_on("lead"),
    "seat": clicks("menu", "seats", "kind-1:right", "close"),
    "give up": clicks("menu", "give-up"),
    "start again": clicks("menu", "start-again"),
    "delete": clicks("menu", "home", "abandon:0"),
}


@pytest.mark.parametrize("answer", ["cancel", "confirm"])
@pytest.mark.parametrize("way", WAYS_OUT)
def test_any_help_and_giving_up_ask_first_and_make_it_a_loss(robot, way, answer):
    deal_rated(robot)
    end_turn(robot)
    table = robot.table
    WAYS_OUT[way](robot)
    assert robot.sees("would be a loss for Ada") and not rated_rounds(robot)
    robot.click(answer)
    robot.settle()
    assert rated_rounds(robot) == (answer == "confirm")
    if answer == "cancel":
        assert not (
            table.mode.referee.aids or table.mode.referee.leads or table.mode.tutor.watching
        )
    elif way == "start again":
        assert robot.table is not table and robot.round.rated == (0,) and not robot.round.steps[20:]


def test_a_newcomer_plays_for_no_rating_and_sees_none(robot):
    robot.click("play")
    robot.click("go")
    robot.settle()
    robot.click("hint")
    assert robot.round.rated == () and robot.round.hints and not robot.sees("ated")


def test_only_somebody_who_plays_for_a_rating_sees_ratings(robot):
    store_duels(robot, CLIMB)

    def figures():
        return [t for t in robot.texts if (t.isdigit() and int(t) > 99) or "should win" in t]

    for name in ("journey", "stage:5"):
        robot.click(name)
    assert len(figures()) == 10
    not_rated(robot)
    robot.frame()
    assert not figures()
    robot.click("rating")
    assert not any(text.isdigit() for text in robot.texts)
    robot.click("rated")
    assert robot.sees("Give or take")


def test_one_rated_round_is_open_in_each_game_and_leaving_it_costs_nothing(hire):
    robot = hire()
    deal_rated(robot, stock=5)
    first = robot.table.mode.game_id
    robot.app.go_home()
    robot.frame()
    robot = hire()
    start_match(robot.app, Match.new("skipbo", [rated_person(robot), PIP], {}))
    robot.frame()
    assert robot.round.rated == () and robot.sees("another rated round is waiting")
    robot.settle()
    robot.wait(7, 0.5)
    assert "Not rated" in robot.texts
    deal_rated(robot, game="stopgo")
    assert "Rated" in robot.texts and not rated_rounds(robot)
    continue_match(robot.app, first)
    robot.frame()
    play_out(robot.table.match)
    robot.table.mode.changed()
    deal_rated(robot, deal=9)
    assert robot.round.rated == (0,) and rated_rounds(robot) == 1


def test_the_choice_is_settled_at_the_deal(robot):
    deal_rated(robot, stock=5)
    not_rated(robot)
    play_out(robot.table.match)
    robot.table.mode.changed()
    assert rated_rounds(robot) == 1


@pytest.mark.parametrize("aid", ["watch", "lead"])
def test_a_round_dealt_with_help_switched_on_is_not_rated(robot, aid):
    robot.app.store.people.change_aids(rated_person(robot).profile, help=aid)
    deal_rated(robot)
    assert robot.round.rated == () and robot.round.pictures == (0,) * (aid == "lead")


def test_dealing_the_cards_of_one_s_rated_round_again_asks_first(robot):
    deal_rated(robot)
    first = robot.table.mode.game_id
    robot.app.go_home()
    deal_rated(robot)
    robot.click("confirm")
    assert robot.round.practice
    robot.app.go_home()
    continue_match(robot.app, first)
    robot.frame()
    robot.click("confirm")
    assert rated_rounds(robot) == 1


def test_so_does_opening_its_file(robot, tmp_path):
    deal_rated(robot)
    first = robot.table.mode.game_id
    (path := tmp_path / "peek.json").write_bytes(record.encode(robot.table.match.to_record()))
    robot.app.go_home()
    open_file(robot.app, path)
    robot.frame()
    robot.click("confirm")
    robot.settle()
    robot.click("hint")
    assert robot.round.rated == () and not rated_rounds(robot)
    go_on_and_lose(robot, first)


def go_on_and_lose(robot, game_id):
    robot.app.go_home()
    robot.frame()
    while "ok" in robot.controls:  # two versions are kept
        robot.click("ok")
    before = rated_rounds(robot)
    continue_match(robot.app, game_id)
    robot.frame()
    robot.click("confirm")
    assert rated_rounds(robot) == before + 1 and robot.round.forfeited == (0,)


def test_the_next_round_of_a_copy_is_no_free_look_at_a_rated_one(robot, tmp_path):
    deal_rated(robot, stock=5, target=500)
    first, table = robot.table.mode.game_id, robot.table
    play_out(table.match)
    table.mode.changed()
    (path := tmp_path / "peek.json").write_bytes(record.encode(table.match.to_record()))
    table.mode.referee.next_round()
    robot.app.go_home()
    open_file(robot.app, path)
    robot.frame()
    robot.click("confirm")
    robot.table.mode.referee.next_round()
    assert robot.round.practice
    go_on_and_lose(robot, first)


def test_a_stand_in_is_marked_and_the_win_is_its_person_s_once_they_are_back(robot):
    standing_in(robot)
    assert robot.sees("Emil stands in")
    for name in ("menu", "seats", *["kind-1:left"] * 4, "close", "resume"):
        robot.click(name)
    play_out(match := robot.table.match)
    robot.table.mode.changed()
    people = standing_of(robot.app.store, robot.app.store.all_results()).people
    assert [each.games["skipbo"].rounds for each in people] == [1, 1]
    assert people[match.leaders[0]].games["skipbo"].wins == 1
