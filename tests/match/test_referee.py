"""The referee, with no window: a random table against a resumed one, and what it refuses."""

import random
from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.match.aids import Aid
from game.match.computer import Job
from game.match.match import Match
from game.match.news import Changed, ComputerFailed, HandsTurned, Jumped, RoundBegan, RoundEnded
from game.match.record import Player
from game.match.referee import Referee
from game.rules.errors import Refusal
from game.rules.places import DRAW, Moved, after, covered
from game.storage import saved
from tests.fixtures.clock import START


def answered(move, failure=""):
    job = Job()
    job.value, job.failure, job.done = move, failure, True
    return job


def first_legal(view, level, seed):
    return answered(view.legal[0])


def new_match(game="skipbo", levels=(None, "beginner"), deal=1, **options):
    return Match.new(game, list(map(Player, "ABCDEF", levels)), options, deal)


def normal(table):
    return {p: Counter(cards) if p.kind == "hand" else cards for p, cards in table.items()}


class Screen:
    """Knows only what it is told, and keeps the last save."""

    def __init__(self, referee):
        self.referee = referee
        self.table = {}
        self.save = saved.encode(referee.match, START)
        self.failures = []
        referee.listeners.append(self.hear)

    def hear(self, news):
        match news:
            case RoundBegan(cards):
                self.table = {DRAW: (None,) * cards}
            case Jumped(table) | HandsTurned(table):
                self.table = table
            case Changed():
                self.save = saved.encode(self.referee.match, START)
            case ComputerFailed():
                self.failures.append(news)
            case RoundEnded():
                pass
            case _:
                self.table = after(self.table, news)
                if isinstance(news, Moved) and news.source == DRAW and news.card is not None:
                    self.check_owner(news.target.seat)

    def check_owner(self, seat):
        match = self.referee.match
        assert match.open_hands or seat in match.people

    @property
    def open_hands(self):
        return {
            p.seat for p, cards in self.table.items() if p.kind == "hand" and set(cards) != {None}
        }


def seated(match, think=first_legal, **more):
    referee = Referee(match, think, **more)
    screen = Screen(referee)
    referee.deal()
    return referee, screen


def resumed(screen):
    referee = Referee(saved.decode(screen.save, 0), first_legal)
    again = Screen(referee)
    referee.resume()
    return referee, again


def decisions(referee):
    return {
        "record": referee.match.to_record(),
        "limit": referee.undo_limit,
        "undo": (referee.may_undo(), referee.may_take_back()),
        "turn": (referee.mover, referee.awaited, referee.computer_is_due),
        "eyes": list(referee.eyes),
        "table": normal(referee.table),
        "aids": referee.aids,
    }


def do_something(referee, chance):
    match, roll = referee.match, chance.random()
    if match.round.outcome:
        if not match.over:
            referee.next_round()
    elif roll < 0.2 and (referee.may_undo() or (roll < 0.04 and referee.may_take_back())):
        referee.undo()
    elif roll < 0.3 and referee.may_redo():
        referee.redo()
    elif roll > 0.97:
        referee.reseat([Player(p.name, chance.choice([None, "beginner"])) for p in match.players])
    elif roll > 0.96 and referee.may_hint():
        referee.note_hint()
    elif referee.awaited is not None:
        referee.take_over()
    elif referee.mover is not None:
        legal = referee.view.legal
        referee.play([legal[0] if chance.random() < 0.7 else chance.choice(legal)])
    else:
        referee.let_computer_move()


@settings(max_examples=40, deadline=None)
@given(
    game=st.sampled_from(["skipbo", "stopgo"]),
    levels=st.lists(st.sampled_from([None, "beginner"]), min_size=2, max_size=4),
    open_hands=st.booleans(),
    seed=st.integers(1, 10**6),
)
def test_a_resumed_referee_equals_the_live_one(game, levels, open_hands, seed):
    chance = random.Random(seed)
    match = new_match(game, levels, seed, target=2, **{"stock": 5} if game == "skipbo" else {})
    match.open_hands = open_hands
    live, screen = seated(match)
    for _ in range(120):
        do_something(live, chance)
        assert normal(screen.table) == normal(live.table)
        assert screen.open_hands <= set(live.eyes)
        if live.awaited is None:
            truth = live.match.rules.table(live.match.round.state)
            assert normal(screen.table) == normal(covered(truth, live.eyes))
        if chance.random() < 0.15:
            other, other_screen = resumed(screen)
            assert other.undo_limit == live.undo_limit
            live.cover()  # leaving the table covers a secret hand, as pausing does
            assert decisions(other) == decisions(live)
            if chance.random() < 0.5:
                live, screen = other, other_screen


def until_person(referee):
    while referee.mover is None:
        referee.take_over()
        referee.let_computer_move()


def test_undo_cannot_reach_a_computers_move_after_continuing():
    referee, screen = seated(new_match())
    assert referee.computer_is_due
    referee.let_computer_move()
    assert referee.match.round.turn == 1, "it is in the middle of its turn"
    again, _ = resumed(screen)
    assert not again.may_undo() and not again.may_take_back()
    with pytest.raises(Refusal):
        again.undo()


def test_going_back_past_the_computer_is_practice_after_continuing_too():
    referee, screen = seated(new_match())
    until_person(referee)
    referee.play([referee.view.legal[-1]])
    referee.let_computer_move()
    again, _ = resumed(screen)
    assert not again.may_undo() and not again.aids
    again.undo()
    assert again.aids == [Aid.KNOWN_CARDS] and again.mover == 0


def test_the_end_of_a_turn_stays_open_across_a_save_until_the_next_hand_is_seen():
    referee, screen = seated(new_match(levels=(None, None)))
    until_person(referee)
    referee.play([referee.view.legal[-1]])
    assert resumed(screen)[0].may_undo()
    referee.take_over()
    assert not resumed(screen)[0].may_undo()


def test_a_person_moves_only_in_their_own_uncovered_turn():
    for levels in [(None, "beginner"), (None, None)]:
        referee, _ = seated(new_match(levels=levels))
        with pytest.raises(Refusal, match="not your turn"):
            referee.play([referee.view.legal[0]])
        assert not referee.match.round.steps


def test_a_persons_moves_cannot_run_on_into_the_next_turn():
    referee, _ = seated(new_match())
    until_person(referee)
    discard = referee.view.legal[-1]
    after_it = referee.match.round.preview(discard).after
    with pytest.raises(Refusal, match="not your turn"):
        referee.play([discard, referee.match.rules.legal(after_it)[0]])
    assert referee.match.round.steps[-1].move == discard


@pytest.mark.parametrize("move, failure", [("pass", ""), (None, "no weights")])
def test_a_computer_without_a_legal_move_has_failed_until_it_is_tried_again(move, failure):
    match = new_match()
    answers = [answered(move and match.rules.parse_move(move), failure)]
    referee, screen = seated(match, lambda *ask: answers.pop() if answers else first_legal(*ask))
    for _ in range(3):
        referee.let_computer_move()
    (failed,) = screen.failures
    assert (failure or "not a legal move") in failed.cause and not match.round.steps
    referee.retry()
    referee.let_computer_move()
    assert len(match.round.steps) == 1


@pytest.mark.parametrize(
    "levels, aids", [((None, None), []), ((None, None, "beginner"), [Aid.OPEN_HANDS])]
)
def test_open_hands_are_an_aid_only_against_a_computer(levels, aids):
    match = new_match(levels=levels)
    match.open_hands = True
    assert seated(match)[0].aids == aids
