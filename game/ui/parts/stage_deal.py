"""Deals a stage of the journey to a person."""

from typing import Protocol

from game.match.levels import LADDER
from game.match.record import Player, StageNote
from game.progress.stages import match_for, stage_at
from game.ui.parts.last_table import named
from game.ui.shell.services import Family, Screens


class _Needs(Screens, Family, Protocol): ...


def deal(app: _Needs, game: str, person: Player, note: StageNote) -> None:
    others = stage_at(game, (note.place, note.number)).others
    players = named(app, [person, *(Player("", LADDER[level - 1]) for level in others)])
    app.routes.deal(match_for(game, players, note, app.store.people.aids_of(person).head_start))
