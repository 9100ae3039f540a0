"""Ratings fitted to arena results."""

import msgspec
import pytest

from ai.arena import ratings
from ai.arena.report import Report, Standing, Times


def result(wins, game="stopgo"):
    games, times = round(sum(wins.values())), Times(0, 0, 0)
    players = tuple(
        Standing(name, won, won / games, (0, 1), None, 0, None, times, times)
        for name, won in wins.items()
    )
    return Report(game, {}, 0, games // 2, games, 0, players)


def test_known_ratings_are_found_again():
    true = {"1": 1000, "2": 1100, "3": 1500}
    results = [
        result({name: 1e5 / (1 + 10 ** ((true[rival] - true[name]) / 400)) for name, rival in pair})
        for pair in (("21", "12"), ("23", "32"), ("31", "13"))
    ]
    assert {each.player: round(each.points) for each in ratings.fit(results)} == true


def test_a_clean_sweep_has_a_finite_rating_and_a_wide_margin():
    _, winner = ratings.fit([result({"2": 100, "1": 0})])
    assert 1800 < winner.points < 2000 and winner.margin > 300


def test_the_command_reads_several_results_from_a_file(tmp_path, capsys):
    results = [result({"2": 640, "1": 360}), result({"3": 640, "2": 360})]
    (tmp_path / "results").write_bytes(msgspec.json.Encoder().encode_lines(results))
    ratings.main([str(tmp_path / "results")])
    assert capsys.readouterr().out == "1  1000 ± 0\n2  1100 ± 22\n3  1200 ± 32\n"


@pytest.mark.parametrize(
    ("results", "complaint"),
    [
        ([], "link every player"),
        ([result({"2": 6, "1": 4}), result({"4": 6, "3": 4})], "link every player"),
        ([result({"3": 4, "2": 3, "1": 2})], "two seats"),
        ([result({"2": 6, "1": 4}), result({"3": 6, "2": 4}, "skipbo")], "different games"),
        ([{"game": "stopgo"}], "missing required field"),
    ],
)
def test_results_that_cannot_be_rated_are_refused(results, complaint, tmp_path, capsys):
    (tmp_path / "results").write_bytes(msgspec.json.Encoder().encode_lines(results))
    with pytest.raises(SystemExit):
        ratings.main([str(tmp_path / "results")])
    assert complaint in capsys.readouterr().err
