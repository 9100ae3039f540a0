"""Set-up's choices: always playable, and never lost on the way through another table."""

from hypothesis import given
from hypothesis import strategies as st

from game.match.chosen_options import ChosenOptions
from game.rules import GAMES
from tests.fixtures.games import new_match


def skipbo(seats=2, **earlier):
    return ChosenOptions(GAMES["skipbo"], earlier, seats)


def test_partners_survive_five_seats():
    chosen_options = skipbo(4, teams=True)
    assert [chosen_options.granted(seats)["teams"] for seats in (4, 5, 6)] == [True, False, True]


def test_a_stock_survives_a_table_too_large_for_it():
    chosen_options = skipbo(stock=28)
    chosen_options.choose("decks", 1)
    assert [chosen_options.granted(seats)["stock"] for seats in (4, 5, 4)] == [28, 20, 28]


def test_a_handicap_survives_its_seat_being_taken_away():
    chosen_options = skipbo()
    chosen_options.step("stock", 3, -1, only_seat=2)
    assert chosen_options.granted(2)["stock"] == 20
    chosen_options.step("stock", 2, 1, only_seat=0)
    assert chosen_options.granted(3)["stock"] == (21, 20, 19)


def test_large_tables_are_offered_thirty_cards_from_two_decks():
    chosen_options = skipbo(stock=20, decks=1)
    offered = [(each["stock"], each["decks"]) for each in map(chosen_options.granted, (4, 5, 6))]
    assert offered == [(20, 1), (30, 2), (30, 2)]


def test_must_lay_is_offered_first_and_stays_off_once_refused():
    assert ChosenOptions(GAMES["stopgo"], {"extras": 2}, 2).granted(2)["must_lay"]
    assert not ChosenOptions(GAMES["stopgo"], {"must_lay": False}, 2).granted(2)["must_lay"]


def test_a_number_of_rounds_takes_the_targets_place_until_it_is_off_again():
    chosen_options = skipbo(target=500)
    chosen_options.step("rounds", 2, 1)
    assert "target" not in [each.name for each in chosen_options.open_choices(2)]
    chosen_options.step("rounds", 2, -1)
    assert (chosen_options.granted(2)["rounds"], chosen_options.granted(2)["target"]) == (None, 500)


VALUES = st.none() | st.booleans() | st.integers() | st.text(max_size=1) | st.lists(st.integers())


@given(st.sampled_from(list(GAMES)), st.integers(2, 6), st.integers(2, 6), st.data())
def test_whatever_was_stored_gives_a_playable_table(game, before, seats, data):
    names = st.sampled_from(GAMES[game].options_type.__struct_fields__)
    chosen_options = ChosenOptions(GAMES[game], data.draw(st.dictionaries(names, VALUES)), before)
    assert new_match(game, seats, chosen_options.granted(seats)).round.view().legal
