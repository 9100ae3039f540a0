"""What every game must do, checked on seeded rounds at every size of table."""

import random
from collections import Counter
from collections.abc import Callable
from copy import deepcopy
from typing import Any, NamedTuple

import pytest
from msgspec.structs import replace

from game.match import record
from game.match.documents import convert, parse_object, to_json
from game.match.match import Match
from game.match.round import Round
from game.rules import GAMES, skipbo, stopgo
from game.rules.errors import IllegalMove, MalformedMove
from game.rules.places import Card, Table, after, covered, seen_by
from game.rules.protocol import Move
from tests.fixtures.games import TURN_ENDS, new_match, play, sample


def skipbo_cards(state: Any) -> list[Card]:
    piles = [state.draw, state.completed, *state.builds]
    piles += [pile for seat in state.seats for pile in (seat.stock, seat.hand, *seat.discards)]
    return [card for pile in piles for card in pile]


def stopgo_cards(state: Any) -> list[Card]:
    laid = [f"{c}{n + 1}" for c, top in zip("rygb", state.piles, strict=True) for n in range(top)]
    stops = ["S" for seat in state.stops if seat is not None]
    return [*state.draw, *state.spent, *laid, *stops, *sum(state.hands, ())]


def redeal(piles: list[tuple[Card, ...]], dice: random.Random) -> list[tuple[Card, ...]]:
    cards = [card for pile in piles for card in pile]
    dice.shuffle(cards)
    return [tuple(cards.pop() for _ in pile) for pile in piles]


def skipbo_disguise(state: Any, viewer: int, dice: random.Random) -> Any:
    hidden = [state.draw]
    for number, seat in enumerate(state.seats):
        hidden += [seat.stock[:-1], () if number == viewer else seat.hand]
    draw, *rest = redeal(hidden, dice)
    seats = tuple(
        replace(seat, stock=below + seat.stock[-1:], hand=hand or seat.hand)
        for seat, below, hand in zip(state.seats, rest[::2], rest[1::2], strict=True)
    )
    return replace(state, draw=draw, seats=seats)


def stopgo_disguise(state: Any, viewer: int, dice: random.Random) -> Any:
    draw, *hands = redeal([state.draw, *state.hands[:viewer], *state.hands[viewer + 1 :]], dice)
    hands.insert(viewer, state.hands[viewer])
    return replace(state, draw=draw, hands=tuple(hands))


class Insight(NamedTuple):
    """What this suite must know of a game beyond the protocol."""

    all_moves: frozenset[Move]
    cards: Callable[[Any], list[Card]]
    disguise: Callable[[Any, int, random.Random], Any]
    """The position with the cards that a seat cannot see dealt anew."""


INSIGHT = {
    "skipbo": Insight(skipbo.notation.ALL_MOVES, skipbo_cards, skipbo_disguise),
    "stopgo": Insight(stopgo.notation.ALL_MOVES, stopgo_cards, stopgo_disguise),
}
TABLES = [
    *(("skipbo", seats, {"stock": 10}) for seats in range(2, 7)),
    *(("skipbo", seats, {"stock": 6, "teams": True}) for seats in (4, 6)),
    ("skipbo", 3, {"stock": [5, 12, 30]}),
    ("skipbo", 5, {"stock": 6, "decks": 2, "force_ones": True}),
    ("skipbo", 4, {"stock": 6, "teams": True, "force_stock": True, "keep_wilds": True}),
    ("stopgo", 3, {"must_lay": True}),
    *(("stopgo", seats, {"extras": extras}) for seats in range(2, 7) for extras in (2, 4)),
    ("stopgo", 2, {"always_lay": True}),
]
RARE_ROUNDS = ["skipbo-two-standstills", "skipbo-partners-blocked", "stopgo-blocked"]


@pytest.fixture(scope="module", params=[*TABLES, *RARE_ROUNDS], ids=str)
def match(request: pytest.FixtureRequest) -> Match:
    if request.param in RARE_ROUNDS:
        return sample(request.param)
    return play(new_match(*request.param, deal=request.param_index), seed=request.param_index)


def positions(played: Round) -> list[Any]:
    return [played.start, *(step.after for step in played.steps)]


def some_positions(played: Round) -> list[Any]:
    every = positions(played)
    return [*random.Random(0).sample(every[:-1], 20), every[-1]]


