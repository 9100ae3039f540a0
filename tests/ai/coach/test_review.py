"""Hints, judgements and reviews, over both games."""

import random
from collections.abc import Iterator, Sequence
from functools import partial
from typing import Any

import pytest
from msgspec.structs import replace

from ai import coach
from ai.arena.games import play_round
from ai.coach import benchmark, reviewer
from ai.coach.summary import verdict
from ai.registry import make_bot
from ai.skipbo.coach import chances_and_luck as skipbo_luck
from ai.skipbo.coach import reasons as skipbo_reasons
from ai.stopgo.coach import chances_and_luck as stopgo_luck
from game.match.analysis import Review
from game.match.round import Round
from game.match.undo import ends_decision
from game.rules.skipbo import SkipBoState
from tests.ai.coach.lines import recorded_decisions
from tests.ai.stopgo.positions import with_hidden_cards_moved
from tests.fixtures.games import new_match, play, sample

TABLES = [
    ("skipbo", 2, {"stock": 5}),
    ("skipbo", 4, {"stock": 5, "teams": True}),
    ("stopgo", 2, {}),
    ("stopgo", 3, {"extras": 4}),
    ("stopgo", 4, {"must_lay": True}),
]
every_table = pytest.mark.parametrize("table", TABLES, ids=lambda table: f"{table[0]}{table[1]}")
Table = tuple[str, int, dict[str, Any]]
hint, judge, review = (
    partial(each, names=benchmark.NAMES) for each in (coach.hint, coach.judge, coach.review)
)


@pytest.fixture(autouse=True)
def little_work(monkeypatch: pytest.MonkeyPatch, quick_coach: None) -> None:
    monkeypatch.setattr(stopgo_luck, "ALTERNATIVES", 2)
    monkeypatch.setattr(skipbo_luck, "ALTERNATIVES", 2)
    monkeypatch.setattr(reviewer, "OTHER_DEALS", 4)


@pytest.fixture
def no_causes(monkeypatch: pytest.MonkeyPatch) -> Iterator[None]:
    """Looking for them is most of the work, and they have tests of their own."""
    monkeypatch.setattr(skipbo_reasons, "_weighed", lambda *_: None)
    yield
    skipbo_reasons._cause.cache_clear()


without_causes = pytest.mark.usefixtures("no_causes")


def finished_review(current: Round) -> Review:
    *_, last = review(current)
    return last


def follow_hints(current: Round, decisions: int = 1000) -> Round:
    for _ in range(decisions):
        if not current.outcome:
            steps = [current.play(move) for move in hint(current.view()).moves]
            assert [ends_decision(step) for step in steps] == [False] * (len(steps) - 1) + [True]
    return current


@every_table
@without_causes
def test_a_review_fills_in_as_it_goes_and_ends_at_the_result(table: Table) -> None:
    match = new_match(*table, deal=2)
    bots = [make_bot(table[0], "beginner", seat) for seat in range(table[1])]
    play_round(match.round, bots, max_moves=1000)
    parts, outcome = list(review(match.round)), match.round.outcome
    last = parts[-1]
    assert [part.progress for part in parts] == sorted({part.progress for part in parts})
    assert last.progress == 1 and len(last.chances) == len(match.round.steps) + 1
    assert all(part.chances == last.chances[: len(part.chances)] for part in parts)
    assert all(min(row) >= 0 and sum(row) == pytest.approx(1) for row in last.chances)
    assert outcome and last.chances[-1] == tuple(s[0] in outcome.winners for s in match.sides)
    assert sum(seat.luck for seat in last.seats) == pytest.approx(0, abs=1e-6)
    costs = [mistake.cost for mistake in last.mistakes]
    assert costs and costs == sorted(costs, reverse=True)
    assert all(sum(m.seat == seat for m in last.mistakes) <= 3 for seat in range(table[1]))
    assert all(judge(match.round, mistake.step) == mistake for mistake in last.mistakes)


@every_table
@pytest.mark.parametrize("moves", [0, 1, 8])
@without_causes
def test_an_unfinished_round_can_be_reviewed(table: Table, moves: int) -> None:
    last = finished_review(play(new_match(*table), moves).round)
    assert last.progress == 1 and len(last.chances) == moves + 1


@every_table
@without_causes
def test_following_the_hints_gives_nothing_away(table: Table) -> None:
    last = finished_review(follow_hints(new_match(*table, deal=3).round, decisions=12))
    assert not last.mistakes
    assert all(seat.given_away == 0 for seat in last.seats)
    assert sum(seat.decisions for seat in last.seats) > 0


