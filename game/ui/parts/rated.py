"""A rated round at the table: what is said of it, and the question before any help."""

from collections.abc import Sequence
from typing import Protocol

from game.match.match import Match
from game.progress.rated_round import reasons_against
from game.rules.phrase import Phrase
from game.ui.kit.language import Text
from game.ui.kit.widgets import Button, Callback
from game.ui.kit.wording import rating_lost
from game.ui.shell.dialog import Dialog, nothing
from game.ui.shell.services import Family, Screens


class _Needs(Screens, Family, Protocol): ...


def ask_first(
    app: _Needs,
    match: Match,
    seats: Sequence[int],
    title: Text,
    verb: Text,
    action: Callback,
    otherwise: Callback = nothing,
) -> None:
    """Acts at once unless it would cost these seats their rated round."""
    if not seats:
        action()
        return
    buttons = [Button("cancel", Phrase("Cancel"), otherwise, True), Button("confirm", verb, action)]
    app.push(Dialog(app, title, rating_lost(match.players, seats), buttons, sign="?"))


def status(app: _Needs, match: Match, seat: int) -> Phrase | None:
    """For the table's corner. None for somebody who does not play for a rating."""
    if seat in (match.round.rated or ()):
        return Phrase("Rated: lost") if seat in match.round.forfeited else Phrase("Rated")
    wanted = app.store.people.aids_of(match.first_players[seat]).rated
    return Phrase("Not rated") if wanted else None


def why_not_rated(app: _Needs, game_id: str, match: Match) -> Phrase | None:
    for seat, reason in reasons_against(app.store, game_id, match).items():
        if seat not in (match.round.rated or ()):
            why = reason or Phrase("that is settled at the deal")
            return Phrase("Not rated for {name}: {why}", name=match.names[seat], why=why)
    return None
