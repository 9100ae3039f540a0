"""Keeps a person's clear mistakes, to be set again as drills."""

from collections.abc import Iterable
from hashlib import sha256
from typing import Any

import msgspec
from msgspec.structs import replace

from game.match.analysis import Decision
from game.match.documents import to_json
from game.match.match import Match
from game.puzzles.protocol import PUZZLES
from game.storage.practice import Drill, Practice
from game.storage.store import Store

CLEAR_COST = 0.03
_MOST_OF_A_ROUND = 3
_MOST_WAITING = 30
"""For each game. The oldest make room, since a heap of drills would put anybody off."""


def remember(store: Store, match: Match, round_index: int, decisions: Iterable[Decision]) -> None:
    """Keep each person's costliest clear mistakes."""
    clear = sorted(filter(_is_clear, decisions), key=lambda each: -each.cost)
    for seat in set(match.people).difference(match.handed_over):
        if person := store.people.who(match.players[seat]):
            for mistake in [each for each in clear if each.seat == seat][:_MOST_OF_A_ROUND]:
                keep(store, person, match.rounds[round_index].view_at(mistake.step), mistake.theme)


def id_of(view: Any) -> str:
    return sha256(_written(view)).hexdigest()[:12]


def _written(view: Any) -> bytes:
    return to_json(replace(view, history=()))


def keep(store: Store, person: str, view: Any, theme: str) -> None:
    """`view` is from the start of the decision. A position that is known already stays as it is."""
    practice, id, today = store.practice.of(person), id_of(view), store.clock().date()
    if view.game in PUZZLES and id not in practice.drills:
        stored = msgspec.json.decode(_written(view))
        new = Drill(game=view.game, view=stored, theme=theme, made=today, due=today)
        newest = sorted(practice.waiting(view.game).items(), key=lambda d: d[1].made, reverse=True)
        old = {each: drill.retired() for each, drill in newest[_MOST_WAITING - 1 :]}
        store.practice.add(person, Practice(drills={id: new} | old))


def _is_clear(decision: Decision) -> bool:
    return decision.mistake and bool(decision.theme) and decision.cost >= CLEAR_COST
