"""The thinking process behind the window: requests and replies, a JSON line each. Not public."""

import argparse
import sys
from collections.abc import Iterator
from functools import lru_cache
from typing import Any

import msgspec

from ai.bot import Bot
from ai.registry import make_bot
from game.match.analysis import Review
from game.match.documents import convert, to_json
from game.match.facts import RoundFacts, facts_of
from game.match.match import Match
from game.match.record import Record
from game.rules import rules_for

_MOST_MOVES = 20_000
END_OF_REPLIES = b"\n"


class Request(msgspec.Struct, frozen=True, omit_defaults=True):
    kind: str
    view: Any = None
    level: str = ""
    seed: int = 0
    record: Record | None = None
    round: int = 0
    seat: int = 0
    moves: tuple[str, ...] = ()
    names: tuple[str, ...] = ()
    lines: tuple[tuple[str, ...], ...] = ()
    rollouts: tuple[int, int] = (0, 0)
    """The range of their numbers."""
    about: str = ""
    """The game, if neither a view nor a record names it."""

    @property
    def game(self) -> str:
        return self.record.game if self.record else self.about or str(self.view.game)


def encode(value: object) -> bytes:
    return to_json(value) + b"\n"


def configure(parser: argparse.ArgumentParser) -> None:
    """It takes no arguments."""


def run(args: argparse.Namespace) -> int:
    for line in sys.stdin.buffer:
        for reply in replies(msgspec.json.decode(line, type=Request)):
            sys.stdout.buffer.write(encode(reply))
            sys.stdout.buffer.flush()
        sys.stdout.buffer.write(END_OF_REPLIES)
        sys.stdout.buffer.flush()
    return 0


@lru_cache(maxsize=6)
def _bot(game: str, level: str, seed: int) -> Bot:
    return make_bot(game, level, seed)


def replies(request: Request) -> Iterator[object]:
    if request.view is not None:
        view = convert(request.view, rules_for(request.view["game"]).view_type)
        if request.kind == "move":
            yield _bot(view.game, request.level, request.seed).choose(view)
            return
    from ai import coach  # with NumPy, which the first levels do without

    if request.kind == "hint":
        yield coach.hint(view, request.names)
    elif request.kind == "roll_out":
        lines = [tuple(map(rules_for(view.game).parse_move, each)) for each in request.lines]
        yield coach.roll_out(view, lines, request.seed, range(*request.rollouts))
    elif request.kind == "habits":
        yield dict(coach.evaluator_for(request.game).habits)
    elif request.record is None:
        moves = tuple(map(rules_for(view.game).parse_move, request.moves))
        yield coach.price(view, moves, request.names)
    elif request.kind in ("review", "review_seat"):
        match, sent = Match.from_record(request.record), Review()
        played = match.rounds[request.round]
        for review in (
            coach.review(played, match.names, match.people)
            if request.kind == "review"
            else coach.review_seat(played, match.names, request.seat)
        ):
            yield review.since(sent)
            sent = review
    elif facts := _stand_in(Match.from_record(request.record), request.seat):
        yield facts


def _stand_in(match: Match, seat: int) -> RoundFacts | None:
    played = match.rounds[0]
    while played.steps:
        played.undo()
    levels = [player.level or "expert" for player in match.first_players]
    levels[seat] = "expert"
    while not played.outcome and len(played.steps) < _MOST_MOVES:
        bot = _bot(match.rules.name, levels[played.turn], played.turn)
        played.play(bot.choose(played.view()))
    return facts_of(match, played) if played.outcome else None
