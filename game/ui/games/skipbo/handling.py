"""Skip-Bo's cards and gestures."""

from collections.abc import Mapping

from game.rules.phrase import Phrase
from game.rules.places import Card, Place, Table, hand_of
from game.rules.skipbo import SkipBoOptions, SkipBoView
from game.rules.skipbo.model import (
    BUILDS,
    PASS,
    PILES,
    TOP,
    WILD,
    SkipBoMove,
    Source,
    discard_of,
    partner_of,
    stock_of,
)
from game.rules.skipbo.notation import BUILDS_FROM, DISCARDS_FROM, PILE_SOURCES, STOCK_SOURCES
from game.ui.games.skipbo import layout
from game.ui.games.skipbo.cards import number, wild
from game.ui.kit.art.cards import Face
from game.ui.kit.canvas import Canvas
from game.ui.table.layout import Layout
from game.ui.table.poses import Rank
from game.ui.table.protocol import Offer, Play


class SkipBoTable:
    arrange = staticmethod(layout.arrange)

    def face(self, card: Card, place: Place, index: int) -> Face:
        if card != WILD:
            return number(int(card))
        return wild(index % TOP + 1 if place.kind in ("build", "completed") else 0)

    def order(self, card: Card) -> Rank:
        return 0, int(card) or TOP + 1

    def sources(self, view: SkipBoView) -> list[Place]:
        owners = [view.seat, partner_of(view.seat, len(view.players))][: 1 + view.teams]
        places = [stock_of(view.seat), hand_of(view.seat), *map(stock_of, owners[1:])]
        return places + [discard_of(owner, slot) for owner in owners for slot in range(PILES)]

    def targets(self, view: SkipBoView) -> list[Place]:
        discards = (place for place in self.sources(view) if place.kind == "discard")
        return [*BUILDS, *discards]

    def attempt(self, view: SkipBoView, source: Place, card: Card, target: Place) -> Play | Phrase:
        if target.seat not in (None, view.seat):
            return Phrase("You discard only on your own piles")
        taken = {
            "hand": Source("hand", int(card)),
            "stock": STOCK_SOURCES[source.seat != view.seat],
            "discard": PILE_SOURCES[source.seat != view.seat][source.slot],
        }[source.kind]
        moves = BUILDS_FROM if target.kind == "build" else DISCARDS_FROM
        return Play((moves[taken][target.slot],))

    def obvious(self, view: SkipBoView, plays: Mapping[Place, Play]) -> Place | None:
        builds = [place for place in plays if place.kind == "build"]
        return builds[0] if len({view.build[place.slot] for place in builds}) == 1 else None

    def button(self, view: SkipBoView) -> Offer | None:
        return (
            Offer(Phrase("Pass", context="verb: make no move"), PASS, natural=True)
            if PASS in view.legal
            else None
        )

    def fitting(self, view: SkipBoView) -> frozenset[Card]:
        return frozenset()

    def prompt(self, view: SkipBoView) -> Phrase:
        if all(move.is_build for move in view.legal):
            own_stock = any(move.source == STOCK_SOURCES[0] for move in view.legal)
            if view.force_stock and own_stock:
                return Phrase("your stock card fits, and the house rule says to play it")
            return Phrase("a place is free, and the house rule says to play your 1")
        if PASS in view.legal:
            return Phrase("nothing is left to draw, so play what you can, then pass")
        if not any(move.is_build for move in view.legal):
            return Phrase("nothing fits in the middle, so discard one card")
        if view.teams:
            return Phrase("play your cards or your partner’s, then discard one")
        return Phrase("play cards in the middle, then discard one")

    def warning(self, view: SkipBoView, move: SkipBoMove) -> Phrase | None:
        if not move.is_build and any(legal.from_stock for legal in view.legal):
            return Phrase("A stock card still fits on a building pile.")
        return None

    def automatic(self, view: SkipBoView) -> SkipBoMove | None:
        return None

    def decorate(self, canvas: Canvas, layout: Layout, table: Table) -> None:
        """The cards say it all."""

    def race_pile(self, seat: int) -> Place:
        return stock_of(seat)

    def race_length(self, options: SkipBoOptions, seats: int, seat: int) -> int:
        return options.stocks(seats)[seat]

    def score(self, points: int) -> Phrase:
        return Phrase("{n} point", "{n} points", n=points)

    def goal(self, target: int) -> Phrase:
        return Phrase("first to {target}", target=target)

    def cut_result(self, dealer: str) -> Phrase:
        return Phrase("{name} cut the highest card, and deals", name=dealer)
