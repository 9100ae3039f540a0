"""`twelves _arena_worker`: a process that plays deals for `twelves arena`."""

import argparse
import sys

from ai.arena import pool, program


def configure(parser: argparse.ArgumentParser) -> None:
    """Everything arrives on standard input."""


def run(args: argparse.Namespace) -> int:
    program.exit_cleanly_when_terminated()
    # Not `sys.stdin`: Python cannot shut down while a thread is waiting on that.
    requests = open(sys.stdin.fileno(), "rb", closefd=False)  # noqa: SIM115
    try:
        pool.serve(requests, sys.stdout.buffer)
    finally:
        program.kill_all()
    return 0
