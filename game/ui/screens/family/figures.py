"""All that the family table shows, worked out in one go."""

from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

from game.progress.badges import Earned
from game.progress.cup import Months, months_of
from game.progress.cup_night import Night, nights_of
from game.progress.earned import badge_owners, statistics_with_runs
from game.progress.records import Records, records_of
from game.progress.rivalry import Rivalry, rivalries
from game.progress.statistics import Statistics
from game.storage.profile import Profile
from game.storage.store import Store
from game.storage.summary import Summary


class Figures(NamedTuple):
    people: dict[str, Profile]
    months: Months
    nights: list[Night]
    """The latest first."""
    rivalries: list[Rivalry]
    records: Records
    badges: Earned
    statistics: dict[tuple[str, str], Statistics]
    latest_game: str | None


def figures_of(store: Store, today: date, results: Sequence[Summary]) -> Figures:
    people = store.people
    profiles = {each.id: each for each in people.all()}
    seated = {player for summary in results for player in summary.players}
    # Settled first, so that every id has its profile even if one changes meanwhile.
    who = {player: id for player in seated if (id := people.who(player)) in profiles}.get
    return Figures(
        profiles,
        months_of(results, who),
        list(nights_of(results).values()),
        rivalries(results, who, today),
        records_of(results, who),
        {
            badge: {id: held for id, held in owners.items() if id in profiles}
            for badge, owners in badge_owners(store, results, who).items()
        },
        statistics_with_runs(store, results, who),
        results[-1].game if results else None,
    )
