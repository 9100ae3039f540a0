"""The puzzles that come with the game are proved again, on the real rules."""

from collections import Counter
from datetime import date, timedelta
from zlib import crc32

import pytest
from msgspec.structs import replace

from ai.puzzles.mine import finds_in, select, shape_of
from ai.stopgo.position import Position
from ai.stopgo.solver import Ending
from ai.stopgo.turns import Turn
from game.puzzles import collection
from game.puzzles.protocol import PUZZLES
from game.puzzles.solver import Solver
from game.rules import GAMES

THEMES = {
    "skipbo": "reach guard block wilds discards refill prepare partner",
    "stopgo": "gate own-way spare penalty stop plus finish count",
}


@pytest.mark.parametrize("game", GAMES)
def test_every_puzzle_is_a_real_position_and_can_be_solved(game):
    rules, puzzles = GAMES[game], collection.puzzles_of(game)
    assert len({each.id for each in puzzles}) == len(puzzles)
    for puzzle in puzzles:
        seen = rules.view(
            PUZZLES[puzzle.view.game].dealt(puzzle.view, puzzle.deal), puzzle.view.seat
        )
        rules.check_view(seen)
        assert replace(seen, legal=()) == puzzle.view
        goal = collection.goal_of(puzzle)
        assert goal.verdict(goal.start) is None, puzzle.id
        assert Solver(goal).wins(goal.start), puzzle.id


@pytest.mark.parametrize("game", GAMES)
def test_every_grade_is_full_and_every_theme_has_several(game):
    assert [len(collection.of_grade(game, grade)) for grade in collection.GRADES] == [20] * 5
    counts = {theme: len(collection.with_theme(game, theme)) for theme in THEMES[game].split()}
    assert min(counts.values()) >= 5, counts


@pytest.mark.parametrize("game", GAMES)
def test_no_days_puzzle_returns_within_a_year_even_of_catching_it_up(game):
    for today in (date(2027, 1, 3), date(2027, 12, 19)):
        days = collection.open_days(today) + [today + timedelta(n) for n in range(1, 367)]
        puzzles = [collection.of_day(game, day) for day in days]
        assert len({each.id for each in puzzles}) == len(days) == 56 + 366
        assert all(each.daily for each in puzzles)


@pytest.mark.parametrize("game", GAMES)
def test_the_puzzles_of_release_1_1_keep_their_days_and_no_later_one_is_a_copy(game):
    puzzles = collection.puzzles_of(game)
    then, since = puzzles[:160], puzzles[160:]
    ids = " ".join(each.id for each in then).encode()
    assert crc32(ids) == {"skipbo": 1935165431, "stopgo": 1959051253}[game]
    for day in (date(2026, 12, 29) - timedelta(n) for n in range(60)):
        assert collection.of_day(game, day) == then[100 + day.toordinal() % 60]
    assert len(set(map(shape_of, since)) - set(map(shape_of, then))) == len(since)
    assert select([], puzzles) == puzzles


def test_a_recoloured_puzzle_has_the_same_shape():
    swap = str.maketrans("rygb", "ygbr")
    for puzzle in collection.of_grade("stopgo", 3):
        view = puzzle.view
        recoloured = replace(
            view,
            hand=tuple(card.translate(swap) for card in view.hand),
            piles={colour.translate(swap): top for colour, top in view.piles.items()},
            stops={colour.translate(swap): seat for colour, seat in view.stops.items()},
        )
        assert shape_of(replace(puzzle, view=recoloured)) == shape_of(puzzle)
        assert shape_of(replace(puzzle, view=replace(view, hand=view.hand[1:]))) != shape_of(puzzle)


def test_solutions_work_whatever_the_hidden_cards_are():
    for puzzle in collection.of_grade("skipbo", 2):
        goal, seat = collection.goal_of(puzzle), puzzle.view.seat
        moves = Solver(goal).solution(goal.start)
        for deal in (1, 2):
            start = state = PUZZLES[puzzle.view.game].dealt(puzzle.view, deal)
            for move in moves:
                state, _ = goal.rules.apply(state, move, tuple)
            if puzzle.goal == "empty-hand":
                assert state.turn == seat and len(state.draw) != len(start.draw)
            elif puzzle.goal in ("block", "prepare"):
                assert state.turn != seat and not state.outcome
            else:
                assert sum(len(s.stock) for s in state.seats) < sum(
                    len(s.stock) for s in start.seats
                )


def test_the_experts_own_solver_agrees_on_every_first_turn_of_the_endings():
    endings = [each for each in collection.puzzles_of("stopgo") if each.goal == "ending"]
    verdicts = Counter()
    for puzzle in endings[::4]:
        solver, other = Solver(collection.goal_of(puzzle)), Ending(Position.of(puzzle.view))
        for turn in solver.turns(solver.goal.start):
            verdicts[solver.wins(turn.end), other.wins(Turn.of(turn.moves))] += 1
    assert set(verdicts) == {(True, True), (False, False)}


@pytest.mark.parametrize("game", GAMES)
def test_the_miner_finds_puzzles_that_can_be_solved(game):
    found = next(find for number in range(1, 20) for find in finds_in(game, number))
    goal = collection.goal_of(found.puzzle)
    assert found.puzzle.themes and Solver(goal).solution(goal.start)
