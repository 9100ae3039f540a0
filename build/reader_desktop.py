"""A desktop of its own for screen readers: a virtual screen, a session bus and its AT-SPI bus."""

import os
import signal
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

_FOREIGN = ("WAYLAND_DISPLAY", "AT_SPI_BUS_ADDRESS", "NO_AT_BRIDGE", "SPEECHD_ADDRESS")


@contextmanager
def running(*command: str) -> Iterator[subprocess.Popen[str]]:
    """What it starts ends with it."""
    with subprocess.Popen(
        command, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, text=True, start_new_session=True
    ) as process:
        try:
            yield process
        finally:
            with suppress(ProcessLookupError, subprocess.TimeoutExpired):
                os.killpg(process.pid, signal.SIGTERM)
                process.wait(3)
            process.kill()


def _first_line(process: subprocess.Popen[str]) -> str:
    assert process.stdout
    return process.stdout.readline().strip() or sys.exit(f"FAILED: {process.args!r}")


def switch_readers(on: bool) -> None:
    """As a screen reader does when it starts."""
    command = "dbus-send --session --print-reply --dest=org.a11y.Bus /org/a11y/bus"
    call = "org.freedesktop.DBus.Properties.Set string:org.a11y.Status string:IsEnabled"
    words = [*command.split(), *call.split(), f"variant:boolean:{str(on).lower()}"]
    subprocess.run(words, check=True, stdout=subprocess.DEVNULL)


@contextmanager
def desktop() -> Iterator[Path]:
    """Sets the environment for it. Yields a folder, in which `home` is Twelves's own."""
    signal.signal(signal.SIGTERM, lambda *_: sys.exit("FAILED: stopped"))  # so that it tidies up
    with ExitStack() as stack:
        scratch = Path(stack.enter_context(tempfile.TemporaryDirectory(ignore_cleanup_errors=True)))
        for name in _FOREIGN:
            os.environ.pop(name, None)
        for name in ("RUNTIME_DIR", "CONFIG_HOME", "DATA_HOME", "CACHE_HOME"):
            os.environ[f"XDG_{name}"] = str(scratch)
        os.environ.update(
            TWELVES_HOME=str(scratch / "home"),
            GSETTINGS_BACKEND="memory",
            SDL_AUDIODRIVER="dummy",
            SDL_VIDEODRIVER="x11",
            LANGUAGE="en",
        )
        screen = running("Xvfb", "-displayfd", "1", "-noreset", "-screen", "0", "1400x800x24")
        os.environ["DISPLAY"] = f":{_first_line(stack.enter_context(screen))}"
        address = f"--address=unix:path={scratch}/bus"
        bus = running("dbus-daemon", "--session", "--nofork", "--print-address", address)
        os.environ["DBUS_SESSION_BUS_ADDRESS"] = _first_line(stack.enter_context(bus))
        stack.enter_context(running("openbox"))
        yield scratch
