"""Rules of thumb that choose a turn from one's own hand, quickly enough for playouts."""

from typing import NamedTuple

from ai.stopgo.bits import (
    GUARDS,
    LANE_OF,
    LANES,
    NUMBERS,
    ONE_PLUS,
    ONE_STOP,
    PLUS_SHIFT,
    STOP_SHIFT,
    STOPPABLE,
    STOPS,
    colours_in,
    each_bit,
    runs_from,
)

STRANDING = 50.0
"""The cost of keeping a + with fewer than two colours to lay it between."""


class Weights(NamedTuple):
    """What each thing is worth. To *release* is to lay a run's last card: others can go on."""

    lay: float = 0.0
    """Laying anything, rather than passing."""
    card: float = 0.0
    last_spare: float = 0.0
    """Using up the last card of a run that can be laid without releasing."""
    release: float = 0.0
    per_foreign: float = 0.0
    """Releasing, for each card of the colour that others hold or may draw."""
    per_gap: float = 0.0
    """Releasing, for each foreign card before one's own next card."""
    per_awaited: float = 0.0
    """Releasing, for each foreign card below one's own highest."""
    per_own: float = 0.0
    """Releasing, for each own card further up."""
    per_run: float = 0.0
    """Releasing, for each own run further up."""
    holding_top: float = 0.0
    """Releasing, with the colour's 12 further up in one's own hand."""
    last_gate: float = 0.0
    """Releasing one's last card of a colour that others still need."""
    closing: float = 0.0
    """Laying a 12."""
    plus: float = 0.0
    plus_late: float = 0.0
    """Spending a +, for each colour that the hand has run out of."""
    stop_instead: float = 0.0
    """An S as the turn's only card."""
    stop_besides: float = 0.0
    """An S after number cards."""
    stop_late: float = 0.0
    """Spending an S, for each colour that the hand has run out of."""


