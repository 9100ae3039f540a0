"""What a person has done in the puzzles, and the mistakes of theirs that come back as drills."""

from collections.abc import Iterable
from datetime import date, timedelta
from typing import Annotated, Any

from msgspec import Meta, Struct, json
from msgspec.structs import asdict, replace

from game.match.documents import convert, parse_document
from game.rules import rules_for
from game.storage.notes import Kind
from game.storage.profile import ID

FORMAT = 1
WAITS = (2, 7)
"""The days until a drill returns after each right answer in a row. One more, and it is learnt."""
STAR_WAIT = 7
"""The days after help or a wrong try until a puzzle's star can be won again."""


class Drill(Struct, frozen=True, kw_only=True, omit_defaults=True):
    game: str
    view: dict[str, Any] | None
    """None once it is learnt. The rest stays, so that the same mistake is not noted again."""
    theme: str
    made: date
    due: date
    right: Annotated[int, Meta(ge=0, le=len(WAITS))] = 0
    changes: Annotated[int, Meta(ge=0, le=10**9)] = 0
    """Of two copies of a drill, the one with more changes is the later."""

    def seen(self) -> Any:
        """Raises a Refusal unless the view is a position of its game."""
        rules = rules_for(self.game)
        view = convert(self.view, rules.view_type)
        rules.check_view(view)
        return view

    def answered(self, right: bool, today: date) -> "Drill":
        if right and self.right == len(WAITS):
            return self.retired()
        due = today + timedelta(WAITS[self.right] if right else 1)
        return replace(self, due=due, right=(self.right + 1) * right, changes=self.changes + 1)

    def retired(self) -> "Drill":
        return replace(self, view=None, changes=self.changes + 1)


class Practice(Struct, frozen=True, kw_only=True):
    solved: dict[str, bool] = {}
    """By the puzzle's id: whether it has a star, for no wrong try and no hint."""
    helped: dict[str, date] = {}
    """By the puzzle's id: when it last had a hint or a shown solution."""
    failed: dict[str, date] = {}
    """By the puzzle's id: when it last had a wrong try."""
    days: dict[str, frozenset[date]] = {}
    """By game: the days whose puzzle was solved, then or later."""
    drills: dict[str, Drill] = {}
    lessons: frozenset[str] = frozenset()
    """Those that are done, as `game/habit`."""

    def __or__(self, other: "Practice") -> "Practice":
        """Both together. Nothing is lost, in whatever order copies or people are joined."""
        drills = sorted(
            [*self.drills.items(), *other.drills.items()],
            key=lambda each: (each[1].changes, each[1].due, each[1].made, each[1].view is None),
        )
        return Practice(
            solved=self.solved
            | {id: star or self.solved.get(id, False) for id, star in other.solved.items()},
            helped=_latest(self.helped, other.helped),
            failed=_latest(self.failed, other.failed),
            days=self.days
            | {game: days.union(self.days.get(game, ())) for game, days in other.days.items()},
            drills=dict(drills),
            lessons=self.lessons | other.lessons,
        )

    def has_help(self, id: str, today: date) -> bool:
        """Help counts for a puzzle's first solution however late that comes."""
        return id in self.helped and (id not in self.solved or _wait(self.helped[id], today) > 0)

    def days_to_star(self, id: str, today: date) -> int:
        """How long help and wrong tries still stand in the way of this puzzle's star."""
        days = (each[id] for each in (self.helped, self.failed) if id in each)
        return max((_wait(day, today) for day in days), default=0)

    def waiting(self, game: str) -> dict[str, Drill]:
        """The drills not yet learnt, the earliest due first."""
        drills = sorted(self.drills.items(), key=lambda each: each[1].due)
        return {id: drill for id, drill in drills if drill.view and drill.game == game}

    def due(self, game: str, today: date) -> dict[str, Drill]:
        return {id: drill for id, drill in self.waiting(game).items() if drill.due <= today}

    def last_unsolved(self, game: str, days: Iterable[date]) -> date | None:
        return max(set(days).difference(self.days.get(game, ())), default=None)

    def run_of_days(self, game: str, today: date) -> int:
        """Up to today, or up to yesterday while today's puzzle is unsolved."""
        days, run = self.days.get(game, frozenset()), 0
        last = today if today in days else today - timedelta(1)
        while last - timedelta(run) in days:
            run += 1
        return run


def _latest(one: dict[str, date], other: dict[str, date]) -> dict[str, date]:
    return one | {id: max(day, one.get(id, day)) for id, day in other.items()}


def _wait(since: date, today: date) -> int:
    """A date far ahead comes from a wrong clock, and must not lock a star away for years."""
    passed = (today - since).days
    return STAR_WAIT - max(passed, 0) if abs(passed) < STAR_WAIT else 0


def _decode(data: bytes) -> Practice:
    practice = convert(parse_document(data, FORMAT), Practice)
    for drill in practice.drills.values():
        if drill.view is not None:
            drill.seen()
    return practice


def _encode(practice: Practice) -> bytes:
    return json.encode({"format": FORMAT} | asdict(practice), order="deterministic") + b"\n"


PRACTICE = Kind("puzzles", ID, _decode, _encode, Practice.__or__, spare=True)
