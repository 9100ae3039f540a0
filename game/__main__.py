"""The `twelves` command line."""

# ruff: noqa: E402
import sys

# First of all, so that Ctrl+C is quiet during the imports below too.
sys.excepthook = lambda kind, *rest: (
    sys.exit(130) if kind is KeyboardInterrupt else sys.__excepthook__(kind, *rest)
)

import argparse
import io
import os
import signal
from collections.abc import Sequence
from contextlib import suppress
from importlib import import_module
from typing import NoReturn

from game import __version__
from game.catalog import TITLES
from game.commands.startup import lasting_objects

COMMANDS = {
    "replay": "check a saved game and print its moves",
    "review": "judge the luck and the skill in a saved game",
    "bot": "answer views on standard input with moves",
    "arena": "play computer players against each other",
    "backup": "save the family's people, games, puzzles and settings as one zip file",
    "restore": "add a backup to what is on this computer",
    "stats": "print each person's standing",
}
INTERNAL_COMMANDS = ("_computer_server", "_arena_worker")


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(2, f"{self.prog}: {message} (see {self.prog} --help)\n")


def parser_for(command: str | None) -> argparse.ArgumentParser:
    if command:
        return _Parser(
            prog=f"twelves {command}", description=COMMANDS.get(command), allow_abbrev=False
        )
    listing = "\n".join(f"  twelves {name:9}{summary}" for name, summary in COMMANDS.items())
    parser = _Parser(
        prog="twelves",
        description=f"Play {TITLES} in a window.",
        epilog=f"commands without a window (each has its own --help):\n{listing}",
        formatter_class=argparse.RawDescriptionHelpFormatter,
        allow_abbrev=False,
    )
    parser.add_argument("--version", action="version", version=f"twelves {__version__}")
    return parser


def _interrupt(*_: object) -> NoReturn:
    # An interrupted import or clean-up fails with errors of its own, which mean nothing.
    sys.excepthook = lambda *_: None
    sys.unraisablehook = lambda _: None
    raise KeyboardInterrupt


def _run(command: str | None, parser: argparse.ArgumentParser, words: Sequence[str]) -> int:
    with lasting_objects():
        from game.rules.errors import Refusal

        module = import_module(f"game.commands.{(command or 'play').lstrip('_')}")
    module.configure(parser)
    try:
        status: int = module.run(parser.parse_args(words))
    except Refusal as refusal:
        print(f"{parser.prog}: {refusal}", file=sys.stderr)
        return 2
    finally:
        sys.stdout.flush()  # here, where a failure can still be reported
    return status


def _prepare_output() -> None:
    if sys.stdout is None:  # a windowed executable has none, and a caller may have closed it
        sys.stdout = open(os.devnull, "w")  # noqa: SIM115, PTH123
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # a name must not crash a narrow terminal


def _drop_output() -> None:
    """Keep Python's last flush from failing over the same bytes."""
    with suppress(OSError):
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def main(argv: Sequence[str] | None = None) -> int:
    words = list(sys.argv[1:] if argv is None else argv)
    # One thread suits the small networks; more only costs memory and start-up time.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    os.environ.setdefault("VECLIB_MAXIMUM_THREADS", "1")  # Accelerate, on macOS
    _prepare_output()
    command = words.pop(0) if words and words[0] in (*COMMANDS, *INTERNAL_COMMANDS) else None
    parser = parser_for(command)
    try:
        if signal.getsignal(signal.SIGINT) is signal.default_int_handler:
            signal.signal(signal.SIGINT, _interrupt)
        return _run(command, parser, words)
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:  # the reader has left, as `head` does
        _drop_output()
        return 0
    except OSError as error:  # such as a full disk under the output
        _drop_output()
        cause = error if error.filename else error.strerror or error
        print(f"{parser.prog}: {cause}", file=sys.stderr)
        return 1


if __name__ == "__main__":
    sys.exit(main())
