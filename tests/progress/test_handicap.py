import pytest
from msgspec.structs import replace

from game.match.facts import RoundFacts
from game.match.record import Player
from game.progress import handicap
from game.progress.skipbo import PROGRESS
from game.storage.summary import Summary


def rounds(winners, stocks=(20, 20), names="AB", left=0.4, **changes):
    """One game for each letter, which names its winner. The others keep a share of their stock."""
    game = Summary("", "skipbo", tuple(map(Player, names)), (), (), 1, False, "", False)

    def facts(winner):
        kept = (
            round(left * stock) * (name != winner)
            for name, stock in zip(names, stocks, strict=True)
        )
        return RoundFacts(True, True, (names.index(winner),), stocks, tuple(kept))

    return [replace(game, facts=(facts(each),), **changes) for each in winners]


def offer(games, stocks=(20, 20), names="AB"):
    return handicap.suggest(
        handicap.lopsided_runs(games, lambda each: each.name, "skipbo"),
        names,
        stocks,
        PROGRESS.handicap,
    )


@pytest.mark.parametrize("winners", ["", "AAAA", "AAABAA", "AAAAAAABBB", "AAAAAAAAAABABABABABA"])
def test_nothing_is_offered_without_a_lopsided_run(winners):
    assert offer(rounds(winners)) is None


def test_the_loser_is_offered_a_shorter_stock_wherever_they_sit():
    games = rounds("AAA") + rounds("BAAA", names="BA")
    first, second = offer(games), offer(games, names="BA")
    assert first.stocks[0] == 20 and 12 <= first.stocks[1] <= 17
    assert second.stocks == first.stocks[::-1]
    assert (second.winner, second.loser, second.score) == (1, 0, (6, 1))


def test_a_worse_run_gets_a_larger_head_start():
    assert offer(rounds("A" * 10)).stocks[1] < offer(rounds("AAAABAAAAB")).stocks[1]
    assert offer(rounds("AAAAA", left=0.6)).stocks[1] < offer(rounds("AAAAA", left=0.2)).stocks[1]


def test_a_run_of_close_finishes_needs_no_head_start():
    assert offer(rounds("AAAAA", left=0.05)) is None


@pytest.mark.parametrize("stock", [5, 10, 20, 30])
def test_an_offer_that_was_taken_is_not_made_again(stock):
    games = rounds("A" * 10, (30, 8))
    made = offer(games, (stock, stock))
    assert (made is None) == (stock == 5)
    assert not made or (min(made.stocks) >= 5 and offer(games, made.stocks) is None)


def test_a_head_start_that_was_too_small_grows_and_one_too_large_shrinks():
    assert offer(rounds("A" * 6, (20, 15)), (20, 15)).stocks[1] < 15
    smaller = offer(rounds("B" * 6, (20, 8)), (20, 8))
    assert smaller.stocks[0] == 20 and smaller.stocks[1] > 8 and smaller.winner == 1


def test_at_a_larger_table_only_those_who_keep_losing_get_fewer_cards():
    games = rounds("ACACACACAC", (20, 20, 20), "ABC")
    first, second, third = offer(games, (20, 20, 20), "ABC").stocks
    assert first == third == 20 > second


def test_other_people_partners_and_the_other_game_do_not_count():
    assert offer(rounds("AAAAA"), names="AC") is None
    assert offer(rounds("AAAAA", options={"teams": True})) is None
    assert offer(rounds("AAAAA", game="stopgo")) is None
