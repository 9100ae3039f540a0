"""Set-up's choices: always playable, and never lost on the way through another table."""

from hypothesis import given
from hypothesis import strategies as st

from game.match.wishes import Wishes
from game.rules import GAMES
from tests.fixtures.games import new_match


def skipbo(seats=2, **earlier):
    return Wishes(GAMES["skipbo"], earlier, seats)


def test_partners_survive_five_seats():
    wishes = skipbo(4, teams=True)
    assert [wishes.granted(seats)["teams"] for seats in (4, 5, 6)] == [True, False, True]


def test_a_stock_survives_a_table_too_large_for_it():
    wishes = skipbo(stock=28)
    wishes.choose("decks", 1)
    assert [wishes.granted(seats)["stock"] for seats in (4, 5, 4)] == [28, 20, 28]


def test_a_handicap_survives_its_seat_being_taken_away():
    wishes = skipbo()
    wishes.step("stock", 3, -1, only_seat=2)
    assert wishes.granted(2)["stock"] == 20
    wishes.step("stock", 2, 1, only_seat=0)
    assert wishes.granted(3)["stock"] == (21, 20, 19)


def test_large_tables_are_offered_thirty_cards_from_two_decks():
    wishes = skipbo(stock=20, decks=1)
    offered = [(each["stock"], each["decks"]) for each in map(wishes.granted, (4, 5, 6))]
    assert offered == [(20, 1), (30, 2), (30, 2)]


def test_must_lay_is_offered_first_and_stays_off_once_refused():
    assert Wishes(GAMES["stopgo"], {"extras": 2}, 2).granted(2)["must_lay"]
    assert not Wishes(GAMES["stopgo"], {"must_lay": False}, 2).granted(2)["must_lay"]


def test_a_number_of_rounds_takes_the_targets_place_until_it_is_off_again():
    wishes = skipbo(target=500)
    wishes.step("rounds", 2, 1)
    assert "target" not in [each.name for each in wishes.open_choices(2)]
    wishes.step("rounds", 2, -1)
    assert (wishes.granted(2)["rounds"], wishes.granted(2)["target"]) == (None, 500)


VALUES = st.none() | st.booleans() | st.integers() | st.text(max_size=1) | st.lists(st.integers())


@given(st.sampled_from(list(GAMES)), st.integers(2, 6), st.integers(2, 6), st.data())
def test_whatever_was_stored_gives_a_playable_table(game, before, seats, data):
    names = st.sampled_from(GAMES[game].options_type.__struct_fields__)
    wishes = Wishes(GAMES[game], data.draw(st.dictionaries(names, VALUES)), before)
    assert new_match(game, seats, wishes.granted(seats)).round.view().legal
