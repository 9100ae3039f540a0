"""A seeded monkey at the real interface: uv run python -m tests.ui.monkey [EVENTS] [SEED]."""

import os
import random
import sys
import tempfile
from collections import Counter
from pathlib import Path

import pygame

from game.ui.screens.files.picker import FilePicker
from game.ui.table.table import Table
from tests.phones.rig import only_loopback
from tests.ui.positions import assert_table_is_true
from tests.ui.robot import InlineComputer, Robot, new_match

KEYS = [*"uuuyyyeesplt12345678m", "escape", "tab", "return", "space", "backspace", "f1", "f2"]
KEYS += ["left", "right", "up", "down", "page up", "page down", "home", "end"]
SIZES = [(1024, 600), (1280, 720), (1100, 900), (1500, 620)]
_EVENTS_PER_MATCH = 2500


class HastyComputer(InlineComputer):
    """The interface is on trial here, not the search."""

    def move(self, view, level, seed):
        return super().move(view, "beginner", seed)


class Monkey(Robot):
    def __init__(self, home, seed):
        super().__init__(home, SIZES[0], HastyComputer())
        self.chance = random.Random(seed)
        self.events = 0
        self.seen = Counter()

    def send(self, kind, **fields):
        self.events += 1
        self.app.handle(pygame.Event(kind, fields))
        if self.chance.random() < 0.8:  # otherwise several events fall into one frame
            self.frame(self.chance.choice([0.016, 0.016, 0.1]))
        self.seen[type(self.app.scene).__name__] += 1

    def somewhere(self):
        chance, controls = self.chance, self.app.controls.all
        if controls and chance.random() < 0.75:
            x, y = chance.choice(controls).area.center
            return x + chance.randint(-12, 12), y + chance.randint(-12, 12)
        return tuple(chance.randint(-20, side + 20) for side in self.screen.size)

    def new_table(self):
        chance = self.chance
        levels = [chance.choice([None, "beginner"]) for _ in range(chance.choice([1, 1, 2, 3, 5]))]
        options = {"stock": 5, "teams": len(levels) in (3, 5), "extras": 4}
        game, target = chance.choice(["skipbo", "stopgo"]), chance.choice([1, 2])
        match = new_match(game, [None, *levels], chance.randrange(9999), target=target, **options)
        match.open_hands = len(match.people) > 1 and chance.random() < 0.3
        self.app.change(
            speed=chance.choice(["normal", "fast", "instant"]),
            auto_pass=chance.random() < 0.5,
            reduced_motion=chance.random() < 0.2,
            warn_before_discard=chance.random() < 0.2,
        )
        self.deal(match)

    def sensible(self):
        """A legal move, so that rounds get somewhere."""
        self.frame(0.25)
        if not isinstance(self.app.scene, Table):
            self.key("escape")
        elif "take-over" in self.controls:
            self.click("take-over")
        elif self.table.director.acting:
            self.table.director.catch_up()
            self.frame()
            legal = self.table.mode.referee.view.legal
            laid = self.laid_by(legal[0] if self.chance.random() < 0.8 else legal[-1])
            self.drag(*self.path(*laid[1:])) if laid else self.key("e")

    def check(self):
        self.send(pygame.WINDOWFOCUSLOST)
        self.settle()
        if isinstance(self.app.scene, Table):
            director = self.table.director
            if director.awaited is not None:
                self.table.mode.referee.take_over()
                self.settle()
        if isinstance(self.app.scene, Table) and not self.table.mode.referee.halted:
            assert_table_is_true(self)
            on_a_phone = self.round.turn in self.table.mode.referee.phones
            assert self.table.director.acting or self.round.outcome or on_a_phone
            self.seen["checks"] += 1
        self.picture()

    def run(self, events):
        chance, dealt = self.chance, -_EVENTS_PER_MATCH
        antics = {
            self.sensible: 30,
            lambda: self.click_at(self.somewhere()): 14,
            lambda: [self.click_at(at) for at in [self.somewhere()] * chance.randint(2, 4)]: 3,
            lambda: self.drag(self.somewhere(), self.somewhere(), chance.random() < 0.8): 10,
            lambda: self.move_to(self.somewhere()): 8,
            lambda: self.up(self.somewhere()): 2,
            lambda: self.down(self.somewhere(), chance.choice([1, 2, 3])): 2,
            lambda: self.key(chance.choice(KEYS)): 24,
            lambda: self.type(chance.choice(["7", "é", "<b>", "{x}", "\t"])): 1,
            lambda: self.send(pygame.MOUSEWHEEL, y=chance.choice([-1, 1])): 1,
            lambda: self.send(pygame.WINDOWFOCUSLOST): 1,
            lambda: self.resize(chance.choice(SIZES)): 0.3,
            self.check: 2,
        }
        while self.events < events:
            if self.events - dealt >= _EVENTS_PER_MATCH or chance.random() < 0.02 * (
                len(self.app.scenes) == 1
            ):
                dealt = self.events
                self.new_table()
            if isinstance(self.app.scene, FilePicker):  # stay out of the user's own files
                self.key("escape")
            chance.choices(list(antics), list(antics.values()))[0]()
        return self.seen


def main(events="200000", seed="1"):
    with tempfile.TemporaryDirectory() as home, only_loopback():
        os.environ["TWELVES_HOME"] = home
        monkey = Monkey(Path(home), int(seed))
        print(dict(monkey.run(int(events))), f"{len(monkey.app.store.history())} matches finished")


if __name__ == "__main__":
    main(*sys.argv[1:])
