"""Piles and cards as the page draws them."""

from collections import Counter
from collections.abc import Callable
from typing import Any

from game.phones.sights import Sight
from game.rules.places import Card, Place, hand_of
from game.ui.kit.characters import faces_of
from game.ui.kit.language import Text, joined
from game.ui.kit.wording import names_of
from game.ui.table.narration import contents
from game.ui.table.protocol import GAMES

Data = dict[str, Any]
Say = Callable[[Text], str]


def id_of(place: Place, card: Card | None = None) -> str:
    return f"hand-{card}" if place.kind == "hand" else f"{place.kind}-{place.seat}-{place.slot}"


class PilesPage:
    def __init__(self, sight: Sight, say: Say, shows_buried: bool) -> None:
        self._sight, self._say, self._shows_buried = sight, say, shows_buried
        self._game = GAMES[sight.rules.name].table
        self._narration = GAMES[sight.rules.name].narration
        self.faces, self.names = faces_of(sight.players), names_of(sight.players)

    def face(self, card: Card | None, place: Place, index: int) -> Data | None:
        return None if card is None else self._game.face(card, place, index)._asdict()

    def pile(self, place: Place) -> Data:
        sight = self._sight
        pile, cards = (
            self._narration.pile(place, sight.table, self.names),
            sight.table.get(place, ()),
        )
        assert pile, f"a phone shows {place}, so it needs a name"
        fanned = place.kind == "discard" and self._shows_buried
        seen = list(enumerate(cards))[0 if fanned else -1 :]
        label = joined([pile.name, contents(self._narration, pile, cards, fanned)], ": ")
        return {
            "id": id_of(place),
            "label": self._say(label),
            "number": pile.number,
            "cards": [self.face(card, place, index) for index, card in seen],
            "count": 0 if place.seat is None else len(cards),
            "fanned": fanned,
            "changed": place in sight.touched,
            "wants": self._say(pile.wants),
            "symbol": pile.symbol,
            "stoppedBy": None if pile.stopped_by is None else self.faces[pile.stopped_by],
        }

    def hand(self, seat: int) -> list[Data]:
        place, order = hand_of(seat), self._game.order
        cards = (card for card in self._sight.table.get(place, ()) if card is not None)
        new, hand = Counter(self._sight.drawn), []
        for card in sorted(cards, key=order):
            hand.append(
                {
                    "id": id_of(place, card),
                    "label": self._say(self._narration.card(card)),
                    "face": self.face(card, place, 0),
                    "group": order(card)[0],
                    "drawn": new[card] > 0,
                }
            )
            new[card] -= 1
        return hand
