"""The window's start and end: what the menu loads, a file that cannot be opened, a crash."""

import json
import os
import shutil
import subprocess
import sys
import time
from argparse import Namespace
from pathlib import Path
from types import SimpleNamespace

import pytest

from game.commands import play
from game.rules.errors import Refusal
from game.ui.games.skipbo import cards as skipbo_deck
from game.ui.games.stopgo import cards as stopgo_deck
from game.ui.kit.showcase import SHOWCASE
from game.ui.screens.home.scene import Menu
from game.ui.table.protocol import GAMES
from tests.ui.robot import Robot, new_match

ROOT = Path(__file__).parents[2]
MENU_SCENES = {"home"}
NOT_FOR_THE_MENU = [
    "ai",
    "game.commands.computer_client",
    "game.phones",
    "game.ui.coaching",
    "game.ui.games.skipbo.game",
    "babel",
    "game.ui.table",
    "asyncio",
    "concurrent",
    "filelock",
    "logging",
    "numpy",
    "pygame_gui",
    "subprocess",
]
# In a process of its own, since the tests have imported everything.
LIST_MODULES = """
import json, sys, threading

def note(event, details):
    if event == "import" and threading.current_thread() is not threading.main_thread():
        beside_the_frames.add(details[0])

beside_the_frames = set()
sys.addaudithook(note)
from game.__main__ import main
from game.commands import play

def run_guarded(shown):
    shown.frame()
    assert shown.app.canvas.layers
    print(json.dumps(list(set(sys.modules) - beside_the_frames)))
    play.load_the_rest()
    print(json.dumps(list(sys.modules)))
    return 0

play.run_guarded = run_guarded
sys.exit(main([]))
"""


def unseen(home):
    return os.environ | {"TWELVES_HOME": str(home), "SDL_VIDEODRIVER": "dummy"}


def scenes_among(modules):
    return {name.split(".")[3] for name in modules if name.startswith("game.ui.screens.")}


@pytest.mark.parametrize("used_before", [False, True])
def test_the_menu_loads_no_other_screen_and_then_they_all_follow(tmp_path, used_before):
    if used_before:
        shutil.copytree(ROOT / "tests/fixtures/home", tmp_path, dirs_exist_ok=True)
    command = [sys.executable, "-c", LIST_MODULES]
    output = subprocess.check_output(command, env=unseen(tmp_path), cwd=ROOT)
    at_the_menu, afterwards = map(json.loads, output.splitlines())
    assert scenes_among(at_the_menu) == MENU_SCENES
    assert [name for name in NOT_FOR_THE_MENU if name in at_the_menu] == []
    assert {"game.phones", "aiohttp", "ifaddr", "segno"}.isdisjoint(afterwards)
    screens = {path.parent.name for path in ROOT.glob("game/ui/screens/*/*.py")}
    assert scenes_among(afterwards) == screens - {"party"}  # which needs the phones' server


def test_the_menus_show_real_cards_of_every_game():
    assert SHOWCASE.keys() == GAMES.keys()
    assert SHOWCASE["skipbo"] == (skipbo_deck.number(1), skipbo_deck.wild(), skipbo_deck.number(12))
    assert SHOWCASE["stopgo"] == tuple(map(stopgo_deck.face_of, ["r5", "S", "g9"]))


@pytest.fixture(params=["damaged", "missing", "folder"])
def bad_file(request, tmp_path, monkeypatch):
    monkeypatch.setenv("TWELVES_HOME", str(tmp_path / "home"))
    path = tmp_path / "game.json"
    if request.param == "damaged":
        path.write_text('{"format": 1, "game": "skip')
    elif request.param == "folder":
        path.mkdir()
    return path


def test_from_a_launcher_a_bad_file_gives_the_menu_and_the_cause(bad_file, monkeypatch, capsys):
    seen = []

    def look(shown):
        shown.frame()
        menu, dialog = shown.app.scenes
        seen.extend([type(menu), shown.app.say(dialog.text)])
        shown.close = lambda: None  # the other tests still need pygame's display
        return 0

    monkeypatch.setenv("LANGUAGE", "en")
    monkeypatch.setattr(play, "_has_a_screen", lambda: True)
    monkeypatch.setattr(play, "run_guarded", look)
    assert play.run(Namespace(file=bad_file, phones=None)) == 2
    assert seen[0] is Menu and seen[1].startswith("game.json: ")
    assert capsys.readouterr() == ("", f"twelves: {seen[1]}\n")


