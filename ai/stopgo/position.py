"""A position in bits, as one seat knows it."""

from typing import NamedTuple

from ai.stopgo.bits import (
    BIT_OF,
    LANE_OF_COLOUR,
    NUMBERS,
    ONE_PLUS,
    ONE_STOP,
    ONES,
    pack,
    pack_need,
    size,
)
from game.rules.stopgo.model import COLOURS, PLUS, STOP, StopGoMove, StopGoView


class Position(NamedTuple):
    """All that the seat to move knows. Made from a view, so it cannot hold a hidden card."""

    seat: int
    hand: int
    need: int
    stopped: tuple[int, ...]
    """The lanes that each seat has stopped."""
    lane: int
    """The colour being laid this turn, or 0."""
    laid: bool
    silent: int
    hand_counts: tuple[int, ...]
    draw_count: int
    unseen: int
    """The cards that others hold or may draw, as one hand."""
    must_lay: bool
    """Once the draw pile is gone, by either option. `has_to_lay` says whether this turn may be a
    pass."""
    always_lay: bool

    @classmethod
    def of(cls, view: StopGoView) -> "Position":
        hand = pack(view.hand)
        need = pack_need(view.piles[colour] for colour in COLOURS)
        known = (*view.hand, *view.spent)
        unseen = NUMBERS & ~hand & ~(need - ONES)
        unseen += ONE_STOP * (view.extras - known.count(STOP) - len(view.stops))
        unseen += ONE_PLUS * (view.extras - known.count(PLUS))
        return cls(
            seat=view.seat,
            hand=hand,
            need=need,
            stopped=tuple(
                sum(LANE_OF_COLOUR[colour] for colour, who in view.stops.items() if who == seat)
                for seat in range(len(view.players))
            ),
            lane=LANE_OF_COLOUR[view.colour] if view.colour else 0,
            laid=view.laid,
            silent=view.silent,
            hand_counts=tuple(player.hand_count for player in view.players),
            draw_count=view.draw_count,
            unseen=unseen,
            must_lay=view.must_lay or view.always_lay,
            always_lay=view.always_lay,
        )

    @property
    def seats(self) -> int:
        return len(self.hand_counts)

    @property
    def blocked(self) -> int:
        return sum(self.stopped)

    @property
    def playable(self) -> int:
        """The hand's cards that a pile takes next."""
        return self.hand & self.need & ~self.blocked

    @property
    def has_to_lay(self) -> bool:
        due = not self.draw_count if self.must_lay else self.silent >= self.seats
        return (due or self.always_lay) and not self.laid and bool(self.playable)

    @property
    def nothing_hidden(self) -> bool:
        return self.seats == 2 and not self.draw_count

    def after(self, move: StopGoMove) -> "Position":
        """After a legal move other than `end`."""
        stopped, counts = list(self.stopped), list(self.hand_counts)
        if move.kind == "stop":
            spent, lane = ONE_STOP, self.lane
            stopped[self.seat] += LANE_OF_COLOUR[move.colour]
        else:
            spent, lane = BIT_OF[move.card] + ONE_PLUS * move.with_plus, LANE_OF_COLOUR[move.colour]
        counts[self.seat] -= size(spent)
        return self._replace(
            hand=self.hand - spent,
            need=self.need + (spent & NUMBERS),
            stopped=tuple(stopped),
            lane=lane,
            laid=True,
            silent=0,
            hand_counts=tuple(counts),
        )
