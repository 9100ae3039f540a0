"""Cards can be told apart when little of them shows, and without their colours."""

from itertools import combinations

import pygame
import pytest

from game.ui.games.skipbo.cards import number, wild
from game.ui.games.stopgo.cards import face_of
from game.ui.kit.art import cards, lettering

DECKS = {
    "skipbo": [*map(number, range(1, 13)), wild()],
    "stopgo": [face_of(c) for c in ["S", "+", *(f"{c}{n}" for c in "rygb" for n in range(1, 13))]],
}


def shapes_of(face, width, style, window):
    """What shows within the window, had all suits the same colours."""
    alike = face._replace(suit="blue") if face.suit not in ("wild", "stop") else face
    pad = cards.margin(width)
    return pygame.image.tobytes(
        cards.upright(alike, width, style).subsurface((pad, pad), window), "RGB"
    )


@pytest.mark.parametrize("large_print", [False, True])
@pytest.mark.parametrize(
    "width, window, looks",
    [(56, (56, 78), {"compact": True}), (57, (57, 18), {"strip": 18}), (112, (55, 156), {})],
    ids=["small", "top strip", "left strip"],
)
@pytest.mark.parametrize("game", DECKS)
def test_no_two_cards_differ_by_colour_alone(robot, game, width, window, looks, large_print):
    style = cards.Style("felt", large_print=large_print, **looks)
    seen = {face: shapes_of(face, width, style, window) for face in DECKS[game]}
    assert not [(a, b) for a, b in combinations(seen, 2) if seen[a] == seen[b]]


@pytest.mark.parametrize("large_print", [False, True])
def test_a_wild_shows_the_number_that_it_stands_for(robot, large_print):
    style = cards.Style("felt", large_print=large_print)
    assert len({shapes_of(wild(n), 100, style, (100, 140)) for n in range(13)}) == 13


def test_the_large_print_setting_enlarges_the_numbers(robot):
    def height_of_the_seven():
        canvas = robot.app.canvas
        picture = canvas.card_picture(number(7), 100)
        ink = pygame.mask.from_threshold(picture, canvas.theme.inks["orange"], (2, 2, 2, 255))
        middle = picture.get_rect().center
        return next(rect.h for rect in ink.get_bounding_rects() if rect.collidepoint(middle))

    robot.click("settings")
    usual = height_of_the_seven()
    robot.click("large_print")
    robot.picture()
    assert height_of_the_seven() > 1.4 * usual


@pytest.mark.parametrize("letter", "ßễЖλǎƙ←")
def test_our_fonts_have_latin_greek_and_cyrillic_letters(robot, letter):
    face = lettering.font(20, False, lettering.script_of(letter))
    drawn, box = (face.render(char, True, "white").get_buffer().raw for char in (letter, "\u0378"))
    assert drawn != box
