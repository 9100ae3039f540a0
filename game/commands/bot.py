"""`twelves bot`: a computer player on standard input and output."""

import argparse
import json
import sys
from typing import Any

from ai.bot import Bot
from ai.registry import make_bot
from game.match.documents import MAX_BYTES, convert, parse_object
from game.match.levels import SPELLINGS, read_level
from game.rules import rules_for
from game.rules.errors import MalformedMove, Refusal
from game.rules.phrase import Phrase


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--level", required=True, type=read_level, help=f"how well to play: {SPELLINGS}"
    )
    parser.add_argument(
        "--seed", type=int, default=0, metavar="N", help="the same seed gives the same moves"
    )


def run(args: argparse.Namespace) -> int:
    if sys.stdin is None:
        raise Refusal(Phrase("There is no standard input to read views from"))
    bots: dict[str, Bot] = {}
    for number, line in enumerate(iter(lambda: sys.stdin.buffer.readline(MAX_BYTES + 1), b""), 1):
        if line.isspace():
            continue
        try:
            view = read_view(line)
        except Refusal as refusal:
            raise Refusal(
                Phrase("View {number}: {cause}", number=number, cause=refusal.reason)
            ) from None
        if view.game not in bots:
            bots[view.game] = make_bot(view.game, args.level, args.seed)
        print(json.dumps({"move": str(bots[view.game].choose(view))}), flush=True)
    return 0


def read_view(line: bytes) -> Any:
    """A possible position of a known game. Raises a Refusal."""
    document = parse_object(line)
    game = document.get("game")
    if not isinstance(game, str):
        raise Refusal(Phrase("“game” is missing or is not a name"))
    rules = rules_for(game)
    document["game"] = rules.name
    try:
        view = convert(document, rules.view_type)
    except MalformedMove:  # the history is optional, and a bot must manage without it
        view = convert({**document, "history": []}, rules.view_type)
    rules.check_view(view)
    return view
