"""Records as people bring them: each either loads or is refused with its place and cause."""

import json
from collections.abc import Callable
from typing import Any

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.commands.replay import transcript
from game.match import record
from game.match.documents import MAX_BYTES, NewerFormat
from game.match.match import Match
from game.rules.errors import Refusal
from tests.fixtures.games import document, new_match, play
from tests.fixtures.mutations import FUZZ, damaged

SHORT = document("skipbo-short") | {"deal": 1, "players": [{"name": "Jörg"}, {"name": "Ада"}]}
ROUND = SHORT["rounds"][0]
TEXT = json.dumps(SHORT, ensure_ascii=False, indent=1)


def read(data: bytes) -> Match:
    return Match.from_record(record.decode(data))


def changed(**keys: Any) -> bytes:
    return json.dumps(SHORT | keys).encode()


def with_moves(spell: Callable[[str], str]) -> bytes:
    return changed(rounds=[ROUND | {"moves": [spell(move) for move in ROUND["moves"]]}])


def in_capitals(value: Any) -> Any:
    if isinstance(value, dict):
        return {key.title(): in_capitals(each) for key, each in value.items()}
    return list(map(in_capitals, value)) if isinstance(value, list) else value


def with_deck(deck: list[Any]) -> bytes:
    return changed(rounds=[ROUND | {"deck": deck}])


DECK = sorted(ROUND["deck"])
SAME = {
    "byte-order mark": TEXT.encode("utf-8-sig"),
    "UTF-16": TEXT.encode("utf-16"),
    "UTF-16 big-endian, no mark": TEXT.encode("utf-16-be"),
    "CRLF": TEXT.replace("\n", "\r\n").encode(),
    "reordered keys": json.dumps(dict(reversed(SHORT.items()))).encode(),
    "unknown keys": changed(saved=7, rounds=[ROUND | {"note": {"a": [1]}}]),
    "unknown option": changed(options=SHORT["options"] | {"jokers": True}),
    "upper-case moves": with_moves(str.upper),
    "spaced moves": with_moves(lambda move: f" {move.replace('>', ' > ')}\u00a0"),
    "keys in capitals": json.dumps(in_capitals(SHORT)).encode(),
    "the game in capitals": changed(game="SKIPBO"),
    "the game's printed name": changed(game="Skip-Bo"),
    "a shuffle left over": changed(rounds=[ROUND | {"shuffles": [[1, 2]]}]),
}
REFUSED = {
    "is empty": b" \n",
    "line 2, column 1": b'{"format": 1,\n',
    "Byte 4 is not UTF-8": b'{"J\xf6rg": 1}',
    "not a JSON object": b"[]",
    "limit of 5 MB": b" " * MAX_BYTES + b"{}",
    "nested more than 32": b"[" * 100_000,
    "32 levels deep": changed(extra=json.loads("[" * 40 + "]" * 40)),
    "far too long": b'{"format": ' + b"9" * 5000 + b"}",
    "“format” is missing": changed(format=True),
    "not a saved game": b'{"format": 1, "volume": 3}',
    "Unknown game 'rummy'": changed(game="rummy"),
    "Player 1: Unknown level 'god'; the levels are 1 to 8, beginner": changed(
        players=[{"name": "A", "level": "god"}]
    ),
    "not valid Unicode": changed(players=[{"name": "\ud800"}] * 2),
    "one entry for each player": changed(first_levels=["expert"]),
    "2 to 6 players": changed(players=[]),
    "$.stock": changed(options={"stock": "many"}),
    "Round 1: The dealer": changed(rounds=[ROUND | {"dealer": 2}]),
    "Round 1: The deck is not exactly the cards of this game: 1 × 12 missing": with_deck(DECK[:-1]),
    "game: 2 × 7 too many": with_deck([*DECK, 7, 7]),
    "1 × 12 missing, 1 × '12' too many": with_deck([*DECK[:-1], "12"]),
    "both 'moves' and 'Moves'": changed(rounds=[ROUND | {"Moves": []}]),
    "Unknown level 'x'": changed(first_levels=["x", None]),
    "Round 1, move 1 (jump): 'jump' is not a move": with_moves(lambda _: "jump"),
    "The round is over": changed(rounds=[ROUND | {"moves": [*ROUND["moves"], "pass"]}]),
    "Round 2: The round before it": changed(rounds=[ROUND | {"moves": []}, ROUND]),
    "Round 2: The match was already over": changed(rounds=[ROUND, ROUND]),
}


