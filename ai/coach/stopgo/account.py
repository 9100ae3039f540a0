"""Chances and luck as an onlooker sees them: every hand open, and only the draw pile unknown."""

import random
from collections.abc import Sequence

from ai.coach.evaluator import Line, difference, mean_of
from ai.stopgo import forecast, search
from ai.stopgo.bits import BIT_OF, pack
from ai.stopgo.playout import Style, play_out
from ai.stopgo.position import Position, World
from ai.stopgo.solver import Ending
from ai.stopgo.turns import turns
from ai.stopgo.weights import weights_for
from game.match.round import Step
from game.rules.places import DRAW, Moved
from game.rules.stopgo import STOPGO, StopGoState

WORK = 4000
WAVER = 0.4
UPSETS = 0.16
"""At a larger table the playouts are still too sure: this share of rounds is taken to be anyone's.
Fitted to 150 expert games with four seats."""


def chances(states: Sequence[StopGoState], history: Line) -> list[float]:
    return mean_of([_chances(state, WORK // len(states)) for state in states])


def luck(step: Step, history: Line) -> list[float]:
    """Each future is played out twice: as dealt, and with the cards just drawn exchanged."""
    drawn = [
        (event.target.seat, BIT_OF[str(event.card)])
        for event in step.events
        if isinstance(event, Moved) and event.source == DRAW and event.target.seat is not None
    ]
    position, rng = _position(step.after), random.Random(f"luck/{tuple(map(str, history))}")
    worlds = _worlds(step.after, search.playouts_for(position, WORK), rng)
    others = [_exchanged(world, drawn, rng) for world in worlds]
    expected = _played_out(position, others)
    if position.nothing_hidden:  # what the forecast could not tell about the hands is luck too
        return difference(_chances(step.after, WORK), expected)
    return difference(_played_out(position, worlds), expected)


def _position(state: StopGoState) -> Position:
    return Position.of(STOPGO.view(state, state.turn))


def _chances(state: StopGoState, work: int) -> list[float]:
    position = _position(state)
    if position.nothing_hidden:
        ending, options = Ending(position), turns(position)
        value = 1.0 if any(map(ending.wins, options)) else max(map(ending.value, options))
        return _by_seat(position, value)
    rng = random.Random(f"chances/{position}")
    return _played_out(position, _worlds(state, search.playouts_for(position, work) + 1, rng))


def _by_seat(position: Position, movers_chance: float) -> list[float]:
    return [movers_chance if seat == position.seat else 1 - movers_chance for seat in range(2)]


def _played_out(position: Position, worlds: Sequence[World]) -> list[float]:
    """From the start of a turn, which is played like all the later ones."""
    seat, need = position.seat, position.need
    if position.nothing_hidden:
        guesses = (forecast.chance(hands[seat], hands[1 - seat], need) for hands, _ in worlds)
        return _by_seat(position, sum(guesses) / len(worlds))
    guess, must_lay = search.forecast_for(position.seats), position.silent >= position.seats
    shares = []
    for number, world in enumerate(worlds):
        styles = _styles(position.seats, number)
        choose = styles[seat][not position.draw_count]
        spent, stops = choose(world.hands[seat], need, position.blocked, must_lay)
        shares.append(play_out(position, world, spent, stops, styles, guess))
    upsets = 0 if guess else UPSETS
    return [(1 - upsets) * share + upsets / position.seats for share in mean_of(shares)]


def _styles(seats: int, seed: int) -> list[Style]:
    """With open hands and nothing to draw every playout would be the same, and the chance far too
    sure of itself. So where no forecast ends them, the players now and then take another view."""
    drawing, ending = search.style(weights_for(seats))
    if search.forecast_for(seats):
        return [(drawing, ending)] * seats
    otherwise, chance = search.style(weights_for(2))[1], random.Random(seed).random

    def wavering(hand: int, need: int, blocked: int, must_lay: bool) -> tuple[int, int]:
        return (otherwise if chance() < WAVER else ending)(hand, need, blocked, must_lay)

    return [(drawing, wavering)] * seats


def _worlds(state: StopGoState, count: int, rng: random.Random) -> list[World]:
    hands, draw = list(map(pack, state.hands)), sorted(BIT_OF[card] for card in state.draw)
    return [World(hands, sorted(draw, key=lambda _: rng.random())) for _ in range(count)]


def _exchanged(world: World, drawn: Sequence[tuple[int, int]], rng: random.Random) -> World:
    """The world with the drawn cards drawn again, and as little else changed as can be."""
    hands, cards = world.hands[:], [*(card for _, card in drawn), *world.draw]
    for index, (seat, card) in enumerate(drawn):
        other = rng.randrange(index, len(cards))
        cards[index], cards[other] = cards[other], cards[index]
        hands[seat] += cards[index] - card
    return World(hands, cards[len(drawn) :])
