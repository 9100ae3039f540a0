"""What reviews found. A note is filed under its round's digest, and so survives any copying.

Releases 1.0 and 1.1 filed a game's notes under the name of its file.
"""

from collections.abc import Iterable

from msgspec import Struct, json
from msgspec.structs import replace

from game.match.documents import convert, parse_document
from game.storage.copies import Game
from game.storage.notes import Kind, Notes
from game.storage.summary import RoundSkill, Summary

FORMAT = 1

Reviewed = dict[int, RoundSkill]
"""By the round's index."""


class _File(Struct):
    format: int
    rounds: list[RoundSkill]


def _decode(data: bytes) -> Reviewed:
    return {each.round: each for each in convert(parse_document(data, FORMAT), _File).rounds}


SKILL = Kind[Reviewed](
    "skill",
    "[0-9a-f]{20}|.+",
    _decode,
    lambda rounds: json.encode(_File(FORMAT, list(rounds.values()))) + b"\n",
    dict.__or__,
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


def with_skill(summary: Summary, notes: Notes[Reviewed]) -> Summary:
    """With its reviewed rounds that were played without help."""
    reviewed = tuple(
        skill
        for index, facts in enumerate(summary.facts)
        if (skill := notes.all().get(facts.digest, {}).get(index))
        and facts.unaided
        and not facts.repeated
        and len(skill.given_away) == len(skill.decisions) == len(summary.players)
    )
    return replace(summary, skill=reviewed) if reviewed else summary