@pytest.mark.parametrize("spelling", SAME)
def test_it_reads_the_same(spelling: str) -> None:
    assert read(SAME[spelling]).to_record() == read(TEXT.encode()).to_record()


@pytest.mark.parametrize("cause", REFUSED)
def test_a_refusal_names_the_place_and_the_cause(cause: str) -> None:
    with pytest.raises(Refusal) as refused:
        read(REFUSED[cause])
    assert cause in str(refused.value)


def test_levels_are_read_in_any_case() -> None:
    players = [{"name": "A"}, {"name": "B", "level": " Expert"}]
    match = read(changed(players=players, first_levels=["CASUAL", None]))
    assert (match.players[1].level, match.first_levels) == ("expert", ("casual", None))


def test_a_wrong_shuffle_names_its_cards() -> None:
    stored = document("skipbo-reshuffle")
    card = stored["rounds"][0]["shuffles"][0].pop()
    with pytest.raises(Refusal, match=f"Shuffle 1 is not .*: 1 × {card} missing"):
        read(json.dumps(stored).encode())


def test_a_missing_shuffle_is_not_made_up() -> None:
    stored = document("skipbo-reshuffle")
    stored["rounds"][0]["shuffles"] = []
    with pytest.raises(Refusal, match=r"Round 1, move \d+ .*Shuffle 1 is missing"):
        read(json.dumps(stored).encode())


def test_a_newer_format_is_told_apart_whatever_else_it_holds() -> None:
    with pytest.raises(NewerFormat):
        read(b'{"format": 3, "rounds": "different"}')


@pytest.mark.parametrize(
    ("name", "plain"),
    [
        ("<b>{x}</b> a/b", "<b>{x}</b> a/b"),
        ("A\x1b[2J\r\nB\0", "A [2J B"),
        ("\u202eAda\u2028", "Ada"),
        ("\t", "Player 1"),
        ("", "Player 1"),
        ("\u200b\u200d\ufeff", "Player 1"),
        ("\u3164\u2800 \ufe0f", "Player 1"),
        ("👩\u200d🚀", "👩\u200d🚀"),
    ],
)
def test_a_name_is_one_line_of_plain_text(name: str, plain: str) -> None:
    match = read(changed(players=[{"name": name}, {"name": "Mira"}]))
    assert next(transcript(match.to_record())) == f"Skip-Bo: {plain}, Mira"


def whole_record(game: str, seats: int, options: dict[str, Any]) -> Any:
    return json.loads(record.encode(play(new_match(game, seats, options), 30).to_record()))


@FUZZ
@given(
    st.one_of(
        damaged(whole_record("skipbo", 4, {"stock": [5, 6, 7, 8], "teams": True})),
        damaged(whole_record("stopgo", 2, {})),
    )
)
def test_a_damaged_record_is_refused_or_can_be_played_and_saved(data: bytes) -> None:
    try:
        match = read(data)
    except Refusal as refusal:
        assert 0 < len(str(refusal).encode()) < 1000
    else:
        stored = play(match, 5).to_record()
        assert read(record.encode(stored)).to_record() == stored


@pytest.mark.parametrize("format", [1.0, "1", " 2 ", "2.0"])
def test_a_format_is_read_as_people_and_programs_write_it(format: object) -> None:
    assert read(
        changed(format=format, options=document("skipbo-short")["options"] | {"target": 1.0})
    ).over
