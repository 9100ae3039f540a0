"""What is said of each level is true under the real rules, in every turn of some rounds."""

from collections import Counter
from functools import cache
from typing import NamedTuple

import pytest

from ai.stopgo import odds
from ai.stopgo.position import Position
from ai.stopgo.turns import Turn, turns
from game.rules.stopgo import STOPGO, StopGoState
from game.rules.stopgo.model import COLOURS
from tests.ai.stopgo.positions import TABLES, after, minimax, position, turn_of, view_of
from tests.fixtures.games import new_match, parsed


class Played(NamedTuple):
    before: StopGoState
    moves: list

    @property
    def hand(self):
        return self.before.hands[self.before.turn]

    @property
    def ended(self):
        """Just before `end`."""
        return after(self.before, *(move for move in self.moves if move.kind != "end"))

    @property
    def left(self):
        return self.ended.hands[self.before.turn]

    @property
    def numbers(self):
        return [move for move in self.moves if move.kind == "lay"]

    @property
    def could_lay(self):
        return [move for move in STOPGO.legal(self.before) if move.kind == "lay"]

    @property
    def lets_others_in(self):
        ended = self.ended
        return any(
            height < 12 and stopper is None and f"{colour}{height + 1}" not in self.left
            for colour, height, stopper in zip(COLOURS, ended.piles, ended.stops, strict=True)
            if any(move.colour == colour for move in self.numbers)
        )

    @property
    def took_a_needless_penalty(self):
        cards = [move for move in STOPGO.legal(self.before) if move.kind != "end"]
        harmless = any(not Played(self.before, [move]).lets_others_in for move in cards)
        return bool(self.before.draw) and self.left == self.hand and harmless


@cache
def turns_by(level_number, always_lay=False):
    """At tables of every kind, leaving out the turns that end a round."""
    found = []
    for deal, (seats, extras, must_lay) in enumerate(TABLES[:3] if always_lay else TABLES * 2, 1):
        options = {"extras": extras, "must_lay": must_lay, "always_lay": always_lay}
        state = new_match("stopgo", seats, options, deal).round.start
        while not state.outcome:
            found.append(Played(state, [parsed(move) for move in turn_of(level_number, state)]))
            state = after(state, *found[-1].moves)
        found.pop()
    return found


def lays_all_it_can(turn):
    return [move.kind for move in STOPGO.legal(turn.ended)] == ["end"]


def never_waits_and_lays_the_whole_run(turn):
    rest = {f"{move.colour}{move.number + 1}" for move in turn.numbers}
    return bool(turn.numbers) == bool(turn.could_lay) and not rest & set(turn.left)


def lays_the_colour_it_holds_most_of(turn):
    held = Counter(card[0] for card in turn.hand)
    laid, possible = ([held[m.colour] for m in moves] for moves in (turn.numbers, turn.could_lay))
    return max(laid, default=0) == max(possible, default=0)


def never_waits_and_lays_one_card_a_pile(turn):
    piles = {move.colour for move in turn.numbers}
    return bool(turn.numbers) == bool(turn.could_lay) and len(piles) == len(turn.numbers)


def lets_nobody_in_while_it_can_draw(turn):
    if not (turn.before.draw and turn.lets_others_in):
        return True
    options = turns(Position.of(view_of(turn.before)))
    return all(Played(turn.before, list(each.lays)).lets_others_in for each in options)


def lets_nobody_in_while_it_holds_an_s(turn):
    return not ("S" in turn.left and turn.lets_others_in)


def keeps_its_s_until_three_numbers_are_left(turn):
    stopped = any(move.kind == "stop" for move in turn.moves)
    return not stopped or sum(card not in "S+" for card in turn.left) <= 3


HABITS = {
    1: lays_all_it_can,
    2: never_waits_and_lays_the_whole_run,
    3: lays_the_colour_it_holds_most_of,
    4: never_waits_and_lays_one_card_a_pile,
    5: lets_nobody_in_while_it_can_draw,
    6: lets_nobody_in_while_it_holds_an_s,
    7: keeps_its_s_until_three_numbers_are_left,
}


@pytest.mark.parametrize("level_number", HABITS)
def test_a_level_always_keeps_its_habit_and_the_next_does_not(level_number):
    assert [turn for turn in turns_by(level_number) if not HABITS[level_number](turn)] == []
    assert not all(map(HABITS[level_number], turns_by(level_number + 1)))


@pytest.mark.parametrize("level_number", HABITS)
def test_a_level_keeps_its_habit_under_always_lay(level_number):
    assert all(map(HABITS[level_number], turns_by(level_number, always_lay=True)))


def test_level_1_begins_with_its_longest_run():
    state = position("r9 r10 r11 g11 b12 y12 + S", "r12 g12 b11 y11")
    assert turn_of(1, state)[:4] == ["r9", "r10", "r11", "+g11"]


def test_level_8_never_lets_a_won_ending_of_two_slip():
    endings = [
        turn
        for turn in turns_by(8)
        if len(turn.before.hands) == 2 and sum(map(len, turn.before.hands)) <= 10
    ]
    assert endings
    for turn in endings:
        assert minimax(after(turn.before, *turn.moves)) == minimax(turn.before)
    minimax.cache_clear()


@pytest.mark.parametrize("level_number", range(1, 6))
def test_a_low_level_takes_no_penalty_while_a_card_would_open_nothing(level_number):
    assert not any(turn.took_a_needless_penalty for turn in turns_by(level_number))


@pytest.mark.parametrize("level_number", range(6, 9))
def test_a_high_level_takes_such_a_penalty_only_where_it_pays(level_number):
    penalties = [turn for turn in turns_by(level_number) if turn.took_a_needless_penalty]
    compared = 0
    for turn in penalties:
        known = Position.of(view_of(turn.before))
        worth = odds.worth(known, turns(known))
        for move in STOPGO.legal(turn.before):
            if not Played(turn.before, [move]).lets_others_in:
                assert worth[Turn.of(turn.moves)] >= worth[Turn.of([move])]
                compared += 1
    assert compared
