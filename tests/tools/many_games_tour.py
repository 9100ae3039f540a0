"""Visits every screen that reads the stored games, and times each frame. See many_games.py."""

import sys
import time
from functools import partial

from game.match.match import Match
from game.match.record import Player
from game.ui.screens.play.to_the_table import start_match
from game.ui.screens.results.scene import Results
from tests.tools.benchmark import FULL_HD
from tests.tools.window_tasks import Stopwatch, megabytes

FAMILY_PAGES = ("tab:records", "tab:badges", "tab:statistics")


class Tourist(Stopwatch):
    """Also notes a frame's processor time in all threads, which other programs do not add to."""

    def __init__(self):
        super().__init__(FULL_HD)
        self.waits = {}

    def frame(self, seconds=None):
        clock, processor = time.perf_counter(), time.process_time()
        rest = self.window.frame()
        spent = time.perf_counter() - clock, time.process_time() - processor
        self.frames.append((*spent, self.doing))
        self.window.rest(rest)

    def linger(self):
        """Pointing, so that frames keep coming, until the figures are there or cannot be yet."""
        step, began = 0, time.process_time() - time.thread_time()
        while step < 30 or self.app.stale or self._working_out:
            self.move_to((300 + step % 2, 8))
            step += 1
        spent = time.process_time() - time.thread_time() - began
        self.waits[self.doing] = max(spent, self.waits.get(self.doing, 0))

    @property
    def _working_out(self):
        return self.app.background.busy and not self.app.store.indexing

    def in_a_frame(self, action):
        self.app.routes.rules = action
        self.key("f1")

    def visit(self, route, *presses):
        self.doing = route.__name__
        self.in_a_frame(route)
        self.linger()
        for press in () if self.app.store.indexing else presses:
            self.doing = f"{route.__name__}, {press}"
            self.click(press)
            self.linger()
        self.doing = "home"
        self.in_a_frame(self.app.go_home)
        self.linger()


def tour(robot):
    robot.doing, routes = "home", robot.app.routes
    robot.linger()
    person = f"person:{robot.app.store.people.all()[0].id}"
    robot.visit(routes.history, "page:right", person, "game:skipbo", "delete:0", "cancel")
    robot.visit(robot.app.go_home, "unfinished")
    robot.visit(routes.set_up)
    robot.visit(routes.journey, "rating")
    robot.visit(routes.family, "tab:wins", person, *FAMILY_PAGES)
    robot.visit(routes.daily, "month:left")


def play_a_round(robot):
    robot.doing = "dealing"
    robot.app.settings.speed = "fast"
    person = robot.app.store.people.create(f"Tourist {len(robot.app.store.people.all())}")
    match = Match.new("skipbo", [person.player(), Player("Pip", "beginner")], {"stock": 5}, 7)
    match.deal_was_chosen = False  # or it would wait for every game to be read
    robot.in_a_frame(partial(start_match, robot.app, match))
    robot.until_my_turn()
    robot.doing = "playing"
    while not isinstance(robot.app.scene, Results):
        robot.play(1)
    robot.doing = "podium"
    robot.linger()
    robot.doing = "home"
    robot.in_a_frame(robot.app.go_home)
    while robot.app.stale:
        robot.frame()


def main(part):
    began = time.perf_counter()
    robot = Tourist()
    try:
        if part == "rebuild":
            while not robot.app.store.results():
                robot.frame()
            tour(robot)
            play_a_round(robot)
            robot.doing = "waiting"
            robot.app.routes.history()
        while robot.app.background.busy:
            robot.frame()
        took, games = time.perf_counter() - began, len(robot.app.store.results())
        print(
            f"{part}: {games} games read in {took:.1f} s ({time.process_time():.1f} s of processor)"
        )
        if part == "screens":
            tour(robot)
            play_a_round(robot)
            robot.visit(robot.app.routes.history, "review:1")
            longest = sorted(robot.waits.items(), key=lambda item: -item[1])[:5]
            print("working out:", ", ".join(f"{wait:.2f} s ({doing})" for doing, wait in longest))
        for index, measure in enumerate(("by the clock", "of processor")):
            worst = {}
            for frame in robot.frames:
                worst[frame[2]] = max(1000 * frame[index], worst.get(frame[2], 0))
            ranked = sorted(worst, key=worst.get, reverse=True)[:5]
            told = ", ".join(f"{worst[doing]:.0f} ms ({doing})" for doing in ranked)
            print(f"{part}: longest of {len(robot.frames)} frames, {measure}: {told}")
        print(f"{part}: {megabytes():.0f} MB with the thinking process")
    finally:
        robot.app.computer.close()
        robot.app.store.close()


if __name__ == "__main__":
    main(sys.argv[1])
