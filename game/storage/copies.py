"""From the files that hold games to the games: which copies are one game, and which one stands.

Of two versions, the one that continues the other stands. Two that really differ both stand, and
what they share counts once.
"""

import re
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from pathlib import PurePath
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from game.match.facts import RoundFacts
from game.match.record import Player, Record
from game.storage import versions
from game.storage.disk import Stamp
from game.storage.summary import Summary
from game.storage.worker import paced

SAVES, HISTORY, WITHDRAWN = FOLDERS = "saves", "history", "withdrawn"


class Copy(Struct, frozen=True, gc=False):
    """One file, or a game that this running copy holds in memory."""

    path: str
    """Within the user's folder. Empty in memory."""
    stamp: Stamp
    summary: Summary
    data: bytes = b""
    """Only in memory."""


class Game(NamedTuple):
    summary: Summary
    copies: Sequence[Copy]
    """The one that stands, and then those that it continues."""
    versions: int = 1
    """How many stand of it, itself included."""


Read = Callable[[Copy], Record | None]
"""None if the file has gone."""


def id_from(path: str) -> str:
    """The start of the file's name, so that a game keeps its id from one file to the next."""
    stem = PurePath(path).stem
    return re.sub(r"[^\w~ ()-]", "_", (stem.rpartition("~")[0] or stem).lower())[:50]


def games_in(copies: Iterable[Copy], owner: Callable[[Player], Hashable], read: Read) -> list[Game]:
    """Oldest first. `owner` says whose a seat is: the same cards at another table are no copy."""
    by_key = defaultdict[str, list[Copy]](list)
    for copy in paced(copies):
        by_key[copy.summary.key].append(copy)
    games = []
    for group in paced(by_key.values()):
        if len(group) == 1:
            games.append(Game(group[0].summary, group))
            continue
        tables = defaultdict[Hashable, list[Copy]](list)
        for copy in group:
            tables[tuple(map(owner, copy.summary.players))].append(copy)
        for table in tables.values():
            games += _counted_once(_standing(table, read))
    named = paced(_named_apart(games))
    timed = [(each.summary.when.timestamp(), each.summary.id, each) for each in named]
    return [each for _, _, each in sorted(timed, key=lambda item: item[:2])]


def continues(later: Copy, earlier: Copy, read: Read) -> bool:
    """Whether nothing is lost with `earlier`: no move, no result, no help and no stake."""
    old, new = earlier.summary.facts, later.summary.facts
    if len(new) < len(old) or not all(map(_keeps, new, old)):
        return False
    last = len(old) - 1
    if old[last].digest == new[last].digest:
        return True
    first, second = read(earlier), read(later)
    if not (first and second and len(second.rounds) > last):
        return False
    return not first.rounds or versions.passed_through(second.rounds[last], first.rounds[-1])


def _keeps(new: RoundFacts, old: RoundFacts) -> bool:
    if not set(old.forfeited) <= set(new.forfeited):
        return False
    if old.finished:
        return new.digest == old.digest and new.unaided >= old.unaided
    return new.unaided <= old.unaided and set(old.at_stake) <= set(new.rated or ())


def _standing(copies: list[Copy], read: Read) -> list[list[Copy]]:
    alike = len({each.summary.facts[-1].digest for each in copies}) == 1

    def merit(copy: Copy) -> tuple[object, ...]:
        """Decides between copies that continue each other."""
        summary, last = copy.summary, copy.summary.facts[-1]
        if last.finished:  # a copy that is put back is listed again
            return True, summary.rounds, not summary.withdrawn, not copy.path, -last.ended
        record = None if alike else read(copy)
        effort = versions.effort(record) if record else 0
        return False, effort, last.ended, not summary.withdrawn, not copy.path

    standing: list[list[Copy]] = []
    for copy in sorted(sorted(copies, key=lambda each: each.path), key=merit, reverse=True):
        if later := next((each for each in standing if continues(each[0], copy, read)), None):
            later.append(copy)
            continue
        earlier = [each for each in standing if continues(copy, each[0], read)]
        standing = [each for each in standing if each not in earlier]
        standing.append([copy, *(one for each in earlier for one in each)])
    return standing


def _counted_once(standing: list[list[Copy]]) -> list[Game]:
    summaries = [each[0].summary for each in standing]
    facts = [list(each.facts) for each in summaries]
    for index in range(max(map(len, facts)) if len(standing) > 1 else 0):
        rivals = sorted(
            (version for version, rounds in enumerate(facts) if index < len(rounds)),
            key=lambda version: (not facts[version][index].unaided, summaries[version].withdrawn),
        )
        rounds = _one_round([facts[version][index] for version in rivals])
        for version, each in zip(rivals, rounds, strict=True):
            facts[version][index] = each
    return [
        Game(replace(summary, facts=tuple(rounds)), copies, len(standing))
        for summary, rounds, copies in zip(summaries, facts, standing, strict=True)
    ]


def _one_round(rounds: list[RoundFacts]) -> Iterator[RoundFacts]:
    """Equal ones count in the first. For a rating, one deal counts where it was settled first."""
    firsts = {each.digest: each for each in reversed(rounds) if each.finished}
    counted = [each for each in rounds if firsts.get(each.digest, each) is each]

    def settled(facts: RoundFacts, seat: int) -> float:
        if seat in facts.forfeited:
            return facts.forfeited_at[facts.forfeited.index(seat)]
        return facts.ended if facts.finished else float("inf")

    def counts_in(facts: RoundFacts, seat: int) -> bool:
        rated = [each for each in counted if seat in (each.rated or ())]
        first = min(rated, key=lambda each: settled(each, seat))
        return first is facts or settled(first, seat) == float("inf")

    for each in rounds:
        if not any(each is other for other in counted):
            yield replace(each, repeated=True)
            continue
        ended = min(other.ended for other in rounds if other.digest == each.digest)
        rated = each.rated and tuple(seat for seat in each.rated if counts_in(each, seat))
        yield replace(each, ended=ended if each.finished else each.ended, rated=rated)


def _named_apart(games: list[Game]) -> Iterator[Game]:
    """Of games with one id, that in memory keeps it, or else an unfinished one."""
    by_id = defaultdict[str, list[Game]](list)
    for game in paced(games):
        by_id[game.summary.id].append(game)

    def claim(game: Game) -> tuple[object, ...]:
        path = game.copies[0].path
        return bool(path), game.summary.withdrawn, bool(game.summary.winners), path

    for id, namesakes in by_id.items():
        first, *others = sorted(namesakes, key=claim) if len(namesakes) > 1 else namesakes
        yield first
        for game in others:
            suffix = versions.digest_of(ascii(game.copies[0].path))[:8]
            yield game._replace(summary=replace(game.summary, id=f"{id}~{suffix}"))
