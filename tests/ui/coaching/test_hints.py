"""Hints in steps, and the tutor. A scripted coach keeps them apart from the expert's weights."""

import pytest
from msgspec.structs import replace

from game.match import record
from game.match.aids import Aid, aids_in
from game.match.analysis import Decision, Hint, Line
from game.match.computer import Job
from game.match.match import Match
from game.match.rollouts import Rolled
from game.rules.phrase import Phrase
from game.rules.skipbo.model import stock_of
from game.storage.records import open_match
from game.ui.coaching.error_bars import conclusion
from game.ui.table.ghosts import ordinal
from tests.fixtures.games import FIXTURES, parsed
from tests.ui import positions


def moves(text):
    return tuple(map(parsed, text.split()))


def answered(value):
    job = Job()
    job.value, job.done = value, True
    return job


LINES = (
    Line(moves("h5>b1 h6>b1 s>b1"), 0.62, Phrase("It reaches the stock")),
    Line(moves("h5>b1 h12>d1"), 0.5, Phrase("It stops short")),
)


def price(view, played, names, cost=0.2, lines=LINES):
    cost *= played != lines[0].moves[: len(played)]
    return answered(Decision(4, 0, played, cost, cost > 0, lines[0].reason, "reach", lines, None))


def sit_down(robot, tutor=False, hints_allowed=True, lines=LINES):
    """A 7 on the stock, a 4 in the middle, and a 5 and a 6 in the hand."""
    match = positions.skipbo([5, 6, 10, 10, 12], stock=(1, 2, 3, 4, 7, 9))
    for move in moves("s>b1 " * 4):
        match.round.play(move)
    people = robot.app.store.people
    person = people.create("Ada", "panda")
    people.change_aids(person.id, help="watch" if tutor else "ask")
    match.players[0], match.hints_allowed = person.player(), hints_allowed
    robot.app.computer.hint = lambda view, names: answered(Hint(Phrase("Lay your 5"), LINES))
    robot.app.computer.price = lambda *asked: price(*asked, lines=lines)
    robot.sit_down(match)


def drills_of(robot, name):
    store = robot.app.store
    return [each.theme for each in store.practice.of(store.people.called(name).id).drills.values()]


def pointed_out(robot):
    return [move.card for move in robot.table.mode.in_play.advice.trail]


def test_a_hint_comes_in_three_steps_and_counts_once(robot):
    sit_down(robot)
    robot.key("h")
    assert robot.sees("Lay your 5") and pointed_out(robot) == [5] and not robot.sees("1st")
    robot.key("h")
    assert robot.sees("It reaches the stock") and pointed_out(robot) == [5, 6, 7]
    assert robot.texts.count("3rd") == 2
    robot.key("h")
    assert robot.sees("62%") and robot.sees("50%") and robot.sees("It stops short")
    assert not robot.sees("Discard here")
    robot.press("line:1")
    robot.key("escape")
    assert pointed_out(robot) == [5, 12] and robot.round.hints == 1


def test_a_deeper_look_sharpens_calls_close_lines_equal_and_can_be_stopped(robot):
    sit_down(robot)
    job, stopped = Job(), []
    job.cancel, robot.app.computer.deeper = lambda: stopped.append(1), lambda *asked: job
    for key in "hhhl":
        robot.key(key)
    for count, error, equal in (32, 0.15, 2), (256, 0.04, 0):
        job.value = Rolled(count, tuple(replace(line, error=error) for line in LINES))
        robot.wait(0.1)
        assert robot.sees(f"{count} times") and robot.sees(f"± {error * 100:.0f}")
        assert robot.texts.count("Equal") == equal
    robot.press("deeper")
    assert stopped and robot.sees("256 times")
    job.failure, job.done = "out of memory", True
    robot.key("l")
    assert robot.sees("could not look any deeper")


def test_a_deeper_look_at_certainties_speaks_of_no_error():
    certain = Rolled(0, (replace(LINES[0], chance=1), replace(LINES[1], chance=0, played=True)))
    assert "exact" in str(conclusion(certain))
    assert "about 62 more" in str(conclusion(Rolled(32, (LINES[0], certain.lines[1]))))


def test_the_nudge_alone_leads_through_the_line_until_it_is_left(robot):
    sit_down(robot)
    robot.key("h")
    robot.make("h5>b1")
    assert pointed_out(robot) == [6] and robot.sees("follow the arrow")
    robot.make("h12>d1")
    assert not pointed_out(robot)


