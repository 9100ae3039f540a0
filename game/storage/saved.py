"""A saved game: a record, with its time and scores noted so that listing it needs no replay."""

from collections.abc import Iterable
from datetime import datetime
from typing import Annotated

import msgspec
from msgspec import Meta, Struct

from game.match import record, rematch
from game.match.aids import aids_in
from game.match.documents import parse_document
from game.match.facts import facts_of
from game.match.match import Match
from game.rules.places import Place
from game.rules.protocol import ends_match
from game.storage.summary import RoundSkill, Summary


class _Note(Struct, omit_defaults=True):
    time: Annotated[datetime, Meta(tz=True)]
    scores: tuple[int, ...]
    new_hand_unseen: bool = False
    finished_rounds: int | None = None
    to_go: tuple[Annotated[int, Meta(ge=0, le=999)], ...] = ()


def _note_of(match: Match, time: datetime) -> _Note:
    unseen = match.round.new_hand_unseen
    return _Note(time, match.scores, unseen, match.finished_rounds, _to_go(match))


def _to_go(match: Match) -> tuple[int, ...]:
    if match.round.outcome:
        return ()
    table, kind = match.rules.table(match.round.state), match.rules.race_pile
    return tuple(len(table.get(Place(kind, seat), ())) for seat in range(len(match.players)))


def encode(match: Match) -> bytes:
    note = _note_of(match, datetime.now().astimezone())
    return msgspec.json.encode({**msgspec.to_builtins(match.to_record()), "saved": note}) + b"\n"


def decode(data: bytes) -> Match:
    document = parse_document(data, record.FORMAT)
    match = Match.from_record(record.from_document(document))
    if note := _note_in(document, len(match.players)):
        match.round.new_hand_unseen = note.new_hand_unseen
    return match


def summarise(id: str, data: bytes, skill: Iterable[RoundSkill], modified: float) -> Summary:
    """Raises a Refusal."""
    document = parse_document(data, record.FORMAT)
    stored = record.from_document(document)
    seats = len(stored.players)
    match = Match.from_record(stored)
    note = _note_in(document, seats)
    if not note or (match.options.rounds and note.finished_rounds is None):
        time = datetime.fromtimestamp(max(modified, 86_400))  # Windows has no earlier times
        note = _note_of(match, time.astimezone())
    over = ends_match(match.options, note.scores, note.finished_rounds or 0)
    best = max(note.scores)
    leaders = tuple(seat for seat, score in enumerate(note.scores) if score == best)
    unaided = {index for index, each in enumerate(stored.rounds) if not aids_in(stored, each)}
    return Summary(
        id=id,
        game=stored.game,
        players=tuple(match.first_players),
        scores=note.scores,
        winners=leaders if over else (),
        rounds=max(len(stored.rounds), 1),
        several_rounds=match.has_several_rounds,
        played=note.time.isoformat(),
        assisted=len(unaided) < len(stored.rounds),
        deal=stored.deal,
        sides=match.sides,
        daily=match.deal if rematch.is_daily(match) else None,
        to_go=note.to_go if len(note.to_go) == seats else (),
        facts=tuple(facts_of(match, each) for each in match.rounds),
        options=stored.options,
        started=stored.started,
        skill=tuple(
            each
            for each in skill
            if each.round in unaided and len(each.given_away) == len(each.decisions) == seats
        ),
    )


def _note_in(document: dict[str, object], seats: int) -> _Note | None:
    try:
        note = msgspec.convert(document.get("saved"), _Note)
    except (msgspec.ValidationError, UnicodeError):
        return None
    return note if len(note.scores) == seats and 1971 <= note.time.year < 3000 else None
