"""The end of a round: what the podium says, and that its celebration is never in the way."""

from typing import get_args

import pytest

from game.match.highlights import Feat, Kind
from game.storage.places import export_folder
from game.storage.records import open_match
from game.ui.kit.canvas import Canvas
from game.ui.kit.nodes import State
from game.ui.screens.results import bubble, plaque, steps, telling
from game.ui.screens.results.scene import Results
from game.ui.screens.results.story import Story
from tests.ui import positions
from tests.ui.gallery import play_out, played
from tests.ui.scenes.results import RECORDS, SCENES
from tests.ui.test_looks import contrast

RESTING = 1060, 640


def win(robot):
    """Ada lays her five stock cards in the first turn."""
    robot.sit_down(positions.skipbo([7, 7, 9, 11, 12], stock=(1, 2, 3, 4, 5)))
    for _ in range(5):
        robot.settle()
        robot.make("s>b1")
    robot.wait(1, 0.1)
    assert isinstance(robot.app.scene, Results)


def test_the_points_are_counted_up_and_then_all_rests(robot):
    win(robot)
    total = max(robot.round.outcome.points)
    seen = []
    while robot.frame(0.1):
        seen += [int(text.split()[0]) for text in robot.texts if text.endswith(" points")]
    assert seen == sorted(seen) and len(set(seen)) > 5 and seen[-1] == total
    robot.click("awards:left")
    assert robot.sees("Ada played 5 stock cards in one turn!")
    assert robot.sees(f"{(total - 25) // 5} × 5")


def test_playing_on_does_not_wait_for_the_celebration(robot):
    win(robot)
    finished = robot.table.match
    assert robot.frame()
    robot.click("next")
    assert robot.table.match is not finished and not robot.round.outcome


def lose(robot):
    """A computer ends the round, while the pointer rests where "Play again" will be."""
    robot.move_to(RESTING)
    robot.sit_down(played(moves=10_000, style="beginner", stock=10))
    assert robot.round.steps[-1].seat == 1
    while not isinstance(robot.app.scene, Results):
        robot.frame()


def test_only_a_click_that_was_meant_for_the_table_is_ignored(robot):
    lose(robot)
    assert robot.controls["next"].area.collidepoint(RESTING)
    robot.click_at(RESTING)
    assert isinstance(robot.app.scene, Results)
    robot.click("table")
    assert robot.app.scene is robot.table


def test_a_resting_pointer_is_heard_after_a_moment(robot):
    lose(robot)
    robot.wait(0.75, 0.25)
    robot.click_at(RESTING)
    assert not robot.round.outcome


def test_reduced_motion_shows_the_end_at_once(hire):
    robot = hire(reduced_motion=True)
    win(robot)
    assert not robot.frame() and robot.sees(f"{max(robot.round.outcome.points)} points")


def test_the_table_can_be_looked_at_and_the_round_exported(robot):
    win(robot)
    robot.click("table")
    assert robot.app.scene is robot.table
    for name in ("results", "details", "export"):
        robot.click(name)
    (file,) = export_folder(robot.app.store.home).glob("twelves-*.json")
    assert open_match(file).round.outcome == robot.round.outcome


def test_table_talk_can_be_switched_off(robot):
    win(robot)
    robot.settle()
    line = str(Story(robot.table.match).parting()[1])
    assert robot.sees(line)
    robot.app.change(table_talk=False)
    robot.frame()
    assert not robot.sees(line)


@pytest.mark.parametrize("name", ["skipbo-short", "skipbo-partners-six", "skipbo-match"])
def test_the_sum_on_the_plaque_is_the_rounds_score(name):
    match = open_match(RECORDS / f"{name}.json")
    bonus, product = (term.figure for term in plaque.terms(Story(match)))
    cards, each = map(int, product.split("×"))
    assert int(bonus) + cards * each == max(match.round.outcome.points)


def test_every_person_who_loses_is_praised_and_a_match_is_ranked_by_its_scores(robot):
    SCENES["results-match"](robot)
    match = robot.table.match
    finishers = Story(match).finishers
    assert match.leaders != match.round.outcome.winners
    assert [match.scores[each.seats[0]] for each in finishers] == sorted(match.scores)[::-1]
    praised = {each.seats[0] for each in finishers if each.praise}
    assert praised == set(match.people) - set(match.leaders)
    assert all(robot.sees(str(words)) for each in finishers for words in each.praise)


def test_somebody_who_laid_nothing_is_not_told_otherwise():
    match = positions.skipbo([7] * 5, stock=(1, 2, 3, 4, 5), levels=(None, None))
    play_out(match)
    assert str(Story(match).finishers[1].praise[0]) == "Mira did not even get a turn. Next time!"


@pytest.mark.parametrize("scene", ["results-six", "results-partners"])
def test_any_praise_fits_the_smallest_step(hire, scene, monkeypatch):
    robot = hire(size=(1024, 600), language="de", large_text=True)
    SCENES[scene](robot)
    for kind in set(get_args(Kind)) - {"comeback"}:
        feat = Feat(kind, 0, 12)

        def praise(story, side, feat=feat):
            by_name = [telling.about(feat, "Maximiliane")] * len(side)
            return by_name if len(side) > 1 else [telling.to_player(feat)]

        monkeypatch.setattr(Story, "_praise", praise)
        robot.click("table")
        robot.click("results")
        cut = [
            robot.app.say(each.name)
            for each in robot.app.canvas.labels
            if State.SHORTENED in each.state
        ]
        assert not [text for text in cut if "12" in text], kind


def test_the_steps_can_be_read():
    assert min(contrast(steps.INK, shade) for metal in steps.METALS for shade in metal) >= 4.5


def test_the_graph_has_a_line_for_each_of_six_sides(robot, monkeypatch):
    SCENES["results-six"](robot)
    colours = set()
    monkeypatch.setattr(Canvas, "line", lambda canvas, rect, points, ink, dash: colours.add(ink))
    robot.app.compose(robot.screen.size)
    assert len(colours) == 6


def test_on_a_podium_of_four_the_bubble_holds_its_speakers_face(robot, monkeypatch):
    SCENES["results-match"](robot)
    story, drawn = Story(robot.table.match), []
    seat, line = story.parting()
    monkeypatch.setattr(bubble, "draw_face", lambda canvas, face, *_: drawn.append(face))
    robot.app.compose(robot.screen.size)
    assert len(set(story.faces)) == 4 and seat not in robot.table.match.people
    assert robot.sees(str(line)) and drawn == [story.faces[seat]]
