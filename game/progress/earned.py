"""Badges, prizes, stars and best streaks stay: they are noted, and joined to the figures."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from datetime import date

from game.progress import daily
from game.progress.badges import GOLD, Earned, Held, badges_of
from game.progress.journey import Journey, Tally, journey_of, seat_and_spot
from game.progress.parts import Who, events_in
from game.progress.prizes import BACKS, TABLES, Prize, Winnings, winnings_of
from game.progress.stages import duel_at
from game.progress.statistics import Row, Statistics, statistics
from game.rules import GAMES
from game.storage.earned import Feats
from game.storage.store import Store
from game.storage.summary import Summary

_STREAKS = {"days": daily.days_in_a_row, "wins": daily.wins_in_a_row}


def note_earned(store: Store, results: Sequence[Summary]) -> None:
    found = defaultdict[str, Feats](dict)
    for person, feat, amount in _feats(results, store.people.who):
        if amount:
            found[person][feat] = amount
    store.earned.notes.add(found)


def _feats(results: Sequence[Summary], who: Who) -> Iterator[tuple[str, str, int]]:
    for badge, owners in badges_of(results, who).items():
        yield from ((person, f"badge/{badge}", held.metal) for person, held in owners.items())
    for person, winnings in winnings_of(results, who).items():
        yield person, "stamps", winnings.stamps
        yield from ((person, _prize(each), 1) for each in winnings.from_places)
    for (person, game, level_number), tally in _tallies(results, who).items():
        yield from (
            (person, _star(game, level_number, n), int(lit)) for n, lit in enumerate(tally.stars)
        )
    for (person, game), figures in statistics(results, who).items():
        yield from ((person, _run(game, row), row.best_streak) for row in figures.rows)
    for game in GAMES:
        for person, diary in daily.diaries(results, who, game).items():
            for name, streak in _STREAKS.items():
                yield person, f"daily/{game}/{name}", streak(diary, date.max).best


def _tallies(results: Sequence[Summary], who: Who) -> dict[tuple[str, str, int], Tally]:
    tallies = defaultdict[tuple[str, str, int], Tally](Tally)
    for event in events_in(results):
        if found := seat_and_spot(event):
            (seat, spot), game = found, event.summary.game
            if spot == duel_at(game, spot[0]) and (person := who(event.summary.players[seat])):
                tallies[person, game, spot[0]] = tallies[person, game, spot[0]].after(event, seat)
    return tallies


def _star(game: str, level_number: int, star: int) -> str:
    return f"star/{game}/{level_number}/{star + 1}"


def _run(game: str, row: Row) -> str:
    return f"run/{game}/{row.level or 'people'}/{'helped' if row.assisted else 'alone'}"


def _prize(prize: Prize) -> str:
    return f"prize/{prize.kind}/{prize.place}"


def badge_owners(store: Store, results: Sequence[Summary], who: Who) -> Earned:
    earned = badges_of(results, who)
    for person in store.people.all():
        noted = store.earned.of(person.id)
        for badge, owners in earned.items():
            if metal := min(noted.get(f"badge/{badge}", 0), GOLD):
                held = owners.setdefault(person.id, Held())
                held.metal = max(held.metal, metal)
    return earned


def noted_stamps(store: Store, person: str) -> int:
    return store.earned.of(person).get("stamps", 0)


def winnings_kept(store: Store, results: Sequence[Summary], person: str) -> Winnings:
    winnings, noted = winnings_of(results, store.people.who)[person], store.earned.of(person)
    winnings.stamps = max(winnings.stamps, noted_stamps(store, person))
    winnings.from_places |= {each for each in (*BACKS, *TABLES) if _prize(each) in noted}
    return winnings


def journey_with_stars(
    store: Store,
    results: Sequence[Summary],
    person: str | None,
    game: str,
) -> Journey:
    journey, noted = journey_of(results, store.people.who, person, game), store.earned.of(person)
    for place, tally in journey.tallies.items():
        kept = {n for n in range(len(tally.stars)) if _star(game, place, n) in noted}
        journey.tallies[place] = tally._replace(kept=tally.kept | kept)
    return journey


def statistics_with_runs(
    store: Store, results: Sequence[Summary], who: Who
) -> dict[tuple[str, str], Statistics]:
    figures = statistics(results, who)
    for (person, game), own in figures.items():
        for row in own.rows:
            row.best_streak = max(row.best_streak, store.earned.of(person).get(_run(game, row), 0))
    return figures


def daily_streaks(noted: Feats, game: str, diary: daily.Diary, today: date) -> list[daily.Streak]:
    """Of days played, and of days won."""
    streaks = ((name, streak(diary, today)) for name, streak in _STREAKS.items())
    return [
        each._replace(best=max(each.best, noted.get(f"daily/{game}/{name}", 0)))
        for name, each in streaks
    ]
