"""One round between two phones, over a slow link that loses packets, is cut, and changes address.

uv run --group browser python -m tests.browser.bad_network

The computer and the phones each have a network namespace. This program carries the packets between
them, so it needs nothing of the kernel but /dev/net/tun.
"""

import fcntl
import os
import queue
import random
import struct
import subprocess
import tempfile
import threading
import time
from pathlib import Path
from statistics import median

from game.storage.records import open_match
from tests.browser import engines, network
from tests.browser.phone import until, whose_turn
from tests.browser.room import NAMES, new_match, room

DELAY_SECONDS, LOSS, CUT_SECONDS = 0.2, 0.05, 60
PHONES, FIRST, SECOND = "10.12.0.100", "10.12.0.1", "10.12.0.2"
_SET_INTERFACE, _BARE_PACKETS = 0x400454CA, 0x1001


def tunnel(name):
    descriptor = os.open("/dev/net/tun", os.O_RDWR)
    fcntl.ioctl(descriptor, _SET_INTERFACE, struct.pack("16sH22x", name.encode(), _BARE_PACKETS))
    return descriptor


class Air:
    """Each way has the whole delay and the whole loss."""

    def __init__(self, one, other):
        self.is_cut, self.carried, self.lost = False, 0, 0
        for seed, (source, target) in enumerate([(one, other), (other, one)]):
            flying = queue.SimpleQueue()
            for work, end in (self._take, source), (self._deliver, target):
                arguments = end, flying, random.Random(seed)
                threading.Thread(target=work, args=arguments, daemon=True).start()

    def _take(self, source, flying, dice):
        while packet := os.read(source, 2048):
            if not self.is_cut:
                flying.put((time.monotonic() + DELAY_SECONDS, packet))

    def _deliver(self, target, flying, dice):
        while True:
            due, packet = flying.get()
            time.sleep(max(due - time.monotonic(), 0))
            if dice.random() < LOSS:
                self.lost += 1
            else:
                self.carried += 1
                os.write(target, packet)


def cut_with_a_move_on_its_way(air, phone):
    air.is_cut = True
    at, moves = phone.begin_move()
    phone.wait_for("#trouble", "does not answer")
    time.sleep(CUT_SECONDS)
    air.is_cut, began = False, time.monotonic()
    phone.wait_for(f'main[data-at]:not([data-at="{at}"])', patience=120)
    print(f"The move made during the cut arrived {time.monotonic() - began:.1f} s after it")
    return moves


def change_address(here, phones, in_computer):
    began, old = time.monotonic(), here.url
    in_computer("address flush dev wlan0")
    in_computer(f"address add {SECOND}/24 dev wlan0")
    until(lambda: here.ask("url") != old)
    print(f"The screen showed its new address after {time.monotonic() - began:.1f} s")
    here.shows(SECOND)
    for phone, name in zip(phones, NAMES, strict=False):
        phone.wait_for("#trouble", "scan its code")
        phone.open(here.ask("url"))
        phone.pick(name)
        here.click("allow")
        phone.wait_for(".hand li")
    here.click("close")


def play(here, phones, air, in_computer):
    made, seconds = [], []
    while phone := whose_turn(phones):
        began = time.monotonic()
        made += phone.move()
        seconds.append(time.monotonic() - began)
        if len(seconds) == 6:
            made += cut_with_a_move_on_its_way(air, whose_turn(phones))
        if len(seconds) == 12:
            change_address(here, phones, in_computer)
    assert len(seconds) > 12, "the round ended too soon"
    print(f"A move took {median(seconds):.1f} s at the median, and {max(seconds):.1f} s at most")
    return made


def main():
    network.unshare()
    air = Air(tunnel("phones"), tunnel("wlan0"))
    with (
        engines.running(["unshare", "--net", "sh", "-c", "echo; exec sleep infinity"]) as holder,
        engines.chromium() as browser,
        tempfile.TemporaryDirectory() as folder,
    ):
        holder.stdout.readline()
        enter = ["nsenter", f"--net=/proc/{holder.pid}/ns/net"]

        def in_computer(words):
            subprocess.run([*enter, "ip", *words.split()], check=True)

        network.ip(f"link set wlan0 netns {holder.pid}")
        for ip, name, address in (network.ip, "phones", PHONES), (in_computer, "wlan0", FIRST):
            ip(f"address add {address}/24 dev {name}")
            ip(f"link set {name} up")
        with room(
            Path(folder), new_match("skipbo", 2, stock=5), address=FIRST, prefix=enter
        ) as here:
            made = play(here, [here.join(browser, name) for name in NAMES[:2]], air, in_computer)
            here.shows("wins")
            (saved,) = until(lambda: list(Path(folder, "home/history").glob("*.json")))
            recorded = [str(step.move) for step in open_match(saved).round.steps]
    print(f"{air.lost} of {air.lost + air.carried} packets were lost")
    assert recorded == made, (recorded, made)
    print(f"The record has the {len(made)} moves that were tapped, each once")


if __name__ == "__main__":
    main()
