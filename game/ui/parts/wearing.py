"""Putting a prize on, or to use, and taking it off."""

from game.progress.clothes import CLOTHES
from game.progress.prizes import Prize
from game.storage.people import People
from game.storage.profile import Profile, animal_of, clothes_of, dressed


def is_on(person: Profile, prize: Prize) -> bool:
    if prize.place:
        return prize.place == (person.table if prize.kind == "table" else person.back)
    return prize.name in clothes_of(person.face)


def face_with(person: Profile, prize: Prize) -> str:
    return dressed(animal_of(person.face), (*_without(person, prize.kind), prize.name))


def toggle(people: People, id: str, prize: Prize) -> None:
    """It takes the place of another of its kind."""
    if not (person := people.get(id)):
        return
    off = is_on(person, prize)
    if prize.place:
        people.change_outfit(id, **{prize.kind: 0 if off else prize.place})
    else:
        rest = _without(person, prize.kind)
        people.change_outfit(id, wears=rest if off else (*rest, prize.name))


def _without(person: Profile, kind: str) -> tuple[str, ...]:
    known = filter(CLOTHES.__contains__, clothes_of(person.face))
    return tuple(name for name in known if CLOTHES[name].slot != kind)
