"""The characters' homes are there to be seen, and never in the way."""

from contextlib import suppress
from itertools import combinations, count
from types import SimpleNamespace

import numpy as np
import pygame
import pytest

from game.match.match import Match
from game.match.record import StageNote
from game.ui.kit.art import cache, cards, shapes, strokes, table, views
from game.ui.kit.art.homes import LANDMARK, art_of
from game.ui.kit.decor import Decor, theme_at
from game.ui.kit.home_samples import draw_back_sample, draw_table_sample
from game.ui.kit.homes import HOMES
from game.ui.kit.nodes import ROOT
from game.ui.parts.phones.hosting import listen
from game.ui.screens.play.to_the_table import play_on, show_match
from tests.ui.gallery import played
from tests.ui.scenes import SCENES
from tests.ui.scenes.homes import at_home
from tests.ui.screens.play.test_phones import join

KEYS = [home.key for home in HOMES]
SIZE = 480, 270


def luminances(picture):
    shown = np.arange(256) / 255
    linear = np.where(shown <= 0.04045, shown / 12.92, ((shown + 0.055) / 1.055) ** 2.4)
    return linear[pygame.surfarray.array3d(picture)] @ (0.2126, 0.7152, 0.0722)


def worst_contrasts(name, home):
    """Of each ink and of the cards' paper, against every pixel of the table, bare or in a seat."""
    theme, cloth = theme_at(name, home), table.cloth(SIZE, name, home)
    seat = cloth.copy()
    seat.blit(shapes.box(*SIZE, 0, theme.panel, "", 0))
    grounds = np.stack([luminances(each) for each in (cloth, seat)]) + 0.05
    inks = [theme.text, theme.muted, theme.accent_text, theme.accent, theme.hint, theme.focus]
    inks += [] if theme.is_light else [theme.paper]  # on a light table a card has its edge
    worst = []
    for ink in inks:
        own = luminances(shapes.gradient((1, 1), [ink])).item() + 0.05
        worst.append(max(own / grounds.max(), grounds.min() / own))
    return np.array(worst)


@pytest.mark.parametrize("name", ["felt", "light"])
def test_everything_stands_out_as_well_as_on_felt(robot, name):
    on_felt = worst_contrasts(name, "")
    for home in KEYS:
        here = worst_contrasts(name, home)
        assert (here >= on_felt).all() and here[:3].min() >= 4.5, (home, here, on_felt)


def pictures(robot):
    robot.picture()
    return [picture for picture, _ in robot.app.canvas.layers]


@pytest.fixture
def landmarks(monkeypatch):
    """The areas of those in a robot's frame."""
    made, make = set(), views.landmark
    monkeypatch.setattr(views, "landmark", lambda *args: made.add(new := make(*args)) or new)
    return lambda robot: [
        picture.get_rect(topleft=corner)
        for picture, corner in robot.app.canvas.layers
        if picture in made
    ]


@pytest.mark.parametrize("seats", range(2, 7))
@pytest.mark.parametrize("game", ["skipbo", "stopgo"])
def test_landmarks_keep_clear_of_cards_words_and_buttons(hire, landmarks, game, seats):
    robot = hire(size=(1024, 576), language="de", large_text=True, reduced_motion=True)
    at_home(6, game, seats)(robot)
    for size in (1024, 576), (1024, 768):
        robot.app.compose(size)
        areas, nodes = landmarks(robot), robot.app.canvas.nodes
        assert areas or seats > 3
        assert not [n for n in nodes if n.id != ROOT and n.area.collidelistall(areas)]


def test_landmarks_fit_their_squares(robot):
    for home in KEYS:
        for drawing in art_of(home).landmarks:
            picture = shapes.svg(200, 200, strokes.placed(drawing, (100, 180, 1)))
            assert pygame.Rect(20, 20, LANDMARK, LANDMARK).contains(picture.get_bounding_rect(90))


def test_a_stage_is_played_and_resumed_at_its_place(robot):
    robot.app.change(reduced_motion=True)
    SCENES["stage-partners"](robot)
    assert robot.app.canvas.decor == Decor("garden", "garden")
    robot.click("go")
    id, record = robot.table.mode.game_id, robot.table.match.to_record()
    robot.app.go_home()
    assert pictures(robot)[0] is table.cloth(robot.screen.size, "felt", "")
    show_match(robot.app, Match.from_record(record), id).resume()
    robot.frame()
    assert pictures(robot)[0] is table.cloth(robot.screen.size, "felt", "garden")
    canvas = robot.app.canvas
    carrot = cards.upright(cards.Back("garden"), canvas.px(90), cards.Style("felt"))
    assert canvas.card_picture(None, 90) is carrot


def test_the_podium_stands_in_the_place_unless_contrast_is_high(robot, landmarks):
    robot.app.change(reduced_motion=True)
    SCENES["results-passed"](robot)
    assert pictures(robot)[0] is table.cloth(robot.screen.size, "felt", "farm")
    assert len(landmarks(robot)) == 2
    robot.app.change(theme="contrast")
    assert not pygame.surfarray.array3d(pictures(robot)[0]).any()
    assert not landmarks(robot)


def test_a_table_that_is_painted_over_several_frames_is_the_same(robot, monkeypatch):
    at_once = pygame.image.tobytes(table.cloth((1024, 600), "felt", "ice"), "RGB")
    table.cloth(SIZE, "felt", "")
    ticks, cloth, frames = count(), None, 0
    monkeypatch.setattr(cache, "time", SimpleNamespace(perf_counter=lambda: next(ticks)))
    while cloth is None:
        with suppress(cache.OutOfTime), cache.time_limit(2):
            cloth = table.cloth((1024, 600), "felt", "ice")
        frames += 1
    assert frames > 2 and pygame.image.tobytes(cloth, "RGB") == at_once


def test_the_smallest_backs_show_an_emblem_and_differ(robot):
    backs = [cards.upright(cards.Back(home), 20, cards.Style("felt")) for home in KEYS]
    middles = [back.subsurface(5, 7, 14, 18) for back in backs]
    for middle in middles:
        dark, light = np.percentile(luminances(middle), (15, 85)) + 0.05
        assert light / dark >= 2.5
    for first, second in combinations(map(pygame.surfarray.array3d, middles), 2):
        assert np.abs(first.astype(int) - second).mean() > 30


def test_samples_fill_the_room_that_they_are_given(robot):
    canvas, room = robot.app.canvas, pygame.FRect(40, 40, 160, 100)
    draw_table_sample(canvas, room, "pantry")
    draw_back_sample(canvas, room.center, 50, "pantry")
    (sample, corner), (back, _) = canvas.layers[-2:]
    assert sample.get_bounding_rect().move(corner) == canvas.to_pixels(room)
    assert back is cards.upright(cards.Back("pantry"), canvas.px(50), cards.Style("felt"))


def test_phones_take_the_colours_and_the_back_of_the_place(robot):
    match = played("stopgo", people=2)
    match.stage = StageNote(6, 5)
    listen(robot.app)
    play_on(robot.app, match)
    decor = join(robot, match.names[0]).look().page["decor"]
    assert robot.app.canvas.decor == Decor("harbour", "harbour")
    sheet = robot.app.phones._server.site.files["/homes.css"].decode()
    assert decor == {"table": "felt harbour", "back": "harbour"}
    assert all(f'[data-{name}="{value}"]' in sheet for name, value in decor.items())
