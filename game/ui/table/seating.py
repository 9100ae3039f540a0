"""Fits a match to the table: its layout, and what each seat's panel says."""

from collections.abc import Sequence

from pygame import FRect

from game.match.match import Match
from game.match.record import Player
from game.rules.phrase import Phrase
from game.storage.settings import Settings
from game.ui.games.protocol import GameTable
from game.ui.language import Text, joined
from game.ui.table.director import cut_of
from game.ui.table.layout import Pose, Seating, Spot
from game.ui.table.painter import SeatText
from game.ui.table.stage import Stage
from game.ui.wording import LEVEL_NAMES


class Arranger:
    """Keeps a stage's layout in step with the window and the seats."""

    def __init__(self, stage: Stage, game: GameTable, match: Match) -> None:
        self._stage = stage
        self._game = game
        self._match = match
        self.show_levels = True
        self._size: tuple[float, float] | None = None
        self._seating: Seating | None = None

    def fit(self, area: FRect, bottom: int, settings: Settings) -> None:
        side = next(side for side in self._match.sides if bottom in side)
        partner = next((seat for seat in side if seat != bottom), None)
        fanned = settings.discards == "fanned"
        seating = Seating(tuple(self._match.names), bottom, partner, fanned)
        if (area.size, seating) == (self._size, self._seating):
            return
        layout = self._game.arrange(area, seating)
        for seat, box in layout.seats.items():
            layout.spots[cut_of(seat)] = Spot(Pose(*box.panel.center, 92).rect, "loose", angle=-5)
        self._stage.arrange(layout, at_once=area.size != self._size)
        self._size, self._seating = area.size, seating

    def texts(self, players: Sequence[Player], scores: Sequence[int] | None) -> list[SeatText]:
        assert self._seating is not None
        match, texts = self._match, []
        for seat, player in enumerate(players):
            role: list[Text] = (
                [LEVEL_NAMES[player.level]] if player.level and self.show_levels else []
            )
            mates = [
                other for side in match.sides if seat in side for other in side if other != seat
            ]
            if seat == self._seating.partner:
                role.insert(0, Phrase("Partner"))
            elif mates:
                role = role if len(match.players) < 5 else []  # six seats leave no room for both
                role.append(Phrase("with {name}", name=self._seating.names[mates[0]]))
            if note := self._game.seat_note(self._stage.piles, seat):
                role.append(note)
            score = self._game.score(scores[seat]) if scores and match.options.target > 1 else ""
            texts.append(SeatText(self._seating.names[seat], score, joined(role, " · ")))
        return texts
