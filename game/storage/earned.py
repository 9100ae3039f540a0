"""What each person has earned. It is worked out from the games, and noted so that it stays.

Joining two people or two computers can put a loss between three wins that earned a badge.
"""

from typing import Annotated

from msgspec import Meta, Struct, json

from game.match.documents import convert, parse_document
from game.storage.notes import Kind
from game.storage.profile import ID

FORMAT = 1

Feats = dict[str, int]
"""By name: 1 for a star or a prize, a badge's metal, a streak's greatest length, and stamps."""


class _File(Struct):
    format: int
    feats: dict[str, Annotated[int, Meta(ge=1, le=10**6)]]


EARNED = Kind[Feats](
    "earned",
    ID,
    lambda data: convert(parse_document(data, FORMAT), _File).feats,
    lambda feats: json.encode(_File(FORMAT, feats), order="deterministic") + b"\n",
    lambda one, other: one | {name: max(n, one.get(name, 0)) for name, n in other.items()},
    spare=True,
)
