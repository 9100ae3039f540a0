"""The family table's pages, and new records and badges on the podium."""

from itertools import takewhile

import pytest

from game.match.computer import Job
from game.match.race import race_of
from game.match.record import Player
from game.progress.badges import all_badges
from game.ui.screens.review.scene import ReviewScene
from tests.ui.gallery import played, stored_games
from tests.ui.scenes.family import evenings, just_finished, short_game
from tests.ui.scenes.journey import podium


@pytest.fixture
def robot(hire):
    """Its coach never answers, since only where a review opens is of interest."""
    robot = hire()
    robot.app.computer.review = lambda record, round_index: Job()
    return robot


def store(robot, match):
    game_id = robot.app.store.games.new_id()
    robot.app.store.save(game_id, match)
    return game_id


def test_the_statistics_show_matches_with_help_apart(robot):
    stored_games(robot)
    helped = played(moves=10_000, style="beginner", stock=5)
    helped.open_hands = True
    store(robot, helped)
    for name in ("family", "tab:statistics", "game:skipbo"):
        robot.click(name)
    assert robot.sees(" of 4") and robot.sees("In a row: ") and robot.sees("Points: ")
    robot.click("help:True")
    assert robot.sees(" of 1") and not robot.sees(" of 4")


def test_the_statistics_open_on_a_game_in_which_the_person_has_results(robot):
    finished, begun = short_game("stopgo"), played(moves=3)
    finished.players = begun.players = [Player("Ada"), Player("Ben")]
    store(robot, finished)
    store(robot, begun)
    for name in ("family", "tab:statistics"):
        robot.click(name)
    assert robot.sees(" of 1")


def test_choosing_a_person_leaves_only_their_rivals(robot):
    for names in (("Ada", "Ben"), ("Cem", "Dua")):
        evenings(names, 1)(robot)
    robot.click("family")
    robot.click("tab:wins")
    assert robot.texts.count("1 : 0") == 2
    robot.press(f"person:{robot.app.store.people.called('Cem').id}")
    assert (robot.texts.count("Ada"), robot.texts.count("Dua")) == (1, 2)


@pytest.mark.parametrize("kind, source", [("longest_run", "hsd"), ("most_stock", "s")])
def test_a_record_opens_where_its_turn_begins(robot, kind, source):
    match = short_game()
    match.players = [Player("Ada"), Player("Ben")]
    store(robot, match)
    for name in ("family", "tab:records"):
        robot.click(name)
    figures = robot.texts
    robot.press(f"record:skipbo:{kind}")
    steps, position = match.round.steps, robot.app.scene.study.position
    turn = takewhile(lambda step: step.seat == steps[position].seat, steps[position:])
    laid = sum(str(step.move)[0] in source and ">b" in str(step.move) for step in turn)
    best = max(t.from_stock if source == "s" else t.laid for t in race_of(match.round).turns)
    assert laid == best and str(best) in figures
    assert steps[position - 1].seat != steps[position].seat


def test_a_comeback_opens_where_the_winner_was_furthest_behind(robot):
    match = short_game("stopgo", 3)
    match.players = [Player("Ada"), Player("Ben"), Player("Cem")]
    store(robot, match)
    for name in ("family", "tab:records", "record:stopgo:comeback"):
        robot.click(name)
    step, (winner,) = match.round.steps[robot.app.scene.study.position], match.round.outcome.winners
    hands = list(match.round.to_go(step.before))
    hands[step.seat] -= 1  # the card that this turn began by drawing
    assert hands[winner] - min(hands) == 2


def test_a_record_of_an_unfinished_game_does_not_show_the_round_in_play(robot):
    match = played(moves=10_000, style="beginner", stock=10, target=500)
    match.next_round()
    store(robot, match)
    for name in ("family", "tab:records", "record:skipbo:longest_run"):
        robot.click(name)
    assert isinstance(robot.app.scene, ReviewScene) and "round" not in robot.controls


def every_page(robot):
    texts = set(robot.texts)
    for _ in range(20 * ("awards:right" in robot.controls)):
        robot.click("awards:right")
        texts.update(robot.texts)
    return texts


def test_a_first_win_brings_one_badge_to_the_podium_and_it_says_what_was_done(robot):
    titles = {str(badge.title) for badge in all_badges()} | {"A family record!"}
    podium("1+")(robot)
    assert robot.sees("You beat Pip!")
    seen = set()
    for _ in range(4):
        robot.click("awards:right")
        seen.update(robot.texts)
    assert titles & seen == {"First win"} and "A badge for Ada!\nWon a round" in seen


def test_a_record_is_on_the_podium_only_when_it_is_new(robot):
    helped = short_game()
    helped.round.hints = 1
    just_finished(lambda: helped)(robot)
    assert "A family record!" not in every_page(robot)
    just_finished(short_game)(robot)
    assert "A family record!" in every_page(robot)
    just_finished(short_game)(robot)
    assert not {"A family record!", "Seedling"} & every_page(robot)


def test_a_badge_gives_an_order_only_until_it_is_earned(robot):
    evenings(("Ada", "Ben"), 1)(robot)
    robot.app.change(language="de")
    for name in ("family", "tab:badges", "badge:cup"):
        robot.click(name)
    said = set()
    for person in robot.app.store.people.all():
        robot.click(f"person:{person.id}")
        said.add((robot.sees("Eine Runde gewonnen"), robot.sees("Gewinne eine Runde.")))
    assert said == {(True, False), (False, True)}