def test_a_hint_names_the_button(robot):
    line = Line(moves("r1 end"), 0.5, Phrase("Because"))
    robot.app.computer.hint = lambda view, names: answered(Hint(Phrase("Lay it"), (line,)))
    robot.sit_down(positions.stopgo("r1 r2 r3 r5 g1 g2 + S y4"))
    robot.key("h")
    robot.make("r1")
    assert robot.sees("Hint: now press “End turn”")


def test_ordinals():
    numbers = (1, 2, 3, 4, 11, 13, 21)
    assert " ".join(str(ordinal(n)) for n in numbers) == "1st 2nd 3rd 4th 11th 13th 21st"


def test_the_tutor_stops_a_mistake_before_it_is_made_and_takes_the_decision_back(robot):
    sit_down(robot, tutor=True)
    robot.make("h5>b1")
    robot.make("h12>d1")
    assert (
        robot.sees("There is a better way") and not robot.sees("%") and len(robot.round.steps) == 5
    )
    assert robot.sees("every way to your stock card") and not robot.sees("It reaches the stock")
    robot.key("escape")
    robot.settle()
    assert len(robot.round.steps) == 4 and not robot.round.practice and not pointed_out(robot)
    positions.assert_table_is_true(robot)
    stored = record.decode(record.encode(robot.table.match.to_record()))
    again = Match.from_record(stored)
    assert aids_in(stored, stored.rounds[0]) == aids_in(again, again.round) == [Aid.TUTOR]
    assert stored.rounds[0].hints == 1  # which is all that the first release reads


@pytest.mark.parametrize("button, made, shown", [("anyway", 5, []), ("show", 4, [5, 6, 7])])
def test_the_tutors_other_answers(robot, button, made, shown):
    sit_down(robot, tutor=True)
    robot.make("h12>d1", "keys")
    robot.press(button)
    if button == "show":  # one's own line beside the better one
        assert robot.sees("62%") and robot.sees("42%") and robot.sees("Played")
        robot.key("2")  # to have looked at the mistake does not make it the hint
        robot.key("escape")
    assert (len(robot.round.steps), pointed_out(robot), robot.round.hints) == (made, shown, 1)
    assert drills_of(robot, "Ada") == ["reach"]


@pytest.mark.parametrize("tutor, allowed, cost", [(0, 1, 0.2), (1, 0, 0.2), (1, 1, 0.02)])
def test_a_move_that_the_tutor_lets_pass_leaves_the_round_unaided(robot, tutor, allowed, cost):
    sit_down(robot, bool(tutor), bool(allowed))
    robot.app.computer.price = lambda *asked: price(*asked, cost)
    robot.make("h12>d1")
    assert len(robot.round.steps) == 5 and not robot.table.mode.referee.aids


def test_no_card_is_turned_up_while_the_tutor_looks_and_a_slow_one_is_not_waited_for(robot):
    sit_down(robot, tutor=True)
    robot.app.computer.price = lambda *asked: Job()
    for move in ("h5>b1", "h6>b1", "s>b1"):
        robot.make(move)
    assert len(robot.round.steps) == 7  # the coach's own line, known beforehand
    robot.settle()
    robot.make("h12>d1")
    robot.wait(1, 0.25)
    assert robot.sees("looking at your move") and len(robot.round.steps) == 7
    robot.key("u")
    robot.settle()
    assert len(robot.round.steps) == 7 and robot.table.stage.table()[stock_of(0)] == (9,)
    robot.make("h12>d1")
    robot.wait(3.25, 0.25)
    assert len(robot.round.steps) >= 8 and robot.sees("could not judge")


def test_a_stock_card_that_the_tutor_stops_keeps_the_next_one_hidden(robot):
    sit_down(robot, tutor=True, lines=LINES[::-1])
    for move in ("h5>b1", "h6>b1", "s>b1"):
        robot.make(move)
    assert robot.sees("Wait a moment") and robot.table.stage.table()[stock_of(0)] == (None, 7)


def test_show_me_sets_the_whole_line_that_was_played_beside_the_better_one(robot):
    """With the real coach."""
    match, people = open_match(FIXTURES / "coach" / "tutor-showme.json"), robot.app.store.people
    person, played = people.create("Ada", "panda"), moves("h0>b2 h4>d2")
    people.change_aids(person.id, help="watch")
    match.players[0] = person.player()
    robot.sit_down(match)
    for move in played:
        robot.settle()
        robot.make(move)
    robot.settle()
    robot.click("show")
    better, own = robot.app.scene._lines
    assert own.moves == played and better.moves[-1].from_stock
    assert robot.sees("Played") and robot.sees("This leaves the 4 on the stock")
