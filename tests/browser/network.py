"""Network namespaces, so that a test has addresses of its own and reaches no real network."""

import ctypes
import os
import subprocess
from pathlib import Path

_NETWORK, _USERS = 0x40000000, 0x10000000
HOME = "10.12.0.1"
"""Not loopback, so that a page from it is an insecure context, as it is on Wi-Fi."""


def ip(words):
    subprocess.run(["ip", *words.split()], check=True)


def unshare():
    """Gives this process a network of its own. It must have one thread, unless it is root's."""
    user, group = os.geteuid(), os.getegid()
    if ctypes.CDLL(None, use_errno=True).unshare(_NETWORK | (_USERS if user else 0)):
        raise OSError(ctypes.get_errno(), "these tests need a network namespace")
    if user:
        maps = {"setgroups": "deny", "uid_map": f"0 {user} 1", "gid_map": f"0 {group} 1"}
        for name, text in maps.items():
            Path("/proc/self", name).write_text(text)
    ip("link set lo up")


def go_home():
    unshare()
    ip(f"address add {HOME}/32 dev lo")
