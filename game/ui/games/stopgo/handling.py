"""The cards and gestures of Stop & go +."""

from collections.abc import Mapping

from game.rules.phrase import Phrase
from game.rules.places import Card, Place, hand_of
from game.rules.stopgo import StopGoOptions, StopGoView
from game.rules.stopgo.model import COLOURS, END, PLUS, STOP, TOP, StopGoMove, hand_order, pile_of
from game.rules.stopgo.moves import COLOUR_NAMES, card_name
from game.rules.stopgo.notation import lay, stop
from game.ui.games.stopgo import layout, tracks
from game.ui.games.stopgo.cards import face_of
from game.ui.kit.art.cards import Face
from game.ui.table.poses import Rank
from game.ui.table.protocol import Offer, Play


def _with_plus(run: list[str]) -> Play:
    note = Phrase("changing colour spends one of your + cards")
    moves = (lay(run[0], with_plus=True), *map(lay, run[1:]))
    return Play(moves, Phrase("Costs a +"), note, (PLUS, *run))


class StopGoTable:
    arrange = staticmethod(layout.arrange)
    decorate = staticmethod(tracks.draw_tracks)

    def face(self, card: Card, place: Place, index: int) -> Face:
        return face_of(str(card))

    def order(self, card: Card) -> Rank:
        group, position = divmod(hand_order(str(card)), TOP)
        return group, position + 1

    def sources(self, view: StopGoView) -> list[Place]:
        return [hand_of(view.seat)]

    def targets(self, view: StopGoView) -> list[Place]:
        return [pile_of(colour) for colour in COLOURS]

    def attempt(self, view: StopGoView, source: Place, card: Card, target: Place) -> Play | Phrase:
        colour, card = COLOURS[target.slot], str(card)
        height = view.piles[colour]
        if card == STOP:
            return Play((stop(colour),))
        if card == PLUS and view.colour is None:
            return Phrase("Lay a number card first; then a + lets you change colour")
        if card != PLUS and card[0] != colour:
            return Phrase("This pile is for {colour}", colour=COLOUR_NAMES[colour])
        if height == TOP:
            return Phrase("This pile is closed")
        last = height + 1 if card == PLUS else int(card[1:])
        run = [f"{colour}{number}" for number in range(height + 1, last + 1)]
        if missing := [needed for needed in run if needed not in view.hand]:
            return Phrase("This pile needs the {card} first", card=card_name(missing[0]))
        switching = view.colour not in (None, colour) and PLUS in view.hand
        if card == PLUS or switching:
            return _with_plus(run)
        return Play(tuple(map(lay, run)), cards=tuple(run))

    def obvious(self, view: StopGoView, plays: Mapping[Place, Play]) -> Place | None:
        firsts = {place: play.moves[0] for place, play in plays.items()}
        free = [
            place for place, move in firsts.items() if move.kind == "lay" and not move.with_plus
        ]
        return free[0] if free else None

    def button(self, view: StopGoView) -> Offer | None:
        if view.laid:
            return Offer(Phrase("End turn"), END, natural=True)
        natural = not self.fitting(view)
        if not view.draw_count:
            return Offer(
                Phrase("Pass", context="verb: make no move"),
                END,
                natural,
                Phrase("Passing costs nothing now"),
            )
        price = Phrase("You will then hold {n} cards", n=len(view.hand) + 1)
        return Offer(Phrase("Draw a penalty card"), END, natural, price, draws=1)

    def fitting(self, view: StopGoView) -> frozenset[Card]:
        return frozenset(
            PLUS if move.with_plus else move.card if move.kind == "lay" else STOP
            for move in view.legal
            if move != END
        )

    def prompt(self, view: StopGoView) -> Phrase:
        if END not in view.legal and (view.must_lay or view.always_lay):
            return Phrase("a card fits, so you must lay one")
        if END not in view.legal:
            return Phrase("everyone has passed, so now you must lay a card")
        colours = {card[0] for card in view.hand if card not in (STOP, PLUS)}
        if view.legal == (END,) and STOP in view.hand and not colours:
            return Phrase("your S is stuck until there is a pile to stop")
        out_of_colours = not colours or (
            not view.draw_count and len(colours | {view.colour} - {None}) < 2
        )
        if PLUS in view.hand and out_of_colours:
            return Phrase("your + is stuck: it needs numbers of two colours")
        if view.legal == (END,):
            return Phrase("nothing more fits") if view.laid else Phrase("no card fits")
        if view.laid:
            return Phrase("lay more, or end the turn")
        if view.draw_count:
            return Phrase("lay a card, or draw a penalty card")
        return Phrase("lay a card, or pass")

    def warning(self, view: StopGoView, move: StopGoMove) -> Phrase | None:
        return None

    def automatic(self, view: StopGoView) -> StopGoMove | None:
        return END if view.legal == (END,) and not view.draw_count and not view.laid else None

    def race_pile(self, seat: int) -> Place:
        return hand_of(seat)

    def race_length(self, options: StopGoOptions, seats: int, seat: int) -> int:
        return TOP

    def score(self, points: int) -> Phrase:
        return Phrase("{n} win", "{n} wins", n=points)

    def goal(self, target: int) -> Phrase:
        return Phrase("first to {target} wins", target=target)

    def cut_result(self, dealer: str) -> Phrase:
        return Phrase("{name} cut the lowest card, and deals", name=dealer)
