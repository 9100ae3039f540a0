"""A table that is joined in the middle of a round."""

from msgspec.structs import replace
from pygame import FRect

from game.storage.settings import Settings
from game.ui.canvas import Canvas
from game.ui.table.scene import TableScene


class FannedTable(TableScene):
    """Nobody has watched these discard piles grow, so they are fanned whatever the settings say."""

    def arrange(self, area: FRect) -> None:
        self.arranger.fit(area, self.director.bottom, self._fanned(), self.match.open_hands)

    def draw(self, canvas: Canvas) -> None:
        canvas.settings = self._fanned()
        super().draw(canvas)

    def _fanned(self) -> Settings:
        return replace(self.app.settings, discards="fanned")
