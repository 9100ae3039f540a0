"""A saved game: a record, with its time and scores noted so that listing it needs no replay."""

from collections.abc import Callable, Iterable
from datetime import datetime
from typing import Annotated

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import replace

from game.match import record, rematch
from game.match.aids import aids_in
from game.match.documents import parse_document
from game.match.facts import facts_of
from game.match.match import Match
from game.match.record import Record
from game.rules.protocol import ends_match
from game.storage.summary import RoundSkill, Summary


class _Note(Struct, omit_defaults=True):
    time: Annotated[datetime, Meta(tz=True)]
    scores: tuple[int, ...]
    new_hand_unseen: bool = False
    finished_rounds: int | None = None
    to_go: tuple[Annotated[int, Meta(ge=0, le=999)], ...] = ()


def _note_of(match: Match, when: datetime) -> _Note:
    played = match.round
    left = () if played.outcome else played.to_go(played.state)
    return _Note(when, match.scores, played.new_hand_unseen, match.finished_rounds, left)


def encode(match: Match) -> bytes:
    note = _note_of(match, datetime.now().astimezone())
    return msgspec.json.encode({**msgspec.to_builtins(match.to_record()), "saved": note}) + b"\n"


def decode(data: bytes, give_way: Callable[[], object] = lambda: None) -> Match:
    document = parse_document(data, record.FORMAT)
    match = Match.from_record(record.from_document(document), give_way)
    if note := _note_in(document, len(match.players)):
        match.round.new_hand_unseen = note.new_hand_unseen
    return match


def summarise(
    id: str,
    data: bytes,
    skill: Iterable[RoundSkill],
    modified: float,
    give_way: Callable[[], object] = lambda: None,
) -> Summary:
    """From the moves: only the time is taken from the note. Raises a Refusal."""
    stored, note = _parse(data)
    match = Match.from_record(stored, give_way)
    facts = []
    for each in match.rounds:
        give_way()
        facts.append(facts_of(match, each))
    note = _note_of(match, note.time if note else _time_of_file(modified))
    return replace(_summary(id, stored, note, skill), facts=tuple(facts))


def outline(id: str, data: bytes, modified: float) -> Summary:
    """Without facts or skill: only a file with no note is replayed. Raises a Refusal."""
    stored, note = _parse(data)
    if not note or (Match.undealt(stored).options.rounds and note.finished_rounds is None):
        note = _note_of(Match.from_record(stored), _time_of_file(modified))
    return _summary(id, stored, note, ())


def _parse(data: bytes) -> tuple[Record, _Note | None]:
    document = parse_document(data, record.FORMAT)
    stored = record.from_document(document)
    return stored, _note_in(document, len(stored.players))


def _time_of_file(modified: float) -> datetime:
    return datetime.fromtimestamp(max(modified, 86_400)).astimezone()  # Windows has none earlier


def _summary(id: str, stored: Record, note: _Note, skill: Iterable[RoundSkill]) -> Summary:
    match, seats = Match.undealt(stored), len(stored.players)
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
