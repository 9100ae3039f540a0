"""Deal numbers are a promise across releases: if these figures change, the change is wrong."""

import hashlib

import pytest

from game.match import chance
from game.rules import GAMES
from game.rules.places import Card
from tests.fixtures.games import new_match


@pytest.mark.parametrize(
    ("game", "seats", "deal", "dealer", "first_cards", "digest"),
    [
        ("skipbo", 2, 1, 0, (3, 5, 2, 10, 11, 8), "fa3248843029feaf"),
        ("skipbo", 6, 999_999_999, 5, (4, 0, 1, 12, 10, 8), "91ad41e506a2fd53"),
        ("stopgo", 2, 1, 1, ("b4", "r4", "b5", "y10", "b2", "+"), "499ea7529d88bf40"),
        ("stopgo", 5, 20261225, 2, ("y10", "b5", "r12", "b12", "r1", "g11"), "d53903704f38af13"),
    ],
)
def test_golden_deals(
    game: str, seats: int, deal: int, dealer: int, first_cards: tuple[Card, ...], digest: str
) -> None:
    match = new_match(game, seats, deal=deal)
    assert (match.round.dealer, match.round.deck[:6]) == (dealer, first_cards)
    decks = [chance.deck(match.rules, match.options, deal, index) for index in range(3)]
    assert hashlib.sha256(repr(decks).encode()).hexdigest()[:16] == digest


def test_golden_reshuffle_whatever_order_the_cards_come_in() -> None:
    for cards in (range(1, 13), range(12, 0, -1)):
        assert chance.reshuffle(cards, 7, 1, 2) == (5, 7, 10, 2, 11, 4, 3, 1, 6, 9, 8, 12)


def test_golden_cut_in_which_a_wild_is_cut_again() -> None:
    assert new_match("skipbo", 4, deal=3).cut() == [(0, 10), (1, 0), (1, 3), (2, 4), (3, 2)]


def test_only_those_tied_for_the_best_card_cut_again() -> None:
    assert chance.dealer_after(GAMES["skipbo"], [(0, 9), (1, 8), (2, 9), (0, 1), (2, 2)]) == 2
    assert chance.dealer_after(GAMES["stopgo"], [(0, "S"), (0, "r7"), (1, "b2"), (2, "g3")]) == 1


@pytest.mark.parametrize("game", GAMES)
def test_every_seat_can_win_the_cut(game: str) -> None:
    assert {new_match(game, 6, deal=deal).round.dealer for deal in range(1, 50)} == set(range(6))
