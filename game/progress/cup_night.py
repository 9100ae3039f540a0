"""Cup night: three short rounds with changing twists. Each is a game of its own."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from random import Random
from typing import Any, NamedTuple

from game.match.chosen_options import ChosenOptions
from game.match.match import Match
from game.match.race import places
from game.match.record import CupNote, Player
from game.progress.protocol import PROGRESS, Options
from game.progress.stages import twist_named
from game.progress.twists import twisted
from game.rules import GAMES
from game.storage.games import is_waiting
from game.storage.summary import Summary

ROUNDS = range(1, 4)


class Night(NamedTuple):
    id: int
    finished: Mapping[int, Summary]
    """By the round's number."""
    latest: Summary
    """It says who plays what."""
    waiting: Summary | None
    """The next round, if it has been begun."""

    @property
    def next(self) -> CupNote | None:
        """None once the night is over. A round that was given up is still to be played."""
        return next((CupNote(self.id, n) for n in ROUNDS if n not in self.finished), None)

    def points_in(self, number: int) -> list[int]:
        """One, and one more for everybody who has more cards left."""
        left = self.finished[number].facts[0].left
        return places(left)

    @property
    def points(self) -> list[int]:
        rounds = [self.points_in(number) for number in self.finished]
        return [sum(each[seat] for each in rounds) for seat in range(len(self.latest.players))]

    @property
    def leaders(self) -> list[int]:
        return [seat for seat, place in enumerate(places(self.points)) if place == 1]


def is_cup_round(note: CupNote | None) -> bool:
    """A record from elsewhere may name any round."""
    return note is not None and note.round in ROUNDS


def nights_of(results: Iterable[Summary]) -> dict[int, Night]:
    """By their ids, the latest first. `results` are the oldest first."""
    games = defaultdict[int, list[tuple[int, Summary]]](list)
    for each in results:
        if each.cup and is_cup_round(each.cup):
            games[each.cup.night].append((each.cup.round, each))
    nights = [_night(id, each) for id, each in games.items()]
    return {each.id: each for each in sorted(nights, key=lambda n: n.latest.when)[::-1]}


def _night(id: int, games: Sequence[tuple[int, Summary]]) -> Night:
    """If a round was played twice, as on two computers, the first result stands."""
    first = games[0][1]
    games = [
        (n, g) for n, g in games if (g.game, len(g.players)) == (first.game, len(first.players))
    ]
    finished = {n: each for n, each in reversed(games) if each.facts[0].finished}
    begun = (each for n, each in reversed(games) if n not in finished and is_waiting(each))
    return Night(id, finished, games[-1][1], next(begun, None))


def twists_for_all(game: str) -> list[str]:
    route = PROGRESS[game].route
    return [name for name, twist in route.twists.items() if twist.for_all] if route else []


def twist_of(game: str, note: CupNote) -> str:
    """Empty once the game has run out of twists."""
    names = twists_for_all(game)
    Random(note.night).shuffle(names)
    return names[note.round - 1] if note.round <= len(names) else ""


def short_options(game: str, seats: int) -> Options:
    chosen = ChosenOptions(GAMES[game], PROGRESS[game].cup_options, seats)
    chosen.choose(chosen.length.name, chosen.length.option.lengths[0])
    return chosen.granted(seats)


def match_for(
    game: str,
    players: Sequence[Player],
    options: Mapping[str, Any],
    note: CupNote,
    deal: int | None = None,
) -> Match:
    """Each call has new cards. The first turn moves on by one seat in each round."""
    name, first = twist_of(game, note), (note.night + note.round) % len(players)
    match = twisted(game, players, options, twist_named(game, name), 0, first, deal)
    match.twist, match.cup = name, note
    return match
