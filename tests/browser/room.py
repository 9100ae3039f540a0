"""The real window on a virtual screen, and the phones around it."""

import json
import subprocess
import sys
import time
from contextlib import ExitStack, contextmanager
from pathlib import Path

from game.match.documents import to_json
from game.match.match import Match
from game.match.record import Player
from game.storage.settings import Settings
from game.storage.store import Store
from tests.browser.engines import running, virtual_screen
from tests.browser.network import HOME
from tests.browser.phone import USUAL, Phone, until
from tests.fixtures.clock import Ticking

ROOT = Path(__file__).parents[2]
NAMES = ("Ada", "Ben", "Cleo", "Dora", "Emil", "Finn")


def new_match(game, seats, **options):
    """The first seat begins."""
    players = [Player(name) for name in NAMES[:seats]]
    matches = (Match.new(game, players, options, deal) for deal in range(1, 99))
    return next(match for match in matches if match.round.turn == 0)


@contextmanager
def room(folder, match=None, size=(1280, 720), address=HOME, prefix=(), **settings):
    """`prefix` goes before the window's command."""
    store, arguments = Store(folder / "home", Ticking()), ["--phones", address]
    usual = {"language": "en", "muted": True, "tutorial_offered": True, "speed": "fast"}
    store.settings.save(Settings(window_size=size, **usual | settings))
    store.close()
    if match:
        (folder / "game.json").write_bytes(to_json(match.to_record()))
        arguments.insert(0, str(folder / "game.json"))
    with ExitStack() as stack:
        env = stack.enter_context(virtual_screen(size[0] + 100, size[1] + 100)) | {
            "PYGAME_HIDE_SUPPORT_PROMPT": "1",
            "SDL_VIDEODRIVER": "x11",
            "SDL_AUDIODRIVER": "dummy",
            "TWELVES_HOME": str(folder / "home"),
        }
        stack.enter_context(running(["openbox"], env=env, stderr=subprocess.DEVNULL))
        here = Room([*prefix, sys.executable, "-m", "tests.browser.window"], env, stack)
        here.start(*arguments)
        yield here


class Room:
    def __init__(self, command, env, stack):
        self._command, self._env, self._stack = command, env, stack

    def start(self, *arguments):
        started = running(
            [*self._command, *arguments], stdin=subprocess.PIPE, env=self._env, cwd=ROOT
        )
        self.window = self._stack.enter_context(started)
        if "--phones" in arguments:
            self.url = self.window.stdout.readline().strip()

    def quit(self):
        self.window.stdin.close()
        self.window.wait()

    def ask(self, question):
        print(question, file=self.window.stdin, flush=True)
        return json.loads(self.window.stdout.readline())

    def shows(self, words):
        texts = lambda: self.ask("texts")  # noqa: E731
        until(lambda: any(words in text for text in texts()), what=texts)

    def click(self, *controls):
        """By the beginnings of their ids."""
        for name in controls:
            x, y = until(lambda name=name: self.ask(name), what=lambda: self.ask("texts"))
            time.sleep(0.5)  # or it would be the second half of a double click
            move = ["mousemove", "--window", "%1", str(x), str(y), "click", "1"]
            before = self.ask("clicks")
            subprocess.run(["xdotool", "getactivewindow", *move], env=self._env, check=True)
            # Or the next control could be looked for on the page that is about to go.
            until(lambda before=before: self.ask("clicks") > before, what=f"no click on {name}")

    def tab(self, browser, **options):
        tab = browser(**options)
        self._stack.callback(tab.close)
        return tab

    def phone(self, browser, size=USUAL, url=None):
        return Phone(self.tab(browser), url or self.url, size)

    def join(self, browser, name, size=USUAL):
        return self.phone(browser, size).pick(name)
