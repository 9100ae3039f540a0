"""Marks on the piles that the others changed since a person's last turn."""

from collections.abc import Mapping

from game.match.narration import touched_by_others
from game.match.referee import Referee
from game.rules.places import Place
from game.ui.kit import widgets
from game.ui.kit.canvas import Canvas
from game.ui.table.stage import Stage


class Changes:
    def __init__(self, referee: Referee) -> None:
        self._referee = referee
        self._known: tuple[object, Mapping[Place, int]] = (None, {})

    @property
    def others_have_moved(self) -> bool:
        current = self._referee.match.round
        return any(step.seat != current.turn for step in current.steps)

    def piles(self) -> Mapping[Place, int]:
        """They are marked until the person's own first move."""
        current = self._referee.match.round
        if not current.steps or self._referee.mover in (None, current.steps[-1].seat):
            return {}
        if self._known[0] is not current.state:
            self._known = current.state, touched_by_others(current, current.turn)
        return self._known[1]


def draw_changes(canvas: Canvas, stage: Stage, changes: Mapping[Place, int]) -> None:
    """Only a counted pile gets a number: anywhere else it would be taken for a card's."""
    assert stage.layout is not None
    theme = canvas.theme
    for place, taken in changes.items():
        spot, pile = stage.layout.spots[place], stage.piles.get(place)
        if not pile:
            continue
        rect = pile[-1].goal.rect
        size = max(24, rect.w * 0.27)
        corner = rect.right - size * 0.3, rect.y + size * 0.24
        if spot.counted:
            widgets.badge(canvas, corner, f"−{taken}", size + 4, (theme.hint, theme.sheet))
        elif spot.style != "loose":
            canvas.symbol("circle", corner, size * 1.1, "#ffffff")
            canvas.symbol("circle", corner, size * 0.86, theme.hint)
