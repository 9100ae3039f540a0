"""The manual page. Its commands and flags come from `--help`, so the two cannot differ."""

import argparse
from functools import partial
from importlib import import_module

from game import __version__
from game.__main__ import COMMANDS, parser_for

PAGE = r""".TH TWELVES 6 "" "Twelves {version}" Games
.SH NAME
twelves \- card table for Skip-Bo and Stop & go +
.SH SYNOPSIS
.B twelves
.RI [ FILE ]
.RB [ \-\-phones
.RI [ ADDRESS ]]
.br
.B twelves
.I COMMAND
.RI [ ARGUMENT ...]
.br
.B twelves \-\-help
|
.B \-\-version
.SH DESCRIPTION
Opens a window in which two to six people and computer players play cards.
With
.IR FILE ,
play goes on from that saved game.
In the window, F1 shows the rules and F2 the keys.
.SH OPTIONS
.TP
.BR \-\-phones " [\fIADDRESS\fR]"
Play with each hand on its owner's phone.
Twelves listens on that IPv4 address of this computer, by default its likeliest on a home network,
and prints the address to join as one line.
The connection is not encrypted, and is meant for a home network.
.SH COMMANDS
These open no window.
{commands}
.SH ENVIRONMENT
.TP
.B TWELVES_HOME
The folder for settings, saved games, history and logs, in place of the usual one.
.SH FILES
.TP
.I $XDG_DATA_HOME/twelves
The usual folder; by default
.IR \(ti/.local/share/twelves .
.SH EXIT STATUS
.TP
.B 0
Success.
.TP
.B 1
The output could not be written, or an unexpected error.
.TP
.B 2
A bad file or argument, or no display.
.TP
.B 130
Interrupted.
"""


def _section(command: str) -> str:
    parser = parser_for(command)
    parser.formatter_class = partial(argparse.HelpFormatter, width=72)
    import_module(f"game.commands.{command}").configure(parser)
    text = parser.format_help().replace("\\", r"\e").replace("-", r"\-")
    lines = (rf"\&{line}" for line in text.splitlines())
    return "\n".join([f".SS {command}", ".nf", *lines, ".fi"])


def manual_page() -> str:
    return PAGE.format(version=__version__, commands="\n".join(map(_section, COMMANDS)))
