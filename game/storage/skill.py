"""What reviews found. A note is filed under its round's digest, and so survives any copying.

Releases 1.0 and 1.1 filed a game's notes under the name of its file.
"""

from collections.abc import Iterable
from functools import partial

from msgspec import Struct, json
from msgspec.structs import replace

from game.match.documents import convert, parse_document
from game.storage.copies import Game
from game.storage.notes import Kind, Notes
from game.storage.summary import RoundSkill, Summary

FORMAT = 1
JUDGE = 1
"""Raise it when the coach's costs or themes change: older notes are then made anew in time."""

Reviewed = dict[int, RoundSkill]
"""By the round's index."""


class _File(Struct):
    format: int
    rounds: list[RoundSkill]


def _decode(data: bytes) -> Reviewed:
    return {each.round: each for each in convert(parse_document(data, FORMAT), _File).rounds}


def _joined(first: Reviewed, second: Reviewed) -> Reviewed:
    shared = first.keys() & second.keys()
    return first | second | {index: _best_of(first[index], second[index]) for index in shared}


def _best_of(first: RoundSkill, second: RoundSkill) -> RoundSkill:
    """Seat by seat, the later judge's. So an old backup, or a review of one seat, loses nothing."""
    count = len(second.decisions)
    if {len(first.decisions), len(first.given_away), len(second.given_away)} != {count}:
        return second

    def merit(seat: int, skill: RoundSkill) -> tuple[int, bool]:
        own = skill.of_seat(seat)
        return own.judge if own else 0, skill.decisions[seat] > 0

    best = [max(second, first, key=partial(merit, seat)) for seat in range(count)]
    seats = tuple(each.of_seat(seat) for seat, each in enumerate(best))
    return RoundSkill(
        second.round,
        tuple(each.given_away[seat] for seat, each in enumerate(best)),
        tuple(each.decisions[seat] for seat, each in enumerate(best)),
        seats if any(seats) else (),
    )


SKILL = Kind[Reviewed](
    "skill",
    "[0-9a-f]{20}|.+",
    _decode,
    lambda rounds: json.encode(_File(FORMAT, list(rounds.values()))) + b"\n",
    _joined,
)


def file_anew(games: Iterable[Game], notes: Notes[Reviewed]) -> None:
    """Under their digests, the notes that are still filed under a file's name."""
    known = notes.all()
    notes.add(
        {
            facts.digest: {index: old[index]}
            for game in (games if known else ())
            for copy in game.copies
            if (old := known.get(copy.path.rpartition("/")[2].lower().removesuffix(".json")))
            for index, facts in enumerate(copy.summary.facts)
            if index in old and facts.digest not in known
        }
    )


def skill_in(notes: Notes[Reviewed], summary: Summary, index: int) -> RoundSkill | None:
    skill = notes.all().get(summary.facts[index].digest, {}).get(index)
    fits = skill and len(skill.given_away) == len(skill.decisions) == len(summary.players)
    return skill if fits else None


def with_skill(summary: Summary, notes: Notes[Reviewed]) -> Summary:
    """With its reviewed rounds that were played without help."""
    reviewed = tuple(
        skill
        for index, facts in enumerate(summary.facts)
        if facts.unaided and not facts.repeated and (skill := skill_in(notes, summary, index))
    )
    return replace(summary, skill=reviewed) if reviewed else summary
