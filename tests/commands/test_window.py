"""The window's process: no display, a crash, and a thinking process that dies."""

import os
import subprocess
import sys
import time
from types import SimpleNamespace

import pytest

from game.commands import computer_client, computer_process, play
from tests.ui import gallery
from tests.ui.robot import Robot, new_match


def answer(job):
    deadline = time.monotonic() + 60
    while not job.done:
        assert time.monotonic() < deadline, "the job hangs"
        time.sleep(0.01)
    return job.value


@pytest.fixture
def brain():
    brain = computer_client.ComputerClient()
    yield brain
    brain.close()


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_with_no_display_it_says_so(tmp_path):
    unset = ("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER", "XDG_RUNTIME_DIR")
    env = {k: v for k, v in os.environ.items() if k not in unset} | {"TWELVES_HOME": str(tmp_path)}
    run = subprocess.run([sys.executable, "-m", "game"], env=env, capture_output=True, timeout=60)
    assert (run.returncode, run.stdout) == (2, b"")
    assert b"no display" in run.stderr and b"Traceback" not in run.stderr


def test_the_computer_still_moves_after_its_process_is_killed(brain):
    view = new_match().round.view()
    move = answer(brain.move(view, "casual", 0))
    first = brain.process.child
    first.kill()
    assert answer(brain.move(view, "casual", 0)) == move
    second = brain.process.child
    brain.close()
    assert second is not first and second.poll() is not None


@pytest.mark.parametrize(
    "command, cause",
    [
        (["no-such-program"], "FileNotFoundError"),
        ([sys.executable, "-c", "input(); print('nonsense')"], "DecodeError"),
        ([sys.executable, "-c", "input(); input()"], "before it answered"),
    ],
    ids=["missing", "babbling", "hanging"],
)
def test_without_a_working_process_a_job_fails_with_its_cause(brain, monkeypatch, command, cause):
    monkeypatch.setattr(computer_process, "COMMAND", command)
    if "input()" in command[-1]:
        monkeypatch.setattr(computer_client, "_PATIENCE_SECONDS", 0.2)
    match = new_match()
    view = match.round.view()
    for job in brain.move(view, "expert", 0), brain.hint(view, match.names):
        assert answer(job) is None and cause in job.failure


def test_a_failed_computer_is_announced_logged_and_tried_again(tmp_path, brain, monkeypatch):
    robot = Robot(tmp_path, computer=brain)
    with monkeypatch.context() as broken:
        broken.setattr(computer_process, "COMMAND", [sys.executable, "-c", "open('weights.npz')"])
        robot.sit_down(new_match(deal=1))
        while "retry" not in robot.controls:
            robot.frame()
    (log,) = (tmp_path / "logs").iterdir()
    assert "weights.npz" in log.read_text() and robot.sees(str(log)) and not robot.round.steps
    robot.click("later")
    assert robot.sees("Mira cannot play just now")
    robot.click("retry")
    while not robot.round.steps:
        robot.frame()
        assert "retry" not in robot.controls
    robot.app.store.close()


def test_the_thinking_process_ends_with_its_input(brain):
    answer(brain.move(new_match().round.view(), "beginner", 0))
    brain.process.child.stdin.close()
    assert brain.process.child.wait(60) == 0


def test_a_review_crosses_the_pipe_whole_and_can_be_cancelled(brain):
    record = gallery.played(moves=10_000, stock=5).to_record()
    cancelled = brain.review(record, 0)
    cancelled.cancel()
    assert answer(cancelled) is None
    assert answer(brain.review(record, 0)) == gallery.InlineComputer().review(record, 0).value


def test_an_unexpected_error_saves_the_game_and_names_the_log(tmp_path):
    robot = Robot(tmp_path)
    robot.deal(new_match(levels=(None, None)))
    robot.round.play(move := robot.round.view().legal[0])
    errors = [ZeroDivisionError("planted")]

    def run():
        if errors:
            raise errors.pop()

    assert play.run_guarded(SimpleNamespace(app=robot.app, frame=robot.frame, run=run)) == 0
    robot.frame()
    (log,) = (tmp_path / "logs").iterdir()
    assert "planted" in log.read_text() and robot.sees(str(log))
    robot.click("ok")
    robot.click("continue:0")
    assert [step.move for step in robot.round.steps] == [move]
    robot.app.store.close()