def with_a_win_passed_up(table: Table, level: str) -> tuple[Round, int]:
    """A round lost by ending a turn instead of playing a chain, and that move's index."""
    for deal in range(1, 100):
        current = new_match(*table, deal=deal).round
        bots = [make_bot(table[0], level, seat) for seat in range(table[1])]
        play_round(current, bots, max_moves=1000)
        chain = [current.undo().move]
        while not ends_decision(current.steps[-1]):
            chain.insert(0, current.undo().move)
        step, blunder = len(current.steps), current.play(current.view().legal[-1])
        play_round(current, bots, max_moves=step + 8)
        punished = current.outcome and all(
            s.seat != blunder.seat for s in current.steps[step + 1 :]
        )
        if len(chain) > 1 and punished and current.steps[-1] is not blunder:
            return current, step
    raise AssertionError("no deal had such an end")


@pytest.mark.parametrize(("table", "level"), [(TABLES[0], "casual"), (TABLES[2], "beginner")])
@without_causes
def test_passing_up_a_winning_chain_comes_first(table: Table, level: str) -> None:
    current, step = with_a_win_passed_up(table, level)
    first, *lesser = finished_review(current).mistakes
    assert (first.step, first.played) == (step, (current.steps[step].move,))
    assert "wins the round" in str(first.reason)
    assert lesser
    while len(current.steps) > step:
        current.undo()
    assert [current.play(move) for move in first.best.moves][-1].after.outcome


@pytest.mark.parametrize("name", ["skipbo-standstill", "skipbo-partners-blocked"])
def test_a_decision_goes_on_past_a_stop_that_reveals_nothing(name: str) -> None:
    current = sample(name).round
    spanning = [
        steps
        for steps in recorded_decisions(current)
        if any(not s.after.seats[s.seat].hand or s.move.from_stock for s in steps[:-1])
    ]
    assert spanning
    for steps in spanning[:10]:
        decision = judge(current, current.steps.index(steps[0]))
        assert decision.played == tuple(step.move for step in steps)
        assert 0 <= decision.cost <= 1


def skipbo_with_hidden_cards_moved(state: SkipBoState, dice: random.Random) -> SkipBoState:
    others = [seat for number, seat in enumerate(state.seats) if number != state.turn]
    cards = [*state.draw, *(card for seat in state.seats for card in seat.stock[:-1])]
    cards += [card for seat in others for card in seat.hand]
    dice.shuffle(cards)

    def others_for(old: Sequence[int]) -> tuple[int, ...]:
        return tuple(cards.pop() for _ in old)

    seats = tuple(
        replace(
            seat,
            stock=others_for(seat.stock[:-1]) + seat.stock[-1:],
            hand=others_for(seat.hand) if seat in others else seat.hand,
        )
        for seat in state.seats
    )
    return replace(state, seats=seats, draw=tuple(cards))


@every_table
def test_unseen_cards_change_neither_hint_nor_judgement(table: Table) -> None:
    move_hidden = {"skipbo": skipbo_with_hidden_cards_moved, "stopgo": with_hidden_cards_moved}
    dice, costs = random.Random(0), []
    for moves in range(2, 24, 3):
        state = play(new_match(*table), moves).round.state
        changed = move_hidden[table[0]](state, dice)
        assert changed != state
        said = []
        for start in (state, changed):
            current, choices = new_match(*table).round, random.Random(moves)
            current.start = start
            advice = hint(current.view())
            while not ends_decision(current.play(choices.choice(current.view().legal))):
                pass
            said.append((advice, judge(current, 0)))
        assert said[0] == said[1]
        costs.append(said[0][1].cost)
    assert any(costs)


@every_table
@without_causes
def test_the_beginning_of_a_hint_costs_nothing(table: Table) -> None:
    current = follow_hints(new_match(*table).round, decisions=6)
    step = len(current.steps)
    current.play(hint(current.view()).moves[0])
    assert judge(current, step).cost == 0


@every_table
def test_a_waiting_seat_gets_no_hint(table: Table) -> None:
    current = new_match(*table).round
    with pytest.raises(ValueError, match="seat to move"):
        hint(current.view(current.dealer))


def test_a_verdict_tells_luck_from_skill() -> None:
    assert str(verdict(-0.3, 0.02, 9, False)) == "No clear mistake, but the cards were unkind"
    assert str(verdict(0.0, 0.1, 9, True)) == "Gave a little away, with ordinary cards"
    assert str(verdict(0.3, 0.6, 9, True)) == "Costly choices, though the cards were kind"


@pytest.mark.parametrize(
    ("check", "expected"),
    [("calibration", "90-100%"), ("levels", "beginner"), ("reasons", "themes of")],
)
def test_the_benchmark_runs(check: str, expected: str, capsys: pytest.CaptureFixture[str]) -> None:
    benchmark.main([check, "stopgo", "--games", "1", "--positions", "5"])
    assert expected in capsys.readouterr().out


@pytest.mark.parametrize("rule", ["must_lay", "stock", "teams"])
def test_the_benchmark_refuses_a_rule_that_cannot_be_turned_on(rule: str) -> None:
    with pytest.raises(SystemExit, match="2"):
        benchmark.main(["calibration", "skipbo", "--games", "1", "--rule", rule])
