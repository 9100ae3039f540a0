"""The one place that decides which table and card back a match is shown with."""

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
    return Decor()
