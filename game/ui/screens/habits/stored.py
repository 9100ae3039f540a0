"""A stored round, opened again."""

from msgspec.structs import replace

from game.match.match import Match
from game.progress.parts import Part
from game.rules.errors import Refusal
from game.storage.store import Store
from game.storage.versions import digests


def match_of(store: Store, part: Part) -> Match | None:
    """None if it is gone. A round that is still in play is left out: its cards are secret."""
    try:
        match = store.load_finished(part.summary.id)
    except Refusal:
        return None
    record = match.to_record()
    if part.facts.digest not in digests(record):
        return None
    if match.round.outcome:
        return match
    return Match.from_record(replace(record, rounds=record.rounds[:-1]))
