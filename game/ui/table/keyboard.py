"""Cards and piles as stops for the focus, and the actions that reach a pile directly."""

from collections.abc import Callable
from functools import partial

from game.rules.places import Place
from game.ui.platform.actions import Action
from game.ui.table.gestures import Gestures, Intent
from game.ui.table.nodes import card_id, pile_id
from game.ui.table.stage import Stage


def gestures_at(stage: Stage, gestures: Gestures) -> dict[str, Callable[[], Intent]]:
    """By node: the cards within reach or, with one taken up, the piles that it may go to."""
    if gestures.pick:
        return {pile_id(place): partial(gestures.put, place) for place in gestures.pick.plays}
    return {
        card_id(stage, place, sprite): partial(gestures.lift, place, sprite)
        for place, sprite in gestures.reachable()
    }


def pile_for(stage: Stage, action: Action) -> Place | None:
    assert stage.layout is not None
    return next((at for at, spot in stage.layout.spots.items() if spot.shortcut is action), None)


def use_pile(stage: Stage, gestures: Gestures, place: Place) -> Intent:
    """Put the card that is taken up there, or take up the pile's own."""
    if gestures.pick:
        return gestures.put(place)
    pile = stage.piles.get(place)
    return gestures.lift(place, pile[-1]) if pile else None
