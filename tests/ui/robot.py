"""A player who uses the real interface through pygame events, on a surface instead of a screen."""

import os

import msgspec
import pygame

from game.commands.computer_server import Request, replies
from game.commands.rolling import batches
from game.match.analysis import Review
from game.match.computer import Job
from game.match.documents import plain
from game.match.match import Match
from game.match.record import Player
from game.match.rollouts import Tally
from game.match.trail import trail_of
from game.rules.errors import Refusal
from game.storage.settings import Settings
from game.storage.store import Store
from game.ui.launch import launch
from game.ui.screens.play.to_the_table import show_match, start_match
from game.ui.table.nodes import card_id, pile_id
from game.ui.table.table import Table
from tests.fixtures.clock import Ticking

NAMES = ("Ada", "Mira", "Jonas", "Noor", "Felix", "Yuki")
TICK = 1 / 60
STOP = "(stop)"


def start_pygame():
    os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
    os.environ.setdefault("SDL_AUDIODRIVER", "dummy")
    if not pygame.display.get_init():
        pygame.display.init()
        pygame.font.init()
        pygame.display.set_mode((1, 1), depth=32)


def new_match(game="skipbo", levels=(None, "beginner"), deal=7, names=NAMES, **options):
    return Match.new(game, list(map(Player, names, levels)), options, deal)


class InlineComputer:
    """Answers at once, in this process, with the code that the thinking process runs."""

    def _job(self, request, join=None):
        job = Job()
        try:
            for news in replies(request):
                job.value = news if job.value is None else join(job.value, news)
        except Refusal as refusal:
            job.failure = str(refusal)
        job.done = True
        return job

    def move(self, view, level, seed):
        return self._job(Request("move", msgspec.to_builtins(view, enc_hook=plain), level, seed))

    def hint(self, view, names):
        return self._job(Request("hint", msgspec.to_builtins(view, enc_hook=plain), names=names))

    def price(self, view, moves, names):
        view = msgspec.to_builtins(view, enc_hook=plain)
        return self._job(Request("price", view, moves=tuple(map(str, moves)), names=names))

    def deeper(self, view, lines, error):
        """Only a few rollouts, whatever the error."""
        job, tally = Job(), Tally(lines)
        for request in batches(msgspec.to_builtins(view, enc_hook=plain), tally, count=8):
            if tally.open_lines:
                tally.add(*replies(request))
        job.value, job.done = tally.rolled, True
        return job

    def review(self, record, round_index):
        return self._job(Request("review", record=record, round=round_index), Review.joined)

    def review_seat(self, record, round_index, seat):
        request = Request("review_seat", record=record, round=round_index, seat=seat)
        return self._job(request, Review.joined)

    def habits(self, game):
        return self._job(Request("habits", about=game))

    def stand_in(self, record, seat):
        return self._job(Request("stand_in", record=record, seat=seat))


class Ear(list):
    """In place of the system's speech, which no test may reach."""

    failures = ()

    def say(self, text, language, volume):
        self.append(text)

    def stop(self):
        self.append(STOP)

    def heard(self):
        words, self[:] = [each for each in self if each != STOP], []
        return " ".join(words)


