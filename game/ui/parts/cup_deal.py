"""Deals a round of a cup night."""

from collections.abc import Sequence
from typing import Protocol

from game.match.record import CupNote, Player
from game.progress.cup_night import match_for, short_options
from game.ui.parts.head_start import with_head_starts
from game.ui.parts.last_table import seated_now
from game.ui.shell.services import Family, Screens


class _Needs(Screens, Family, Protocol): ...


def deal(
    app: _Needs, game: str, players: Sequence[Player], note: CupNote, open_hands: bool
) -> None:
    players = seated_now(app, players)
    starts = [app.store.people.aids_of(each).head_start for each in players]
    options = with_head_starts(game, starts, short_options(game, len(players)))
    match = match_for(game, players, options, note)
    match.open_hands = open_hands
    app.routes.deal(match)
