"""Whom a visitor with the code may become. What somebody has already, only the screen can give."""

import secrets
from collections.abc import Sequence

from game.match.record import Player, is_visible, plain_name, same_name
from game.phones.party import MOST_MEMBERS, Party
from game.phones.seating import Seating
from game.phones.sights import Choosing, Offered
from game.rules.errors import Refusal
from game.rules.phrase import Phrase
from game.storage.people import People
from game.storage.profile import PEOPLES_FACES, animal_of

LONGEST_NAME = 24


def choosing(
    party: Party, people: People, seating: Seating | None, on_chairs: Sequence[Player]
) -> Choosing:
    """Those at the table come first."""
    seated = dict(sorted(seating.people.items())) if seating else {}
    held = {
        party.key_of(seated[seat]) for seat in seated if seating and seat not in seating.waiting
    }
    here = [*seated.values(), *on_chairs, *map(party.person, party.members)]
    offered: dict[str, Offered] = {}
    for player in (*here, *(each.player() for each in people.all())):
        key = party.key_of(player)
        is_free = key not in held and key not in party.members
        offered.setdefault(key, Offered(people.present(player), is_free))
    faces = {animal_of(people.present(each).face) for each in here}
    return Choosing(offered, faces, has_room=len(party.members) < MOST_MEMBERS)


def newcomer(name: str, face: str, on_offer: Choosing) -> Player:
    """They get their profile with their first game. Raises a Refusal."""
    if not is_visible(name) or face not in PEOPLES_FACES:
        raise Refusal(Phrase("Type a name and pick a face"))
    name = plain_name(name)
    if any(same_name(name, each.player.name) for each in on_offer.people.values()):
        raise Refusal(Phrase("Somebody here has that name already. If it is you, tap it above"))
    return Player(name, face=face, profile=secrets.token_hex(8))
