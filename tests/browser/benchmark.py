"""Six phones in Chromium against the real window: how soon a tap shows everywhere.

uv run --group browser python -m tests.browser.benchmark [MOVES]
"""

import os
import sys
import tempfile
import time
from pathlib import Path
from statistics import median, quantiles

from game.match.match import Match
from game.match.record import Player
from tests.browser.room import chromium, room, whose_turn

NAMES = ("Ada", "Ben", "Cleo", "Dora", "Emil", "Finn")
CLOCKS = """
window.drawn = {};
window.heard = {};
const parse = JSON.parse;
JSON.parse = (text) => { const read = parse(text); heard[read.at] ??= Date.now(); return read; };
document.addEventListener("click", () => { window.tapped = Date.now(); }, true);
new MutationObserver(() => { drawn[document.querySelector("main").dataset.at] ??= Date.now(); })
  .observe(document.body, { childList: true });
"""
PAUSE_MS, WAITING_SECONDS = 500, 20


def report(what, milliseconds):
    worst = quantiles(milliseconds, n=100, method="inclusive")[-1]
    figures = f"median {median(milliseconds):.0f}, 99th percentile {worst:.0f}"
    print(f"{what}: {figures}, longest {max(milliseconds):.0f} ms")


def processor_seconds(pid):
    fields = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


def measure(here, phones, moves):
    to_screen, to_phones, drawn, frames = [], [], [], []
    for made in range(1, moves + 1):
        phone = whose_turn(phones)
        phone.page.wait_for_timeout(PAUSE_MS)
        here.ask("frames")
        card, pile = phone.next_move()
        phone.tap(card)
        phone.page.wait_for_timeout(PAUSE_MS / 2)
        phone.tap(pile)
        phone.page.wait_for_timeout(PAUSE_MS)
        tapped, at = phone.page.evaluate("tapped"), phone.picture["at"]
        for times, clock in ((to_phones, "heard"), (drawn, "drawn")):
            times.append(max(each.page.evaluate(f"{clock}[{at}]") for each in phones) - tapped)
        latest = here.ask("frames")
        to_screen.append(next(end for end, _, steps in latest if steps == made) * 1000 - tapped)
        frames += [length * 1000 for _, length, _ in latest]
    report("Tap to the screen", to_screen)
    report("Tap to the last of six phones", to_phones)
    report("Tap until the last has laid out its page", drawn)
    report("The window's frames", frames)


def main():
    match = Match.new("skipbo", list(map(Player, NAMES)), {"stock": 30, "decks": 2}, 1)
    with (
        chromium() as browser,
        tempfile.TemporaryDirectory() as folder,
        room(browser, Path(folder), match, (1920, 1080), speed="normal") as here,
    ):
        phones = [here.join(name) for name in NAMES]
        returns = []
        for phone in phones:
            began = time.perf_counter()
            phone.page.reload()
            phone.page.locator(".hand").wait_for()
            returns.append((time.perf_counter() - began) * 1000)
            phone.page.evaluate(CLOCKS)
        report("A reload to the hand", returns)
        measure(here, phones, int(sys.argv[1]) if sys.argv[1:] else 100)
        phones[0].page.wait_for_timeout(4000)
        before = processor_seconds(here.window.pid)
        phones[0].page.wait_for_timeout(WAITING_SECONDS * 1000)
        used = processor_seconds(here.window.pid) - before
        print(f"Waiting: {100 * used / WAITING_SECONDS:.2f}% of a core")


if __name__ == "__main__":
    main()
