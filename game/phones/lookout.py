"""Notices when the router gives this computer another address."""

import threading
from collections.abc import Callable
from ipaddress import IPv4Address

from game.phones import addresses

SECONDS = 5.0


class Lookout:
    """It has a thread of its own, since Windows can take several frames to list its adapters."""

    def __init__(self, ip: str, wake: Callable[[], object]) -> None:
        self.successor: str | None = None
        """What the adapter has in the place of `ip`."""
        self._ip, self._wake = ip, wake
        self._stop = threading.Event()
        adapter = next((each.adapter for each in addresses.candidates() if each.ip == ip), None)
        threading.Thread(target=self._look, args=[adapter], name="lookout", daemon=True).start()

    def close(self) -> None:
        self._stop.set()

    def _look(self, adapter: str | None) -> None:
        while adapter and not self._stop.wait(SECONDS):
            own = [each.ip for each in addresses.candidates() if each.adapter == adapter]
            given = [ip for ip in own if not IPv4Address(ip).is_link_local]
            if given and self._ip not in own:
                self.successor = given[0]
                self._wake()
