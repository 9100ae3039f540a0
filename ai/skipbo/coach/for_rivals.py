"""Causes that lie with a rival: their stock card, and the cards on their discard piles."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import partial
from typing import NamedTuple

from ai.coach.evaluator import Cause
from ai.coach.wording import how_often
from ai.skipbo import race
from ai.skipbo.certain import goes_out, next_side
from ai.skipbo.chain import chain_to_stock
from ai.skipbo.coach import figures
from ai.skipbo.coach.contrast import Contrast, Suspect, clearly_more, listed, runs, the
from ai.skipbo.coach.remains import Build, Remains, own_seats
from ai.skipbo.situation import DISCARDS, RIVAL, SIDES, place_of
from game.rules.phrase import Phrase
from game.rules.skipbo.model import PILES, TOP, WILD

THEMES = "guard", "watch", "block"
_NEAR = 3
"""A pile is close to a stock card if it takes at most so many cards before it."""


class _Rival(NamedTuple):
    seat: int
    """Of partners, the one who plays first can play the stock card of either."""
    owner: int
    place: int
    stock: int


class _Threat(NamedTuple):
    words: Phrase
    """They follow "then" or "otherwise", so the German begins with its verb."""
    uses_discards: bool = False


def stock_cards(pair: Contrast) -> Iterator[Suspect]:
    for rival in _rivals(pair):
        # What the mover holds matters only against the side that plays next.
        distances = {each.distance(rival.stock) for each in (pair.better, pair.worse)}
        if rival.seat == pair.next_seat or len(distances) > 1:
            yield Suspect(
                pair.with_idle_stock_card(rival.place),
                partial(_about_stock, pair, rival),
                partial(_aside, pair, rival),
                partial(_is_let_in, pair, rival),
                _handed_over(pair, rival),
            )


def _handed_over(pair: Contrast, rival: _Rival) -> float:
    """A stock card that the next player is sure of counts as played."""
    if rival.seat != pair.next_seat or pair.better.heights == pair.worse.heights:
        return 0.0
    if not figures.sure_way(pair.view, pair.worse.heights, rival.seat, rival.owner):
        return 0.0
    table = pair.better.table
    per_card = race.standing(table, 0)[2] / (table[SIDES] - 1)
    return float(per_card * (1 - _reach(pair, rival, pair.better.heights)))


def _rivals(pair: Contrast) -> Iterator[_Rival]:
    view, sides = pair.view, pair.better.table[SIDES]
    for later in range(1, len(view.players)):
        owner, seat = ((view.seat + n) % len(view.players) for n in (later, later % sides))
        if owner not in own_seats(view) and (stock := view.players[owner].stock_top):
            yield _Rival(seat, owner, place_of(later, sides), stock)


def _most_helped(pair: Contrast) -> _Rival | None:
    def gain(rival: _Rival) -> float:
        return _reach(pair, rival, pair.worse.heights) - _reach(pair, rival, pair.better.heights)

    return max(filter(partial(_is_let_in, pair), _rivals(pair)), key=gain, default=None)


def let_in(pair: Contrast) -> Phrase | None:
    """What the worse line offers a rival, whatever that weighs. It follows "then"."""
    threat = (rival := _most_helped(pair)) and _threat(pair, rival)
    return threat.words if threat else None


def aside(pair: Contrast) -> Cause | None:
    """The same, to follow another cause."""
    rival = _most_helped(pair)
    return rival and _aside(pair, rival)


def going_out(pair: Contrast) -> Cause:
    """The worse line loses for certain, and the better does not."""
    heights, name = pair.worse.heights, pair.names[pair.next_seat]
    anyhow = Phrase("{name} goes out from open cards, and wins the round", name=name)
    if goes_out(next_side(pair.view, pair.better.heights)):
        play = Phrase("Build {cards} to keep your turn going", cards=listed(pair.better.builds))
        reason = Phrase("{play}. Otherwise {threat}", play=play, threat=anyhow)
        return Cause(reason, Phrase("Then {threat}", threat=anyhow), "block")
    side = [each for each in _rivals(pair) if each.seat == pair.next_seat]
    way = figures.sure_way(pair.view, heights, side[0].seat, side[0].owner)[:-1]
    if side[1:] or not way:
        words = anyhow
    else:
        words = Phrase(
            "{name} goes out from open cards: they build {cards} from their discards, and then"
            " their last stock card",
            name=name,
            cards=listed(way),
        )
    return _averting(pair, side[0], _Threat(words, bool(way)))


def _reach(pair: Contrast, rival: _Rival, heights: Sequence[int]) -> float:
    return figures.rival_reaches(pair.view, tuple(sorted(heights)), rival.seat, rival.owner)


def _is_let_in(pair: Contrast, rival: _Rival) -> bool:
    return _threat(pair, rival) is not None


def _threat(pair: Contrast, rival: _Rival) -> _Threat | None:
    """None unless the worse line makes the rival's stock card easier to reach."""
    better, worse, name, stock = pair.better, pair.worse, pair.names[rival.seat], rival.stock
    if better.heights == worse.heights:
        return None
    more, less = (_reach(pair, rival, each.heights) for each in (worse, better))
    if more <= less:
        return None
    if more == 1:
        *way, _ = figures.sure_way(pair.view, worse.heights, rival.seat, rival.owner)
        if not way:
            return _Threat(
                Phrase(
                    "{name} can play the {stock} from their stock at once", name=name, stock=stock
                )
            )
        words = Phrase(
            "{name} can build {cards} from their discards, and then the {stock} from their stock",
            name=name,
            cards=listed(way),
            stock=stock,
        )
        return _Threat(words, True)
    if clearly_more(more, less):
        often, seldom = how_often(more), how_often(less)
        if bridge := _bridge(pair, rival):
            words = Phrase(
                "{name} can use {cards} from their discards, and reach their {stock} {often},"
                " instead of {seldom}",
                name=name,
                cards=listed(bridge),
                stock=stock,
                often=often,
                seldom=seldom,
            )
            return _Threat(words, True)
        return _Threat(
            Phrase(
                "{name} can reach their {stock} {often}, instead of {seldom}",
                name=name,
                stock=stock,
                often=often,
                seldom=seldom,
            )
        )
    near, far = worse.distance(stock), better.distance(stock)
    if near >= far or near > _NEAR + 1:
        return None
    return _Threat(
        Phrase(
            "{name} needs only {n} card to reach their {stock}, instead of {far}",
            "{name} needs only {n} cards to reach their {stock}, instead of {far}",
            name=name,
            stock=stock,
            n=near,
            far=far,
        )
    )


