"""The real window on a virtual screen, and phones in real Chromium. All of it is on loopback."""

import json
import os
import shutil
import subprocess
import sys
import time
from contextlib import ExitStack, contextmanager
from pathlib import Path

from playwright.sync_api import expect, sync_playwright

from game.match.documents import to_json
from game.storage.settings import Settings
from game.storage.store import Store
from tests.fixtures.clock import Ticking

ROOT = Path(__file__).parents[2]
PATIENCE = 30
SMALL, USUAL, SIDEWAYS = (320, 568), (390, 750), (667, 320)

expect.set_options(timeout=PATIENCE * 1000)


@contextmanager
def chromium():
    with sync_playwright() as playwright:
        path, arguments = shutil.which("chromium"), ["--disable-background-networking"]
        assert path, "these tests need the Debian package chromium"
        yield playwright.chromium.launch(executable_path=path, args=arguments)


@contextmanager
def _running(command, **options):
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, **options) as process:
        try:
            yield process
        finally:
            process.terminate()


@contextmanager
def room(browser, folder, match=None, size=(1280, 720), **settings):
    store, arguments = Store(folder / "home", Ticking()), ["--phones", "127.0.0.1"]
    usual = {"language": "en", "muted": True, "tutorial_offered": True, "speed": "fast"}
    store.settings.save(Settings(window_size=size, **usual | settings))
    store.close()
    if match:
        (folder / "game.json").write_bytes(to_json(match.to_record()))
        arguments.insert(0, str(folder / "game.json"))
    with ExitStack() as stack:
        screen = ["-screen", "0", f"{size[0] + 100}x{size[1] + 100}x24"]
        xvfb = stack.enter_context(_running(["Xvfb", "-displayfd", "1", "-noreset", *screen]))
        env = os.environ | {
            "DISPLAY": f":{xvfb.stdout.readline().strip()}",
            "PYGAME_HIDE_SUPPORT_PROMPT": "1",
            "SDL_VIDEODRIVER": "x11",
            "SDL_AUDIODRIVER": "dummy",
            "TWELVES_HOME": str(folder / "home"),
        }
        stack.enter_context(_running(["openbox"], env=env, stderr=subprocess.DEVNULL))
        command = [sys.executable, "-m", "tests.browser.window", *arguments]
        window = stack.enter_context(_running(command, stdin=subprocess.PIPE, env=env, cwd=ROOT))
        yield Room(browser, window, env, stack)


class Room:
    def __init__(self, browser, window, env, stack):
        self.browser, self.window, self._env, self._stack = browser, window, env, stack
        self.url = window.stdout.readline().strip()
        self.problems = []
        """What the pages threw or logged, and what they asked of other hosts."""

    def ask(self, question):
        print(question, file=self.window.stdin, flush=True)
        return json.loads(self.window.stdout.readline())

    def until(self, probe):
        deadline = time.monotonic() + PATIENCE
        while not (found := probe()):
            assert time.monotonic() < deadline, self.ask("texts")
            time.sleep(0.05)
        return found

    def shows(self, words):
        self.until(lambda: any(words in text for text in self.ask("texts")))

    def click(self, *controls):
        for name in controls:
            x, y = self.until(lambda name=name: self.ask(name))
            time.sleep(0.5)  # or it would be the second half of a double click
            move = ["mousemove", "--window", "%1", str(x), str(y), "click", "1"]
            subprocess.run(["xdotool", "getactivewindow", *move], env=self._env, check=True)

    def phone(self, size=USUAL, url=None, script=""):
        viewport = {"width": size[0], "height": size[1]}
        context = self.browser.new_context(viewport=viewport, has_touch=True, is_mobile=True)
        self._stack.callback(context.close)
        if script:
            context.add_init_script(script)
        context.set_default_timeout(PATIENCE * 1000)
        return Phone(context.new_page(), url or self.url, self.problems)

    def join(self, name, size=USUAL):
        phone = self.phone(size)
        phone.page.get_by_role("button", name=name).tap()
        expect(phone.page.locator("main.table, #leave")).to_be_visible()
        return phone


class Phone:
    """It reads the pictures that arrive to choose its moves, and makes them with a finger."""

    def __init__(self, page, url, problems):
        self.page, self.picture = page, None
        page.on("websocket", lambda socket: socket.on("framereceived", self._hear))
        page.on("pageerror", problems.append)
        page.on("console", lambda line: line.type == "error" and problems.append(line.text))
        own = url.partition("?")[0]
        page.on("request", lambda sent: sent.url.startswith(own) or problems.append(sent.url))
        page.goto(url)

    def _hear(self, payload):
        self.picture = json.loads(payload)

    @property
    def table(self):
        return self.picture["page"]

    def spot(self, key):
        return self.page.locator(f'[data-key="{key}"]').first

    def next_move(self):
        """Any card to the middle; failing that the button, or a discard."""
        choices = self.table["choices"].items()
        ways = [(card, pile) for card, choice in choices for pile in choice["plays"]]
        middle = [way for way in ways if not way[1].startswith("discard")]
        if middle:
            return middle[0]
        return None if self.table["button"] else ways[self.picture["at"] % len(ways)]

    def move(self, how=None):
        at, way = self.picture["at"], self.next_move()
        drawn = self.page.locator(f'main[data-at="{at}"]')
        drawn.wait_for()
        self.page.evaluate("document.fonts.ready")  # the cards are sized once more then
        if way is None:
            self.page.tap("#act")
        else:
            (how or self.tap)(*way)
        expect(drawn, f"{way} by {how} was not played").to_have_count(0)
        return way

    def _centre(self, key):
        box = self.spot(key).bounding_box()
        return {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}

    def tap(self, *keys):
        for key in keys:
            self.page.touchscreen.tap(**self._centre(key))

    def drag(self, card, pile, drop=True, low=0):
        """`low` is in heights of the pile."""
        start, end = self._centre(card), self._centre(pile)
        end["y"] += low * self.spot(pile).bounding_box()["height"]
        finger = self.page.context.new_cdp_session(self.page)
        half = {axis: (start[axis] + end[axis]) / 2 for axis in "xy"}
        touches = [("touchStart", [start]), ("touchMove", [half]), ("touchMove", [end])]
        for kind, points in touches + [("touchEnd", [])] * drop:
            finger.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})


def whose_turn(phones):
    """None once the round is over."""
    deadline = time.monotonic() + PATIENCE
    while time.monotonic() < deadline:
        if len({phone.picture["at"] for phone in phones}) == 1:
            if acting := [phone for phone in phones if phone.table["acting"]]:
                return acting[0]
            if not any(seat["moving"] for seat in phones[0].table["seats"]):
                return None
        phones[0].page.wait_for_timeout(10)
    raise AssertionError("no phone got the turn")
