"""All that the family table shows, worked out in one go."""

from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

from game.progress.badges import Earned, badges_of
from game.progress.records import Records, records_of
from game.progress.rivalry import Rivalry, rivalries
from game.progress.statistics import Statistics, statistics
from game.storage.people import People
from game.storage.profile import Profile
from game.storage.summary import Summary


class Figures(NamedTuple):
    people: dict[str, Profile]
    rivalries: list[Rivalry]
    records: Records
    badges: Earned
    statistics: dict[tuple[str, str], Statistics]
    latest_game: str | None


def figures_of(people: People, results: Sequence[Summary]) -> Figures:
    profiles = {each.id: each for each in people.all()}
    seated = {player for summary in results for player in summary.players}
    # Settled first, so that every id has its profile even if one changes meanwhile.
    who = {player: id for player in seated if (id := people.who(player)) in profiles}.get
    return Figures(
        profiles,
        rivalries(results, who, date.today()),
        records_of(results, who),
        badges_of(results, who),
        statistics(results, who),
        results[-1].game if results else None,
    )