@pytest.mark.skipif(os.name == "nt", reason="needs a pseudo-terminal")
def test_in_a_terminal_a_bad_file_opens_no_window(bad_file, monkeypatch):
    monkeypatch.setattr(play, "_has_a_screen", lambda: True)
    monkeypatch.setattr(play, "open_window", lambda *_: pytest.fail("a window opened"))
    ours, theirs = os.openpty()
    with open(ours), open(theirs) as terminal, monkeypatch.context() as patch:  # noqa: PTH123
        patch.setattr(sys, "stdin", terminal)
        patch.setattr(sys, "stderr", terminal)
        with pytest.raises(Refusal, match=r"game\.json"):
            play.run(Namespace(file=bad_file, phones=None))


@pytest.mark.parametrize("driver", ["dummy", "none-such", None])
def test_with_no_screen_a_bad_file_gives_one_line_and_status_2(tmp_path, driver):
    command = [sys.executable, "-m", "game", tmp_path / "game.json"]
    desktop = ("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER", "XDG_RUNTIME_DIR")
    env = {name: value for name, value in unseen(tmp_path).items() if name not in desktop}
    if driver:  # neither driver connects to the display named
        env |= {"SDL_VIDEODRIVER": driver, "DISPLAY": "unused"}
    elif sys.platform != "linux":
        pytest.skip("other systems always have a display")
    done = subprocess.run(command, env=env, capture_output=True, timeout=60)
    assert (done.returncode, done.stdout, done.stderr.count(b"\n")) == (2, b"", 1)
    assert done.stderr.startswith(b"twelves: game.json: ")


def test_closing_at_once_waits_for_the_other_screens_to_load(monkeypatch):
    loaded = []
    monkeypatch.setattr(play, "load_the_rest", lambda: (time.sleep(0.1), loaded.append(True)))
    play.run_guarded(SimpleNamespace(app=None, frame=lambda: None, run=lambda: None))
    assert loaded


@pytest.mark.parametrize("trouble", [None, "disk", "saving itself"])
def test_after_a_crash_the_dialog_says_whether_the_game_is_saved(tmp_path, monkeypatch, trouble):
    def refuse(*_):
        raise OSError(28, "No space left on device") if trouble == "disk" else ValueError

    robot = Robot(tmp_path)
    robot.deal(new_match(levels=(None, None)))
    robot.round.play(robot.round.view().legal[0])
    if trouble == "disk":
        monkeypatch.setattr(os, "fsync", refuse)
    elif trouble:
        monkeypatch.setattr(robot.app.store, "save", refuse)
    runs = iter([lambda: 1 / 0, lambda: None])
    shown = SimpleNamespace(app=robot.app, frame=lambda: None, run=lambda: next(runs)())
    assert play.run_guarded(shown) == 0
    said = robot.app.say(robot.app.scene.text)
    assert said.startswith("Your latest moves could not be" if trouble else "Your game is saved")
    robot.app.store.close()


# Prints the window's checksum as the first frame begins, and after each of the next.
WATCH = """
import sys, zlib
from game.__main__ import main
from game.commands import play
from game.ui.platform import sdl
from tests.fixtures.clock import Ticking

def run_guarded(shown):
    for _ in range(12):
        print(zlib.crc32(shown.screen.surface.get_buffer().raw))
        shown.app.background.wait()
        shown.frame()
    shown.app.routes.settings()
    return 0

play.run_guarded = run_guarded
sdl.work_areas = lambda: [sdl.Rect(0, 0, 1920, 1080)]
play.wall_clock = Ticking()
sys.exit(main([]))
"""


def pictures_of_a_start(home):
    env = unseen(home) | {"PYGAME_HIDE_SUPPORT_PROMPT": "1"}
    return subprocess.check_output([sys.executable, "-c", WATCH], env=env, cwd=ROOT).split()


def test_a_second_start_opens_on_the_whole_home_screen_and_never_blinks(tmp_path):
    first, second = pictures_of_a_start(tmp_path), pictures_of_a_start(tmp_path)
    assert len(set(first)) > 2 and set(second) == {first[-1]}


@pytest.mark.parametrize("left", [10, 5000])
def test_a_kept_picture_that_is_cut_short_is_passed_over(tmp_path, left):
    first, picture = pictures_of_a_start(tmp_path), tmp_path / "kept-picture"
    picture.write_bytes(picture.read_bytes()[:left])
    again = pictures_of_a_start(tmp_path)
    assert (again[0], again[-1]) == (first[0], first[-1])
