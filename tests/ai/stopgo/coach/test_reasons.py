"""The reasons of Stop & go +, checked on real states, without the coach's own way of taking out."""

import random
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache
from typing import NamedTuple
from unittest.mock import patch

import pytest
from msgspec.structs import replace

from ai import coach
from ai.coach.evaluator import Cause, Choice
from ai.odds import chance_of
from ai.stopgo import odds
from ai.stopgo.coach import advice, chances_and_luck, nudges, reasons
from ai.stopgo.position import Position
from ai.stopgo.solver import Ending
from ai.stopgo.turns import Turn, turns
from game.match.analysis import Decision, Hint
from game.rules.phrase import Phrase
from game.rules.stopgo import STOPGO, StopGoState
from game.rules.stopgo.model import COLOURS, END, NUMBER_CARDS, StopGoMove
from game.rules.stopgo.moves import card_name
from game.storage.records import open_match
from game.ui.parts import syllabus
from tests.ai.stopgo.positions import (
    TABLES,
    after,
    position,
    random_states,
    turn_of,
    view_of,
    with_hidden_cards_moved,
)
from tests.fixtures.games import FIXTURES, new_match, parsed, spelled

NAMES = ("Ada", "Robin", "Mira", "Otto", "Lena", "Paul")
CARDS = {card_name(card): card for card in NUMBER_CARDS}
Moves = Sequence[StopGoMove]


class Case(NamedTuple):
    state: StopGoState
    better: Moves
    worse: Moves
    reason: Phrase
    theme: str

    @property
    def core(self) -> Phrase:
        core = self.reason
        while isinstance(inner := core.params.get("reason"), Phrase):
            core = inner
        return core

    def card(self, key: str = "card") -> str:
        said = self.core.params.get(key) or self.core.params["cards"]
        return CARDS.get(said) or CARDS[said.params["card"]]


def glanced(state: StopGoState) -> list[Choice]:
    """Every turn, best first. Without looking ahead, which would take most of the time."""
    seen = Position.of(view_of(state))
    worth = odds.worth(seen, turns(seen))
    chance = Ending(seen).value if seen.nothing_hidden else lambda turn: chance_of(worth[turn])
    ranked = sorted(worth, key=lambda turn: (chance(turn), worth[turn]), reverse=True)
    return [Choice(turn.moves(seen), chance(turn), turn[:2]) for turn in ranked]


def cause_at_a_glance(state: StopGoState, better: Choice, worse: Choice) -> Cause:
    def choice(view: object, moves: Moves) -> Choice:
        return next(each for each in glanced(state) if each.moves == moves)

    with patch.object(advice, "choice", choice):
        return reasons.cause(view_of(state), better, worse, NAMES)


@cache
def cases() -> list[Case]:
    found = []
    for deal, (seats, extras, must_lay) in enumerate(TABLES * 2, 1):
        states = random_states(seats, extras, deal, must_lay)
        for state in [s for s in states if not s.laid and len(STOPGO.legal(s)) > 1][::2]:
            best, *others = glanced(state)[:3]
            reason, _, theme = cause_at_a_glance(state, best, others[-1])
            found.append(Case(state, best.moves, others[-1].moves, reason, theme))
    return found


def saying(*beginnings: str) -> Iterator[Case]:
    found = [case for case in cases() if case.core.template.startswith(beginnings)]
    assert found
    yield from found


def gap(state: StopGoState, case: Case) -> float:
    """Between the two lines, less any card that is no longer in the hand."""

    def log_odds(moves: Moves) -> float:
        hand = state.hands[state.turn]
        left = [move for move in moves if move == END or move.card in hand]
        seen = Position.of(view_of(replace(state, laid=state.laid or left != [*moves])))
        return odds.worth(seen, [Turn.of(left)])[Turn.of(left)]

    return log_odds(case.better) - log_odds(case.worse)


