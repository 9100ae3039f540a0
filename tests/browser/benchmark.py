"""Six phones in Chromium against the real window: how soon a tap shows everywhere.

uv run --group browser python -m tests.browser.benchmark [MOVES]
"""

import os
import sys
import tempfile
import time
from pathlib import Path
from statistics import median, quantiles

from tests.browser import engines, network
from tests.browser.phone import whose_turn
from tests.browser.room import NAMES, new_match, room

CLOCKS = """(() => {
  window.drawn = {};
  document.addEventListener("click", () => { window.tapped = Date.now(); }, true);
  new MutationObserver(() => { drawn[document.querySelector("main").dataset.at] ??= Date.now(); })
    .observe(document.body, { childList: true });
})()"""
PAUSE_SECONDS, WAITING_SECONDS = 0.4, 20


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
        card, pile = phone.next_move()
        phone.tap(card)
        place = phone.box(f'[data-key="{pile}"]')[:2]
        time.sleep(PAUSE_SECONDS)
        here.ask("frames")
        phone.tab.press(place)
        time.sleep(PAUSE_SECONDS)
        tapped, at = phone.run("tapped"), phone.run("picture.at")
        for times, clock in ((to_phones, "heard"), (drawn, "drawn")):
            times.append(max(each.run(f"{clock}[{at}]") for each in phones) - tapped)
        latest = here.ask("frames")
        to_screen.append(next(end for end, _, steps in latest if steps == made) * 1000 - tapped)
        frames += [length * 1000 for _, length, _ in latest]
    report("Tap to the screen", to_screen)
    report("Tap to the last of six phones", to_phones)
    report("Tap until the last has laid out its page", drawn)
    report("The window's frames", frames)


def main():
    network.unshare()
    match = new_match("skipbo", 6, stock=30, decks=2)
    with (
        engines.chromium() as browser,
        tempfile.TemporaryDirectory() as folder,
        room(Path(folder), match, (1920, 1080), "127.0.0.1", speed="normal") as here,
    ):
        phones = [here.join(browser, name) for name in NAMES]
        for phone in phones:
            phone.run(CLOCKS)
        measure(here, phones, int(sys.argv[1]) if sys.argv[1:] else 100)
        time.sleep(4)
        before = processor_seconds(here.window.pid)
        time.sleep(WAITING_SECONDS)
        used = processor_seconds(here.window.pid) - before
        print(f"Waiting: {100 * used / WAITING_SECONDS:.2f}% of a core")


if __name__ == "__main__":
    main()
