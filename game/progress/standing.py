"""Each person's standing, as `twelves stats` prints it."""

from collections import Counter
from collections.abc import Sequence

from msgspec import Struct

from game.progress.earned import badge_owners
from game.progress.parts import events_in, parts_of
from game.progress.rating import RatingBook
from game.rules import GAMES
from game.storage.games import is_waiting
from game.storage.store import Store
from game.storage.summary import Summary


class InGame(Struct):
    rounds: int
    wins: int
    rated_rounds: int
    rating: int | None


class Person(Struct):
    id: str
    name: str
    plays_for_a_rating: bool
    badges: list[str]
    games: dict[str, InGame]


class Family(Struct):
    finished: int
    unfinished: int
    people: list[Person]


def standing_of(store: Store, results: Sequence[Summary]) -> Family:
    who = store.people.who
    parts = [each for each in parts_of(results, who) if each.facts.finished]
    rounds = Counter((each.person, each.summary.game) for each in parts)
    wins = Counter((each.person, each.summary.game) for each in parts if each.won)
    books = {game: RatingBook(game, who) for game in GAMES}
    for event in events_in(results):
        books[event.summary.game].count(event)

    def in_game(person: str, game: str) -> InGame:
        rating = books[game].rating(person)
        points = rating.points if rating.history else None
        return InGame(rounds[person, game], wins[person, game], len(rating.history), points)

    owners = badge_owners(store, results, who)
    people = [
        Person(
            each.id,
            each.name,
            each.aids.rated,
            [badge for badge in owners if each.id in owners[badge]],
            {game: in_game(each.id, game) for game in GAMES},
        )
        for each in store.people.all()
    ]
    finished = sum(bool(each.winners) and not each.withdrawn for each in results)
    return Family(finished, sum(map(is_waiting, results)), people)