def _bridge(pair: Contrast, rival: _Rival) -> list[Build]:
    """The rival's top discards on the easiest way that only the worse line leaves them."""
    side = {rival.seat, rival.owner}
    tops = {pile[-1] for seat in side for pile in pair.view.players[seat].discards if pile}
    heights = Counter(pair.worse.heights) - Counter(pair.better.heights)
    ways = (figures.way(height, rival.stock) for height in heights)
    way = min(ways, key=lambda way: (len(way - tops), len(way)))
    numbers = sorted(way & tops, key=lambda number: (number - rival.stock) % TOP)
    return [Build(number, number, "discard") for number in numbers]


def _about_stock(pair: Contrast, rival: _Rival) -> Cause | None:
    if threat := _threat(pair, rival):
        return _averting(pair, rival, threat)
    return _about_control(pair, pair.names[rival.owner], rival.stock)


def _opening(pair: Contrast, rival: _Rival) -> list[Build]:
    """The builds of the worse line that let the rival in. None if it is what that line omits."""

    def without(run: list[Build]) -> float:
        heights = list(pair.worse.heights)
        if run[-1].number % TOP in heights:
            heights[heights.index(run[-1].number % TOP)] = run[0].number - 1
        return _reach(pair, rival, heights)

    more, less = (_reach(pair, rival, each.heights) for each in (pair.worse, pair.better))
    run = min(runs(pair.only_worse), key=without, default=[])
    if run and without(run) < (more + less) / 2:
        return run
    return [] if _passing(pair, rival) else pair.only_worse


def _passing(pair: Contrast, rival: _Rival) -> list[Build]:
    return _run_up_to(rival.stock, pair.only_better)


def _averting(pair: Contrast, rival: _Rival, threat: _Threat) -> Cause:
    drawback, theme = Phrase("Then {threat}", threat=threat.words), "block"
    if opening := _opening(pair, rival):
        play, theme = _holding_back(pair, opening), "watch" if threat.uses_discards else "guard"
    elif passing := _passing(pair, rival):
        play = Phrase(
            "Build {cards} to get past the stock card of {name}",
            cards=listed(passing),
            name=pair.names[rival.owner],
        )
    else:
        play = Phrase("Build {cards}", cards=listed(pair.only_better or pair.better.builds))
    reason = Phrase("{play}. Otherwise {threat}", play=play, threat=threat.words)
    return Cause(reason, drawback, theme)


def _aside(pair: Contrast, rival: _Rival) -> Cause | None:
    # The way to a stock card has been spelled out, which is reason enough and long enough.
    gains_a_card = pair.better.stock_played is not None and pair.worse.stock_played is None
    if gains_a_card or not _is_let_in(pair, rival):
        return None
    name, stock = pair.names[rival.seat], rival.stock
    drawback = Phrase("It also helps {name} to reach their {stock}", name=name, stock=stock)
    opening, is_sure = _opening(pair, rival), _reach(pair, rival, pair.worse.heights) == 1
    if opening and pair.waits:
        opening = [pair.worse.builds[-1]]
    if opening and is_sure:
        reason = Phrase(
            "Building {cards} would also hand {name} the {stock} on their stock",
            cards=pair.extra(opening),
            name=name,
            stock=stock,
        )
    elif len(opening) == 1 and (opening[0].card != WILD or pair.waits):
        reason = Phrase(
            "Building {cards} would also help {name} to reach their {stock}",
            cards=pair.extra(opening),
            name=name,
            stock=stock,
        )
    else:
        reason = Phrase(
            "You also make it harder for {name} to reach their {stock}", name=name, stock=stock
        )
    return Cause(reason, drawback)


