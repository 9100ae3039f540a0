"""Why a line of Skip-Bo is good: things that are true of it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from ai.coach import wording
from ai.coach.evaluator import Cause, Choice, Moves, Names
from game.rules.phrase import Phrase
from game.rules.skipbo.model import PASS, TOP, WILD, SkipBoMove, SkipBoView, partner_of


@dataclass
class _Built:
    """The mover's cards and the building piles after the builds of a line."""

    hand: list[int]
    needs: list[int]
    discards: list[list[int]]
    count: int = 0

    @classmethod
    def by(cls, view: SkipBoView, line: Moves) -> "_Built":
        discards = [list(pile) for pile in view.players[view.seat].discards]
        built = cls(list(view.hand), [height + 1 for height in view.build], discards)
        for move in line:
            if move.is_build:
                built.needs[move.slot] = _following(built.needs[move.slot])
                built.count += 1
                if move.from_hand:
                    built.hand.remove(move.source.card)
                elif move.source.kind == "discard" and not move.source.partner:
                    built.discards[move.source.slot].pop()
        return built


HABITS: dict[str, Phrase] = {}


def cause(view: SkipBoView, better: Choice, worse: Choice, names: Names) -> Cause:
    drawback = wording.CLOSE if better.chance - worse.chance < 0.01 else wording.UNEXPLAINED
    return Cause(reason(view, better.moves, worse.moves), drawback.drawback)


def advice(view: SkipBoView, choices: Sequence[Choice], names: Names) -> Cause:
    return cause(view, choices[0], choices[min(1, len(choices) - 1)], names)


def nudge(view: SkipBoView, moves: Moves, theme: str, names: Names) -> Phrase:
    if moves[0].from_stock:
        return Phrase("Play the stock card")
    return Phrase("Follow the arrow")


def reason(view: SkipBoView, line: Moves, instead_of: Moves = ()) -> Phrase:
    true = list(reasons(view, line))
    shared = list(reasons(view, instead_of)) if instead_of else []
    return next((each for each in true if each not in shared), true[0])


def reasons(view: SkipBoView, line: Moves) -> Iterator[Phrase]:
    """All that speaks for a line, the weightiest first."""
    last = line[-1]
    if from_stock := [move for move in line if move.from_stock]:
        yield from _for_stock(view, line, from_stock)
    elif last == PASS:
        yield Phrase("With no card left in hand, the turn ends with a pass")
    elif last.is_build:
        yield Phrase("This leaves your hand empty, so you draw new cards and play on")
    else:
        built, card, slot = _Built.by(view, line), last.source.card, last.slot
        built.hand.remove(card)
        yield from _against_next_player(view, built)
        yield from _for_building(view, built)
        yield from _for_discard(card, built.discards[slot])
        yield from _for_keeping(view, built, card)
        yield Phrase("This ends your turn on discard pile {pile}", pile=slot + 1)


def _following(number: int) -> int:
    return number % TOP + 1


def _for_stock(view: SkipBoView, line: Moves, from_stock: list[SkipBoMove]) -> Iterator[Phrase]:
    side = [view.seat, partner_of(view.seat, len(view.players))] if view.teams else [view.seat]
    if sum(view.players[seat].stock_count for seat in side) == len(from_stock):
        yield Phrase("This plays the last stock card and wins the round")
    if from_stock[0].source.partner:
        yield Phrase("This reaches your partner’s stock card")
        return
    before, built = _Built.by(view, line[: line.index(from_stock[0])]), _Built.by(view, line)
    if view.players[view.seat].stock_top == WILD:
        number = before.needs[from_stock[0].slot]
        yield Phrase("Your stock card is a wild: play it as the {card}", card=number)
    elif not before.count:
        yield Phrase("Your stock card fits right now")
    elif WILD in built.hand:
        yield Phrase("This reaches your stock card and still leaves you a wild")
    else:
        yield Phrase("This reaches your stock card")
    if built.discards != _Built.by(view, ()).discards:
        yield Phrase("This clears cards from your discard piles")


def _against_next_player(view: SkipBoView, built: _Built) -> Iterator[Phrase]:
    wanted = view.players[(view.seat + 1) % len(view.players)].stock_top
    if not wanted or wanted in built.needs:
        return
    if wanted - 1 in view.build:
        yield Phrase("This builds past the {stock} on the next player’s stock", stock=wanted)
    for card in built.hand:
        if card in built.needs and _following(card) == wanted:
            yield Phrase(
                "Keep the {card}: it would let the next player reach their {stock}",
                card=card,
                stock=wanted,
            )


def _way_to(stock: int, needs: list[int]) -> list[int]:
    """The numbers that the nearest pile takes before a stock card fits."""
    start = min(needs, key=lambda need: (stock - need) % TOP)
    return [(start + step - 1) % TOP + 1 for step in range((stock - start) % TOP)]


def _for_building(view: SkipBoView, built: _Built) -> Iterator[Phrase]:
    if not built.count:
        return
    stock = view.players[view.seat].stock_top
    before = [height + 1 for height in view.build]
    if stock and len(_way_to(stock, built.needs)) < len(_way_to(stock, before)):
        yield Phrase("This brings a pile closer to the {stock} on your stock", stock=stock)
    if len(built.hand) + 1 < len(view.hand):
        yield Phrase("Building from your hand makes room for more new cards next turn")
    if built.discards != _Built.by(view, ()).discards:
        yield Phrase("This clears cards from your discard piles")


def _for_discard(card: int, pile: list[int]) -> Iterator[Phrase]:
    if not pile:
        yield Phrase("The discard goes on an empty pile, so it covers nothing")
    elif card == WILD:
        yield Phrase("A wild on top of a discard pile can still be built")
    elif pile[-1] == card:
        yield Phrase("The {card} goes on another {card}, which keeps them together", card=card)
    elif pile[-1] == _following(card):
        yield Phrase(
            "The {card} goes on the {under}, so they come off in order", card=card, under=pile[-1]
        )


def _for_keeping(view: SkipBoView, built: _Built, discarded: int) -> Iterator[Phrase]:
    stock = view.players[view.seat].stock_top
    way = _way_to(stock, built.needs) if stock else []
    if stock and (kept := [number for number in way if number in built.hand]):
        yield Phrase(
            "This keeps the {card}, which is on the shortest way to your {stock}",
            card=kept[0],
            stock=stock,
        )
    if WILD in built.hand:
        yield Phrase("This saves your wild for a later turn")
    if fitting := [card for card in (*built.hand, discarded) if card in built.needs]:
        yield Phrase("The {card} would fit now, but it can wait", card=fitting[0])
    if stock and way and discarded not in way:
        yield Phrase(
            "The {card} is not on the shortest way to your {stock}", card=discarded, stock=stock
        )
