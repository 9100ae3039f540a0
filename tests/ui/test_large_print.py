"""In German at the largest size, nothing lies on a number."""

import pygame
import pytest

from game.rules.places import hand_of
from game.ui.kit.art import cards
from game.ui.kit.canvas import Canvas
from game.ui.table import ghosts, guidance
from tests.ui.gallery import RememberingComputer, give_everybody
from tests.ui.scenes import SCENES


def largest(hire, scene):
    robot = hire(computer=RememberingComputer())
    SCENES[scene](robot)
    give_everybody(robot, language="de", text_size=200, large_print=True)
    return robot


def part(card, width, left, top, right, bottom):
    """Of a card's picture, in card widths."""
    x, y = (card.width - width) / 2, (card.height - width * cards.ASPECT) / 2
    size = (right - left) * width, (bottom - top) * width
    return pygame.Rect((x + left * width, y + top * width), size)


def hidden_share(canvas, picture, mask):
    """Of the masked pixels, by whatever is drawn later."""
    first = next(n for n, layer in enumerate(canvas.layers) if layer[0] is picture)
    (x, y), later = canvas.layers[first][1], pygame.Surface(picture.size, pygame.SRCALPHA)
    later.fblits([(each, (at[0] - x, at[1] - y)) for each, at in canvas.layers[first + 1 :]])
    return mask.overlap_area(pygame.mask.from_surface(later), (0, 0)) / mask.count()


def within(picture, area):
    mask = pygame.Mask(picture.size)
    mask.draw(pygame.Mask(area.size, fill=True), area.topleft)
    return mask


@pytest.mark.parametrize("scene", ["skipbo-2", "hint-line", "hint-run", "stopgo-2-large-hand"])
def test_neither_a_card_nor_a_tag_hides_a_number(hire, monkeypatch, scene):
    robot, pale, made = largest(hire, scene), ghosts._pale, []
    monkeypatch.setattr(guidance, "draw_first_move", lambda *_: None)  # a thin arrow
    monkeypatch.setattr(ghosts, "_pale", lambda card: made.append(pale(card).copy()) or made[-1])
    robot.frame()
    canvas, place, game = robot.app.canvas, hand_of(0), robot.table.mode.in_play.game
    for sprite in robot.table.stage.piles[place]:
        goal, face = sprite.goal, game.face(sprite.card, place, 0)
        if face.text:
            picture = canvas.card_picture(face, goal.width, goal.angle, goal.strip, goal.shows)
            ink = pygame.mask.from_threshold(picture, canvas.theme.inks[face.suit], (9, 9, 9, 255))
            middle = within(picture, part(picture, canvas.px(goal.width), 0.04, 0.55, 0.96, 1.1))
            assert hidden_share(canvas, picture, ink.overlap_mask(middle, (0, 0))) == 0, face
    drawn = [picture for picture, _ in canvas.layers if picture in made]
    assert bool(drawn) == scene.startswith("hint")
    for ghost in drawn:
        index = part(ghost, ghost.width / 1.14, 0.08, 0.06, 0.5, 0.3)
        assert hidden_share(canvas, ghost, within(ghost, index)) == 0


def test_the_coach_shows_large_print_too(hire, monkeypatch):
    robot, upright, styles = hire(computer=RememberingComputer()), cards.upright, set()
    SCENES["hint-choices"](robot)
    people = robot.app.store.people
    people.admit(robot.table.match.players)
    people.change_aids(people.current.id, large_print=True)
    monkeypatch.setattr(cards, "upright", lambda *args: styles.add(args[2]) or upright(*args))
    robot.app.compose(robot.screen.size)
    assert {style.large_print for style in styles} == {True}


def test_a_full_hand_has_legible_gaps_and_marks_the_cards_that_fit(hire, monkeypatch):
    robot, frame, framed = largest(hire, "stopgo-2-large-hand"), Canvas.frame, []
    monkeypatch.setattr(Canvas, "frame", lambda *args: framed.append(args[1]) or frame(*args))
    robot.frame()
    canvas, hand = robot.app.canvas, robot.table.stage.piles[hand_of(0)]
    room = canvas.to_pixels(robot.table.stage.layout.spots[hand_of(0)].reach)
    gaps = [each for each in canvas.labels if room.contains(each.area)]
    assert len(hand) > 20 and gaps and min(each.area.h for each in gaps) >= 20
    marked = {s.card for s in hand if any(rect.contains(s.goal.rect) for rect in framed)}
    assert marked == {"r1", "y1", "g1", "b1"}


def test_a_narrow_gap_has_its_number_and_names_and_counts_outgrow_larger_text(hire):
    robot, heights = largest(hire, "stopgo-4-stop"), []
    for size in (120, 200):
        give_everybody(robot, text_size=size, large_print=True)
        robot.frame()
        canvas = robot.app.canvas
        of = {canvas.say(each.name): each.area.h for each in canvas.labels}
        heights.append((of["Emil"], of["18"]))
    assert all(after > 1.15 * before for before, after in zip(*heights, strict=True))
    spot, hand = (
        each[hand_of(0)] for each in (robot.table.stage.layout.spots, robot.table.stage.piles)
    )
    gaps = [each for each in canvas.labels if canvas.to_pixels(spot.reach).contains(each.area)]
    assert len(gaps) == sum(sprite.goal.gap > 0 for sprite in hand) > 0


def test_the_prompt_leaves_the_last_card_in_view(hire):
    robot = largest(hire, "stopgo-2")
    robot.table.mode.seat_looks = lambda looks: [look._replace(to_go=1) for look in looks]
    robot.frame()
    canvas = robot.app.canvas
    room = canvas.to_pixels(robot.table.stage.layout.status)
    alarms = [each.area for each in canvas.labels if "Letzte Karte" in canvas.say(each.name)]
    assert len(alarms) == 2 and room.collidelist(alarms) < 0