def _holding_back(pair: Contrast, builds: list[Build]) -> Phrase:
    if pair.waits:
        card = the(pair.worse.builds[-1].card)
        left = figures.as_left(pair.view, pair.better)
        if pair.worse.builds[1:] and chain_to_stock(left):
            return Phrase(
                "Leave {card} on the stock for now: you keep the cards to reach it", card=card
            )
        return Phrase("Leave {card} on the stock for now", card=card)
    wilds = [sum(b.card == WILD for b in each.builds) for each in (pair.better, pair.worse)]
    elsewhere = [build for build in pair.only_better if build.card == WILD]
    if builds[-1].card == WILD and elsewhere and wilds[0] >= wilds[1]:
        return Phrase(
            "Build the wild {here}, not {there}", here=_on(elsewhere[0]), there=_on(builds[-1])
        )
    return Phrase("Hold back {cards}", cards=pair.extra(builds))


def _on(build: Build) -> Phrase:
    if build.number == 1:
        return Phrase("on an empty pile")
    return Phrase("on the {number}", number=build.number - 1)


def _run_up_to(number: int, builds: list[Build]) -> list[Build]:
    """Those of the builds that lie on each other and end with this number."""
    by_number, run = {build.number % TOP: build for build in builds}, list[Build]()
    while (number - len(run)) % TOP in by_number:
        run.insert(0, by_number.pop((number - len(run)) % TOP))
    return run


def _about_control(pair: Contrast, name: str, stock: int) -> Cause | None:
    """The nearest pile is no further from the rival's card, so it is the next one that counts, or
    who holds the cards that lead past it."""
    better, worse = pair.better, pair.worse
    if _near_piles(worse, stock) > _near_piles(better, stock):
        passing = _run_up_to(stock, pair.only_better)
        drawback = Phrase(
            "This leaves one more pile close to the {stock} of {name}", stock=stock, name=name
        )
        if passing:
            reason = Phrase(
                "Build {cards}: that leaves one pile fewer close to the {stock} of {name}",
                cards=listed(passing),
                stock=stock,
                name=name,
            )
            return Cause(reason, drawback, "block")
        if nearing := [b for b in pair.only_worse if 0 < (stock - b.number) % TOP <= _NEAR + 1]:
            reason = Phrase(
                "Hold back {cards}, or one more pile comes close to the {stock} of {name}",
                cards=pair.extra(nearing),
                stock=stock,
                name=name,
            )
            return Cause(reason, drawback, "guard")
    for card in stock, stock - 1 or TOP:
        if _hold(better, card) > _hold(worse, card):
            return Cause(
                Phrase(
                    "Keep the {card} ready: it helps you to build past the {stock} of {name}"
                    " when a pile comes close",
                    card=card,
                    stock=stock,
                    name=name,
                ),
                Phrase(
                    "Then the {card} is less ready for building past the {stock} of {name}",
                    card=card,
                    stock=stock,
                    name=name,
                ),
                "block",
            )
    return None


def _near_piles(remains: Remains, stock: int) -> int:
    return sum((stock - 1 - height) % TOP <= _NEAR for height in remains.heights)


def _hold(remains: Remains, card: int) -> tuple[int, int]:
    """In the hand, nothing can cover it."""
    return remains.free.count(card), remains.hand.count(card)


def discards(pair: Contrast) -> Iterator[Suspect]:
    fewer, more = (_unloaded(pair, each, pair.next_seat) for each in (pair.better, pair.worse))
    if len(more) > len(fewer) and pair.only_worse:
        without = pair.both(lambda each: each.having(DISCARDS + RIVAL * PILES, *[0] * PILES))
        freed = list((Counter(more) - Counter(fewer)).elements())
        yield Suspect([without], partial(_about_discards, pair, freed))


def _about_discards(pair: Contrast, freed: list[int]) -> Cause:
    for rival in _rivals(pair):
        if rival.seat == pair.next_seat and (threat := _threat(pair, rival)):
            return _averting(pair, rival, threat)
    words = Phrase(
        "{name} gets rid of {cards} from their discard piles",
        name=pair.names[pair.next_seat],
        cards=listed([Build(card, card, "discard") for card in freed]),
    )
    leading = [run for run in runs(pair.only_worse) if run[-1].number % TOP + 1 in freed]
    play = _holding_back(pair, leading[0] if leading else pair.only_worse)
    reason = Phrase("{play}. Otherwise {threat}", play=play, threat=words)
    return Cause(reason, Phrase("Then {threat}", threat=words), "watch")


def _unloaded(pair: Contrast, remains: Remains, seat: int) -> list[int]:
    """The numbers that a rival could build from its discard piles alone."""
    piles, heights = [*map(list, pair.view.players[seat].discards)], list(remains.heights)
    built = []
    while fitting := [p for p in piles if p and p[-1] != WILD and p[-1] - 1 in heights]:
        built.append(card := fitting[0].pop())
        heights[heights.index(card - 1)] = card % TOP
    return built
