"""A table in sentences, for somebody who cannot see it. It is given only what the screen shows."""

from collections.abc import Iterable, Sequence

from game.match.narration import move_told
from game.match.round import Round
from game.rules.phrase import Phrase
from game.rules.places import DRAW, Card, Moved, Place, Table, hand_of
from game.ui.kit.language import Text, joined
from game.ui.table.choices import Targets
from game.ui.table.narration import Narration, Pile, contents

_TOLD_IN_FULL = 1


def titled(title: Text, parts: Sequence[Text]) -> Text:
    return joined([title, joined(parts, ", ")], ": ")


def turn_told(played: Round, name: str, moves: Sequence[int], in_full: bool) -> Text:
    """Briefly, a run of cards is only counted, and a bare ending is left out."""
    if not in_full and len(moves) > 1 and not _laid(played, moves[-1]):
        moves = moves[:-1]
    counted = [index for index in moves if _is_plain(played, index)]
    if in_full or len(counted) <= _TOLD_IN_FULL:
        counted = []
    words: list[Text] = [move_told(played, i).words for i in moves if i not in counted]
    if count := len(counted):
        words.insert(
            0, Phrase("lays {n} card in the middle", "lays {n} cards in the middle", n=count)
        )
    return joined([name, joined(words, ", ")], " ")


def _laid(played: Round, index: int) -> list[Moved]:
    return [e for e in played.steps[index].events if isinstance(e, Moved) and e.source != DRAW]


def _is_plain(played: Round, index: int) -> bool:
    laid = _laid(played, index)
    return len(laid) == 1 and laid[0].target.seat is None


class Telling:
    def __init__(self, narration: Narration, table: Table, names: Sequence[str]) -> None:
        self._narration, self._table, self._names = narration, table, names

    def _pile(self, place: Place) -> Pile:
        pile = self._narration.pile(place, self._table, self._names)
        return pile or Pile(Phrase("Hand", context="cards held"))

    def _name(self, place: Place, user: int | None) -> Text:
        """A partner's pile is called after its owner."""
        name = self._pile(place).name
        if place.seat is None or user in (None, place.seat):
            return name
        return Phrase("{pile} of {name}", pile=name, name=self._names[place.seat])

    def cards(self, cards: Iterable[Card]) -> list[Text]:
        return list(map(self._narration.card, cards))

    def pile(self, place: Place, fanned: bool = False, user: int | None = None) -> Text:
        pile, cards = self._pile(place), self._table.get(place, ())
        if place.kind == "hand":
            cards, fanned = cards[::-1], True
        return titled(self._name(place, user), [contents(self._narration, pile, cards, fanned)])

    def seat(self, seat: int, fanned: bool) -> list[Text]:
        return [self.pile(hand_of(seat)), *self.open_piles(seat, fanned)]

    def open_piles(self, seat: int, fanned: bool) -> list[Text]:
        piles = (place for place in self._narration.open_piles(seat) if self._table.get(place))
        return [self.pile(place, fanned) for place in piles]

    def middle(self) -> Text:
        """Without those that are closed for good."""
        every = map(self._pile, self._narration.middle().places)
        piles = (pile for pile in every if pile.takes or pile.stopped_by is not None)
        wanted = [
            pile.takes or titled(pile.short or pile.name, [pile.state or ""]) for pile in piles
        ]
        return titled(Phrase("Next", context="the cards that the piles in the middle take"), wanted)

    def card(self, place: Place, card: Card, targets: Targets, user: int) -> Text:
        """What it is, where it lies and where it fits."""
        parts: list[Text] = [self._narration.card(card), self._name(place, user)]
        plays = {at: play for at, play in targets.plays.items() if at.seat is None}
        if plays:
            piles = [self._pile(at) for at in plays]
            where = joined([pile.short or pile.name for pile in piles], ", ")
            everywhere = len(plays) == len(self._narration.middle().places)
            parts.append(
                Phrase("fits anywhere") if everywhere else Phrase("fits on {piles}", piles=where)
            )
            parts += dict.fromkeys(tag for play in plays.values() for tag in play.tags)
        return joined(parts, ", ")

    def outcome(self, played: Round) -> Text:
        """The pile that the last move's card went to, if that says it all."""
        laid = _laid(played, len(played.steps) - 1)
        if len(laid) != 1:
            return ""
        if (target := laid[0].target) in self._narration.middle().places:
            return self._pile(target).state or ""
        is_own = target in self._narration.open_piles(played.steps[-1].seat)
        return self.pile(target) if is_own else ""
