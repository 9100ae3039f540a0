"""A person's aids follow them to the table, and leave the others alone."""

import pytest

from ai.registry import make_bot
from game.match.aids import aids_in
from game.match.analysis import Hint, Line
from game.match.computer import Job
from game.match.leading import LONGEST_WAIT, SHORTEST_WAIT
from game.match.match import Match
from game.match.record import Player
from game.rules.phrase import Phrase
from game.ui.table import leading
from tests.ui.gallery import until


def seat(robot, name, **aids):
    people = robot.app.store.people
    person = people.create(name)
    people.change_aids(person.id, **aids)
    return person.player()


def deal(robot, *players, game="skipbo", **options):
    match = Match.new(game, players, options, 7)
    match.open_hands = not any(player.level for player in players)
    robot.deal(match)


def end_turn(robot):
    robot.make(robot.table.mode.referee.view.legal[-1])
    robot.settle()


def test_large_print_is_for_a_table_where_somebody_needs_it(robot):
    child, grandparent = seat(robot, "Ada"), seat(robot, "Oma", large_print=True)
    deal(robot, child, grandparent)
    assert robot.app.canvas.reading.large_print
    deal(robot, child, Player("Pip", "1"))
    assert not robot.app.canvas.reading.large_print


@pytest.mark.parametrize("help", ["lead", "watch", "ask"])
def test_everybody_has_hints_and_only_who_is_watched_is_warned_and_tutored(robot, help):
    until(lambda view: any(move.from_stock for move in view.legal) and view.hand)(robot)
    robot.table.match.players[0] = seat(robot, "Ada", help=help)
    robot.frame()
    assert "hint" in robot.controls and robot.table.mode.tutor.watching == (help == "watch")
    robot.make(robot.table.mode.referee.view.legal[-1])
    assert robot.sees("End your turn?") == (help == "watch")
    if help == "watch":
        robot.click("confirm")
    assert robot.round.turn == 1 and not robot.round.tutored


@pytest.fixture
def pointers(monkeypatch):
    """What the hand has pointed at. None is the button."""
    shown = []
    monkeypatch.setattr(leading, "draw_pointer", lambda *args: shown.append(args[-1]))
    return shown


def follow(robot, step):
    robot.drag(*robot.path(step.sprite, step.target)) if step else robot.click("act")


def coached(robot, game="skipbo"):
    """By a quick bot. Returns the moves that it has advised."""
    advised, bot = [], make_bot(game, "4", 0)

    def hint(view, names):
        advised.append(bot.choose(view))
        job, words = Job(), Phrase("Because")
        job.value, job.done = Hint(words, (Line((advised[-1],), 0.5, words),)), True
        return job

    robot.app.computer.hint = hint
    return advised


def seconds_to_the_pointer(robot):
    """All of which the table is at rest."""
    robot.settle()
    for seconds in range(1, 2 * LONGEST_WAIT):
        if robot.frame(1):
            assert robot.table.mode.in_play.advice.led
            return seconds
    return None


@pytest.mark.parametrize(
    "game, options", [("skipbo", {"stock": 5}), ("stopgo", {"always_lay": True})]
)
def test_following_the_hand_finishes_a_round_and_never_lengthens_the_wait(
    robot, pointers, game, options
):
    advised = coached(robot, game)
    deal(robot, seat(robot, "Ada", help="lead"), Player("Pip", "1"), game=game, **options)
    while not robot.round.outcome:
        assert not pointers
        assert SHORTEST_WAIT - 2 <= seconds_to_the_pointer(robot) <= SHORTEST_WAIT
        made, move = len(robot.round.steps), advised[-1]
        follow(robot, pointers[-1])
        assert robot.round.steps[made].move == move
        pointers.clear()
        robot.settle()
    assert robot.round.pictures == (0,) and not aids_in(robot.table.match, robot.round)


def test_the_wait_grows_with_good_moves_of_one_s_own_and_outlasts_a_restart(hire):
    robot = hire()
    advised, people = coached(robot), robot.app.store.people
    deal(robot, ada := seat(robot, "Ada", help="lead"), Player("Pip", "1"))
    revision = people.revision
    for _ in range(6):
        robot.make(advised[-1])
        robot.settle()
    assert people.wait_of(ada, "skipbo") == SHORTEST_WAIT + 6 and people.revision == revision
    robot.app.store.close()
    robot = hire()
    advised, people = coached(robot), robot.app.store.people
    robot.click("continue:0")
    assert seconds_to_the_pointer(robot) > SHORTEST_WAIT + 3
    robot.make(advised[-1])
    robot.settle()
    assert [people.wait_of(ada, game) for game in ("skipbo", "stopgo")] == [SHORTEST_WAIT + 5, 0]


def test_a_move_that_could_hardly_be_wrong_leaves_the_wait_as_it_is(robot):
    def all_good(view, names):
        job, lines = Job(), tuple(Line((move,), 0.5, Phrase("")) for move in view.legal)
        job.value, job.done = Hint(Phrase(""), lines), True
        return job

    robot.app.computer.hint = all_good
    people, ada = robot.app.store.people, seat(robot, "Ada", help="lead")
    people.change_wait(ada, "skipbo", 10)
    deal(robot, ada, Player("Pip", "1"))
    end_turn(robot)
    assert people.wait_of(ada, "skipbo") == 10


def test_a_poor_move_shortens_the_wait_and_the_pause_menu_does_not_use_it_up(robot):
    until(lambda view: any(move.from_stock for move in view.legal) and view.hand)(robot)
    coached(robot)
    people, ada = robot.app.store.people, seat(robot, "Ada", help="lead")
    people.change_wait(ada, "skipbo", 10)
    robot.table.match.players[0] = ada
    robot.click("menu")
    robot.wait(30, 1)
    robot.click("resume")
    robot.settle()
    assert not robot.table.mode.in_play.advice.led
    end_turn(robot)
    assert people.wait_of(ada, "skipbo") == 9


@pytest.mark.parametrize("game", ["skipbo", "stopgo"])
def test_the_hand_and_the_hint_advise_the_same(robot, game):
    until(lambda view: len(view.history) > 9 and len(view.legal) > 2, game)(robot)
    robot.table.match.players[0] = seat(robot, "Ada", help="lead")
    assert seconds_to_the_pointer(robot)
    advice = robot.table.mode.in_play.advice
    pointed = advice.led
    robot.click("hint")
    assert advice.moves == pointed


@pytest.mark.parametrize("game", ["skipbo", "stopgo"])
def test_the_tutorial_is_won_by_following_the_hand_alone(robot, pointers, game):
    robot.app.routes.tutorial(game)
    robot.frame()
    robot.settle()
    while not robot.round.outcome:
        made, step = len(robot.round.steps), pointers[-1]
        pointers.clear()
        follow(robot, step)
        assert len(robot.round.steps) > made
        robot.settle()
    assert robot.round.outcome.winners == (0,) and robot.app.controls.focus == "play"


def test_a_seat_that_is_led_marks_exactly_the_cards_that_fit(robot):
    until(lambda view: len(view.history) > 20 and view.legal[0].is_build)(robot)
    table = robot.table
    assert not table.view.emphasis(robot.app.canvas).fitting
    table.match.players[0] = seat(robot, "Ada", help="lead")
    marked = {sprite.card for sprite in table.view.emphasis(robot.app.canvas).fitting}
    builds = [move for move in table.mode.referee.view.legal if move.is_build]
    assert marked == {robot.laid_by(move)[1].card for move in builds}
