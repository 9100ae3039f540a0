"""A person with a phone. They read the pictures that arrive, and move with a finger or a mouse."""

import json
import os
import time
from pathlib import Path

from tests.browser.engines import PATIENCE

SMALLEST, SMALL, USUAL, SIDEWAYS = (320, 454), (320, 568), (390, 750), (568, 320)
# Coming back online makes the page greet the table again, and so fetch its picture once more.
_OVERHEAR = """(() => {
  const read = Response.prototype.json;
  window.heard = {};
  Response.prototype.json = async function () {
    const message = await read.call(this);
    heard[message.picture.at] ??= Date.now();
    const behind = window.picture?.at - message.picture.at; // a late answer, which the page ignores
    if (!(behind > 0 && behind < 100)) window.picture = message.picture;
    return message;
  };
  dispatchEvent(new Event("online"));
})()"""


def until(probe, patience=PATIENCE, what=""):
    deadline = time.monotonic() + patience
    while not (found := probe()):
        assert time.monotonic() < deadline, what() if callable(what) else what
        time.sleep(0.01)
    return found


class Phone:
    def __init__(self, tab, url, size=USUAL):
        self.tab, self.run = tab, tab.run
        tab.resize(size)
        self.open(url)

    def open(self, url):
        self.tab.open(url)
        self.wait_for("main[data-kind]")
        self.run(_OVERHEAR)
        until(lambda: self.run("Boolean(window.picture)"))

    def reload(self):
        self.open(self.run("location.href"))

    def look(self, name):
        """With TWELVES_SHOTS naming a folder, a picture is saved there."""
        if folder := os.environ.get("TWELVES_SHOTS"):
            self.tab.picture(str(Path(folder, f"{name}.png")))

    @property
    def picture(self):
        return self.run("picture")

    @property
    def table(self):
        return self.picture["page"]

    def of(self, selector, script):
        """What the script makes of `each`, for all that match."""
        return self.run(
            f"[...document.querySelectorAll({json.dumps(selector)})].map((each) => {script})"
        )

    def text(self, selector="body"):
        return " ".join(self.of(selector, "each.innerText"))

    def wait_for(self, selector, words="", patience=PATIENCE):
        def found():
            return any(words in text for text in self.of(selector, "each.textContent"))

        until(found, patience, lambda: f"no {selector} with {words!r} in {self.text()!r}")

    def box(self, selector):
        """Its middle and its height, once it is in view."""
        self.wait_for(selector)
        self.run("document.fonts.ready.then(() => 0)")  # the cards are sized once more then
        script = "(each.scrollIntoView({block: 'nearest'}), each.getBoundingClientRect().toJSON())"
        box = self.of(selector, script)[0]
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2, box["height"]

    def press(self, *selectors):
        for selector in selectors:
            self.tab.press(self.box(selector)[:2])

    def pick(self, name):
        self.wait_for(".person", name)
        key = next(each["key"] for each in self.table["people"] if each["name"] == name)
        self.press(f'[id="person-{key}"]')
        self.wait_for("main:not([data-kind='who'])")
        return self

    def tap(self, *keys):
        self.press(*(f'[data-key="{key}"]' for key in keys))

    def drag(self, card, pile, off=(0, 0)):
        """`off` is in heights of the pile."""
        (x0, y0, _), (x1, y1, height) = (self.box(f'[data-key="{key}"]') for key in (card, pile))
        x1, y1 = x1 + off[0] * height, y1 + off[1] * height
        self.tab.press((x0, y0), ((x0 + x1) / 2, (y0 + y1) / 2), (x1, y1))

    def next_move(self):
        """Any card to the middle, the stock's first; failing that the button, or a discard."""
        table = self.table
        choices = sorted(table["choices"].items(), key=lambda each: "stock" not in each[0])
        ways = [(card, pile) for card, choice in choices for pile in choice["plays"]]
        middle = [way for way in ways if not way[1].startswith("discard")]
        if middle:
            return middle[0]
        return None if table["button"] else ways[len(table["turns"]) % len(ways)]

    def begin_move(self, how=None):
        """Returns the position in which it was made, and the moves that it stands for."""
        at, table, way = self.picture["at"], self.table, self.next_move()
        self.wait_for(f'main[data-at="{at}"]')
        if way is None:
            self.press("#act")
        else:
            (how or self.tap)(*way)
        return at, (table["choices"][way[0]]["plays"][way[1]] if way else table["button"])["moves"]

    def move(self, how=None):
        at, moves = self.begin_move(how)
        self.wait_for(f'main[data-at]:not([data-at="{at}"])')
        self.wait_for("body:not(.busy)")
        return moves


def whose_turn(phones):
    """None once the round is over."""

    def settled():
        script = "[picture.at, picture.page.acting, Boolean(picture.page.result)]"
        states = [phone.run(script) for phone in phones]
        if len({at for at, _, _ in states}) == 1:
            acting = [phone for phone, state in zip(phones, states, strict=True) if state[1]]
            return acting or (states[0][2] and [None])
        return None

    return until(settled, what="no phone got the turn")[0]