class Policy:
    def __init__(self, weights: Weights) -> None:
        self.weights = weights
        # Keyed by a hand's cards in one colour, the lowest playable: at most 4 * 4,095 entries.
        self._best_lays: dict[int, tuple[float, int]] = {}

    def choose(self, hand: int, need: int, blocked: int, must_lay: bool) -> tuple[int, int]:
        """A whole turn: what leaves the hand, and the lanes that it stops."""
        weights = self.weights
        starts = hand & need & ~blocked
        numbers = hand & NUMBERS
        if not (numbers + starts) & numbers and (stops := _out(hand, need, blocked)) is not None:
            return hand, stops
        gain, spent = -2 * STRANDING, 0
        if hand >= ONE_PLUS and starts:
            gain, spent = self._lay_holding_plus(hand, starts)
        else:
            rest = starts
            while rest:
                start = rest & -rest
                rest -= start
                cards = hand & LANE_OF[start]
                option = self._best_lays.get(cards) or self._best_lay(cards)
                if option[0] > gain:
                    gain, spent = option
        passing = -2 * STRANDING if must_lay and starts else -weights.lay
        if gain < passing:
            gain, spent = passing, 0
        if hand & STOPS:
            urgency = weights.stop_late * (len(LANES) - colours_in(hand))
            if weights.stop_instead + urgency > gain and (lane := _to_stop(hand, need, blocked)):
                return ONE_STOP, lane
            if spent and weights.stop_besides + urgency > 0:
                lane = _to_stop(hand - spent, need + (spent & NUMBERS), blocked)
                return spent + ONE_STOP * bool(lane), lane
        return spent, 0

    def score(self, hand: int, need: int, spent: int, stops: int, laid: bool) -> float:
        """The worth of any turn, on the scale by which `choose` picks among a few."""
        weights = self.weights
        total = weights.lay if spent and not laid else 0.0
        for lane in LANES:
            if count := (spent & lane).bit_count():
                total += self._gain(hand & lane, count)
        missing = len(LANES) - colours_in(hand)
        total += (spent >> PLUS_SHIFT) * (weights.plus + weights.plus_late * missing)
        for lane in LANES:
            if stops & lane:
                alone = spent == ONE_STOP and not laid
                total += weights.stop_instead if alone else weights.stop_besides
                total += weights.stop_late * missing
                total += _foreign(hand - spent, need + (spent & NUMBERS), lane) / 100
        return total - STRANDING * strands_plus(hand, spent)

    def _lay_holding_plus(self, hand: int, starts: int) -> tuple[float, int]:
        options = []
        for start in each_bit(starts):
            cards = hand & LANE_OF[start]
            options.append(self._best_lays.get(cards) or self._best_lay(cards))
        options.sort(reverse=True)
        gain, spent = options[0]
        colours = colours_in(hand)
        bonus = self.weights.plus + self.weights.plus_late * (len(LANES) - colours)
        for further, cards in options[1 : 1 + (hand >> PLUS_SHIFT)]:
            if further + bonus > 0 or colours == 2:
                gain += further + bonus
                spent += cards + ONE_PLUS
        if colours == 2 and strands_plus(hand, spent):
            gain -= STRANDING
        return gain, spent

    def _best_lay(self, cards: int) -> tuple[float, int]:
        start = cards & -cards
        run = runs_from(start, cards).bit_count()
        self._best_lays[cards] = best = max(
            (self._gain(cards, count), (start << count) - start)
            for count in {1, max(run - 1, 1), run}
        )
        return best

    def _gain(self, cards: int, count: int) -> float:
        """Laying the lowest `count` of a hand's cards in one colour."""
        weights = self.weights
        start = cards & -cards
        run = runs_from(start, cards).bit_count()
        gain = weights.card * count + (weights.last_spare if 0 < run - 1 <= count else 0.0)
        if count < run:
            return gain
        following = start << run
        to_come = (LANE_OF[start] & GUARDS).bit_length() - following.bit_length()
        if not to_come:
            return gain + weights.closing
        own = cards // following
        gain += weights.release + weights.per_foreign * (to_come - own.bit_count())
        if not own:
            return gain + weights.last_gate
        return (
            gain
            + weights.per_gap * ((own & -own).bit_length() - 1)
            + weights.per_awaited * (own.bit_length() - own.bit_count())
            + weights.per_own * own.bit_count()
            + weights.per_run * (own & ~(own << 1)).bit_count()
            + weights.holding_top * (own.bit_length() == to_come)
        )


def strands_plus(hand: int, spent: int) -> bool:
    """Whether the turn keeps a + while giving up the second colour that it needs."""
    return hand - spent >= ONE_PLUS and colours_in(hand - spent) < 2 <= colours_in(hand)


def _foreign(hand: int, need: int, lane: int) -> int:
    """How many cards of the colour others are after; few, if the hand blocks it anyway."""
    if hand & need & lane:
        return 0
    return (((GUARDS & lane) - (need & lane)) & ~hand).bit_count()


def _to_stop(hand: int, need: int, blocked: int) -> int:
    best, most = 0, -1
    for lane in LANES:
        if need & lane & STOPPABLE and not blocked & lane:
            foreign = _foreign(hand, need, lane)
            if foreign > most:
                best, most = lane, foreign
    return best


def _out(hand: int, need: int, blocked: int) -> int | None:
    """For a hand whose numbers are all in playable runs: the lanes to stop if it can go out."""
    numbers, pluses = hand & NUMBERS, hand >> PLUS_SHIFT
    if pluses < colours_in(hand) - 1:
        return None
    if pluses:
        # Each + needs a change of colour, and the longest run can only be split so often.
        count = numbers.bit_count()
        longest = max((numbers & lane).bit_count() for lane in LANES)
        if pluses > min(count - 1, 2 * (count - longest)):
            return None
    held = (hand & STOPS) >> STOP_SHIFT
    piles = each_bit((need + numbers) & STOPPABLE & ~blocked)[:held]
    return sum(LANE_OF[card] for card in piles) if len(piles) == held else None
