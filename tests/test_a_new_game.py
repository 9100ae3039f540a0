"""A game that only the tests know is registered in one line, and is then at home everywhere."""

import re
from pathlib import Path

import pytest

from game.__main__ import main
from game.catalog import ENTRIES
from game.ui.screens.results.scene import Results
from tests import toy
from tests.toy.bots import Climber
from tests.ui.conftest import hire, no_network  # noqa: F401
from tests.ui.screens.play.test_phones import invite, join

ROOT = Path(__file__).parents[1]


@pytest.fixture(autouse=True)
def registered(monkeypatch):
    monkeypatch.setitem(ENTRIES, "higher", toy.ENTRY)


@pytest.fixture
def robot(hire):  # noqa: F811
    robot = hire(speed="instant")
    robot.wait(0.1)
    robot.click("game:higher")
    return robot


@pytest.mark.parametrize("how", ["drag", "keys"])
def test_from_the_menu_to_the_podium_and_the_history(robot, how):
    assert "puzzles" not in robot.controls
    robot.click("play")
    robot.play_round(Climber().choose, how)
    assert isinstance(robot.app.scene, Results) and robot.sees("1 win")
    robot.click("details")
    assert robot.sees("Deal number")
    robot.app.go_home()
    robot.frame()
    robot.click("history")
    robot.click("game:higher")
    assert "review:0" in robot.controls
    (game,) = robot.app.store.history()
    assert game.game == "higher" and robot.app.store.load_finished(game.id).over


def test_set_up_offers_its_lengths_and_it_is_continued(robot):
    for press in ("new", "length:medium", "more", "cards:plus", "close", "start"):
        robot.click(press)
    robot.settle()
    match = robot.table.match
    assert (match.rules.name, match.options.cards) == ("higher", 7)
    robot.click("take-over")
    robot.settle()
    robot.make(robot.round.view().legal[0])
    robot.app.go_home()
    robot.frame()
    robot.click("continue:0")
    assert robot.table.match is not match and robot.round.state == match.round.state


@pytest.mark.parametrize(
    "presses, words",
    [
        (["journey"], "Lays any card"),
        (["rules"], "Lay a higher card"),
        (["family", "tab:records"], "Higher"),
        (["family", "cup-night", "start"], "round 1 of 3"),
        (["daily", "play"], "lay a card"),
        (["settings", "keys"], "Shortcuts"),
    ],
)
def test_the_other_screens_take_it_as_it_is(robot, presses, words):
    for press in presses:
        robot.click(press)
    robot.settle()
    assert robot.sees(words)


def test_its_tutorial(robot):
    robot.click("learn")
    assert robot.sees("Higher, step by step")
    robot.click("tutorial")
    robot.play_round(lambda view: robot.table.mode.step.moves[0])
    assert robot.sees("You won!")


def test_without_a_coach_a_hint_and_a_review_say_so(robot):
    robot.click("play")
    robot.settle()
    robot.key("h")
    assert robot.sees("The coach has no hint")
    robot.play_round(Climber().choose)
    robot.click("review")
    robot.settle()
    assert robot.sees("could not finish")


def test_a_round_on_phones(robot):
    invite(robot)
    phones = [join(robot, name=name, face="cat") for name in ("Ada", "Ben")]
    robot.click("start")
    robot.settle()
    while not robot.round.outcome:
        phone = phones[robot.round.turn]
        page = phone.look().page
        assert page["middle"]["piles"][0]["label"].startswith("The heap: ")
        (play,) = page["choices"][page["hand"][0]["id"]]["plays"].values()
        phone.play(*play["moves"])
        robot.settle()
    assert phones[robot.round.outcome.winners[0]].look().page["headline"] == "You won!"


def test_the_arena(capsys):
    assert main(["arena", "1", "8", "--game", "higher", "--games", "4", "--jobs", "1"]) == 0
    assert capsys.readouterr().out.startswith("higher: 4 games")


def test_shared_code_names_no_game():
    """That it imports none is a contract in pyproject.toml."""
    naming = re.compile("skip-?bo|stop( & )?go", re.IGNORECASE)
    sources = [
        path.relative_to(ROOT) for top in ("game", "ai") for path in ROOT.glob(f"{top}/**/*.py")
    ]
    shared = [path for path in sources if ENTRIES.keys().isdisjoint(path.parts)]
    named = [str(path) for path in shared if naming.search((ROOT / path).read_text("utf-8"))]
    assert named == [str(Path("game/catalog.py"))]
