"""Who sits at the table: a character for each level, and the faces that people choose from."""

from collections.abc import Sequence
from typing import NamedTuple

from game.match.levels import Level, number_of
from game.match.record import Player
from game.rules.phrase import Phrase
from game.storage.profile import PEOPLES_FACES, animal_of


class Character(NamedTuple):
    level_number: int
    name: str
    face: str


CHARACTERS = (
    Character(1, "Pip", "chick"),
    Character(2, "Rudi", "hare"),
    Character(3, "Luna", "sheep"),
    Character(4, "Emil", "penguin"),
    Character(5, "Hugo", "hamster"),
    Character(6, "Greta", "dog"),
    Character(7, "Vito", "raccoon"),
    Character(8, "Alma", "tortoise"),
)
FACES = (*(character.face for character in CHARACTERS), *PEOPLES_FACES)


def character_of(level: Level) -> Character:
    return CHARACTERS[number_of(level) - 1]


def faces_of(players: Sequence[Player]) -> list[str]:
    """The face that each chose, or else a computer's character, or else one that nobody has."""
    chosen = [animal_of(player.face) for player in players]
    spare = (face for face in PEOPLES_FACES if face not in chosen)
    faces = []
    for player in players:
        if animal_of(player.face) in FACES:
            faces.append(player.face)
        else:
            faces.append(character_of(player.level).face if player.level else next(spare))
    return faces


ANIMALS = {
    "fox": Phrase("Fox"),
    "panda": Phrase("Panda"),
    "cat": Phrase("Cat"),
    "frog": Phrase("Frog"),
    "bear": Phrase("Bear"),
    "elephant": Phrase("Elephant"),
    "lion": Phrase("Lion"),
    "owl": Phrase("Owl"),
}
"""The faces that people can choose."""
