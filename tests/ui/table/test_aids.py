"""A person's aids follow them to the table, and leave the others alone."""

import pytest

from ai.registry import make_bot
from game.match.aids import aids_in
from game.match.analysis import Hint, Line
from game.match.computer import Job
from game.match.match import Match
from game.match.record import Player
from game.rules.phrase import Phrase
from game.ui.shell.dialog import Dialog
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
    assert robot.app.canvas.large_print
    deal(robot, child, Player("Pip", "1"))
    assert not robot.app.canvas.large_print


def test_only_those_who_want_hints_get_them(robot):
    deal(robot, seat(robot, "Ada", hints=True), seat(robot, "Ben", hints=False))
    seen = {}
    for _ in range(2):
        robot.key("h")
        seen[robot.round.turn] = (
            "hint" in robot.controls,
            bool(robot.table.mode.in_play.advice.moves),
        )
        end_turn(robot)
    assert seen == {0: (True, True), 1: (False, False)}


@pytest.mark.parametrize("wanted", [True, False])
def test_the_warning_before_a_discard_is_the_movers_own(robot, wanted):
    until(lambda view: any(move.from_stock for move in view.legal) and view.hand)(robot)
    robot.table.match.players[0] = seat(robot, "Ada", warn_before_discard=wanted)
    end_turn(robot)
    assert isinstance(robot.app.scene, Dialog) == wanted


@pytest.mark.parametrize(
    "game, options", [("skipbo", {"stock": 5}), ("stopgo", {"must_lay": True})]
)
def test_the_pictures_show_the_hint_and_finish_a_round_that_counts(
    robot, monkeypatch, game, options
):
    shown, advised, bot = [], [], make_bot(game, "4", 0)

    def hint(view, names):
        advised.append(bot.choose(view))
        job, words = Job(), Phrase("Because")
        job.value, job.done = Hint(words, (Line((advised[-1],), 0.5, words),)), True
        return job

    robot.app.computer.hint = hint
    monkeypatch.setattr(leading, "draw_pointer", lambda *args: shown.append(args[-1]))
    deal(robot, seat(robot, "Ada", helped=True), Player("Pip", "1"), game=game, **options)
    while not robot.round.outcome:
        step, made, move = shown[-1], len(robot.round.steps), advised[-1]
        if step:
            robot.drag(*robot.path(step.sprite, step.target))
        else:
            robot.click("act")
        assert robot.round.steps[made].move == move
        robot.settle()
    assert not aids_in(robot.table.match, robot.round)


def test_a_helped_seat_marks_exactly_the_cards_that_fit(robot):
    until(lambda view: len(view.history) > 20 and view.legal[0].is_build)(robot)
    table = robot.table
    assert not table.view.emphasis(robot.app.canvas).fitting
    table.match.players[0] = seat(robot, "Ada", helped=True)
    marked = {sprite.card for sprite in table.view.emphasis(robot.app.canvas).fitting}
    builds = [move for move in table.mode.referee.view.legal if move.is_build]
    assert marked == {robot.laid_by(move)[1].card for move in builds}
