"""Fits a match to the table: its layout, and what is shown of each seat."""

from collections.abc import Sequence

from pygame import FRect

from game.match.match import Match
from game.match.record import Player
from game.rules.phrase import Phrase
from game.storage.settings import Settings
from game.ui.kit.characters import character_of, faces_of
from game.ui.kit.language import Text
from game.ui.table.director import cut_of
from game.ui.table.layout import Seating
from game.ui.table.poses import Pose, Spot
from game.ui.table.protocol import GameTable
from game.ui.table.seats import Pair, SeatLook
from game.ui.table.stage import Stage

_NEARLY_OUT = 3


class Arranger:
    """Keeps a stage's layout in step with the window and the seats."""

    def __init__(self, stage: Stage, game: GameTable, match: Match) -> None:
        self._stage = stage
        self._game = game
        self._match = match
        self._size: tuple[float, float] | None = None
        self._seating: Seating | None = None

    def fit(
        self, area: FRect, bottom: int, settings: Settings, open_hands: bool, growth: float = 1
    ) -> None:
        fanned = settings.discards == "fanned"
        seating = Seating(tuple(self._match.names), bottom, fanned, open_hands, growth)
        if (area.size, seating) == (self._size, self._seating):
            return
        layout = self._game.arrange(area, seating)
        for seat, box in layout.seats.items():
            layout.spots[cut_of(seat)] = Spot(Pose(*box.panel.center, 92).rect, "loose", angle=-5)
        self._stage.arrange(layout, at_once=area.size != self._size)
        self._size, self._seating = area.size, seating

    def looks(
        self, players: Sequence[Player], scores: Sequence[int] | None, racing: bool = True
    ) -> list[SeatLook]:
        """The race is read from the stage, so that it never runs ahead of the cards."""
        assert self._seating is not None
        match, names, faces = self._match, self._seating.names, faces_of(players)
        left = [len(self._stage.piles.get(self._game.race_pile(s), ())) for s in range(len(names))]
        totals = [sum(left[seat] for seat in side) for side in match.sides]
        looks: dict[int, SeatLook] = {}
        for number, (side, total) in enumerate(zip(match.sides, totals, strict=True)):
            for seat in side:
                mate = next((other for other in side if other != seat), None)
                notes: list[Text] = []
                if (level := players[seat].level) and players[seat].profile:
                    notes.append(Phrase("{name} stands in", name=character_of(level).name))
                if mate == self._seating.bottom:
                    notes.append(Phrase("Your partner"))
                elif mate is not None:
                    notes.append(Phrase("with {name}", name=names[mate]))
                if scores and match.has_several_rounds:
                    notes.append(self._game.score(scores[seat]))
                run = 1 - left[seat] / self._game.race_length(match.options, len(names), seat)
                looks[seat] = SeatLook(
                    names[seat],
                    faces[seat],
                    tuple(notes),
                    None if mate is None else Pair(number, faces[mate]),
                    progress=max(run, 0) if racing else 0,
                    leads=racing and total == min(totals) and totals.count(total) == 1,
                    to_go=total if racing and total <= _NEARLY_OUT else 0,
                )
        return [looks[seat] for seat in range(len(names))]
