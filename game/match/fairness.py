"""How many of the special cards each seat received, against what chance would give."""

from collections.abc import Sequence

from game.match.round import Round
from game.rules.places import DRAW, Card, Moved, Swept, TurnedUp


def special_cards(played: Round) -> list[tuple[int, float]]:
    """For each seat, (received, expected), among the cards that it drew or turned up.

    Special cards are those without a number. A card is expected to be one as often as they occur
    in the deck, or in the reshuffled pile that it was drawn from.
    """

    def special(card: Card | None) -> bool:
        return card is not None and played.rules.cut_rank(card) is None

    def share(cards: Sequence[Card]) -> float:
        return sum(map(special, cards)) / len(cards)

    received, expected = [0] * played.seats, [0.0] * played.seats
    shuffles = iter(played.steps[-1].shuffles if played.steps else ())
    in_deck = in_draw_pile = share(played.deck)
    for event in [*played.deal_events, *(e for step in played.steps for e in step.events)]:
        match event:
            case Swept(target=target) if target == DRAW:
                in_draw_pile = share(next(shuffles))
            case TurnedUp(card, place) if place.seat is not None:
                received[place.seat] += special(card)
                expected[place.seat] += in_deck
            case Moved(card, source, place) if source == DRAW and place.kind == "hand":
                assert place.seat is not None
                received[place.seat] += special(card)
                expected[place.seat] += in_draw_pile
    return list(zip(received, expected, strict=True))