def on_the_pile(state: StopGoState, cards: set[str]) -> StopGoState:
    added = Counter(card[0] for card in cards)
    piles = [height + added[colour] for colour, height in zip(COLOURS, state.piles, strict=True)]
    hands = tuple(tuple(card for card in hand if card not in cards) for hand in state.hands)
    return replace(state, piles=tuple(piles), hands=hands)


def estimated(*themes: str) -> list[Case]:
    """Those for which one cause is claimed, outside the solved endings."""
    return [
        case
        for case in cases()
        if case.theme in themes
        and (case.state.draw or len(case.state.hands) > 2)
        and not case.reason.template.startswith(("{reason}. And", "{reason}. Other things"))
    ]


def laid(moves: Moves) -> set[str]:
    return {move.card for move in moves if move.kind == "lay"}


@pytest.mark.parametrize("theme", ["gate", "hoard"])
def test_the_gap_goes_once_the_card_to_keep_is_on_its_pile_anyway(theme: str) -> None:
    checked = 0
    for case in estimated(theme):
        both_open = theme == "gate" and "fewer" in case.core.params
        if {"card", "cards"} & set(case.core.params) and not both_open:
            card = case.card()
            gone = {each for each in laid(case.worse) if each[0] == card[0]}
            without = on_the_pile(case.state, gone)
            assert gap(without, case) < gap(case.state, case) / 2, case
            checked += 1
    assert checked >= 5


def test_the_gap_goes_without_the_penalty_card() -> None:
    claimed = [
        case
        for case in saying("Take the penalty card", "This saves you a penalty")
        if "Other things" not in case.reason.template and " would cost " not in str(case.reason)
    ]
    assert claimed
    for case in claimed:
        free = replace(case.state, laid=True)
        assert gap(free, case) < gap(case.state, case) / 2, case


def test_the_gap_goes_once_the_cards_that_a_way_leads_to_are_somebody_elses() -> None:
    went = []
    for case in estimated("own-way"):
        state, seat = case.state, case.state.turn
        both = laid(case.better) | laid(case.worse)
        colours = {card[0] for card in laid(case.better) ^ laid(case.worse)}
        own = [card for card in state.hands[seat] if card[0] in colours and card not in both]
        hands = [[card for card in hand if card not in own] for hand in state.hands]
        hands[seat - 1] += own
        without = replace(state, hands=tuple(map(tuple, hands)))
        if all(len(hands[seat]) > len(line) for line in (case.better, case.worse)):
            went.append(gap(without, case) < gap(state, case) / 2)
    # Handing the cards over has effects of its own, so it cannot hold every time.
    assert len(went) >= 5 and sum(went) >= 0.75 * len(went)


def freed_by(case: Case, moves: Moves, card: str) -> list[str]:
    """What the others could lay in the card's colour after these moves."""
    state = after(case.state, *(move for move in moves if move != END))
    freed = []
    for number in range(state.piles[COLOURS.index(card[0])] + 1, 13):
        if f"{card[0]}{number}" in state.hands[case.state.turn]:
            break
        freed.append(f"{card[0]}{number}")
    return freed


def test_what_a_card_would_free_is_freed_by_the_worse_line_alone() -> None:
    for case in saying("The {card} would free"):
        freed = freed_by(case, case.worse, case.card())
        assert freed and not freed_by(case, case.better, case.card())
        if "freed" in case.core.params:
            said = str(case.core.params["freed"])
            assert said.startswith(str(card_name(freed[0]))) and said.endswith(freed[-1][1:])
        else:
            fewer = len(freed_by(case, case.better, case.card("other")))
            assert case.core.params["n"] == len(freed) > case.core.params["fewer"] == fewer


def test_a_safe_card_is_kept_by_the_better_line_alone_and_frees_nothing() -> None:
    for case in saying("The {cards} frees nothing", "Of the numbers that fit"):
        card = case.card()
        assert card in laid(case.worse) - laid(case.better)
        assert card[1:] == "12" or f"{card[0]}{int(card[1:]) + 1}" in view_of(case.state).hand


