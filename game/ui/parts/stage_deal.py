"""Deals a stage of the journey to a person."""

from typing import Protocol

from game.match.levels import LADDER
from game.match.record import Player, StageNote
from game.progress.stages import match_for, stage_at
from game.ui.parts.last_table import named
from game.ui.shell.services import Family, Screens


class _Needs(Screens, Family, Protocol): ...


def play(app: _Needs, game: str, person: Player, note: StageNote) -> None:
    """Goes on with their round of that stage if one is waiting, or such rounds would pile up."""
    who = app.store.people.who
    for each in app.store.unfinished():
        is_theirs = who(each.players[0]) == who(person) and not each.facts[-1].handed_over
        if is_theirs and (each.game, each.stage) == (game, note):
            app.routes.continue_game(each.id)
            return
    deal(app, game, person, note)


def deal(app: _Needs, game: str, person: Player, note: StageNote) -> None:
    others = stage_at(game, (note.place, note.number)).others
    players = named(app, [person, *(Player("", LADDER[level - 1]) for level in others)])
    app.routes.deal(match_for(game, players, note, app.store.people.aids_of(person).head_start))
