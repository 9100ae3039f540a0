"""Stars, the next opponent, and the offer of an easier one."""

import pytest
from game.progress.ladder import ladder_of

from tests.tools.climb import by_name, result

pytestmark = pytest.mark.usefixtures("even_levels")


def win(level_number, **how):
    return result(("Ada", level_number), (0,), **how)


def loss(level_number, **how):
    return result(("Ada", level_number), (1,), **how)


def ladder(*results):
    return ladder_of(results, by_name, "Ada", "skipbo")


@pytest.mark.parametrize(
    "results, stars",
    [
        ([loss(2, lead=9)], (False, False, False)),
        ([win(2, lead=4)] * 2, (True, False, False)),
        ([win(2), loss(2), win(2), win(2)], (True, True, False)),
        ([win(2, lead=5)], (True, False, True)),
        ([win(2, lead=9, facts={"unaided": False})] * 3, (True, False, False)),
        ([win(2, lead=9, facts={"began": (10, 20)})] * 3, (True, True, False)),
        ([result((2, "Ada"), (1,))], (True, False, False)),
        ([result(("Ben", 2), (0,)), result(("Ada", 2, 2), (0,))], (False, False, False)),
        ([win(2, facts={"unaided": False, "handed_over": (0,)})], (False, False, False)),
        ([win(2, game="stopgo")], (False, False, False)),
    ],
)
def test_the_stars(results, stars):
    assert ladder(*results).tallies[2].stars == stars


def test_the_next_is_above_the_best_one_beaten():
    assert ladder().next == 1
    assert ladder(win(1), win(5), win(2), loss(8)).next == 6
    assert ladder(win(8)).next == 8


def test_the_deal_of_the_day_earns_stars_but_moves_nobody():
    after = ladder(win(6, daily=20260101))
    assert (after.stars, after.next) == (1, 1)


def test_three_losses_in_a_row_bring_an_offer_that_need_not_be_taken():
    struggle = [win(4), loss(5), loss(5), loss(5)]
    assert ladder(*struggle[:-1]).easier is None
    assert ladder(win(4), *[loss(8)] * 3).easier is None
    assert ladder(*[loss(1)] * 3).easier is None
    offered = ladder(*struggle)
    assert offered.next == 5 and 1 <= offered.easier < 5
    assert (ladder(*struggle, win(5)).next, ladder(*struggle, win(5)).easier) == (6, None)
    taken = ladder(*struggle, loss(2))
    assert (taken.next, taken.easier, taken.stars) == (2, None, 1)


def test_a_lucky_win_far_up_is_followed_by_an_offer_near_the_rating():
    assert ladder(*[loss(1), win(1)] * 8, win(7), *[loss(8)] * 3).easier <= 3
