"""What stands out on the table just now, given the pointer, the focus and the card taken up."""

from collections.abc import Container, Mapping
from dataclasses import dataclass, field

from pygame import FRect

from game.rules.places import Place
from game.ui.kit.canvas import Point
from game.ui.table.gestures import Gestures
from game.ui.table.nodes import cards_by_id, pile_id
from game.ui.table.stage import Sprite, Stage


@dataclass
class Emphasis:
    turn: int | None = None
    lit: Mapping[Place, FRect] = field(default_factory=dict)
    aimed: Place | None = None
    selected: Sprite | None = None
    hovered: Sprite | None = None
    focused: Sprite | None = None
    pointed_out: Sprite | None = None
    """The card that a refusal is about."""
    fitting: frozenset[Sprite] = frozenset()
    """The cards that are framed because they could be laid."""
    spread: Place | None = None
    """The pile that is fanned out in full."""
    silent: Container[Place] = ()
    """Empty spots that do not say what they want."""


def pile_to_spread(
    stage: Stage, gestures: Gestures, focused: str, pointer: Point | None
) -> Place | None:
    """The pile under the focus, or else the pointer, if some of its cards cannot be seen."""
    assert stage.layout is not None
    for place, spot in stage.layout.spots.items():
        pile = stage.piles.get(place, [])
        if spot.style != "fan" or len(pile) < 2:
            continue
        if focused:
            pointed = focused in (pile_id(place), *cards_by_id(place, pile))
        else:
            pointed = pointer is not None and gestures.area_of(place).collidepoint(pointer)
        if pointed and pile[0].goal[:2] == pile[1].goal[:2] and pile[-1].progress == 1:
            return place
    return None
