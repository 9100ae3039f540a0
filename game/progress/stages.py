"""The journey's stages as data, and the round that each deals."""

from collections.abc import Sequence

from game.match.chosen_options import ChosenOptions
from game.match.levels import LADDER
from game.match.match import Match
from game.match.record import Player, StageNote
from game.progress.protocol import PROGRESS, Options, Stage, opponent_at
from game.progress.twists import PLAIN, Twist, twisted
from game.rules import GAMES

PLACES = range(1, len(LADDER) + 1)
"""Each is the home of the character of that level."""

Spot = tuple[int, int]
"""A place, and the number of a stage there."""


def stages_at(game: str, place: int) -> Sequence[Stage]:
    """The last is the duel, which is all that a game without a journey of its own has."""
    if route := PROGRESS[game].route:
        return route.places[place - 1]
    return [Stage("", (place,), opponent_at(game, place).advice)]


def spots_of(game: str) -> list[Spot]:
    return [(place, n) for place in PLACES for n, _ in enumerate(stages_at(game, place), 1)]


def stage_at(game: str, spot: Spot) -> Stage:
    return stages_at(game, spot[0])[spot[1] - 1]


def duel_at(game: str, place: int) -> Spot:
    return place, len(stages_at(game, place))


def spot_in(game: str, note: StageNote | None) -> Spot | None:
    """A record from elsewhere may name any stage."""
    return (
        (note.place, note.number) if note and (note.place, note.number) in spots_of(game) else None
    )


def twist_named(game: str, name: str) -> Twist:
    route = PROGRESS[game].route
    return route.twists.get(name, PLAIN) if route else PLAIN


def setting_of(game: str, note: StageNote, head_start: int) -> tuple[Options, Twist]:
    stage, route = stage_at(game, (note.place, note.number)), PROGRESS[game].route
    seats, twist = 1 + len(stage.others), twist_named(game, stage.twist)
    options = ChosenOptions(GAMES[game], {}, seats).granted(seats) | dict(stage.options)
    return (
        route.helped(options, twist, seats, head_start, note.eased) if route else (options, twist)
    )


def match_for(
    game: str, players: Sequence[Player], note: StageNote, head_start: int, deal: int | None = None
) -> Match:
    """`players` are the person and the stage's `others`. Each call has new cards."""
    stage = stage_at(game, (note.place, note.number))
    options, twist = setting_of(game, note, head_start)
    if stage.twist or note.eased:
        match = twisted(game, players, options, twist, stage.amount, deal=deal)
    else:
        match = Match.new(game, players, options, deal)
    match.twist, match.stage = stage.twist, note
    return match
