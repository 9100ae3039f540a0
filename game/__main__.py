"""The `twelves` command line."""

import argparse
import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module
from typing import NoReturn

from game import __version__
from game.rules.errors import Refusal

COMMANDS = {
    "replay": "check a saved game and print its moves",
    "review": "judge the luck and the skill in a saved game",
    "bot": "answer views on standard input with moves",
    "arena": "play computer players against each other",
}
INTERNAL_COMMANDS = ("_computer_server", "_arena_worker")


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(2, f"{self.prog}: {message} (see {self.prog} --help)\n")


def _parser_for(command: str | None) -> argparse.ArgumentParser:
    if command:
        return _Parser(
            prog=f"twelves {command}", description=COMMANDS.get(command), allow_abbrev=False
        )
    listing = "\n".join(f"  twelves {name:8}{summary}" for name, summary in COMMANDS.items())
    parser = _Parser(
        prog="twelves",
        description="Play Skip-Bo and Stop & go + in a window.",
        epilog=f"commands without a window (each has its own --help):\n{listing}",
        formatter_class=argparse.RawDescriptionHelpFormatter,
        allow_abbrev=False,
    )
    parser.add_argument("--version", action="version", version=f"twelves {__version__}")
    return parser


def main(argv: Sequence[str] | None = None) -> int:
    words = list(sys.argv[1:] if argv is None else argv)
    # One thread suits the small networks; more only costs memory and start-up time.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # a name must not crash a narrow terminal
    command = words.pop(0) if words and words[0] in (*COMMANDS, *INTERNAL_COMMANDS) else None
    module = import_module(f"game.commands.{(command or 'play').lstrip('_')}")
    parser = _parser_for(command)
    module.configure(parser)
    try:
        status: int = module.run(parser.parse_args(words))
        if sys.stdout:
            sys.stdout.flush()
    except Refusal as refusal:
        print(f"{parser.prog}: {refusal}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:
        # The reader has left, as `head` does; keep Python's last flush quiet too.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    return status


if __name__ == "__main__":
    sys.exit(main())
