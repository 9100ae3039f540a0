"""A rated round at the table: what is said of it, and the question before any help."""

from collections.abc import Sequence

from game.match.match import Match
from game.progress.rated_round import reasons_against
from game.rules.phrase import Phrase
from game.ui.app import App
from game.ui.language import Text
from game.ui.scenes.dialog import Dialog, nothing
from game.ui.widgets import Action, Button
from game.ui.wording import rating_lost


def ask_first(
    app: App,
    match: Match,
    seats: Sequence[int],
    title: Text,
    verb: Text,
    action: Action,
    otherwise: Action = nothing,
) -> None:
    """Acts at once unless it would cost these seats their rated round."""
    if not seats:
        action()
        return
    buttons = [Button("cancel", Phrase("Cancel"), otherwise, True), Button("confirm", verb, action)]
    app.push(Dialog(app, title, rating_lost(match.players, seats), buttons, sign="?"))


def status(app: App, match: Match, seat: int) -> Phrase | None:
    """For the table's corner. None for somebody who does not play for a rating."""
    if seat in (match.round.rated or ()):
        return Phrase("Rated: lost") if seat in match.round.forfeited else Phrase("Rated")
    wanted = app.store.people.aids_of(match.first_players[seat]).rated
    return Phrase("Not rated") if wanted else None


def why_not_rated(app: App, game_id: str, match: Match) -> Phrase | None:
    for seat, reason in reasons_against(app.store, game_id, match).items():
        if seat not in (match.round.rated or ()):
            why = reason or Phrase("that is settled at the deal")
            return Phrase("Not rated for {name}: {why}", name=match.names[seat], why=why)
    return None
