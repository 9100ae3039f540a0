"""The one place that decides which table and card back a match is shown with."""

from collections.abc import Iterable

from game.match.match import Match
from game.progress.stages import spot_in
from game.storage.store import Store
from game.ui.kit.decor import Decor
from game.ui.kit.homes import HOMES


def decor_of(store: Store, match: Match) -> Decor:
    """It is asked for every frame."""
    if spot := spot_in(match.rules.name, match.stage):
        key = HOMES[spot[0] - 1].key
        return Decor(key, key)
    # The choice goes round with the deal, so that everybody's is seen.
    dealer = match.round.dealer
    people = [*filter(None, map(store.people.of, match.players[dealer:] + match.players[:dealer]))]
    return Decor(_first(each.table for each in people), _first(each.back for each in people))


def _first(places: Iterable[int]) -> str:
    return next((HOMES[place - 1].key for place in places if place), "")
