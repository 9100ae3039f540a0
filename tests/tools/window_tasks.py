"""The benchmark's tasks, each run in a real window with the real thinking process."""

import math
import os
import subprocess
import sys
import time
from pathlib import Path

import pygame

from game.clock import wall_clock
from game.commands import play
from game.storage.places import default_home
from game.storage.settings import Settings
from game.storage.store import Store
from game.ui.platform import screen
from game.ui.screens.play.to_the_table import start_match
from game.ui.screens.results.scene import Results
from tests.ui.gallery import play_out
from tests.ui.robot import Robot, new_match

SIX = (None, *["expert"] * 5)


class Stopwatch(Robot):
    """Posts its events to the real queue, and times each pass of the real loop."""

    def __init__(self, size):
        screen.connect()
        store = Store(default_home(), wall_clock)
        store.settings.save(Settings(tutorial_offered=True, window_size=size))
        self.window = play.open_window(store, play.ComputerOnDemand())
        self.app = self.window.app
        self.frames = []
        self.doing = "start"
        play.show_first_frame(self.window)

    def frame(self, seconds=None):
        began = time.perf_counter()
        rest = self.window.frame()
        self.frames.append((1000 * (time.perf_counter() - began), self.doing))
        self.window.rest(rest)

    def send(self, kind, **fields):
        pygame.event.post(pygame.Event(kind, fields))
        self.frame()

    def key(self, name, mod=0):
        """The window tells a held key by its scancode, so it needs one, and the release."""
        for kind in (pygame.KEYDOWN, pygame.KEYUP):
            self.send(kind, key=pygame.key.key_code(name), scancode=0, mod=mod, unicode="")

    def click(self, name):
        while self.app.stale:  # a new page may take several frames
            self.frame()
        super().click(name)

    def run_for(self, seconds):
        end = time.perf_counter() + seconds
        while time.perf_counter() < end:
            self.frame()

    def until_my_turn(self):
        while not isinstance(self.app.scene, Results):
            if self.app.at_a_table and self.table.director.acting and self.table.director.idle:
                return True
            self.frame()
        return False

    def play(self, moves):
        for _ in range(moves):
            if self.until_my_turn():
                self.make(self.table.mode.referee.view.legal[0])
        self.until_my_turn()

    def mid_game(self):
        self.doing = "dealing"
        start_match(self.app, new_match(levels=SIX))
        self.until_my_turn()
        self.doing = "playing"
        self.app.settings.speed = "fast"
        self.play(7)
        self.app.settings.speed = "normal"


def family():
    children = subprocess.run(["pgrep", "-P", str(os.getpid())], capture_output=True).stdout
    return [os.getpid(), *map(int, children.split())]


def megabytes():
    lines = [line for pid in family() for line in Path(f"/proc/{pid}/smaps_rollup").open()]  # noqa: SIM115
    return sum(int(line.split()[1]) for line in lines if line.startswith("Pss:")) / 1024


def cpu_seconds(pids):
    tasks = [task for pid in pids for task in Path(f"/proc/{pid}/task").iterdir()]
    return sum(int((task / "schedstat").read_text().split()[0]) for task in tasks) / 1e9


def drag(robot):
    robot.mid_game()
    view, (width, height) = robot.table.mode.referee.view, robot.app.canvas.pixels
    held = robot.laid_by(view.legal[-1])[1]
    robot.down(robot.grip(held))
    robot.frames, thinking, late = [], None, 0
    for step in range(1200):
        if thinking is None or thinking.done:
            thinking = robot.app.computer.move(view, "expert", step)
        x, y = 0.45 + 0.4 * math.sin(step / 40), 0.42 + 0.3 * math.sin(step / 27)
        robot.move_to(pointer := (int(x * width), int(y * height)))
        picture, corner = robot.app.canvas.layers[-1]
        late += not picture.get_rect(topleft=corner).collidepoint(pointer)
    times = sorted(ms for ms, _ in robot.frames)
    print(
        f"dragging at {width}x{height}: median {times[600]:.1f} ms, 99th percentile "
        f"{times[1187]:.1f} ms; the card was behind the pointer in {late} of 1200 frames"
    )
    robot.key("escape")


def continue_a_long_game(robot):
    match = new_match(target=100_000)
    while sum(len(each.steps) for each in match.rounds) < 5000:
        play_out(match)
        match.next_round()
    store = robot.app.store
    store.save(id := store.games.new_id(), match)
    store.release(id)
    del match
    robot.doing = "listing"
    robot.run_for(1)
    robot.doing = "continuing after 5,000 moves"
    robot.click("continue:0")
    robot.until_my_turn()


def frames(robot):
    robot.frames, robot.doing = [], "pointing while the other screens load"
    for step in range(20):
        robot.move_to((1400, 50 * step))
    tour = ["settings", "close", "rules", "close", "history", "back", "journey", "back"]
    tour += ["family", "back", "daily", "back", "puzzles", "back"]
    tour += ["new", "chair-0", "new-person", "close", "chair-0", "edit", "close"]
    tour += ["more", "close", "back"]
    for robot.doing in tour:
        robot.click(robot.doing)
        robot.run_for(0.4)
    continue_a_long_game(robot)
    robot.mid_game()
    for robot.doing in ["hint", "menu", "scores", "close"]:
        robot.click(robot.doing)
        robot.run_for(0.4)
    if "resume" in robot.controls:
        robot.click("resume")
    robot.doing = "resizing"
    for size in [(1800, 1000), (1900, 1060), (1920, 1080)]:
        robot.window.native.size = size
        robot.run_for(0.4)
    worst = {}
    for ms, doing in robot.frames:
        worst[doing] = max(ms, worst.get(doing, 0))
    ranked = sorted(worst, key=worst.get, reverse=True)[:5]
    print("longest frames:", ", ".join(f"{worst[doing]:.0f} ms ({doing})" for doing in ranked))
    drag(robot)


def idle(robot):
    robot.mid_game()
    for state in ("open", "closed"):
        robot.run_for(4)
        before = cpu_seconds(pids := family())
        robot.run_for(15)
        share = (cpu_seconds(pids) - before) / 15
        print(f"waiting, audio device {state}: {share:.2%} of a core, {megabytes():.0f} MB")
    robot.app.go_home()
    for name in ("new", "chair-0", "new-person"):
        robot.click(name)
    robot.run_for(1)
    print(f"after a name field has been opened too: {megabytes():.0f} MB")


def hint(robot):
    """The first hint of a run, which has to start the thinking process too."""
    robot.sit_down(new_match(levels=(None, None)))
    robot.click("take-over")
    began = time.perf_counter()
    robot.click("hint")
    while not robot.round.hints:
        robot.frame()
    print(f"first hint: {time.perf_counter() - began:.2f} s")


def rounds(robot):
    """Short rounds that the computers play out, as fast as frames can be drawn."""
    robot.app.settings.speed = "instant"
    start_match(robot.app, new_match(levels=("expert", "casual"), stock=5, target=100_000))
    for number in range(1, 101):
        while not isinstance(robot.app.scene, Results):
            robot.window.frame()
            time.sleep(0.001)
        robot.frame()
        if number in (10, 50, 100):
            print(f"memory after {number} rounds: {megabytes():.0f} MB")
        robot.click("next")


if __name__ == "__main__":
    stopwatch = Stopwatch((int(sys.argv[2]), int(sys.argv[3])))
    try:
        {task.__name__: task for task in (drag, frames, idle, hint, rounds)}[sys.argv[1]](stopwatch)
    finally:
        stopwatch.app.computer.close()
