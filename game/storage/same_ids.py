"""Two computers that each began with release 1.0 have made the same id of the same name.

That proves nothing, so such a person from a backup gets an id of their own, unless a game that both
computers have shows who they are. The new id begins like the old, and is the same every time.
"""

import json
from collections.abc import Sequence

from game.match import record
from game.match.documents import parse_document
from game.storage.profile import id_in, is_id
from game.storage.summary import Summary
from game.storage.versions import digest_of
from game.storage.worker import paced

_KEPT = 8


def ids_here(theirs: Sequence[Summary], ours: Sequence[Summary]) -> dict[str, str]:
    """The ids in `theirs` that stand for somebody with another id here."""
    by_key = {game.key: game for game in paced(ours)}
    found: dict[str, str] = {}
    first_game: dict[str, tuple[float, str]] = {}
    for game in paced(theirs):
        for seat, id in enumerate(map(id_in, game.players)):
            if not id:
                continue
            this = game.facts[0].ended, game.key
            first_game[id] = min(this, first_game.get(id, this))
            twin = id_in(by_key[game.key].players[seat]) if game.key in by_key else None
            if twin and twin[:_KEPT] == id[:_KEPT]:
                found.setdefault(id, twin)
    seats = {player for games in (theirs, ours) for game in paced(games) for player in game.players}
    from_names = {id_in(each) for each in seats if not is_id(each.profile)}
    taken = {id_in(player) for game in paced(ours) for player in game.players}
    for id in (first_game.keys() & from_names & taken) - found.keys():
        found[id] = id[:_KEPT] + digest_of(id, first_game[id][1])[:_KEPT]
    return {id: here for id, here in found.items() if here != id}


def with_ids(data: bytes, summary: Summary, ids: dict[str, str]) -> bytes:
    """A record in which those seats have their ids here."""
    seated = list(map(id_in, summary.players))
    if not ids.keys() & seated:
        return data
    document = parse_document(data, record.FORMAT)
    for player, id in zip(document["players"], seated, strict=True):
        if id:
            player["profile"] = ids.get(id, id)
    return json.dumps(document, separators=(",", ":")).encode()


def were_one(id: str, other: str) -> bool:
    return id[:_KEPT] == other[:_KEPT]