class Robot:
    def __init__(self, home, size=(1280, 720), computer=None, fresh=False, **settings):
        """With `fresh`, the settings are whatever `home` holds."""
        start_pygame()
        store = Store(home, Ticking())
        if not fresh:
            defaults = {"tutorial_offered": True, "language": "en", "muted": True}
            store.settings.save(Settings(**defaults | settings))
        self.app = launch(store, computer or InlineComputer())
        self.app.read_aloud.speech = Ear()
        self.screen = pygame.Surface(size)
        self._failure_shown = False
        self.on_frame = None
        """Called with the robot after every frame composed."""
        self.frame()

    # Time

    def frame(self, seconds=TICK):
        moving, failure = self.app.update(seconds), self._failure_shown
        if self.app.stale or self.app.canvas.pixels != self.screen.size:
            self.app.compose(self.screen.size)
        self.app.saving.wait()  # so that no test depends on how long the other threads take
        while self.app.background.busy or failure != self._failure:
            failure = self._failure
            self.app.background.wait()
            moving = self.app.update(0)
            self.app.compose(self.screen.size)
            self.app.saving.wait()
        self._failure_shown = failure
        if self.on_frame:
            self.on_frame(self)
        return moving

    @property
    def _failure(self):
        return bool(self.app.store.failure)

    def wait(self, seconds, step=TICK):
        for _ in range(round(seconds / step)):
            self.frame(step)

    def settle(self, step=0.25, limit=5000):
        """Until nothing moves: a person is wanted, or a dialog is."""
        for _ in range(limit):
            if not self.frame(step):
                self.frame(0.7)  # a person looks before they click
                return
        raise AssertionError("the table never came to rest")

    def picture(self):
        self.app.render(self.screen)
        return self.screen

    # Events

    def send(self, kind, **fields):
        self.app.handle(pygame.Event(kind, fields))
        self.frame()

    def move_to(self, pixel):
        self.send(pygame.MOUSEMOTION, pos=tuple(pixel), rel=(0, 0), buttons=(0, 0, 0))

    def down(self, pixel, button=1):
        self.send(pygame.MOUSEBUTTONDOWN, pos=tuple(pixel), button=button)

    def up(self, pixel, button=1):
        self.send(pygame.MOUSEBUTTONUP, pos=tuple(pixel), button=button)

    def click_at(self, pixel):
        self.down(pixel)
        self.up(pixel)

    def drag(self, start, end, drop=True):
        self.down(start)
        self.move_to(end)
        if drop:
            self.up(end)

    def key(self, name, mod=0):
        self.send(pygame.KEYDOWN, key=pygame.key.key_code(name), mod=mod, unicode="")

    def type(self, text):
        self.send(pygame.TEXTINPUT, text=text)

    def resize(self, size):
        self.screen = pygame.Surface(size)
        self.send(pygame.WINDOWSIZECHANGED, x=size[0], y=size[1])

    # Controls and labels

    @property
    def controls(self):
        return {control.id: control for control in self.app.controls.all}

    def click(self, name):
        self.click_at(self.controls[name].area.center)

    def focus(self, name):
        """Tab until the control has the focus."""
        for _ in range(len(self.controls) + 2):
            if self.app.controls.attention.focused == name:
                return
            self.key("tab")
        raise AssertionError(f"Tab never reaches {name}")

    def press(self, name):
        self.focus(name)
        self.key("return")

    @property
    def texts(self):
        return [self.app.say(label.name) for label in self.app.canvas.labels]

    def sees(self, words):
        return any(words in text for text in self.texts)

    # The table

    @property
    def table(self):
        return next(s for s in reversed(self.app.scenes) if isinstance(s, Table))

    @property
    def round(self):
        return self.table.match.round

    def deal(self, match):
        start_match(self.app, match)
        self.frame()
        self.settle()

    def sit_down(self, match):
        """At a match as it stands, as when it is continued."""
        show_match(self.app, match, self.app.store.games.new_id()).resume()
        self.frame()

    def laid_by(self, move):
        """The card that a legal move lays, or None. An S is aimed at the pile beneath it."""
        table = self.table
        laid = trail_of(
            table.match.rules, self.round.state, [table.match.rules.parse_move(str(move))]
        )
        if not laid:
            return None
        (event,) = laid
        targets = table.mode.in_play.game.targets(table.mode.referee.view)
        same_slot = (place for place in targets if place.slot == event.target.slot)
        target = event.target if event.target in targets else next(same_slot)
        pile = table.stage.piles[event.source]
        return event.source, next(s for s in reversed(pile) if s.card == event.card), target

    def grip(self, sprite):
        """A pixel of the card that no other card covers: its index."""
        pose = sprite.goal
        corner = pygame.Vector2(-0.33 * pose.width, -0.52 * pose.width).rotate(pose.angle)
        return self.app.canvas.to_pixel((pose.x + corner.x, pose.y + corner.y))

    def pile(self, place):
        return self.app.canvas.to_pixel(self.table.stage.layout.spots[place].rect.center)

    def path(self, sprite, target):
        """From where to where the pointer goes to bring a card's centre onto a pile."""
        start = pygame.Vector2(self.grip(sprite))
        end = start + self.pile(target) - self.app.canvas.to_pixel(sprite.goal[:2])
        return (int(start.x), int(start.y)), (int(end.x), int(end.y))

    def make(self, move, how="drag"):
        """One legal move, by "drag", "click" or "keys"."""
        laid = self.laid_by(move)
        if laid is None:
            (self.press if how == "keys" else self.click)("act")
            return
        source, sprite, target = laid
        if how == "drag":
            self.drag(*self.path(sprite, target))
        elif how == "click":
            self.click_at(self.grip(sprite))
            self.click_at(self.pile(target))
        else:
            self.press(card_id(self.table.stage, source, sprite))
            self.press(pile_id(target))

    def play_round(self, choose, how="drag"):
        """Play every person's moves until the round is over. `choose` gets the view."""
        table = self.table
        while True:
            self.settle(0.7)
            if self.round.outcome:
                return
            if table.director.awaited is not None:
                (self.press if how == "keys" else self.click)("take-over")
                continue
            move, made = choose(table.mode.referee.view), len(self.round.steps)
            self.make(move, how)
            assert self.round.steps[made].move == move