def test_a_rival_is_named_whenever_the_cause_is_what_they_get() -> None:
    gates = [c for c in cases() if c.theme == "gate" and "penalty" not in c.core.template]
    assert gates
    for case in gates:
        named = {name for name in NAMES if name in str(case.reason)}
        assert named and NAMES[case.state.turn] not in named


def test_no_sentence_is_a_stock_answer_and_every_theme_has_its_advice() -> None:
    counts = Counter(case.core.template for case in cases())
    assert max(counts.values()) < 0.3 * len(cases())
    assert {case.theme for case in cases()} - {""} <= set(nudges.HABITS)


def test_hints_do_not_depend_on_hidden_cards() -> None:
    dice = random.Random(0)
    for case in cases()[::18]:
        moved = with_hidden_cards_moved(case.state, dice)
        assert coach.hint(view_of(moved), NAMES) == coach.hint(view_of(case.state), NAMES)


def test_laying_two_cards_of_a_run_early_costs_safe_moves() -> None:
    match = open_match(FIXTURES / "coach" / "reason-stopgo.json")
    decision = coach.judge(match.round, 14, match.names)
    assert spelled(decision.played) == ["r2", "r3", "end"]
    assert decision.mistake and decision.theme == "hoard"
    assert str(decision.reason).startswith(
        "The red 2 and 3 free nothing for Robin: save these 2 safe moves for when you have to lay"
    )


def judged(name: str, move: int) -> Decision:
    match = open_match(FIXTURES / "coach" / f"{name}.json")
    return coach.judge(match.round, move - 1, match.names)


def test_an_s_that_throws_a_solved_ending_away_is_the_cause() -> None:
    decision = judged("wasted-s", 30)
    assert (spelled(decision.played), decision.cost) == (["S>b", "end"], 1)
    said = str(decision.reason)
    assert decision.theme == "stop" and said.startswith("The S would stop nobody")
    assert "red 2" not in said and "you run out of safe cards first" in said


def test_each_part_of_a_turn_gets_its_share() -> None:
    decision = judged("one-and-s", 7)
    assert spelled(decision.played) == ["b1", "S>b", "end"]
    view = open_match(FIXTURES / "coach" / "one-and-s.json").round.view_at(6)
    without_s = advice.choice(view, tuple(map(parsed, ["b1", "end"]))).chance
    s_costs, one_costs = without_s - decision.chance, decision.best.chance - without_s
    ratio = min(s_costs, one_costs) / max(s_costs, one_costs)
    share = "almost as much" if ratio > 0.7 else "about half as much" if ratio > 0.37 else "about a"
    theme, cause, other = (
        ("stop", "The S would hold up the blue 2", "laying the blue 1")
        if s_costs > one_costs
        else ("gate", "The blue 1 would free the blue 2", "putting an S on blue")
    )
    assert decision.theme == theme and str(decision.reason).startswith(cause)
    assert f"And {other} would cost {share}" in str(decision.reason)
    assert "an S" in str(decision.drawback)


def test_an_s_laid_to_dodge_a_penalty_card_is_called_wasted() -> None:
    decision = judged("s-reason", 9)
    assert spelled(decision.played) == ["S>r", "end"] and decision.theme == "stop"
    assert str(decision.reason).startswith(
        "The S would hold up the red 2 for just one turn. Save it for later"
    )


def test_a_plus_that_would_be_left_without_a_second_colour_is_named() -> None:
    state = position("y9 b7 b8 b9 b10 b11 b12 +", "r11 b6", "r12 y10 y11 y12")
    decision = coach.price(view_of(state), tuple(map(parsed, ["y9", "end"])), NAMES)
    assert decision.theme == "plus"
    assert "you would hold only blue. Your + needs two colours" in str(decision.reason)


def test_no_reason_speaks_in_percentages_and_a_hint_keeps_to_one_cause() -> None:
    assert not [case for case in cases() if "%" in str(case.reason)]
    view = open_match(FIXTURES / "coach" / "one-and-s.json").round.view_at(6)
    both = [advice.choices(view)[0], advice.choice(view, tuple(map(parsed, ["b1", "S>b", "end"])))]
    full, brief = reasons.cause(view, *both, NAMES), reasons.advice(view, both, NAMES)
    assert str(full.reason).startswith(f"{brief.reason}. And ")


