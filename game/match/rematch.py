"""Matches made from another match, or from the date."""

from collections.abc import Sequence
from datetime import date
from typing import Any

from msgspec.structs import replace

from game.match.chosen_options import ChosenOptions
from game.match.match import Match
from game.match.record import GUEST, Player, Record, RoundRecord
from game.rules import rules_for
from game.rules.places import Card
from game.rules.protocol import AnyRules

DAILY_OPPONENT = Player("Greta", "strong")
_FIRST_DAILY_OPPONENT = Player("Robin", "strong")
FIRST_DAY = date(2020, 1, 1)
"""No earlier day can be caught up, so that a random deal number is hardly ever a day's."""


def _table_of(match: Match, shift: int = 0) -> Record:
    """As it is now, unless the last person has handed their seat to a computer."""
    now_seated = match.players if match.people else match.first_players
    # Whoever took a computer's seat goes by its name, which must not become a profile.
    players = tuple(
        replace(player, profile=player.profile or GUEST)
        if first.level and not player.level
        else player
        for player, first in zip(now_seated, match.first_players, strict=True)
    )
    players = players[-shift:] + players[:-shift]
    standing_in = any(each.level and each.profile for each in players)
    return replace(
        match.to_record(),
        players=players,
        first_levels=tuple(each.level for each in players if standing_in),
        rounds_as_seated=0,
        handed_over=(),
        taken_over=(),
        started=None,
        stage=None,
        cup=None,
    )


def fresh(match: Match) -> Match:
    """The same table, with a new deal number."""
    return Match.from_record(replace(_table_of(match), rounds=(), deal=None, twist=""))


def with_deck(match: Match, dealer: int, deck: Sequence[Card], shift: int = 0) -> Match:
    """A single round at the same table, with these cards."""
    record = _table_of(match, shift)
    rounds = (RoundRecord(dealer, tuple(deck)),)
    options = {**record.options, "target": 1, "rounds": None}
    return Match.from_record(replace(record, rounds=rounds, options=options))


def same_deal(match: Match, shift: int) -> Match:
    """The last round's cards again, with everyone `shift` seats further on.

    It counts as practice, since the players have seen these cards.
    """
    again = with_deck(match, match.round.dealer, match.round.deck, shift)
    again.round.practice = True
    return again


def as_it_stood(match: Match, round_index: int, moves: int, seat: int) -> Match:
    """One round after its first `moves` moves, with `seat` as the only person."""
    record = match.to_record()
    stored = record.rounds[round_index]
    players = tuple(
        replace(player, level=None if index == seat else player.level or "expert")
        for index, player in enumerate(record.players)
    )
    rounds = (replace(stored, moves=stored.moves[:moves]),)
    return Match.from_record(replace(record, players=players, rounds=rounds, open_hands=False))


def daily(game: str, person: Player, day: date) -> Match:
    """The deal of the day: its number is the date, and the table is the same for everyone."""
    players = [person, DAILY_OPPONENT]
    return Match.new(game, players, _daily_options(rules_for(game)), int(f"{day:%Y%m%d}"))


def can_be_dealt(day: date, today: date) -> bool:
    return day == today or FIRST_DAY <= day < today


def day_of(deal: int) -> date | None:
    """The day whose deal this is, if any."""
    try:
        return date(deal // 10_000, deal // 100 % 100, deal % 100)
    except (ValueError, OverflowError):
        return None


def day_begun(started: str | None) -> date | None:
    """By the clock on the wall then, wherever the computer is now."""
    try:
        return date.fromisoformat((started or "")[:10])
    except ValueError:
        return None


def _daily_options(rules: AnyRules) -> dict[str, Any]:
    """What set-up offers two players first."""
    return ChosenOptions(rules, {}, 2).granted(2)


def is_daily(match: Match) -> bool:
    """Begun on its day or later. The first release played it against Robin, with every option at
    its default.
    """
    options_type = match.rules.options_type
    day, begun = day_of(match.deal), day_begun(match.started)
    return (
        day is not None
        and begun is not None
        and can_be_dealt(day, begun)
        and match.first_players[0].level is None
        and match.first_players[1:] in ([DAILY_OPPONENT], [_FIRST_DAILY_OPPONENT])
        and match.options in (options_type(), options_type(**_daily_options(match.rules)))
        and (not match.rounds or match.follows_deal(0))
    )
