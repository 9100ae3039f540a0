"""The review, with scripted findings wherever a figure matters."""

from functools import cache

import pytest
from msgspec.structs import replace

from game.match.analysis import Decision, Habit, Line, Review, SeatReport, Swing
from game.match.computer import Job
from game.match.match import Match
from game.match.record import Player
from game.rules.phrase import Phrase
from game.rules.places import hand_of
from game.rules.skipbo.model import BUILDS, stock_of
from game.storage import reviews
from game.ui.kit.nodes import State
from game.ui.screens.lessons.page import LessonPage
from game.ui.screens.review.scene import ReviewScene
from game.ui.table.table import Table
from tests.ui import gallery, positions
from tests.ui.coaching.test_hints import answered, drills_of, moves

BLUNDER = 4


@cache
def record():
    """Ada discards with her stock card fitting."""
    match = positions.skipbo([1, 7, 7, 11, 12], stock=(1, 2, 3, 4, 5, 9), then=[12, 12, 11, 11, 10])
    for move in moves("s>b1 " * BLUNDER + "h12>d1 h12>d1"):
        match.round.play(move)
    gallery.play_out(match)
    return match.to_record()


def findings():
    lines = (
        Line(moves("s>b1"), 0.7, Phrase("Stock first")),
        Line(moves("h7>d1"), 0.5, Phrase("Slow")),
    )
    own = Decision(BLUNDER, 0, moves("h12>d1"), 0.3, True, lines[0].reason, "reach", lines, None)
    secret = (Line(moves("h10>d1"), 0.62, Phrase("Keep the 12s")),)
    rivals = Decision(5, 1, moves("h12>d1"), 0.02, False, secret[0].reason, "", secret, None)
    swing = Swing(BLUNDER, 5, 1, "hidden", Phrase("Mira held a 10"), Phrase("Mira held a card"))
    habit = Habit("reach", Phrase("Play your stock card"), 0.3, (BLUNDER,))
    report = SeatReport(-0.4, 1.69, 8, Phrase("Costly"), 0.55, habit, swing)
    chances = ((0.7, 0.3),) * 5 + ((0.4, 0.6),) * (len(record().rounds[0].moves) - 4)
    return Review(1.0, chances, (own, rivals), (swing,), (report, report))


def open_review(robot, job=None, stored=None):
    asked = []
    robot.app.computer.review = lambda *args: asked.append(args) or job or answered(findings())
    scene = ReviewScene(robot.app, Match.from_record(stored or record()), "game")
    robot.app.push(scene)
    robot.settle()
    return scene.study, asked


def test_the_summary_leads_with_what_a_person_can_use(robot):
    study, _ = open_review(robot)
    for words in ("55%", "0 strong choices out of 1", "mattered more", "Play your stock card"):
        assert robot.sees(words)
    assert (
        not robot.sees("169") and not robot.sees("Discard here") and not robot.sees("Stock first")
    )
    robot.press("turning-point")
    assert study.position == BLUNDER and robot.sees("−30%")


def test_a_thrown_round_shows_in_the_summary(robot):
    found = findings()
    throw = replace(found.decisions[0], cost=0.7)
    report = replace(found.seats[0], given_away=0.8, accuracy=0.9)
    match = Match.from_record(record())
    loser = 1 - match.round.outcome.winners[0]
    found = replace(found, decisions=(replace(throw, seat=loser),), seats=(report, report))
    open_review(robot, answered(found))
    robot.click(f"seat:{loser}")
    assert robot.sees("One move decided it") and robot.sees("Move 5 gave the round away")


def shortened_in_large_german(robot):
    robot.app.change(language="de", large_text=True)
    robot.app.compose((1024, 600))
    return [label.name for label in robot.app.canvas.labels if State.SHORTENED in label.state]


def test_a_cost_of_everything_fits_the_list(robot):
    found = findings()
    decisions = (replace(found.decisions[0], cost=1.0),)
    open_review(robot, answered(replace(found, decisions=decisions)))
    robot.key("n")
    assert robot.sees("−100%") and not shortened_in_large_german(robot)


@pytest.mark.parametrize("lines", [1, 3, 8])
def test_a_move_that_was_well_spotted_is_named_however_long_its_reason(robot, lines):
    found, reason = findings(), Phrase("Keep the 5 in your hand for now. " * lines)
    spotted = replace(found.decisions[0], step=0, rank=0, cost=0.0, mistake=False, reason=reason)
    open_review(robot, answered(replace(found, decisions=(spotted,))))
    assert not shortened_in_large_german(robot) and "best" in robot.controls


def test_the_cards_are_blamed_only_if_they_cost_more_than_the_choices(robot):
    found = findings()
    careful = replace(found.seats[0], given_away=0.3)
    open_review(robot, answered(replace(found, seats=(careful, careful))))
    assert robot.sees("against you")


def test_a_move_from_a_hidden_hand_is_told_in_words(robot):
    open_review(robot)
    robot.key("n")
    robot.key("down")
    assert robot.sees("Next: ") and not robot.sees("played this")
    robot.key("h")
    assert robot.sees("played this")


def test_a_finished_review_feeds_the_skill_plot_and_the_drills(robot):
    robot.app.store.games.take_in("game")
    robot.app.store.save("game", Match.from_record(record()))
    robot.app.store.all_results()  # which gives Ada her profile
    open_review(robot)
    (game,) = robot.app.store.all_results()
    assert game.skill[0].given_away == (1.69, 1.69) and drills_of(robot, "Ada") == ["reach"]