@pytest.mark.parametrize("must_lay", [True, False])
def test_the_mistakes_of_weak_players_lead_to_lessons(must_lay: bool) -> None:
    themes = Counter[str]()
    for level in (1, 2, 3, 4):
        state = new_match("stopgo", 2, {"must_lay": must_lay}, level).round.start
        while not state.outcome:
            played = tuple(map(parsed, turn_of(level, state)))
            best, *others = glanced(state)
            for each in others:
                if each.result == Turn.of(played)[:2] and best.chance - each.chance > 0.04:
                    themes[cause_at_a_glance(state, best, each).theme] += 1
            state = after(state, *played)
    taught = sum(n for theme, n in themes.items() if syllabus.has_lesson("stopgo", theme))
    assert themes.total() >= 15 and taught >= 0.9 * themes.total()
    assert syllabus.lesson_for("stopgo", "hoard").habit == "hoard"


def test_the_choices_are_different_ideas_rather_than_one_s_on_three_piles() -> None:
    view = open_match(FIXTURES / "coach" / "reason-stopgo.json").round.view_at(14)
    kinds = [line.moves[0].kind for line in coach.hint(view, NAMES).lines]
    assert sorted(kinds) == ["end", "lay", "stop"]


def penalty_hints() -> Iterator[Hint]:
    passes = [case for case in cases() if len(case.state.draw) > 4 and case.better == (END,)]
    hints = (coach.hint(view_of(case.state), NAMES) for case in passes[::4])
    return (hint for hint in hints if hint.lines[0].moves == (END,))


def test_a_penalty_card_is_urged_only_where_laying_is_clearly_worse() -> None:
    seen = set()
    for hint in penalty_hints():
        close = hint.lines[0].chance - hint.lines[1].chance < 0.025
        assert ("both are fine" in str(hint.nudge)) == close
        assert any(each in str(hint.reason) for each in ("about as good", "is close")) == close
        seen.add(close)
    assert seen == {True, False}


def test_a_solved_ending_tells_what_decides_it() -> None:
    state = position(
        "r11 r12 y10 y11 y12 g9 g10 g12 b9 b10", "r10 y9 g8 g11 b11 b12", must_lay=True
    )
    decision = coach.price(view_of(state), tuple(map(parsed, ["b9", "b10", "end"])), NAMES)
    assert decision.cost == 1
    assert str(decision.reason) == (
        "The blue 10 would free the blue 11 and 12 for Robin, and nothing for you. With best play "
        "Robin runs out of safe cards first, and must let you in with the green 11 after 3 more "
        "cards. The other way, you run out of safe cards first, and must lay the green 10 after 6 "
        "more cards"
    )


@pytest.mark.parametrize(
    ("hands", "nudge", "reason"),
    [
        (("r12", "y12"), "Lay the red 12, and you win!", "This lays your last card"),
        (("r11 r12", "y12"), "You can win now! Lay the red 11 first", "This lays your last card"),
        (("r12", "r11"), "Nothing fits, so end your turn", "You hold nothing that can be laid"),
        (("r12 y12", "g12"), "Lay the red 12: it helps nobody else", "Robin wins either way"),
    ],
)
def test_plain_positions_get_plain_words(hands: tuple[str, ...], nudge: str, reason: str) -> None:
    hint = coach.hint(view_of(position(*hands, must_lay=True)), NAMES)
    assert str(hint.nudge) == nudge
    assert reason in str(hint.reason)


def test_the_graph_does_not_jump_at_a_pass_that_was_forced() -> None:
    steps = open_match(FIXTURES / "coach" / "unexplained-swing.json").round.steps[107:112]
    forced = [step for step in steps if STOPGO.legal(step.before) == (END,)]
    assert forced
    for step in forced:
        before, later = (
            chances_and_luck.chances([state], ()) for state in (step.before, step.after)
        )
        assert later == pytest.approx(before, abs=0.1)
