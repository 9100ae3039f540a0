"""A saved game: a record, with its time and scores noted so that listing it needs no replay."""

import json
from datetime import UTC, datetime
from typing import Annotated

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import replace

from game.match import record, rematch
from game.match.aids import aids_in
from game.match.documents import parse_document
from game.match.facts import RoundFacts, facts_of
from game.match.match import Match
from game.match.record import Record, RoundRecord
from game.rules.protocol import ends_match
from game.storage import versions
from game.storage.profile import with_guests_marked
from game.storage.summary import Summary
from game.storage.worker import give_way, paced

_Count = Annotated[int, Meta(ge=0, le=10**9)]


class _Note(Struct, omit_defaults=True):
    time: Annotated[datetime, Meta(tz=True)]
    scores: tuple[_Count, ...]
    new_hand_unseen: bool = False
    finished_rounds: _Count | None = None
    to_go: tuple[Annotated[int, Meta(ge=0, le=999)], ...] = ()


def _note_of(match: Match, when: datetime) -> _Note:
    played = match.round
    left = () if played.outcome else played.to_go(played.state)
    return _Note(when, match.scores, played.new_hand_unseen, match.finished_rounds, left)


def encode(match: Match, now: datetime) -> bytes:
    """What has ended since the last save is noted as having ended `now`, in the match too."""
    _note_endings(match, now)
    for each in match.rounds:
        each.forfeited_at += (now.isoformat(),) * (len(each.forfeited) - len(each.forfeited_at))
    document = {**msgspec.to_builtins(match.to_record()), "saved": _note_of(match, now)}
    return msgspec.json.encode(document) + b"\n"


def _note_endings(match: Match, when: datetime) -> None:
    for each in match.rounds:
        if each.outcome and not _moment(each.ended):
            each.ended = when.isoformat()


def decode(data: bytes, modified: float) -> Match:
    """A round that does not say when it ended keeps the time of this save for good."""
    stored, note = _parse(data)
    match = Match.from_record(stored, give_way)
    if note:
        match.round.new_hand_unseen = note.new_hand_unseen
    _note_endings(match, note.time if note else _time_of_file(modified))
    if not match.round.outcome:
        match.round.ended = None  # given up once, and put back since
    return match


def summarise(data: bytes, modified: float) -> Summary:
    """From the moves: only the time is taken from the note. Raises a Refusal."""
    stored, note = _parse(data)
    match = Match.from_record(stored, give_way)
    facts = [facts_of(match, each) for each in paced(match.rounds)]
    note = _note_of(match, note.time if note else _time_of_file(modified))
    return _summary(stored if stored.rounds else match.to_record(), note, facts)


def outline(data: bytes, modified: float) -> Summary:
    """Taking the note at its word. Only a file without one is replayed. Raises a Refusal."""
    stored, note = _parse(data)
    if not note or note.finished_rounds is None or not stored.rounds:
        return summarise(data, modified)
    facts = [
        RoundFacts(
            finished=index < note.finished_rounds,
            unaided=not aids_in(stored, each),
            winners=(),
            forfeited=each.forfeited,
            rated=each.rated,
            pictures=each.pictures,
        )
        for index, each in enumerate(stored.rounds)
    ]
    return _summary(stored, note, facts)


def with_time_noted(data: bytes, summary: Summary) -> bytes:
    """A record without a note goes by its file's time, which copying would lose."""
    document = parse_document(data, record.FORMAT)
    if _note_in(document, len(summary.players)):
        return data
    finished = sum(each.finished for each in summary.facts)
    note = _Note(summary.when, summary.scores, False, finished, summary.to_go)
    return json.dumps(
        document | {"saved": msgspec.to_builtins(note)}, separators=(",", ":")
    ).encode()


def _parse(data: bytes) -> tuple[Record, _Note | None]:
    document = parse_document(data, record.FORMAT)
    stored = record.from_document(document)
    stored = replace(stored, players=with_guests_marked(stored))
    return stored, _note_in(document, len(stored.players))


def _time_of_file(modified: float) -> datetime:
    # Windows knows no time before the first day, and no system one far beyond the year 3000.
    return datetime.fromtimestamp(min(max(modified, 86_400), 3e10), UTC).astimezone()


def _moment(text: object) -> datetime | None:
    try:
        moment = msgspec.convert(text, datetime)
    except (msgspec.ValidationError, UnicodeError):
        return None
    return moment if moment.tzinfo and 1971 <= moment.year < 3000 else None


def _timed(facts: RoundFacts, stored: RoundRecord, digest: str, saved: datetime) -> RoundFacts:
    ended = _moment(stored.ended) or saved
    times = dict(zip(stored.forfeited, map(_moment, stored.forfeited_at), strict=False))
    return replace(
        facts,
        digest=digest,
        ended=ended.timestamp(),
        forfeited_at=tuple((times.get(seat) or ended).timestamp() for seat in facts.forfeited),
    )


def _summary(stored: Record, note: _Note, facts: list[RoundFacts]) -> Summary:
    match, seats = Match.undealt(stored), len(stored.players)
    over = ends_match(match.options, note.scores, note.finished_rounds or 0)
    best = max(note.scores)
    leaders = tuple(seat for seat, score in enumerate(note.scores) if score == best)
    rounds = zip(facts, stored.rounds, versions.digests(stored), strict=True)
    return Summary(
        id="",
        key=versions.key_of(stored),
        game=stored.game,
        players=tuple(match.first_players),
        scores=note.scores,
        winners=leaders if over else (),
        rounds=len(stored.rounds),
        several_rounds=match.has_several_rounds,
        played=((over and _moment(stored.rounds[-1].ended)) or note.time).isoformat(),
        assisted=any(each.pictures or not each.unaided for each in facts),
        deal=stored.deal,
        sides=match.sides,
        daily=match.deal if rematch.is_daily(match) else None,
        to_go=note.to_go if len(note.to_go) == seats else (),
        options=stored.options,
        started=stored.started,
        guest_took_over=bool(match.taken_over),
        twist=stored.twist,
        stage=stored.stage,
        cup=stored.cup,
        open_hands=stored.open_hands,
        facts=tuple(_timed(*each, note.time) for each in rounds),
    )


def _note_in(document: dict[str, object], seats: int) -> _Note | None:
    try:
        note = msgspec.convert(document.get("saved"), _Note)
    except (msgspec.ValidationError, UnicodeError):
        return None
    return note if len(note.scores) == seats and _moment(note.time) else None