@pytest.mark.parametrize("theme, screen", [("guard", LessonPage), ("refill", Table)])
def test_a_mistake_leads_to_its_lesson_or_its_puzzles_and_back(robot, theme, screen):
    found = findings()
    decisions = (replace(found.decisions[0], theme=theme),)
    study, _ = open_review(robot, answered(replace(found, decisions=decisions)))
    assert "lesson" in robot.controls
    robot.key("home")
    assert "lesson" not in robot.controls
    robot.key("n")
    robot.press("lesson")
    assert isinstance(robot.app.scene, screen)
    robot.key("escape")
    assert robot.app.scene.study is study and study.position == BLUNDER


def test_a_line_plays_out_up_to_the_next_hidden_card(robot):
    study, _ = open_review(robot)
    robot.key("n")
    assert study.position == BLUNDER and [move.card for move in study.board.ghosts] == [5]
    assert [round(option.chance, 2) for option in study.options] == [0.7, 0.5, 0.4]
    robot.key("1")
    robot.settle()
    table = study.board.stage.table()
    assert table[BUILDS[0]][-1] == 5 and table[stock_of(0)] == (None,)
    robot.key("right")
    assert study.board.stage.table()[stock_of(0)] == (None, 5)


def test_hidden_cards_stay_hidden_in_the_lines_and_the_swings_too(robot):
    study, _ = open_review(robot)
    robot.key("n")
    robot.key("down")
    assert study.decision.seat == 1 and set(study.board.stage.table()[hand_of(1)]) == {None}
    assert len(study.options) == 1 and not robot.sees("12s") and not robot.sees("held a 10")
    robot.click("hands")
    assert None not in study.board.stage.table()[hand_of(1)]
    assert len(study.options) == 2 and robot.sees("12s") and robot.sees("held a 10")


def test_a_line_of_ones_own_is_judged_and_played_on(robot):
    open_review(robot)
    best = findings().decisions[0]
    robot.app.computer.price = lambda view, played, names: answered(
        replace(best, cost=0, mistake=False, rank=0) if played == best.best.moves else best
    )
    robot.click("try:0")
    robot.make("h11>d1")
    robot.settle()
    assert robot.sees("There is a better move")
    robot.click("better")
    assert robot.sees("Played") and robot.sees("70%") and robot.sees("40%")
    robot.click("back")
    robot.settle()
    assert robot.sees("Stock first") and robot.table.mode.in_play.advice.moves == best.best.moves
    robot.make("s>b1")
    robot.settle()
    assert robot.sees("after this: 70%") and robot.sees("in the game: 40%")
    robot.click("play-on")
    robot.make("h11>d1")
    robot.settle()
    assert not robot.sees("in the game")
    robot.click("play-on")
    robot.settle()
    assert robot.round.turn == 0 and robot.round.steps[-1].seat == 1
    robot.key("u")
    robot.key("u")
    robot.settle()
    assert len(robot.round.steps) == BLUNDER
    positions.assert_table_is_true(robot)


def test_findings_are_shown_as_they_come_and_a_failure_is_told(robot):
    job = Job()
    study, _ = open_review(robot, job)
    study.go_to(BLUNDER)
    job.value = replace(findings(), progress=0.3, decisions=(), swings=())
    robot.frame()
    assert robot.sees("70%") and robot.sees("not looked at this move yet")
    job.value = replace(job.value, decisions=findings().decisions)
    job.failure, job.done = "It died", True
    robot.frame()
    assert robot.sees("Stock first")
    robot.click("tab:False")
    assert robot.sees("could not finish") and "analyse" in robot.controls
    assert open_review(robot)[1], "half a review was kept"


def damage(robot, monkeypatch):
    (path,) = (robot.app.store.home / "reviews").iterdir()
    path.write_bytes(path.read_bytes().replace(b"h7>d1", b"h9>d1"))


def cut(robot, monkeypatch):
    (path,) = (robot.app.store.home / "reviews").iterdir()
    path.write_bytes(path.read_bytes()[:-30])


def rename(robot, monkeypatch):
    return replace(record(), players=(Player("Eva"), record().players[1]))


def shorten(robot, monkeypatch):
    (played,) = record().rounds
    return replace(record(), rounds=(replace(played, moves=played.moves[:-1]),))


def new_coach(robot, monkeypatch):
    monkeypatch.setattr(reviews, "coach_edition", lambda: b"later")


def delete(robot, monkeypatch):
    robot.app.store.save("game", Match.from_record(record()))
    robot.app.store.delete("game")
    robot.frame()


@pytest.mark.parametrize("change", [damage, cut, rename, shorten, new_coach, delete])
def test_a_review_is_kept_until_something_changes(robot, monkeypatch, change):
    open_review(robot)
    study, asked = open_review(robot)
    assert not asked and study.findings.review == findings()
    assert open_review(robot, stored=change(robot, monkeypatch))[1]


def test_a_deeper_look_rolls_out_the_line_played_too_and_shows_no_hidden_hand(robot):
    study, _ = open_review(robot)
    asked = []
    robot.app.computer.deeper = lambda view, lines, error: asked.append(lines) or Job()
    robot.click("mistake:right")
    robot.click("deeper")
    assert [line.moves for line in asked[0] if line.played] == [study.decision.played]
    assert robot.sees("plays each choice on")
    robot.click("back")
    robot.click("seat:1")
    robot.key("l")
    assert "deeper" not in robot.controls and len(asked) == 1


def test_in_german_a_mistake_does_not_read_as_praise(hire):
    robot = hire(language="de")
    open_review(robot)
    robot.key("n")
    assert robot.sees("Ein teurer Zug") and not robot.sees("ging viel besser")
