"""Who plays a round for a rating, as settled at the deal. See docs/players/journey.md."""

from collections.abc import Sequence

from game.match.aids import aids_in
from game.match.match import Match
from game.match.rated import side_of
from game.rules.phrase import Phrase
from game.storage.people import People
from game.storage.store import Store
from game.storage.summary import Summary


def reasons_against(store: Store, game_id: str, match: Match) -> dict[int, Phrase | None]:
    """For each seat that wants a rating: why this round cannot give it one, or else None."""
    people = store.people
    wanting = [seat for seat in match.people if people.aids_of(match.first_players[seat]).rated]
    others = [each for each in store.unfinished() if each.id != game_id] if wanting else []
    return {
        seat: _about_the_table(people, match) or _about_the_seat(people, match, seat, others)
        for seat in wanting
    }


def rated_seats(store: Store, game_id: str, match: Match) -> tuple[int, ...]:
    return tuple(seat for seat, why in reasons_against(store, game_id, match).items() if not why)


def _about_the_table(people: People, match: Match) -> Phrase | None:
    seated = [people.who(match.players[seat]) for seat in match.people]
    if aids_in(match, match.round):
        return Phrase("it counts as played with help")
    if match.twist or (match.stage and match.stage.eased):
        return Phrase("it has a twist")
    if len(set(match.round.dealt)) > 1:
        return Phrase("somebody has a head start")
    # Nobody knows how strong a guest is, and nobody can beat themselves.
    if len(set(seated) - {None}) < len(seated):
        return Phrase("a guest is playing")
    return None


def _about_the_seat(
    people: People, match: Match, seat: int, others: Sequence[Summary]
) -> Phrase | None:
    side = [people.aids_of(match.players[each]) for each in side_of(match, seat)]
    if any(aids.steps_in(match) for aids in side):
        return Phrase("“Lead me” or “Watch over me” is on")
    waiting = (
        people.who(each.players[open_seat])
        for each in others
        if each.game == match.rules.name
        for open_seat in each.facts[-1].at_stake
    )
    if people.who(match.players[seat]) in waiting:
        return Phrase("another rated round is waiting under Continue")
    return None
