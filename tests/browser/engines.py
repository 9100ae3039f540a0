"""Debian's three browsers, each by the only protocol that it speaks.

Each yields a function that opens a tab with storage of its own. A tab can `open` an address, `run`
an expression, be `resize`d, `press` through some points, save a `picture`, and `close`.
"""

import base64
import json
import os
import shutil
import subprocess
import tempfile
from contextlib import closing, contextmanager
from itertools import count
from pathlib import Path

import websocket
from playwright.sync_api import sync_playwright
from selenium import webdriver
from selenium.webdriver.remote.command import Command

PATIENCE = 60


def program(name, package=None):
    path = shutil.which(name)
    assert path, f"these tests need the Debian package {package or name}"
    return path


@contextmanager
def running(command, **options):
    options = {"stdout": subprocess.PIPE, "text": True} | options
    with subprocess.Popen(command, **options) as process:
        try:
            yield process
        finally:
            process.terminate()


@contextmanager
def virtual_screen(width, height):
    """Yields the environment for its programs."""
    command = ["Xvfb", "-displayfd", "1", "-noreset", "-screen", "0", f"{width}x{height}x24"]
    with running(command) as xvfb:
        yield os.environ | {"DISPLAY": f":{xvfb.stdout.readline().strip()}"}


def pointer_actions(points):
    """As WebDriver spells them."""
    moves = [
        {"type": "pointerMove", "x": round(x), "y": round(y), "duration": 0} for x, y in points
    ]
    down, up = ({"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp"))
    return [{"type": "pointer", "id": "mouse", "actions": [moves[0], down, *moves[1:], up]}]


class ChromiumTab:
    """The only one with a finger."""

    def __init__(self, browser, **options):
        options = {"has_touch": True, "is_mobile": True} | options
        self.context = browser.new_context(**options)
        self.context.set_default_timeout(PATIENCE * 1000)
        self.page = self.context.new_page()
        self.open, self.run, self.close = self.page.goto, self.page.evaluate, self.context.close

    def resize(self, size):
        self.page.set_viewport_size({"width": size[0], "height": size[1]})

    def press(self, *points):
        finger = self.context.new_cdp_session(self.page)
        first, *rest = ([{"x": x, "y": y}] for x, y in points)
        for kind, at in ("touchStart", first), *(("touchMove", p) for p in rest), ("touchEnd", []):
            finger.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": at})
        finger.detach()

    def picture(self, path):
        self.page.screenshot(path=path, animations="disabled")


@contextmanager
def chromium():
    with sync_playwright() as playwright:
        arguments = ["--disable-background-networking"]
        browser = playwright.chromium.launch(executable_path=program("chromium"), args=arguments)
        yield lambda **options: ChromiumTab(browser, **options)


class FirefoxTab:
    def __init__(self, call):
        self._call, self._user = call, call("browser.createUserContext")
        self._tab = {
            "context": call("browsingContext.create", type="window", **self._user)["context"]
        }

    def open(self, url):
        self._call("browsingContext.navigate", url=url, wait="complete", **self._tab)

    def run(self, script):
        whole = f"(async () => JSON.stringify((await ({script})) ?? null))()"
        answer = self._call(
            "script.evaluate", expression=whole, target=self._tab, awaitPromise=True
        )
        assert answer["type"] == "success", answer["exceptionDetails"]["text"]
        return json.loads(answer["result"]["value"])

    def resize(self, size):
        viewport = {"width": size[0], "height": size[1]}
        self._call("browsingContext.setViewport", viewport=viewport, **self._tab)

    def press(self, *points):
        self._call("input.performActions", actions=pointer_actions(points), **self._tab)

    def picture(self, path):
        shot = self._call("browsingContext.captureScreenshot", **self._tab)
        Path(path).write_bytes(base64.b64decode(shot["data"]))

    def close(self):
        self._call("browser.removeUserContext", **self._user)


@contextmanager
def firefox():
    """Debian has no driver for it, but it speaks WebDriver BiDi itself."""
    command = [program("firefox-esr"), "--headless", "--remote-debugging-port=0", "--profile"]
    with (
        tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as profile,
        running([*command, profile], stderr=subprocess.STDOUT) as process,
    ):
        url = next(line for line in process.stdout if "ws://" in line).split()[-1]
        options = {"timeout": 4 * PATIENCE, "suppress_origin": True, "http_no_proxy": ["*"]}
        with closing(websocket.create_connection(f"{url}/session", **options)) as socket:
            numbers = count()

            def call(method, **params):
                socket.send(json.dumps({"id": next(numbers), "method": method, "params": params}))
                answer = json.loads(socket.recv())
                assert answer["type"] == "success", answer
                return answer["result"]

            call("session.new", capabilities={})
            yield lambda: FirefoxTab(call)


class WebKitTab:
    def __init__(self, env):
        options = webdriver.WebKitGTKOptions()
        options.binary_location = str(next(Path("/usr/lib").glob("*/webkit2gtk-4.1/MiniBrowser")))
        options.add_argument("--automation")
        options.timeouts = {"script": 4000 * PATIENCE}
        path = program("WebKitWebDriver", "webkit2gtk-driver")
        service = webdriver.WebKitGTKService(path, env=env, log_output=subprocess.DEVNULL)
        self._driver = driver = webdriver.WebKitGTK(options=options, service=service)
        self.open, self.close, self._env = driver.get, driver.quit, env

    def run(self, script):
        return self._driver.execute_script(f"return ({script})")

    def resize(self, size):
        toolbar = self.run("outerHeight - innerHeight")
        self._driver.set_window_size(size[0], size[1] + toolbar)

    def picture(self, path):
        """Of the whole virtual screen, since the driver's own can hang."""
        command = [program("import", "imagemagick"), "-window", "root", "-trim", path]
        subprocess.run(command, env=self._env, check=True)

    def press(self, *points):
        self._driver.execute(Command.W3C_ACTIONS, {"actions": pointer_actions(points)})


@contextmanager
def webkit():
    with virtual_screen(1600, 1400) as env, tempfile.TemporaryDirectory() as folder:
        # Its toolbar would keep the window wider than a phone.
        (style := Path(folder, "gtk-3.0/gtk.css")).parent.mkdir()
        style.write_text("* { min-width: 0; padding: 0; margin: 0; border-width: 0; }")
        quiet = {"NO_AT_BRIDGE": "1", "WEBKIT_DISABLE_COMPOSITING_MODE": "1"}
        yield lambda: WebKitTab(env | quiet | {"XDG_CONFIG_HOME": folder})


ENGINES = {"chromium": chromium, "firefox": firefox, "webkit": webkit}