def with_sorted_hands(table: Table) -> Table:
    return {p: tuple(sorted(c, key=str)) if p.kind == "hand" else c for p, c in table.items()}


def test_every_game_is_covered() -> None:
    assert set(INSIGHT) == set(GAMES) == {game for game, _, _ in TABLES}


def test_no_card_is_lost_or_doubled(match: Match) -> None:
    deck = Counter(match.rules.deck(match.options))
    for state in positions(match.round):
        assert Counter(INSIGHT[match.rules.name].cards(state)) == deck
        assert sum(map(len, match.rules.table(state).values())) == deck.total()


def test_listed_moves_apply_and_all_others_are_refused(match: Match) -> None:
    rules = match.rules
    for state in some_positions(match.round):
        untouched, legal = deepcopy(state), rules.legal(state)
        assert len(legal) == len(set(legal))
        assert bool(legal) == (state.outcome is None)
        for move in legal:
            assert rules.apply(state, move, list)[0] != state
            assert str(rules.describe(state, move))
        for move in INSIGHT[rules.name].all_moves.difference(legal):
            with pytest.raises(IllegalMove) as refused:
                rules.apply(state, move, list)
            assert str(refused.value)
        assert state == untouched


def test_a_record_replays_to_the_same_positions(match: Match) -> None:
    again = Match.from_record(record.decode(record.encode(match.to_record())))
    assert positions(again.round) == positions(match.round)
    assert again.to_record() == match.to_record()


def test_hidden_cards_change_no_view(match: Match) -> None:
    rules, dice, changed = match.rules, random.Random(0), 0
    for state in some_positions(match.round):
        for seat in range(len(match.players)):
            other = INSIGHT[rules.name].disguise(state, seat, dice)
            changed += other != state
            assert rules.view(other, seat) == rules.view(state, seat)
            assert covered(rules.table(other), [seat]) == covered(rules.table(state), [seat])
    assert changed


def test_every_view_passes_its_check_after_a_trip_through_json(match: Match) -> None:
    for step in match.round.steps:
        view = match.rules.view(step.before, step.seat)
        read = convert(parse_object(to_json(view)), match.rules.view_type)
        assert read == view
        match.rules.check_view(read)


def test_a_waiting_seat_has_no_moves(match: Match) -> None:
    state = match.round.start
    seats = range(len(match.players))
    assert [seat for seat in seats if match.rules.view(state, seat).legal] == [state.turn]


@pytest.mark.parametrize("eyes", [(), (1,), range(6)], ids=["nobody", "one seat", "everybody"])
def test_filtered_events_lead_from_one_covered_table_to_the_next(match: Match, eyes: Any) -> None:
    table = covered(match.rules.table(match.round.start), eyes)
    for step in match.round.steps:
        for event in step.events:
            table = after(table, seen_by(event, eyes))
        wanted = covered(match.rules.table(step.after), eyes)
        assert with_sorted_hands(table) == with_sorted_hands(wanted), step.move


def test_the_round_ends_and_whole_sides_score(match: Match) -> None:
    outcome = match.round.outcome
    assert outcome
    assert outcome.winners == tuple(seat for seat, won in enumerate(outcome.points) if won)
    assert all(len({outcome.points[seat] for seat in side}) == 1 for side in match.sides)


@pytest.mark.parametrize(("game", "seats", "options"), TABLES, ids=str)
def test_a_round_ends_when_everyone_passes_whenever_allowed(
    game: str, seats: int, options: dict[str, Any]
) -> None:
    current = new_match(game, seats, options).round
    while not current.outcome:
        legal = current.rules.legal(current.state)
        idle = [move for move in legal if move in TURN_ENDS]
        current.play((idle or legal)[0])
        assert len(current.steps) < 1000


@pytest.mark.parametrize("game", GAMES)
def test_moves_are_read_in_any_case_and_spacing(game: str) -> None:
    for move in INSIGHT[game].all_moves:
        assert GAMES[game].parse_move(f" {' '.join(str(move).swapcase())}\t") == move


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("text", ["", ">", "h13>b1", "s>b5", "r13", "r0", "+", "S>x", "{0}"])
def test_other_text_is_malformed(game: str, text: str) -> None:
    with pytest.raises(MalformedMove):
        GAMES[game].parse_move(text)
