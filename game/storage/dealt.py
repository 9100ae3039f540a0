"""Who has met the cards of a deal number, so that playing them again counts as practice.

The stored games tell most of it. A note is kept for a record that was only opened.
"""

from collections.abc import Callable, Iterable, Sequence
from typing import Annotated

from msgspec import Meta, Struct, json

from game.match.documents import convert, parse_document
from game.match.match import Match
from game.match.record import Player
from game.storage.disk import Disk
from game.storage.notes import Kind, Notes
from game.storage.people import People
from game.storage.profile import id_in, is_id
from game.storage.summary import Summary
from game.storage.versions import key_of

FORMAT = 1


class _Meeting(Struct, frozen=True):
    people: tuple[str, ...]
    """Ids. Release 1.1 wrote the names too."""
    rounds: Annotated[int, Meta(ge=0, le=10**6)]


class _File(Struct):
    format: int
    games: dict[str, _Meeting]


DEALT = Kind[dict[str, _Meeting]](
    "dealt",
    "[a-z]+--?[0-9]+",
    lambda data: convert(parse_document(data, FORMAT), _File).games,
    lambda games: json.encode(_File(FORMAT, games)) + b"\n",
    dict.__or__,
)


class Deals:
    def __init__(self, disk: Disk, people: People) -> None:
        self.notes = Notes(disk, DEALT)
        self._people = people

    def note_opened(self, match: Match) -> None:
        ids = tuple(sorted(filter(None, map(id_in, match.first_players))))
        if ids and match.deal_was_chosen:
            meeting = _Meeting(ids, len(match.rounds))
            self.notes.add({_name(match): {key_of(match.to_record()): meeting}})

    def same_cards(self, match: Match, games: Iterable[Summary]) -> list[Summary]:
        """The games in which one of its people has had the current round."""
        here, index = self._who(match.first_players), len(match.rounds) - 1
        return [
            each
            for each in games
            if (each.deal, each.game) == (match.deal, match.rules.name)
            and each.rounds > index
            and self._who(each.players) & here
        ]

    def met_before(self, id: str, match: Match, games: Sequence[Summary]) -> bool:
        """In another game than `id`, or in another version of it."""
        if any(each.id != id for each in self.same_cards(match, games)):
            return True
        # Only at the first deal, since later a note may be of this very game.
        first_deal = len(match.rounds) == 1 and all(each.id != id for each in games)
        noted = self.notes.all().get(_name(match), {}).values() if first_deal else ()
        met = {self._people.end_of(id) for each in noted for id in each.people}
        return bool(met & self._who(match.first_players))

    def forget(self, gone: Callable[[str], bool]) -> None:
        """For a job of the writer."""
        self.notes.refresh()
        for name, games in self.notes.all().items():
            if any(gone(id) for each in games.values() for id in each.people):
                left = [
                    _Meeting(ids, each.rounds)
                    for each in games.values()
                    if (ids := tuple(id for id in each.people if is_id(id) and not gone(id)))
                ]
                self.notes.rewrite(name, {"+".join(each.people): each for each in left} or None)

    def _who(self, players: Iterable[Player]) -> set[str]:
        return {self._people.end_of(id) for id in map(id_in, players) if id}


def _name(match: Match) -> str:
    return f"{match.rules.name}-{match.deal}"
