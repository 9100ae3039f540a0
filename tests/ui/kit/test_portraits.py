"""Every face can be drawn in every mood, and no two look alike."""

from itertools import combinations
from xml.etree.ElementTree import parse

import pygame
import pytest

from assets import asset
from game.match.record import Player
from game.progress.clothes import CLOTHES
from game.storage.profile import PEOPLES_FACES
from game.ui.kit.art.portraits import drawing, medallion
from game.ui.kit.characters import FACES, faces_of
from game.ui.kit.faces import MOODS

SIDE = 48
DRAWN_BY_SDL = {"svg", "title", "defs", "g", "path", "circle", "ellipse", "rect"}
GRADIENTS = {"radialGradient", "stop"}


def share_that_differs(one, other):
    alike = pygame.mask.from_threshold(one, "black", (40, 40, 40, 255), other)
    return 1 - alike.count() / SIDE**2


@pytest.mark.usefixtures("robot")
def test_moods_and_faces_are_told_apart_when_small():
    rows = [[medallion(face, mood, SIDE) for mood in MOODS] for face in FACES]
    for face, row in zip(FACES, rows, strict=True):
        assert min(share_that_differs(*pair) for pair in combinations(row, 2)) > 0.1, face
    at_ease = [row[0] for row in rows]
    assert min(share_that_differs(*pair) for pair in combinations(at_ease, 2)) > 0.3


@pytest.mark.usefixtures("robot")
def test_every_thing_to_wear_shows_on_a_small_face_and_leaves_its_mood_readable():
    for index, name in enumerate(CLOTHES):
        face = f"{PEOPLES_FACES[index % len(PEOPLES_FACES)]}+{name}"
        # Both are seen from as far away, so only the thing itself can differ.
        other = "+bow" if CLOTHES[name].slot != "scarf" else "+party"
        pair = (medallion(each + other, "easy", SIDE) for each in (face, face.split("+")[0]))
        assert share_that_differs(*pair) > 0.015, face
        assert share_that_differs(*(medallion(face, m, SIDE) for m in ("easy", "pleased"))) > 0.1


@pytest.mark.parametrize("animal", PEOPLES_FACES)
def test_every_animal_of_a_person_wears_each_kind_and_ignores_what_it_does_not_know(animal):
    assert len({drawing(animal + each, "easy") for each in ("", "+cap", "+mask", "+tie")}) == 4
    assert drawing(f"{animal}+eye++../x", "easy") == drawing(animal, "easy")


@pytest.mark.usefixtures("robot")
@pytest.mark.parametrize("side", [17, 97, 401])
def test_a_medallion_is_a_full_disc_of_the_size_asked_for(side):
    picture = medallion("owl", "easy", side)
    assert picture.size == (side, side)
    assert pygame.mask.from_surface(picture).count() / side**2 == pytest.approx(0.785, abs=0.03)


@pytest.mark.parametrize("name", ["puppet", "hats", "glasses", "scarves", *FACES])
def test_a_drawing_holds_nothing_that_would_be_dropped_in_silence(name):
    for element in parse(asset(f"faces/{name}.svg")).iter():
        assert element.tag.rpartition("}")[2] in {*DRAWN_BY_SDL, *GRADIENTS, "use"}
        poses = [key.removeprefix("data-") for key in element.attrib if key.startswith("data-")]
        assert {*poses, *element.get("class", "").split()} <= set(MOODS)


def test_people_get_their_own_face_or_a_spare_one_and_computers_their_character():
    players = [
        Player("A"),
        Player("B", face="fox+cap"),
        Player("C", "expert"),
        Player("D", face="?"),
    ]
    assert faces_of(players) == ["panda", "fox+cap", "tortoise", "cat"]
