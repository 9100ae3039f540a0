"""Why a line of Skip-Bo is good: the first of a list of things that is true of it."""

from dataclasses import dataclass

from ai.coach.evaluator import Line
from game.rules.phrase import Phrase
from game.rules.skipbo.model import PASS, TOP, WILD, SkipBoView, partner_of


@dataclass
class _Built:
    """The mover's cards and the building piles after the builds of a line."""

    hand: list[int]
    needs: list[int]
    discards: list[list[int]]
    count: int = 0

    @classmethod
    def by(cls, view: SkipBoView, line: Line) -> "_Built":
        discards = [list(pile) for pile in view.players[view.seat].discards]
        built = cls(list(view.hand), [height + 1 for height in view.build], discards)
        for source, _, target in (move.partition(">") for move in line):
            if target.startswith("b"):
                slot = int(target[1]) - 1
                built.needs[slot] = _following(built.needs[slot])
                built.count += 1
                if source[0] == "h":
                    built.hand.remove(int(source[1:]))
                elif source[0] == "d":
                    built.discards[int(source[1]) - 1].pop()
        return built


def reason(view: SkipBoView, line: Line) -> Phrase:
    if from_stock := [move for move in line if move.startswith(("s>", "ps>"))]:
        return _for_stock(view, line, from_stock)
    source, _, target = line[-1].partition(">")
    if line[-1] == PASS:
        return Phrase("With no card left in hand, the turn ends with a pass")
    built = _Built.by(view, line)
    if target[0] == "b":
        return Phrase("This leaves your hand empty, so you draw new cards and play on")
    card, slot = int(source[1:]), int(target[1]) - 1
    built.hand.remove(card)
    return (
        _against_next_player(view, built)
        or _for_building(view, built)
        or _for_discard(card, built.discards[slot])
        or _for_keeping(view, built, card)
        or Phrase("This ends your turn on discard pile {pile}", pile=slot + 1)
    )


def _following(number: int) -> int:
    return number % TOP + 1


def _for_stock(view: SkipBoView, line: Line, from_stock: list[str]) -> Phrase:
    side = [view.seat, partner_of(view.seat, len(view.players))] if view.teams else [view.seat]
    if sum(view.players[seat].stock_count for seat in side) == len(from_stock):
        return Phrase("This plays the last stock card and wins the round")
    if from_stock[0].startswith("ps"):
        return Phrase("This reaches your partner’s stock card")
    if line[0] == from_stock[0] and view.players[view.seat].stock_top == WILD:
        number = view.build[int(line[0][-1]) - 1] + 1
        return Phrase("Your stock card is a wild: play it as the {card}", card=number)
    if line[0] == from_stock[0]:
        return Phrase("Your stock card fits right now")
    if WILD in _Built.by(view, line).hand:
        return Phrase("This reaches your stock card and still leaves you a wild")
    return Phrase("This reaches your stock card")


def _against_next_player(view: SkipBoView, built: _Built) -> Phrase | None:
    wanted = view.players[(view.seat + 1) % len(view.players)].stock_top
    if not wanted or wanted in built.needs:
        return None
    if wanted - 1 in view.build:
        return Phrase("This builds past the {stock} on the next player’s stock", stock=wanted)
    for card in built.hand:
        if card in built.needs and _following(card) == wanted:
            return Phrase(
                "Keep the {card}: it would let the next player reach their {stock}",
                card=card,
                stock=wanted,
            )
    return None


def _way_to(stock: int, needs: list[int]) -> list[int]:
    """The numbers that the nearest pile takes before a stock card fits."""
    start = min(needs, key=lambda need: (stock - need) % TOP)
    return [(start + step - 1) % TOP + 1 for step in range((stock - start) % TOP)]


def _for_building(view: SkipBoView, built: _Built) -> Phrase | None:
    if not built.count:
        return None
    stock = view.players[view.seat].stock_top
    before = [height + 1 for height in view.build]
    if stock and len(_way_to(stock, built.needs)) < len(_way_to(stock, before)):
        return Phrase("This brings a pile closer to the {stock} on your stock", stock=stock)
    if len(built.hand) + 1 < len(view.hand):
        return Phrase("Building from your hand makes room for more new cards next turn")
    if built.discards != [list(pile) for pile in view.players[view.seat].discards]:
        return Phrase("This clears cards from your discard piles")
    return None


def _for_discard(card: int, pile: list[int]) -> Phrase | None:
    if not pile:
        return Phrase("The discard goes on an empty pile, so it covers nothing")
    if card == WILD:
        return Phrase("A wild on top of a discard pile can still be built")
    if pile[-1] == card:
        return Phrase("The {card} goes on another {card}, which keeps them together", card=card)
    if pile[-1] == _following(card):
        return Phrase(
            "The {card} goes on the {under}, so they come off in order", card=card, under=pile[-1]
        )
    return None


def _for_keeping(view: SkipBoView, built: _Built, discarded: int) -> Phrase | None:
    stock = view.players[view.seat].stock_top
    way = _way_to(stock, built.needs) if stock else []
    if stock and (kept := [number for number in way if number in built.hand]):
        return Phrase(
            "This keeps the {card}, which is on the shortest way to your {stock}",
            card=kept[0],
            stock=stock,
        )
    if WILD in built.hand:
        return Phrase("This saves your wild for a later turn")
    if stock and way and discarded not in way:
        return Phrase(
            "The {card} is not on the shortest way to your {stock}", card=discarded, stock=stock
        )
    return None
