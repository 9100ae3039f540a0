"""What the second format of records added."""

import json

import pytest

from game.match import record, rematch
from game.match.documents import to_json
from game.match.levels import number_of
from game.match.match import Match
from game.match.record import Player
from game.rules.errors import Refusal
from game.rules.protocol import Standing
from game.storage import saved
from tests.fixtures.clock import START, TODAY
from tests.fixtures.games import document, new_match, play, sample


def written(match):
    return json.loads(record.encode(match.to_record()))


def read(stored):
    return Match.from_record(record.decode(json.dumps(stored).encode()))


@pytest.mark.parametrize(
    ("game", "option", "off", "on"),
    [
        ("skipbo", "decks", 1, 2),
        ("skipbo", "force_ones", False, True),
        ("skipbo", "force_stock", False, True),
        ("skipbo", "keep_wilds", False, True),
        ("skipbo", "rounds", None, 1),
        ("stopgo", "must_lay", False, True),
        ("stopgo", "always_lay", False, True),
        ("stopgo", "rounds", None, 3),
    ],
)
def test_an_option_is_written_only_when_it_is_on(game, option, off, on):
    plain, changed = (written(new_match(game, 2, {option: value})) for value in (off, on))
    assert (plain["format"], option in plain["options"]) == (2, False)
    assert (changed["format"], changed["options"][option]) == (2, on)


@pytest.mark.parametrize(
    ("given", "level_number", "kept"),
    [("1", 1, "beginner"), (8, 8, "expert"), ("3", 3, "3"), (7, 7, "7")],
)
def test_a_level_is_written_by_its_name_if_it_has_one(given, level_number, kept):
    players = [{"name": "A"}, {"name": "B", "level": given}]
    stored = written(read(document("skipbo-short") | {"players": players}))
    assert (number_of(given), stored["players"][1]["level"], stored["format"]) == (
        level_number,
        kept,
        2,
    )


@pytest.mark.parametrize("level", [0, "9", True, 2.5, ""])
def test_what_is_no_level_is_refused(level):
    with pytest.raises(Refusal, match="the levels are 1 to 8"):
        number_of(level)


def test_a_level_that_has_left_its_seat_is_remembered():
    match = Match.new("stopgo", [Player("A", face="fox"), Player("B", "5")], {})
    match.reseat([Player("A", "expert"), Player("B")])
    again = read(written(match))
    assert again.first_players == [Player("A", face="fox"), Player("B", "5")]


def test_format_2_refuses_an_unknown_option_by_name():
    with pytest.raises(Refusal, match="no option 'no_such_rule'"):
        read(document("skipbo-house-refused-option"))


def test_a_view_carries_only_the_options_in_use():
    plain = json.loads(to_json(new_match().round.view()))
    changed = json.loads(to_json(new_match(options={"decks": 2, "rounds": 2}).round.view()))
    assert changed.keys() - plain.keys() == {"decks", "standing"}
    assert {"game", "teams", "passes", "stalled", "history"} <= plain.keys()


def test_rounds_end_the_match_whatever_the_target():
    match = new_match("stopgo", 2, {"rounds": 2, "target": 1})
    assert match.round.view().standing == Standing((0, 0), 1, 1)
    after_one = play(match).scores
    assert not match.over and not saved.summarise(saved.encode(match, START), 0).winners
    assert match.next_round().view().standing == Standing(after_one, 1, 0)
    assert not saved.summarise(saved.encode(match, START), 0).winners
    assert play(match).over
    for data in (saved.encode(match, START), record.encode(match.to_record())):
        assert saved.summarise(data, 0).winners == match.leaders


def test_a_deal_played_again_is_a_single_round():
    assert play(rematch.same_deal(sample("skipbo-house-rounds"), 0)).over


def test_the_daily_deal_is_brisk_and_the_first_releases_is_still_known():
    today = rematch.daily("stopgo", Player("Ada"), TODAY)
    today.started = START.isoformat()
    assert today.options.must_lay and rematch.is_daily(today)
    for options, daily in (({}, True), ({"extras": 4}, False)):
        match = Match("stopgo", today.players, options, today.deal, today.started)
        assert rematch.is_daily(match) == daily


def test_whoever_took_a_computers_seat_is_a_guest_in_the_rematch():
    match = rematch.daily("stopgo", Player("Ada"), TODAY)
    match.reseat([Player("Ada"), Player("Greta")])
    assert [each.profile for each in rematch.fresh(match).players] == ["", "guest"]
